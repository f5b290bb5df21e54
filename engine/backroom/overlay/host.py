"""What the engine knows of the game that it runs in."""

import inspect
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, cast

import esper

from ..economy.ledger import Debt
from ..economy.wallet import InventoryComponent, Wallet
from ..ecs.context import Visit
from ..media.assets import Assets
from ..settings import Settings
from ..ui.theme import Theme

_WALLET = ("gold", "take", "give", "give_item")


@dataclass
class Household:
    """What outlives each opening: the host's choices, the player's settings, and the minigames' data."""

    theme: Theme
    currency: str
    item_names: Mapping[str, str]
    texts: Mapping[str, str]
    assets: Assets = field(default_factory=Assets)
    settings: Settings = field(default_factory=Settings)
    data: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Winnings that a failing wallet could not take. They are offered again at the next opening.
    owed: Debt = field(default_factory=Debt)


class HostContext:
    """The esper context from which a minigame was requested."""

    def __init__(self) -> None:
        self._name = self._caller = esper.current_world

    def note_caller(self) -> None:
        """Remember the host's present context, to stand in if it deletes the first."""
        self._caller = esper.current_world

    def visit(self) -> AbstractContextManager[object]:
        """A `with` block in the host's context. If that is current, the host may switch away for good."""
        # Switching to a deleted context would create it anew.
        name = self._name if self._name in esper.list_worlds() else self._caller
        return nullcontext() if name == esper.current_world else Visit(name)


def find_wallet(player: object) -> Wallet | None:
    """`player` if it is a wallet; or the wallet among the entity's components, in the current context."""
    if player is None:
        return None
    if isinstance(player, int) and not isinstance(player, bool):
        if not esper.entity_exists(player):
            return None
        components: tuple[object, ...] = esper.components_for_entity(player)
        others = (each for each in components if not _lacking(each))
        inventory = esper.try_component(player, InventoryComponent)
        return cast(Wallet | None, next(others, None) if inventory is None else inventory)
    if missing := _lacking(player):
        raise TypeError(
            f"the player is an esper entity or a Wallet, and {player!r} lacks {', '.join(missing)}"
        )
    return cast(Wallet, player)


def _lacking(candidate: object) -> list[str]:
    # Looked up statically first, so that a `gold` property that raises is not run here.
    return [
        member
        for member in _WALLET
        if inspect.getattr_static(candidate, member, None) is None and not hasattr(candidate, member)
    ]
