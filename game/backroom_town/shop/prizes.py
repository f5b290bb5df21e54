"""Card backs, felts and the pixel look: what they cost, and the theme that they make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from backroom import InventoryComponent, MinigameOverlayManager, Theme
from backroom.cards import CARD_BACK

from ..items import ARROW
from ..world.maps import IMAGES


@dataclass(frozen=True)
class Prize:
    """`value` is a back's folder, or a felt's colour."""

    kind: Literal["back", "felt", "look"]
    word: str
    value: str
    price: int
    for_arrows: bool = False

    @property
    def id(self) -> str:
        """The item that the player has once it is theirs, and the key of its name among the texts."""
        return f"prize_{self.word}_{self.kind}"


PRIZES = (
    Prize("back", "koi", "koi", 150),
    Prize("back", "moon", "moon", 300),
    Prize("back", "fletcher", "fletcher", 12, for_arrows=True),
    Prize("look", "pixel", "pixel", 500),
    Prize("felt", "meadow", "#1f6134", 60),
    Prize("felt", "claret", "#65182f", 120),
    Prize("felt", "midnight", "#1a2450", 200),
    Prize("felt", "charcoal", "#2c2e33", 250),
)


def back_picture(prize: Prize, look: str = "painted") -> str:
    return f"{IMAGES}/backs/{prize.value}/{look}/{CARD_BACK}"


class Prizes:
    """Keeps the manager's theme in step with the prizes `in_use`, of which there is one of a kind at most."""

    def __init__(self, overlays: MinigameOverlayManager, inventory: InventoryComponent) -> None:
        self.inventory = inventory
        self.in_use: list[str] = []
        self._overlays = overlays
        self._own_theme = overlays.theme

    def owns(self, prize: Prize) -> bool:
        return self.inventory.count(prize.id) > 0

    def can_afford(self, prize: Prize) -> bool:
        return prize.price <= (self.inventory.count(ARROW.id) if prize.for_arrows else self.inventory.gold)

    def buy(self, prize: Prize) -> None:
        """Pay for it and put it to use, if the player can pay."""
        inventory = self.inventory
        if inventory.take_item(ARROW.id, prize.price) if prize.for_arrows else inventory.take(prize.price):
            inventory.give_item(prize.id)
            self.switch(prize)

    def switch(self, prize: Prize) -> None:
        """Use it in place of any other of its kind; or put it away."""
        self.load(
            [each for each in self.in_use if each != prize.id]
            if prize.id in self.in_use
            else [*self.in_use, prize.id]
        )

    def load(self, in_use: Iterable[str]) -> None:
        """Use these, as far as the player owns them. Of two of a kind, the later counts."""
        owned = {prize.id: prize for prize in PRIZES if self.owns(prize)}
        chosen = {owned[each].kind: owned[each] for each in in_use if each in owned}
        self.in_use = [prize.id for prize in chosen.values()]
        theme = Theme.pixel() if "look" in chosen else self._own_theme
        if felt := chosen.get("felt"):
            theme = replace(theme or Theme(), felt=felt.value)
        if back := chosen.get("back"):
            picture = self._overlays.assets.path(
                back_picture(back, "pixel" if "look" in chosen else "painted")
            )
            theme = replace(theme or Theme(), art=picture.parents[CARD_BACK.count("/")])
        if theme != self._overlays.theme:
            self._overlays.theme = theme
