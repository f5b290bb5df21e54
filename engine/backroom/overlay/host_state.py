"""What outlives each opening: the host's choices, its player's wallet, and the minigames' data."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import filterfalse, islice
from pathlib import Path
from typing import Any, cast

from ..arguments import require_type
from ..drawing.faces import FontFile
from ..drawing.theme import Theme, themed
from ..economy.ledger import Debt, Ledger
from ..economy.purse import holds_items
from ..economy.rounds import Round
from ..economy.wallet import GoldWallet, InventoryComponent, lacking_members
from ..ecs.database import Database
from ..language.nouns import Currency
from ..language.wordings import Wording, check_shape
from ..localization import Language, Translations, read_translations
from ..media.assets import Assets
from ..plugins.discovery import Entry
from ..plugins.house import House
from ..plugins.minigame import texts_of, translation_of
from ..settings import Settings
from ..texts import ENGINE_TEXTS, Texts, translated
from .host_controls import HostControls
from .houses import Houses


@dataclass
class HostState:
    """The host's choices, the player's settings, and the minigames' data."""

    player: object
    world: object
    theme: Theme | None
    texts: Mapping[str, Wording]
    options: Mapping[str, Mapping[str, Any]]
    controls: HostControls
    free_cursor: bool
    language: Language = field(default_factory=Language)
    currency: str | Currency | None = None
    item_names: Mapping[str, Wording] = field(default_factory=dict)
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
    _paying: list[Ledger] = field(default_factory=list)

    def texts_for(
        self, entry: Entry, rewording: Mapping[str, Wording] | None = None, *, practice: bool = False
    ) -> Texts:
        """A minigame's texts in the host's words, with an opening's `rewording` or else its default."""
        if rewording is None:
            rewording = self.options.get(entry.name, {}).get("texts", {})
        translation = translation_of(entry.minigame, self.language)
        return self.in_own_words(texts_of(entry.minigame), translation, rewording, practice=practice)

    def in_own_words(
        self,
        originals: Mapping[str, Wording] | None = None,
        translation: Mapping[str, Wording] | None = None,
        rewording: Mapping[str, Wording] | None = None,
        *,
        practice: bool = False,
    ) -> Texts:
        """The engine's texts and some `originals`, in the host's language and under its rewording."""
        own = originals or {}
        layers = (self.language.engine, own, translation or {}, self.texts, translated(rewording or {}))
        return Texts(
            *layers,
            currency=self.currency,
            item_names=self.item_names,
            practice=practice,
            untranslated=None if self.language.code == "en" else {**ENGINE_TEXTS, **own},
        )

    def seat(self, ledger: Ledger, house: House | None) -> None:
        """Make `house` the other side of a ledger for the real wallet."""
        ledger.withheld = self.houses.withheld
        if house:
            ledger.bank = self.houses.meet(house)

    @contextmanager
    def paying(self, wallet: GoldWallet | None, house: House | None) -> Iterator[Ledger]:
        """A ledger to pay from with no minigame open. What it holds meanwhile is in `all_owed`."""
        self.seat(ledger := Ledger(wallet), house)
        ledger.on_owed = lambda: None
        self._paying.append(ledger)
        try:
            yield ledger
        finally:
            self._paying.remove(ledger)

    def all_owed(self) -> Debt:
        """`owed`, correct even for a wallet that saves the game while it is being paid."""
        owed = self.owed.copy()
        for ledger in self._paying:
            owed.take_over(ledger.account()[1])
        return owed

    def assets_for(self, entry: Entry) -> Assets:
        """A minigame's own files and ours, in the host's theme."""
        return themed(self.assets, self.theme or Theme(), entry.file.parent)


class Translator:
    """A host's own texts, which follow its language and currency as they change."""

    def __init__(self, host: HostState, texts: Mapping[str, Wording], translations: Translations) -> None:
        require_type(texts, Mapping, "texts must be a dict of key and text", ValueError)
        for key, text in texts.items():
            check_shape(text, f"the text {key!r}")
        self._host, self._originals = host, dict(texts)
        self._translations = read_translations(translations, texts)
        self._made_for: object = None

    def __call__(self, key: str, /, **values: object) -> str:
        host = self._host
        if self._made_for != (host.language, host.currency):
            self._made_for = host.language, host.currency
            self._text = host.in_own_words(self._originals, self._translations.get(host.language.code))
        return self._text(key, **values)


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


def check_fonts(language: Language, theme: Theme | None, assets: Assets) -> None:
    """Raise ValueError unless each of the theme's fonts has the letters of `language` that ours lack."""
    letters, theme = language.ideographs(), theme or Theme()
    fonts = {getattr(theme, name): name for name in ("display_font", "strong_font", "body_font")}
    for file, name in fonts.items() if letters else ():
        files = themed(assets, theme)
        face = files.bitmap_face(file) if file.endswith(".json") else FontFile(partial(files.font, file))
        if lacking := "".join(islice(filterfalse(face.covers, letters), 5)):
            raise ValueError(
                f"the language {language.code!r} needs a font with its letters, and the theme's {name}, "
                f"{Path(file).name}, lacks some, such as {lacking}. Set the theme before the language: "
                "Theme(display_font=FILE, body_font=FILE, strong_font=FILE)"
            )
