"""What outlives each opening: the host's choices, its player's wallet, and the minigames' data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from ..drawing.theme import Theme, themed
from ..economy.ledger import Debt, Ledger
from ..economy.purse import holds_items
from ..economy.rounds import Round
from ..economy.wallet import GoldWallet, InventoryComponent, lacking_members
from ..ecs.database import Database
from ..language.nouns import Currency
from ..language.wordings import Wording
from ..media.assets import Assets
from ..plugins.discovery import Entry
from ..plugins.house import House
from ..plugins.minigame import texts_of
from ..settings import Settings
from ..texts import Texts
from .host_controls import HostControls
from .houses import Houses


@dataclass
class HostState:
    """The host's choices, the player's settings, and the minigames' data."""

    player: object
    world: object
    theme: Theme | None
    currency: str | Currency
    item_names: Mapping[str, Wording]
    texts: Mapping[str, Wording]
    options: Mapping[str, Mapping[str, Any]]
    controls: HostControls
    free_cursor: bool
    assets: Assets = field(default_factory=Assets)
    settings: Settings = field(default_factory=Settings)
    data: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Winnings that the wallet could not take. They are offered again at the next opening.
    owed: Debt = field(default_factory=Debt)
    # Rounds whose results have shown, and that the host is about to hear of.
    unheard: list[Round] = field(default_factory=list)
    on_round: Callable[[Round], object] | None = None
    house: House | None = None
    houses: Houses = field(default_factory=Houses)

    def texts_for(
        self, entry: Entry, rewording: Mapping[str, Wording] | None = None, *, practice: bool = False
    ) -> Texts:
        """A minigame's texts in the host's words, with an opening's `rewording` or else its default."""
        if rewording is None:
            rewording = self.options.get(entry.name, {}).get("texts", {})
        layers = (texts_of(entry.minigame), self.texts, rewording or {})
        return Texts(*layers, currency=self.currency, item_names=self.item_names, practice=practice)

    def seat(self, ledger: Ledger, house: House | None) -> None:
        """Make `house` the other side of a ledger for the real wallet."""
        ledger.withheld = self.houses.withheld
        if house:
            ledger.bank = self.houses.meet(house)

    def assets_for(self, entry: Entry) -> Assets:
        """A minigame's own files and ours, in the host's theme."""
        return themed(self.assets, self.theme or Theme(), entry.file.parent)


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
        wallets = [each for each in world.components(player) if not lacking_members(each)]
        wallets.sort(key=lambda wallet: (type(wallet) is not InventoryComponent, not holds_items(wallet)))
        return cast(GoldWallet, wallets[0]) if wallets else None
    if missing := lacking_members(player):
        raise TypeError(
            f"the player is an esper entity or a Wallet, and {player!r} lacks {', '.join(missing)}. "
            'For money that is one attribute, pass Purse(player, "money").'
        )
    return cast(GoldWallet, player)
