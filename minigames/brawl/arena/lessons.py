"""What the campaign's first fight says to a beginner."""

from backroom.cards import is_soft

from ..rules.duel import Duel
from ..wording import Text

_OPENINGS = ("lesson_start", "lesson_specials", "lesson_graveyard")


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
