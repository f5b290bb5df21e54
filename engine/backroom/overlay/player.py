"""Finds the wallet that the host's `player` names."""

import inspect
from typing import cast

from ..economy.wallet import InventoryComponent, Wallet
from ..ecs.database import Database

_WALLET = ("gold", "take", "give", "give_item")


def find_wallet(player: object, world: Database | None) -> Wallet | None:
    """`player` if it is a wallet; or the wallet among that entity's components in the host's `world`."""
    if player is None:
        return None
    if isinstance(player, int) and not isinstance(player, bool):
        if world is None:
            raise TypeError(
                "on esper 2 an entity belongs to an esper.World: pass yours, as in "
                "MinigameOverlayManager(player, world=world)"
            )
        wallets = [each for each in world.components(player) if not _lacking(each)]
        wallets.sort(key=lambda wallet: type(wallet) is not InventoryComponent)
        return cast(Wallet, wallets[0]) if wallets else None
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
