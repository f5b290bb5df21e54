"""What lasts from one opening to the next: unfinished runs, trophies, and the purses that have been paid."""

from backroom import Stage
from backroom.cards import Suit

from ..rules.powers import SUITS
from ..rules.run import Mode, Run
from .queries import the_seat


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
    mix_decks(stage, run)
    return run


def mix_decks(stage: Stage, run: Run) -> None:
    """Put the unseen cards in a new order, so that a save which is loaded twice foretells nothing."""
    if stage.options["seed"] is None and not stage.wagers:
        for fighter in (run.duel.player, run.duel.enemy):
            unseen = fighter.deck[:-1] if fighter.peeks else fighter.deck[:]
            stage.random.shuffle(unseen)
            fighter.deck[: len(unseen)] = unseen


def keep_run(stage: Stage, run: Run) -> None:
    stage.data[_key(stage, run.mode)] = run.to_data()


def drop_run(stage: Stage, mode: Mode) -> None:
    stage.data.pop(_key(stage, mode), None)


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


def crown(stage: Stage, suit: Suit) -> int:
    """Give the trophy, and the purse if one is due. Returns what was paid."""
    stage.data[_key(stage, "trophies")] = [each.value for each in SUITS if each in (suit, *trophies(stage))]
    if purse := purse_for(stage, suit):
        # Marked first, since a wallet may save the game from inside the payment.
        stage.data["purses"] = [*stage.data.get("purses", []), suit.value]
        stage.award(purse)
    return purse


def _key(stage: Stage, name: str) -> str:
    return f"practice_{name}" if stage.practice else str(name)
