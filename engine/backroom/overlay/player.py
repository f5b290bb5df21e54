"""Finds the wallet that the host's `player` names."""

import inspect
from typing import cast

from ..economy.purse import holds_items
from ..economy.wallet import GoldWallet, InventoryComponent
from ..ecs.database import Database

_WALLET = ("gold", "take", "give")


def find_wallet(player: object, world: Database | None) -> GoldWallet | None:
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
        wallets.sort(key=lambda wallet: (type(wallet) is not InventoryComponent, not holds_items(wallet)))
        return cast(GoldWallet, wallets[0]) if wallets else None
    if missing := _lacking(player):
        raise TypeError(
            f"the player is an esper entity or a Wallet, and {player!r} lacks {', '.join(missing)}. "
            'For money that is one attribute, pass Purse(player, "money").'
        )
    return cast(GoldWallet, player)


def _lacking(candidate: object) -> list[str]:
    # Looked up statically first, so that a `gold` property that raises is not run here.
    return [
        member
        for member in _WALLET
        if inspect.getattr_static(candidate, member, None) is None and not hasattr(candidate, member)
    ]
