"""What came of a special card or of a round, and a beginner's lessons, in the player's words."""

from collections.abc import Sequence
from itertools import takewhile

from backroom.cards import is_soft

from .rules.duel import Duel
from .rules.events import ENEMY, PLAYER, SIDES, Event, What
from .rules.specials import Special
from .wording import Text, card_name, comparison_sign

_OPENINGS = ("lesson_start", "lesson_specials", "lesson_graveyard")
# For a card whose effect is no event of its own: what to say, and whether it befalls the opponent.
_STATES = (
    ("stop", "unstopped", True),
    ("plus_two", "added", True),
    ("nudge", "added", False),
    ("fool", "limit", False),
    ("shield", "shield", False),
    ("ember", "fury", False),
    ("peek", "peeks", False),
)


def tell_special(events: Sequence[Event], enemy: str, text: Text) -> str:
    """The result of the special card that the first of `events` draws or plays. `enemy` is a name to show."""
    card, side = events[0].card, events[0].side
    assert isinstance(card, Special)
    if card.held and events[0].what is What.DREW:
        # Only a stacked deck deals a held card, and it does nothing in a hand.
        return ""
    owner, name = SIDES[side], card_name(card, text)
    end = next(number for number, event in enumerate(events) if event.what is What.ACTED)
    effects = {event.what: event for event in events[1:end]}
    if hurt := effects.get(What.HURT):
        healed = effects[What.HEALED].amount if What.HEALED in effects else 0
        key = f"{owner}_drain" if healed else f"{owner}_blow"
        return text(key, enemy=enemy, name=name, amount=hurt.amount, healed=healed)
    if event := effects.get(What.HEALED):
        result = text(f"{owner}_healed", enemy=enemy, amount=event.amount)
    elif event := effects.get(What.STOPPED):
        result = text(f"{SIDES[event.side]}_stopped", enemy=enemy)
    elif (event := effects.get(What.TRIMMED)) and event.card:
        result = text("enemy_trimmed", enemy=enemy, card=card_name(event.card, text))
    else:
        result = _tell_state(card, events[0], events[end], enemy, text)
    return text(f"{owner}_special", enemy=enemy, name=name, about=result)


def tell_verdict(compared: Event, enemy: str, text: Text) -> str:
    """Who has won the round, and by how much."""
    ahead = {">": "player", "<": "enemy", "=": "nobody"}[comparison_sign(*compared.scores)]
    lead = abs(compared.scores[PLAYER] - compared.scores[ENEMY])
    return text(f"{ahead}_ahead", enemy=enemy, lead=lead)


def tell_round(events: Sequence[Event], enemy: str, text: Text) -> str:
    """A line to remember the round by, whose comparison is the first of `events`."""
    blows = [e for e in takewhile(lambda e: e.what is not What.CLEARED, events) if e.what is What.HURT]
    outcome = text("nobody_hurt")
    if blows:
        outcome = text(f"{SIDES[blows[0].side]}_hurt", enemy=enemy, amount=blows[0].amount)
    mine, theirs = events[0].scores
    return text("last_round", player=mine, sign=comparison_sign(mine, theirs), enemy=theirs, outcome=outcome)


def lesson(duel: Duel, text: Text) -> str:
    """The one thing worth knowing on this turn."""
    me, foe = duel.player, duel.enemy
    if not me.hand:
        return text(_OPENINGS[duel.round - 1]) if duel.round <= len(_OPENINGS) else ""
    risk = {"busts": me.busting_draws, "cards": len(me.possible_draws), "limit": me.limit}
    lead = me.total - foe.score
    damage = me.blow(lead, me.total)
    if not me.busting_draws and me.total < 18:
        return text("lesson_soft" if is_soft(me.hand, me.limit - me.extra) else "lesson_safe")
    if foe.is_bust:
        return text("lesson_enemy_bust", damage=damage)
    if foe.is_drawing or not lead:
        return text("lesson_risk", bust_score=me.chip.bust_score, **risk)
    if lead > 0:
        return text("lesson_ahead", lead=lead, damage=damage)
    return text("lesson_behind", lead=max(0, -lead - me.chip.armour - me.shield), **risk)


def _tell_state(card: Special, before: Event, acted: Event, enemy: str, text: Text) -> str:
    for code, state, is_for_foe in _STATES:
        if code == card.code:
            side = 1 - acted.side if is_for_foe else acted.side
            amount = getattr(acted.after[side], state, 0)
            if state == "added":
                # Not the total itself, which the next card would make untrue.
                amount = acted.after[side].extra - before.after[side].extra
            return text(f"{SIDES[side]}_{state}", enemy=enemy, amount=amount)
    return text(f"{SIDES[acted.side]}_unhealed", enemy=enemy)
