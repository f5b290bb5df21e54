"""What happens when the player walks up to someone: the shop, the challenger and the chests."""

from collections.abc import Callable
from functools import partial
from types import MappingProxyType
from typing import Any

import esper

from backroom import UI, Audio, Group, MinigameOverlayManager, MinigameResult

from .shop.counter import Shop
from .shop.prize_counter import open_prize_counter
from .shop.prizes import Prizes
from .world.town import Town

_PICK_COST = 3
# Blackjack gives an arrow for a win of at least this bet, so that none is farmed with bets of one gold.
_ARROW_BET = 5
# What the town sets, wherever a minigame is opened from.
_OPTIONS = MappingProxyType(
    {
        "blackjack": {"reward_min_bet": _ARROW_BET},
        "brawl": {"purse": 100},
    }
)


class Errands:
    """Opens dialogs and minigames at the town's esper events, for which it has the `handlers`.

    A dialog holds the overlay slot, to pause.
    """

    def __init__(
        self,
        ui: UI,
        audio: Audio,
        overlays: MinigameOverlayManager,
        town: Town,
        prizes: Prizes,
        save: Callable[[], None],
    ) -> None:
        self._ui = ui
        self._audio = audio
        self._overlays = overlays
        self._town = town
        self._save = save
        self._shop = Shop(
            audio, overlays, town.inventory, save, lambda: open_prize_counter(ui, audio, prizes, save)
        )
        self._close_dialog: Callable[[], None] | None = None
        self.handlers: dict[str, Callable[..., None]] = {
            "openShop": self._open_shop,
            "openBlackjack": self._open_blackjack,
            "openMinigame": self._open_from_shop,
            "openChallenge": self._open_challenge,
            "goFishing": self._go_fishing,
            "pickLock": self._pick_lock,
            "coinFound": self._note_coin,
        }

    def open_dialog(self, title: str = "", **options: Any) -> Group | None:
        """A dialog that pauses the town until `leave`; None if something else has the slot."""
        if not self._overlays.try_open():
            return None
        dialog = self._ui.dialog(title, on_cancel=self.leave, **options)
        self._close_dialog = dialog.close
        return dialog

    def leave(self) -> None:
        """Take the dialog down, and let the town go on."""
        if self._close_dialog:
            self._close_dialog()
            self._close_dialog = None
            self._overlays.close()
            self._save()

    def after_resumed(self, result: MinigameResult) -> None:
        """Go on from a round that was saved, beside whoever it was played with."""
        near = self._town.nearby()
        if near and near[1].event == "openShop":
            self._back_to_shop(result)
        elif near and near[1].event == "pickLock" and result.name == "lockpick":
            self._after_picking(near[1].args[0], result)
        else:
            self._report(result)

    def _play(self, name: str, on_close: Callable[[MinigameResult], None], **options: Any) -> None:
        self.leave()
        self._ui.clear_notices()
        try:
            # A modder's minigame of the same name may have none of our options.
            known = self._overlays.catalog.get(name).minigame.options
            ours: dict[str, Any] = {
                key: value for key, value in _OPTIONS.get(name, {}).items() if key in known
            }
            self._overlays.request(name, on_close=on_close, **ours, **options)
        except ValueError as error:
            self._ui.notice(str(error))

    def _open_shop(self, result: MinigameResult | None = None) -> None:
        if dialog := self.open_dialog(padding=(7, 4), gap=1.5, dim=0.35):
            self._shop.furnish(dialog, result, self.leave)

    def _back_to_shop(self, result: MinigameResult) -> None:
        esper.dispatch_event("openShop", result)

    def _open_blackjack(self, table: str | None = None) -> None:
        self._play("blackjack", self._back_to_shop, **({"table": table} if table else {}))

    def _open_from_shop(self, name: str) -> None:
        self._play(name, self._back_to_shop)

    def _open_challenge(self) -> None:
        self._play("brawl", self._report)

    def _go_fishing(self) -> None:
        self._play("fishing", self._report)

    def _report(self, result: MinigameResult) -> None:
        if result.summary:
            self._ui.notice(result.summary)

    def _pick_lock(self, chest: int) -> None:
        self._play("lockpick", partial(self._after_picking, chest), pick_cost=_PICK_COST)

    def _after_picking(self, chest: int, result: MinigameResult) -> None:
        if result.value is True:
            self._audio.play("sounds/town/chest.ogg")
            self._ui.notice(self._town.open_chest(chest))
        else:
            self._ui.notice(result.summary or "The chest stays shut. You can try again.")

    def _note_coin(self) -> None:
        self._audio.play("sounds/ui/coin.ogg")
        self._save()
