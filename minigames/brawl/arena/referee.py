"""Plays the rules for the player, and keeps the gold, the unfinished runs and the trophies in step."""

from collections.abc import Sequence
from typing import Any

from backroom import Money, Stage, whole_amount
from backroom.cards import Suit

from ..rules.duel import Duel
from ..rules.events import Event
from ..rules.powers import NO_CHIP, SUITS, Chip
from ..rules.run import Mode, Run
from ..rules.specials import Special, read_cards, write_cards
from .components import Begun, Played, Seat, Seated, the_run, the_seat


class Referee:
    """Acts on the world's `Seat`, and emits `Seated`, `Begun` and `Played`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.on_save(self._save)
        stage.on_leave(self._concede)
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

    def _report(self, events: Sequence[Event]) -> None:
        self._keep()
        self._stage.world.emit(Played(tuple(events)))
        if self.duel.is_over:
            self._settle()

    def _settle(self, *, conceded: bool = False) -> None:
        stage, seat, run, won = self._stage, self._seat, self.run, self.duel.is_won
        enemy, outcome = self.duel.enemy.name, "won" if won else "lost"
        stage.value = {"mode": run.mode.value, "enemy": enemy, "won": won}
        for wager in stage.wagers:
            wager.settle(2 * wager.amount if won else 0)
            stage.summary = stage.text(
                "conceded" if conceded else f"{outcome}_stake", amount=Money(wager.amount)
            )
        if run.is_champion:
            seat.purse = _crown(stage, run.suit)
            if seat.purse:
                stage.summary = stage.text("won_purse", amount=Money(seat.purse))
        ending = ["conceded"] if conceded else ["champion"] if run.is_champion else []
        stage.record("won" if won else "lost", run.mode.value, enemy, *ending)

    def _keep(self) -> None:
        # A wager ends with its opening, so a fight for a stake can't be kept for a later one.
        if (run := self._seat.run) is None or run.mode is Mode.STAKED:
            return
        if run.is_over:
            self._stage.data.pop(_key(self._stage, run.mode), None)
        else:
            self._stage.data[_key(self._stage, run.mode)] = run.to_data()

    def _concede(self) -> None:
        if self._stage.wagers:
            self.duel.concede()
            self._settle(conceded=True)

    def _warning(self) -> str | None:
        stage = self._stage
        return stage.text("leave_warning", amount=Money(self._seat.stake)) if stage.wagers else None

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
        if seat.run:
            _mix_decks(stage, seat.run)
        is_staked = seat.run and seat.run.mode is Mode.STAKED
        expected = [seat.stake] if is_staked and self.duel.is_in_progress else []
        stakes = [wager.amount for wager in stage.wagers]
        if stakes != expected or (seat.stake and not is_staked):
            raise ValueError(f"the saved stakes {stakes} are not those of the saved fight, {expected}")


def has_run(stage: Stage, mode: Mode) -> bool:
    """Whether a run is kept, readable or not."""
    return stage.data.get(_key(stage, mode)) is not None


def kept_run(stage: Stage, mode: Mode) -> Run | None:
    """The run of this mode that the player is in the middle of. Raises ValueError if it can't be read."""
    if (data := stage.data.get(_key(stage, mode))) is None:
        return None
    run = Run.from_data(data, stage.random, the_seat(stage.world).stack)
    if run.mode is not mode or run.is_over:
        raise ValueError(f"it is not an unfinished run of the mode {mode}")
    _mix_decks(stage, run)
    return run


def _mix_decks(stage: Stage, run: Run) -> None:
    """Put the unseen cards in a new order, so that a save which is loaded twice foretells nothing."""
    if stage.options["seed"] is None and not stage.wagers:
        for fighter in (run.duel.player, run.duel.enemy):
            unseen = fighter.deck[:-1] if fighter.peeks else fighter.deck[:]
            stage.random.shuffle(unseen)
            fighter.deck[: len(unseen)] = unseen


def trophies(stage: Stage) -> list[Suit]:
    """The suits with which the campaign has been finished."""
    won = stage.data.get(_key(stage, "trophies"))
    return [suit for suit in SUITS if isinstance(won, list) and suit.value in won]


def purse_for(stage: Stage, suit: Suit) -> int:
    """What finishing the campaign with `suit` would pay now."""
    # A damaged list may have held any suit, so it pays for none.
    paid = stage.data.get("purses", [])
    is_due = isinstance(paid, list) and suit.value not in paid
    return int(stage.options["purse"]) if is_due and stage.has_wallet and not stage.practice else 0


def _crown(stage: Stage, suit: Suit) -> int:
    """Give the trophy, and the purse if one is due. Returns what was paid."""
    stage.data[_key(stage, "trophies")] = [each.value for each in SUITS if each in (suit, *trophies(stage))]
    if purse := purse_for(stage, suit):
        # Marked first, since a wallet may save the game from inside the payment.
        stage.data["purses"] = [*stage.data.get("purses", []), suit.value]
        purse = stage.award(purse)
    return purse


def _key(stage: Stage, name: str) -> str:
    return f"practice_{name}" if stage.practice else str(name)
