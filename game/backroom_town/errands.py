"""What happens when the player walks up to someone or something: a dealer, a door, the pond or a chest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from backroom import UI, Audio, Group, MinigameOverlayManager, MinigameResult, Pager

from .items import FISH
from .room.back_room import BackRoom, known_options
from .room.dialogs import BUTTON_WIDTH, Talk, add_speaker, add_terms, fill_ending, fill_ladder, greet
from .room.tables import SHOP, Table
from .shop.counter import add_trade
from .shop.prize_counter import open_prize_counter
from .shop.prizes import Prizes
from .texts import Text
from .world.town import Town

_PICK_COST, _CHEST_GOLD, _CHEST_ITEM = 3, 25, "potion"
_GAMES_PER_PAGE = 4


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
        room: BackRoom,
        prizes: Prizes,
        text: Text,
        save: Callable[[], None],
    ) -> None:
        self._ui = ui
        self._audio = audio
        self._overlays = overlays
        self._town = town
        self._room = room
        self._prizes = prizes
        self._text = text
        self._save = save
        self._close_dialog: Callable[[], None] | None = None
        self.handlers: dict[str, Callable[..., None]] = {
            "talkTo": lambda table: self._talk(room.tables[table]),
            "askForBed": self._ask_for_bed,
            "readLadder": self.read_ladder,
            "goThrough": self._go_through,
            "goFishing": partial(
                self._request, "fishing", self._report, worth={fish.id: fish.price for fish in FISH}
            ),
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

    def resume(self, snapshot: dict[str, Any]) -> None:
        """Go on with a round that was saved, and then with whoever it was played with."""
        # The shopkeeper strolls, so he may be further off than he was.
        near, name = self._town.nearby(slack=40), snapshot["round"]["name"]
        event, args = (near[1].event, near[1].args) if near else ("", ())
        on_close: Callable[[MinigameResult], None] = self._report
        if event == "talkTo":
            self._room.seat(table := self._room.tables[str(args[0])])
            on_close = partial(self._talk, table)
        elif event == "pickLock" and name == "lockpick":
            on_close = partial(
                self._after_picking, int(args[0]), has_loot="loot" in snapshot["round"]["options"]
            )
        self._overlays.restore(snapshot, on_close=on_close)

    def read_ladder(self) -> None:
        self.leave()
        if dialog := self.open_dialog(self._text("ladder"), padding=(7, 4), gap=1):
            fill_ladder(dialog, self._room, self._overlays.title, self._text)
            dialog.button(self._text("close"), self.leave, style="primary", width=170, height=44)

    def _talk(self, table: Table, result: MinigameResult | None = None) -> None:
        room, text = self._room, self._text
        room.seat(None)
        if not room.ladder.next and not room.ladder.saw_ending:
            self._show_ending()
        elif dialog := self.open_dialog(padding=(6, 4), dim=0.35):
            talk = greet(room, table, result, text)
            words, buttons = add_speaker(dialog, table.who, table.name, talk)
            add_terms(words, room, table, text)
            self._add_games(buttons, table, result.name if result else table.minigames[0])
            if table is SHOP:
                prizes = partial(open_prize_counter, self._ui, self._audio, self._prizes, text, self._save)
                buttons.button(text("prizes"), prizes, width=BUTTON_WIDTH, height=44)
                add_trade(buttons, talk, self._town.inventory, text, self._note_coin)
            buttons.button(text("leave"), self.leave, key="escape", width=BUTTON_WIDTH, height=44)

    def _add_games(self, buttons: Group, table: Table, focused: str) -> None:
        pager = Pager(len(table.minigames), _GAMES_PER_PAGE)
        for index, name in enumerate(table.minigames):
            button = buttons.button(
                self._text("play_game", title=self._overlays.title(name)),
                partial(self._sit_down, table, name),
                style="primary",
                enabled=self._room.ladder.is_open(table),
                visible=pager.showing(index),
                width=BUTTON_WIDTH,
            )
            if index and name == focused:
                pager.page = index // _GAMES_PER_PAGE
                self._ui.focus(button)
        if len(table.minigames) > _GAMES_PER_PAGE:
            pager.add_buttons(buttons.row(gap=1), self._text, width=100)

    def _sit_down(self, table: Table, name: str) -> None:
        self.leave()
        self._ui.clear_notices()
        try:
            self._room.play(table, name, partial(self._talk, table))
        except ValueError as error:
            self._ui.notice(str(error))

    def _show_ending(self) -> None:
        if dialog := self.open_dialog(self._text("ending"), padding=(8, 5)):
            rounds = sum(
                self._overlays.records(entry.name).played for entry in self._overlays.catalog.entries()
            )
            fill_ending(dialog, self._text, self._town.daytime.day, rounds, self._town.inventory.gold)
            dialog.button(
                self._text("keep_playing"), self.leave, key="escape", style="primary", width=BUTTON_WIDTH
            )
            self._room.ladder = replace(self._room.ladder, saw_ending=True)
            self._audio.play("sounds/minigames/brawl/victory.ogg")

    def _ask_for_bed(self) -> None:
        def sleep() -> None:
            self._town.sleep()
            self._room.fill_purses()
            self.leave()
            self._ui.notice(self._text("morning", day=self._town.daytime.day))

        if dialog := self.open_dialog(padding=(6, 4), dim=0.35):
            _, buttons = add_speaker(dialog, "pip", "Pip", Talk(self._text("pip_hello")))
            buttons.button(self._text("sleep_now"), sleep, style="primary", width=BUTTON_WIDTH)
            buttons.button(self._text("leave"), self.leave, key="escape", width=BUTTON_WIDTH, height=44)

    def _go_through(self, place: str) -> None:
        self._audio.play("sounds/town/door.ogg")
        self._town.enter(place)
        self._save()

    def _request(self, name: str, on_close: Callable[[MinigameResult], None], **options: Any) -> None:
        self._ui.clear_notices()
        try:
            self._overlays.request(name, on_close=on_close, **known_options(self._overlays, name, options))
        except ValueError as error:
            self._ui.notice(str(error))

    def _report(self, result: MinigameResult) -> None:
        if result.summary:
            self._ui.notice(result.summary)

    def _pick_lock(self, chest: int) -> None:
        loot = {"loot_gold": _CHEST_GOLD, "loot": {_CHEST_ITEM: 1}}
        self._request("lockpick", partial(self._after_picking, chest), pick_cost=_PICK_COST, **loot)

    def _after_picking(self, chest: int, result: MinigameResult, has_loot: bool = True) -> None:
        if result.value is True:
            self._town.open_chest(chest)
            if not has_loot:
                # The lock was saved by a release in which it paid nothing itself.
                self._town.inventory.give(_CHEST_GOLD)
                self._town.inventory.give_item(_CHEST_ITEM)
            self._audio.play("sounds/town/chest.ogg")
            self._ui.notice(self._text("chest_opened", amount=_CHEST_GOLD))
        else:
            self._ui.notice(result.summary or self._text("chest_shut"))

    def _note_coin(self) -> None:
        self._audio.play("sounds/ui/coin.ogg")
        self._save()
