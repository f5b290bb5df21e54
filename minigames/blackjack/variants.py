"""Blackjack for a mod to build on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from typing import TYPE_CHECKING, Any

from backroom import Minigame, suggest
from backroom.cards import Card, parse_cards

from .declaration import MINIGAME, build as build_table, main
from .rules.game import Blackjack
from .rules.house_rules import Rules
from .rules.round import Move
from .side_bets import SideBet

if TYPE_CHECKING:
    from backroom import Stage

_ADDED_TO = ("options", "texts", "keys", "assets", "tags", "commands", "bots")
_REPLACED = ("description", "help", "music", "for_gold", "translations")


@dataclass(frozen=True)
class Variant(Minigame):
    side_bets: Sequence[SideBet] = ()


def variant(
    title: str,
    *,
    side_bets: Sequence[SideBet] = (),
    build: "Callable[[Stage], object] | None" = None,
    **more: Any,
) -> Minigame:
    """Blackjack under another `title`, to assign to `MINIGAME`. `build(stage)` runs once the table is laid.

    The other keywords are new defaults for Blackjack's options, such as `table`; or fields of `Minigame`.
    Its `options`, `texts`, `keys`, `assets`, `tags`, `commands` and `bots` are added to Blackjack's.
    """
    if not isinstance(side_bets, list | tuple) or not all(isinstance(each, SideBet) for each in side_bets):
        raise TypeError(f"side_bets is a list of SideBet, not {side_bets!r}")
    if len({each.tag for each in side_bets} - {"insurance"}) < len(side_bets):
        raise ValueError("each side bet needs a name of its own")
    if build is not None and not callable(build):
        raise TypeError(f"build must be a function that takes (stage), not {build!r}")
    parts: dict[str, Any] = {each.name: getattr(MINIGAME, each.name) for each in fields(Minigame)}
    parts |= {"options": dict(MINIGAME.options), "tags": [*MINIGAME.tags, *(each.tag for each in side_bets)]}
    parts["texts"] = {key: text for key, text in MINIGAME.texts.items() if key != "title"}
    parts["keys"] = {**MINIGAME.keys, **{each.tag: each.key for each in side_bets if each.key}}
    for name, value in more.items():
        if name in MINIGAME.options:
            parts["options"][name] = value.to_data() if isinstance(value, Rules) else value
        elif name in _ADDED_TO:
            parts[name] = {**parts[name], **value} if isinstance(value, Mapping) else [*parts[name], *value]
        elif name in _REPLACED:
            parts[name] = value
        else:
            known = [*MINIGAME.options, *_ADDED_TO, *_REPLACED]
            raise TypeError(f"variant has no keyword {name!r}. {suggest(name, known)}")

    def build_mod(stage: "Stage") -> None:
        if made.help:
            stage.on_help(lambda: [(stage.text("title"), stage.text("how_to_play"))])
        if build:
            build(stage)

    parts |= {"title": title, "cli": lambda argv: main(argv, made), "side_bets": tuple(side_bets)}
    parts["build"] = partial(build_table, side_bets=side_bets, mod=build_mod)
    made: Variant = Variant(**parts)
    return made


class Table:
    """The Blackjack table on a `stage`, for a mod's `build` and its handlers."""

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage

    @property
    def game(self) -> Blackjack:
        """The rules' state, which runs ahead of what is on show. Read it, and move by `play`."""
        from .table.components import Seat

        if (seat := self._stage.world.first(Seat)) is None:
            raise LookupError("there is no Blackjack table on this stage; pass your build to variant")
        return seat.game

    def can(self, move: Move | str) -> bool:
        """Whether the player could make `move` now."""
        from .table.components import can_play

        return can_play(self._stage, self.game, Move(move))

    def play(self, move: Move | str) -> bool:
        """Make a move for the player, as its button does. Returns False if they can't."""
        from .._table.turn import Play

        if can := self.can(move):
            self._stage.world.emit(Play(Move(move)))
        return can

    def put_next(self, card: Card | str) -> None:
        """Have `card`, such as "AS", come next from the shoe."""
        self.game.shoe.stack[:0] = [card] if isinstance(card, Card) else parse_cards(card)
        self._stage.changed()
