"""What outlives each opening."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..drawing.theme import Theme, themed
from ..economy.debt import Debt
from ..economy.rounds import Round
from ..language.nouns import Currency
from ..language.wordings import Wording
from ..media.assets import Assets
from ..plugins.discovery import Entry
from ..plugins.minigame import texts_of
from ..settings import Settings
from ..texts import Texts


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
    pass_keys: tuple[str, ...]
    free_cursor: bool
    assets: Assets = field(default_factory=Assets)
    settings: Settings = field(default_factory=Settings)
    data: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Winnings that the wallet could not take. They are offered again at the next opening.
    owed: Debt = field(default_factory=Debt)
    # Rounds whose results have shown, and that the host is about to hear of.
    unheard: list[Round] = field(default_factory=list)
    on_round: Callable[[Round], object] | None = None

    def texts_for(
        self, entry: Entry, rewording: Mapping[str, Wording] | None = None, *, practice: bool = False
    ) -> Texts:
        """A minigame's texts in the host's words, with an opening's `rewording` or else its default."""
        if rewording is None:
            rewording = self.options.get(entry.name, {}).get("texts", {})
        layers = (texts_of(entry.minigame), self.texts, rewording or {})
        return Texts(*layers, currency=self.currency, item_names=self.item_names, practice=practice)

    def assets_for(self, entry: Entry) -> Assets:
        """A minigame's own files and ours, in the host's theme."""
        return themed(self.assets, self.theme or Theme(), entry.file.parent)
