"""One fight, from the first card to the last hit point."""

from collections.abc import Mapping
from itertools import pairwise
from random import Random
from typing import Any

from backroom import whole_amount

from .enemies import ENEMIES
from .events import ENEMY, PLAYER, Event, Power, Step, What
from .fighter import Fighter, Status
from .powers import SUIT_POWERS
from .specials import AnyCard, Special


class Duel:
    """Each of the player's moves runs on to their next turn, and returns what happened, in order.

    `stack` holds cards that are drawn first, by whichever side draws. A move out of turn raises RuntimeError.
    """

    def __init__(self, player: Fighter, enemy: Fighter, random: Random, stack: list[AnyCard]) -> None:
        self.player = player
        self.enemy = enemy
        self.random = random
        self.round = 0
        self._stack = stack
        self._enemy_hits = ENEMIES[enemy.name].hits
        self._events: list[Event] = []

    @property
    def is_over(self) -> bool:
        return not (self.player.hp and self.enemy.hp)

    @property
    def is_in_progress(self) -> bool:
        """Whether it is the player's turn."""
        return self.round > 0 and not self.is_over

    @property
    def is_won(self) -> bool:
        return not self.enemy.hp

    def begin(self) -> list[Event]:
        """Start the first round."""
        if self.round:
            raise RuntimeError("the duel has already begun")
        self.round = 1
        return self._go_on()

    def hit(self) -> list[Event]:
        self._require_turn()
        self._draw(self.player)
        return self._go_on()

    def stand(self) -> list[Event]:
        self._require_turn()
        self._finish(self.player, Status.STOOD, What.STOOD)
        return self._go_on()

    def can_play(self, card: Special) -> bool:
        """Whether the player holds `card`, and it would do something."""
        return self.is_in_progress and card in self.player.sleeve and card.usable(self.player, self.enemy)

    def play(self, card: Special) -> list[Event]:
        """Play a held card. It does not use up the turn."""
        if not self.can_play(card):
            raise RuntimeError(f"{card.code} can't be played now")
        self.player.sleeve.remove(card)
        self._note(What.PLAYED, self.player, card=card)
        self._act(self.player, card)
        return self._take_events()

    def concede(self) -> None:
        self._require_turn()
        self.player.hp = 0

    def foe_of(self, fighter: Fighter) -> Fighter:
        return self.enemy if fighter is self.player else self.player

    def hurt(self, fighter: Fighter, amount: int) -> None:
        if amount:
            fighter.hp = max(0, fighter.hp - amount)
            self._note(What.HURT, fighter, amount=amount)

    def heal(self, fighter: Fighter, amount: int) -> None:
        amount = min(amount, fighter.max_hp - fighter.hp)
        if amount and not self.is_over:
            fighter.hp += amount
            self._note(What.HEALED, fighter, amount=amount)

    def stop(self, fighter: Fighter) -> None:
        if fighter.is_drawing:
            self._finish(fighter, Status.STOPPED, What.STOPPED)

    def trim(self, fighter: Fighter) -> None:
        fighter.graveyard.append(fighter.hand.pop())
        self._note(What.TRIMMED, fighter, card=fighter.graveyard[-1])

    def to_data(self) -> dict[str, Any]:
        return {"player": self.player.to_data(), "enemy": self.enemy.to_data(), "round": self.round}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], random: Random, stack: list[AnyCard]) -> "Duel":
        duel = cls(Fighter.from_data(data["player"]), Fighter.from_data(data["enemy"]), random, stack)
        duel.round = whole_amount(data["round"], "round")
        return duel

    def _require_turn(self) -> None:
        if not self.is_in_progress:
            raise RuntimeError("the duel is over" if self.round else "the duel has not begun")

    def _go_on(self) -> list[Event]:
        player, enemy = self.player, self.enemy
        while not self.is_over:
            if enemy.is_drawing and self._enemy_hits(enemy, player, self.random):
                self._draw(enemy)
            elif enemy.is_drawing:
                self._finish(enemy, Status.STOOD, What.STOOD)
            if player.is_drawing or self.is_over:
                break
            if not enemy.is_drawing:
                self._compare()
        return self._take_events()

    def _draw(self, fighter: Fighter) -> None:
        card = self._stack.pop(0) if self._stack else fighter.deck[-1]
        if card in fighter.deck:
            # From the top, since a deck may hold two of a special card.
            del fighter.deck[-1 - fighter.deck[::-1].index(card)]
        fighter.hand.append(card)
        fighter.peeks = max(0, fighter.peeks - 1)
        self._note(What.DREW, fighter, card=card)
        if isinstance(card, Special) and not card.held:
            self._act(fighter, card)
        for each in (self.foe_of(fighter), fighter):
            if each.total > each.limit and not each.is_bust and not self.is_over:
                self._finish(each, Status.BUST, What.BUST)
        if not fighter.deck:
            fighter.deck, fighter.graveyard = fighter.graveyard, []
            self.random.shuffle(fighter.deck)
            self._note(What.REFILLED, fighter)

    def _act(self, owner: Fighter, card: Special) -> None:
        card.effect(self, owner, card.amount)
        self._note(What.ACTED, owner, card=card)

    def _finish(self, fighter: Fighter, status: Status, what: What) -> None:
        fighter.status = status
        self._note(what, fighter)

    def _compare(self) -> None:
        player, enemy = self.player, self.enemy
        scores = (0, 0) if player.is_bust and enemy.is_bust else (player.score, enemy.score)
        lead = abs(scores[PLAYER] - scores[ENEMY])
        winner, loser = (player, enemy) if scores[PLAYER] > scores[ENEMY] else (enemy, player)
        raised = winner.blow_in_steps(lead, winner.score) if lead else (0, 0, 0)
        blow, side = raised[-1], PLAYER if winner is player else ENEMY
        dealt = max(0, blow - loser.shield - loser.chip.armour)
        damages = (lead, *raised, max(0, blow - loser.shield), dealt)
        steps = tuple(
            Step(power, side if after > before else 1 - side, after)
            for power, (before, after) in zip(Power, pairwise(damages), strict=True)
            if after != before
        )
        self._note(What.COMPARED, player, scores=scores, amount=blow, steps=steps)
        if lead:
            if dealt < blow:
                self._note(What.BLOCKED, loser, amount=blow - dealt)
            self.hurt(loser, dealt)
            self.heal(winner, SUIT_POWERS[winner.suit].healing(dealt, winner.score))
        if not self.is_over:
            player.end_round()
            enemy.end_round()
            self.round += 1
            self._note(What.CLEARED, player)

    def _note(self, what: What, fighter: Fighter, **details: Any) -> None:
        after = (self.player.standing(), self.enemy.standing())
        self._events.append(Event(what, PLAYER if fighter is self.player else ENEMY, after, **details))

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
