"""What outlives each opening."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..drawing.theme import Theme, dress
from ..economy.debt import Debt
from ..media.assets import Assets, assets_of, with_folder
from ..plugins.discovery import Entry
from ..settings import Settings
from ..texts import Texts


@dataclass
class HostState:
    """The host's choices, the player's settings, and the minigames' data."""

    player: object
    world: object
    theme: Theme | None
    currency: str
    item_names: Mapping[str, str]
    texts: Mapping[str, str]
    options: Mapping[str, Mapping[str, Any]]
    pass_keys: tuple[str, ...]
    free_cursor: bool
    assets: Assets = field(default_factory=Assets)
    settings: Settings = field(default_factory=Settings)
    data: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Winnings that the wallet could not take. They are offered again at the next opening.
    owed: Debt = field(default_factory=Debt)

    def texts_for(
        self, entry: Entry, rewording: Mapping[str, str] | None = None, *, practice: bool = False
    ) -> Texts:
        """A minigame's texts in the host's words, with an opening's `rewording` or else its default."""
        if rewording is None:
            rewording = self.options.get(entry.name, {}).get("texts", {})
        layers = (entry.minigame.texts, self.texts, rewording or {})
        return Texts(*layers, currency=Texts(*layers)("practice_currency") if practice else self.currency)

    def assets_for(self, entry: Entry) -> Assets:
        """A minigame's own files and ours, in the host's theme."""
        return assets_of(dress(with_folder(self.assets, entry.file.parent), self.theme or Theme()))

    def item_name(self, item: str) -> str:
        return self.item_names.get(item) or item.replace("_", " ").title()
