"""Plays the rules for the player, and keeps the gold and the kept runs in step with them."""

from collections.abc import Sequence
from typing import Any

from backroom import Stage, format_amount, whole_amount
from backroom.cards import Suit

from ..rules.duel import Duel
from ..rules.events import Event
from ..rules.powers import NO_CHIP, Chip
from ..rules.run import Mode, Run
from ..rules.specials import Special, read_cards, write_cards
from .components import Seat
from .events import Begun, Played, Seated
from .keeping import Kept, crown, drop_run, keep_run, kept_run
from .queries import the_run, the_seat


class Referee:
    """Acts on the world's `Seat`, and emits `Seated`, `Begun` and `Played`.

    A stake is an open wager until the player first leaves its fight. The wager is then settled as lost, and
    the fight is kept with the stake's amount, so that a later win can pay all that the wager would have.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.on_save(self._save)
        stage.on_leave(self._leave)
        stage.confirm_leave(self._warning)
        stage.world.on("stack", self._stack)
        if stage.saved is not None:
            self._resume(stage.saved)

    @property
    def _seat(self) -> Seat:
        return the_seat(self._stage.world)

    @property
    def run(self) -> Run:
        return the_run(self._stage.world)

    @property
    def duel(self) -> Duel:
        return self.run.duel

    def start(self, mode: Mode, suit: Suit, chip: Chip = NO_CHIP, stake: int = 0) -> None:
        """Sit down to a new run. The campaign introduces each enemy first; other fights begin at once."""
        if stake:
            self._stage.stake(stake, tag="fight")
        self.sit(Run.new(mode, suit, self._stage.random, chip, self._seat.stack), stake)
        if mode is not Mode.CAMPAIGN:
            self.begin()

    def sit(self, run: Run | None, stake: int = 0) -> None:
        """Take up `run`; or, with None, go to the menu."""
        if run is None:
            self._put_stake_by()
        seat = self._seat
        seat.run, seat.stake, seat.purse = run, stake, 0
        self._keep()
        self._stage.world.emit(Seated())

    def begin(self) -> None:
        self._stage.world.emit(Begun())
        self._report(self.duel.begin())

    def hit(self) -> None:
        self._report(self.duel.hit())

    def stand(self) -> None:
        self._report(self.duel.stand())

    def play(self, card: Special) -> None:
        self._report(self.duel.play(card))

    def choose(self, prize: Special) -> None:
        self.run.choose(prize)
        self.sit(self.run)

    def concede(self, kept: Kept) -> None:
        """Give up a kept fight for a stake."""
        drop_run(self._stage, kept.run.mode)
        self._count(kept.run, won=False)

    def _report(self, events: Sequence[Event]) -> None:
        self._keep()
        self._stage.world.emit(Played(tuple(events)))
        if self.duel.is_over:
            self._pay()
            self._count(self.run, won=self.duel.is_won)

    def _pay(self) -> None:
        stage, seat, won = self._stage, self._seat, self.duel.is_won
        if seat.stake:
            if stage.wagers:
                stage.wagers[0].settle(2 * seat.stake if won else 0)
            elif won:
                stage.award(2 * seat.stake)
            stage.summary = stage.text("won_stake" if won else "lost_stake", amount=format_amount(seat.stake))
        elif self.run.is_champion:
            seat.purse = crown(stage, self.run.suit)
            if seat.purse:
                stage.summary = stage.text("won_purse", amount=format_amount(seat.purse))

    def _count(self, run: Run, won: bool) -> None:
        self._stage.record("won" if won else "lost")
        self._stage.value = {"mode": run.mode.value, "enemy": run.duel.enemy.name, "won": won}

    def _keep(self) -> None:
        if (run := self._seat.run) is None:
            return
        # A fault refunds an open wager, so a fight that was kept as well could be won for nothing.
        if run.is_over or self._stage.wagers:
            drop_run(self._stage, run.mode)
        else:
            keep_run(self._stage, run, self._seat.stake)

    def _put_stake_by(self) -> None:
        for wager in self._stage.wagers:
            keep_run(self._stage, self.run, wager.amount)
            wager.settle(0)

    def _leave(self) -> None:
        if self._stage.world.first(Seat) and (words := self._warning()):
            self._put_stake_by()
            self._stage.summary = words

    def _warning(self) -> str | None:
        seat = self._stage.world.first(Seat)
        if seat and seat.stake and seat.run and not seat.run.is_over:
            return self._stage.text("stake_kept", amount=format_amount(seat.stake))
        return None

    def _stack(self, codes: str) -> None:
        self._seat.stack[:] = read_cards(codes)

    def _save(self) -> dict[str, Any]:
        seat = self._stage.world.first(Seat) or Seat([])
        gold = {"stake": seat.stake, "purse": seat.purse}
        return {"run": seat.run and seat.run.to_data(), "stack": write_cards(seat.stack), **gold}

    def _resume(self, saved: dict[str, Any]) -> None:
        stage, seat = self._stage, self._seat
        self._stack(saved["stack"])
        seat.stake = whole_amount(saved["stake"], "the stake")
        seat.purse = whole_amount(saved.get("purse", 0), "the purse")
        seat.run = None if saved["run"] is None else Run.from_data(saved["run"], stage.random, seat.stack)
        is_staked = seat.run and seat.run.mode is Mode.STAKED
        expected = [seat.stake] if is_staked and self.duel.is_in_progress else []
        stakes = [wager.amount for wager in stage.wagers]
        if expected and not stakes and (kept := kept_run(stage, Mode.STAKED)):
            stakes = [kept.stake]
        if stakes != expected or (seat.stake and not is_staked):
            raise ValueError(f"the saved stakes {stakes} are not those of the saved fight, {expected}")
