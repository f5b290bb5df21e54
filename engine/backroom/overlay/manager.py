"""The one object that a host talks to."""

import contextlib
import time
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any

import pygame

from ..arguments import (
    require_attribute,
    require_flag,
    require_function,
    require_list,
    require_optional_function,
    require_type,
)
from ..documents import as_json
from ..drawing.theme import Theme, theme_files, themed
from ..economy.amounts import check_items
from ..economy.records import RecordBooks, Records
from ..economy.wallet import GoldWallet
from ..ecs.host_world import check_esper, host_database
from ..input.windows import check_screen
from ..language.nouns import Currency
from ..language.wordings import Wording
from ..localization import Language, Translations
from ..media.art_folder import check_art
from ..media.assets import Assets
from ..plugins.discovery import Catalog
from ..plugins.house import House, as_houses, require_house
from ..plugins.minigame import Minigame, resolve_options, title_of
from ..settings import Settings
from ..texts import ENGINE_TEXTS, check_item_names, check_rewording, translated
from .closing import MinigameResult
from .host_controls import HostControls, Keys, Volumes
from .host_state import HostState, Translator, check_fonts, find_wallet
from .modal import ModalLoop, check_may_block
from .slot import OnClose, OnRound, Slot
from .snapshot import read_snapshot


class MinigameOverlayManager:
    """Opens one minigame at a time over a host, for `player`: a wallet, or an entity that has one.

    `offered` limits the minigames by name, and `folders` adds places to find them. `options` gives
    each minigame's defaults, by its name. `language` is one of the `LANGUAGES`, and `currency`,
    `item_names` and `texts` are the host's words, which go over it.
    `world` is the host's `esper.World`, on esper 2. The keys in `pass_keys` always reach the host.
    A hidden or grabbed cursor is freed while a minigame is open, unless `free_cursor` is off.
    `on_round(round)` hears of each `Round` of any minigame, when its result shows. `house` is the
    `House` of every opening that names none.
    """

    def __init__(
        self,
        player: int | GoldWallet | None = None,
        *,
        theme: Theme | None = None,
        language: str | None = None,
        currency: str | Currency | None = None,
        item_names: Mapping[str, Wording] | None = None,
        texts: Mapping[str, Wording] | None = None,
        offered: Iterable[str] | None = None,
        options: Mapping[str, Mapping[str, Any]] | None = None,
        folders: Iterable[str | PathLike[str]] = (),
        world: object = None,
        pass_keys: Iterable[str | int] = (),
        keys: Keys | None = None,
        hide: Iterable[str] = (),
        volumes: Volumes | None = None,
        free_cursor: bool = True,
        on_round: OnRound | None = None,
        house: House | None = None,
    ) -> None:
        _check_listeners(None, on_round)
        check_esper(world)
        find_wallet(player, host_database(world))
        check_rewording(texts or {}, ENGINE_TEXTS)
        wish = 'options has a dict for each minigame, as in {"wheel": {"max_bet": 50}}'
        require_type(options or {}, Mapping, wish)
        require_list([*(options or {}).values()], Mapping, wish)
        host = HostState(
            player=player,
            world=world,
            theme=None,
            texts=translated(texts or {}),
            options={name: dict(given) for name, given in (options or {}).items()},
            controls=HostControls(pass_keys),
            free_cursor=require_flag(free_cursor, "free_cursor"),
            on_round=on_round,
        )
        self._slot = Slot(host, Catalog(folders, offered))
        self.catalog.check_offered()
        self.theme, self.house, self.volumes = theme, house, volumes
        self.language, self.currency, self.item_names = language, currency, item_names or {}
        host.controls.choose({} if keys is None else keys, hide, self.catalog.known)
        for name, given in host.options.items():
            resolve_options(name, self.catalog.get(name).minigame, given)

    def __setattr__(self, name: str, value: object) -> None:
        # A subclass may have attributes of its own.
        if type(self) is MinigameOverlayManager:
            require_attribute(self, name, [each for each in dir(self) if each[0] != "_"])
        super().__setattr__(name, value)

    @property
    def player(self) -> Any:
        """The wallet, or the entity that has one. It can be assigned at any time."""
        return self._slot.host.player

    @player.setter
    def player(self, player: int | GoldWallet | None) -> None:
        if type(player) is not int:
            find_wallet(player, None)
        self._slot.host.player = player

    @property
    def world(self) -> Any:
        """The host's `esper.World`, on esper 2. It can be assigned at any time."""
        return self._slot.host.world

    @world.setter
    def world(self, world: object) -> None:
        check_esper(world)
        self._slot.host.world = world

    @property
    def theme(self) -> Theme | None:
        """The look of the next opening. With None it is ours: painted, or pixel art on a small surface."""
        return self._slot.host.theme

    @theme.setter
    def theme(self, theme: Theme | None) -> None:
        require_type(theme, Theme | None, "theme is a Theme, such as Theme.pixel()")
        if theme:
            files, entries = theme_files(theme), self.catalog.entries
            if theme.art is not None:
                check_art(
                    Path(theme.art), lambda: [*files, *(f for e in entries() for f in e.minigame.assets)]
                )
                # The artist may have saved the files anew.
                self.assets.cache.clear()
            for file in files:
                themed(self.assets, theme).path(file)
        check_fonts(self._slot.host.language, theme, self.assets)
        self._slot.host.theme = theme

    @property
    def language(self) -> str:
        """The code of the language of the next opening. "fr-CA" is taken as "fr", and None as "en".

        An unknown code raises ValueError, as does a language whose letters the theme's fonts lack.
        """
        return self._slot.host.language.code

    @language.setter
    def language(self, code: str | None) -> None:
        language = Language(code)
        check_fonts(language, self.theme, self.assets)
        self._slot.host.language = language

    @property
    def currency(self) -> str | Currency | None:
        """What money is called from the next opening. With None it is gold, in the `language`."""
        return self._slot.host.currency

    @currency.setter
    def currency(self, currency: str | Currency | None) -> None:
        wish = 'currency is a name such as "gold", or a Currency'
        require_type(currency, str | Currency | None, wish, ValueError)
        self._slot.host.currency = currency

    @property
    def item_names(self) -> Mapping[str, Wording]:
        """What each item is called from the next opening. Assign a whole dict to change it."""
        return MappingProxyType(self._slot.host.item_names)

    @item_names.setter
    def item_names(self, item_names: Mapping[str, Wording]) -> None:
        check_item_names(item_names)
        self._slot.host.item_names = dict(item_names)

    @property
    def house(self) -> House | None:
        """The house of each opening that names none. It can be assigned."""
        return self._slot.host.house

    @house.setter
    def house(self, house: House | None) -> None:
        require_house(house)
        self._slot.host.house = house
        if house:
            self._slot.host.houses.meet(house)

    @property
    def keys(self) -> Keys:
        """The host's key for each action that it has named, as in `{"hit": "x"}`; None is no key.

        A clash raises ValueError. What is assigned counts from the next opening.

        Only the minigames on offer can clash, and actions that share a key by default may go on sharing one.
        If you take a key that a mod uses, and name none of its actions, its button goes without. Shift, Ctrl
        and Alt can't be keys, and a bet field keeps its digits and Backspace.
        `preload` a `Minigame` that is in no folder before you name its actions.
        """
        return MappingProxyType(self._slot.host.controls.keys)

    @keys.setter
    def keys(self, keys: Keys) -> None:
        self._slot.host.controls.choose(keys, self.hide, self.catalog.known)

    @property
    def hide(self) -> Iterable[str]:
        """Which of "settings", "help", "sound", "purse" and "title" the next opening leaves out.

        A hidden button's key and pad button are free. Back always stays.
        """
        return self._slot.host.controls.hidden

    @hide.setter
    def hide(self, hide: Iterable[str]) -> None:
        self._slot.host.controls.choose(self.keys, hide, self.catalog.known)

    @property
    def volumes(self) -> Volumes | None:
        """A function that returns the host's (music, effects), each from 0 to 1, in place of our volumes.

        It is called in each frame of a minigame, and can be assigned at any time.

        Settings then has no volumes. If it raises or returns anything else, the last good volumes stay, and
        the logger "backroom" gets one warning.
        """
        return self._slot.host.controls.volumes

    @volumes.setter
    def volumes(self, volumes: Volumes | None) -> None:
        self._slot.host.controls.follow(volumes, self.settings)

    @property
    def catalog(self) -> Catalog:
        """The minigames on offer."""
        return self._slot.catalog

    @catalog.setter
    def catalog(self, catalog: Catalog) -> None:
        require_type(catalog, Catalog, "catalog is a Catalog")
        self._slot.catalog = catalog

    @property
    def is_open(self) -> bool:
        """Whether the slot is taken: from `request` or `try_open` until it is free again."""
        return self._slot.is_taken

    @property
    def paused(self) -> bool:
        """Whether the host's world stands still."""
        return self._slot.paused

    @property
    def settings(self) -> Settings:
        """The player's settings, which a host may read and change."""
        return self._slot.host.settings

    @property
    def assets(self) -> Assets:
        """The cache of pictures and sounds, which a host's own `UI` may share."""
        return self._slot.host.assets

    @property
    def texts(self) -> Mapping[str, Wording]:
        """The engine's texts in the `language`, and the host's rewording of them."""
        return MappingProxyType(self._slot.host.in_own_words().rewording)

    def translator(self, texts: Mapping[str, Wording], translations: Translations) -> Callable[..., str]:
        """A function `text(key, **values)` for the host's own `texts`, in whatever `language` is set.

        It works as `stage.text` does, and has the engine's texts too. `translations` is as a `Minigame`'s.
        """
        return Translator(self._slot.host, texts, translations)

    def title(self, name: str) -> str:
        """A minigame's title, in the `language` and the host's words. An unknown name raises ValueError."""
        entry = self.catalog.get(name)
        return title_of(entry.minigame, self._slot.host.texts_for(entry))

    def play(
        self,
        name: str | Minigame | None,
        screen: pygame.Surface,
        *,
        present: Callable[[], object] | None = None,
        shown_at: pygame.Rect | None = None,
        settle_on_quit: bool = True,
        **options: Any,
    ) -> MinigameResult:
        """Run a minigame over the frame that is on `screen`, and return its result when the player leaves.

        `present()` shows each frame, and is `pygame.display.flip` unless given. The options are those of
        `request`. On QUIT it settles, unless `settle_on_quit` is off; and it posts QUIT again and returns.
        A round that was left open in that way, or that `restore` resumed, is gone on with first, whatever
        the `name`, which may be None. If the slot is taken otherwise, it raises RuntimeError; and so it does
        in a browser that it would freeze.

        It returns once the Esc or click that closed it has been let go, with your frame back on `screen`.
        Each distinct event that was not its input is posted again, and so are the `KEYUP` of a key that was
        held when it began, each stick's position, and the `KEYDOWN` of a key that is still held.
        """
        check_may_block()
        loop, title = self._modal_loop(name, screen, present, shown_at, options)
        loop.settles_on_quit = require_flag(settle_on_quit, "settle_on_quit")
        with contextlib.closing(loop.frames()) as frames:
            for seconds in frames:
                time.sleep(seconds)
        return loop.result or MinigameResult(title, is_open=self._slot.session is not None)

    async def play_async(
        self,
        name: str | Minigame | None,
        screen: pygame.Surface,
        *,
        present: Callable[[], object] | None = None,
        shown_at: pygame.Rect | None = None,
        settle_on_quit: bool = True,
        **options: Any,
    ) -> MinigameResult:
        """`play`, which yields to asyncio once a frame. If it is cancelled, the round is settled."""
        # Imported late: it takes longer than all of Backroom, and a host that awaits has it already.
        import asyncio

        loop, title = self._modal_loop(name, screen, present, shown_at, options)
        loop.settles_on_quit = require_flag(settle_on_quit, "settle_on_quit")
        with contextlib.closing(loop.frames()) as frames:
            for seconds in frames:
                await asyncio.sleep(seconds)
        return loop.result or MinigameResult(title, is_open=self._slot.session is not None)

    def request(
        self,
        name: str | Minigame,
        /,
        *,
        on_close: OnClose | None = None,
        on_round: OnRound | None = None,
        house: House | None = None,
        standalone: bool = False,
        **options: Any,
    ) -> bool:
        """Open a minigame at the next `after_render`. Returns False if the slot is taken.

        An unknown name or a bad option raises ValueError. `standalone` fills the window, and plays
        for practice chips.
        """
        _check_listeners(on_close, on_round)
        require_house(house)
        return self._slot.request(
            name, on_close, require_flag(standalone, "standalone"), options, on_round, house
        )

    def try_open(self) -> bool:
        """Take the slot for a dialog of the host's own: it pauses, and filters nothing, until `close`."""
        if self.is_open:
            return False
        self._slot.has_dialog = True
        return True

    def close(self) -> None:
        """Free the slot. A round in progress is played out by its rules, and settled, before this returns.

        From `on_round` it only stops the input, and closes once the result has been read.
        """
        self._slot.close()

    def say(self, text: str) -> None:
        """Have the dealer say `text`, or without a house show it as a notice. It needs an open minigame."""
        require_type(text, str, "say takes a text")
        self._slot.say(text)

    def grant(self, item: str, n: int = 1) -> None:
        """Give the player `n` of an item, and tell them. What the wallet refuses stays owed."""
        if check_items(item, n):
            self._slot.grant(item, n)

    def reset(self, *, house: House | Iterable[House] | None = None) -> None:
        """For New Game: discard what is open, and forget all but the settings. Banks are as they were made.

        `house` is your `House`, or all of them: snapshots then hold their banks before they are played.
        """
        self._slot.reset(as_houses(house))

    def preload(self, name: str | Minigame) -> None:
        """Import a minigame and decode its assets now, so that its first opening need not."""
        entry = self.catalog.find(name)
        for module in entry.minigame.modules:
            import_module(module)
        files = [*theme_files(self.theme or Theme()), *entry.minigame.assets, entry.minigame.music]
        self._slot.host.assets_for(entry).load(filter(None, files), wait=True)

    def filter_events(self, events: Iterable[pygame.Event]) -> list[pygame.Event]:
        """Give the open minigame its input, and return the events that the host may see."""
        return self._slot.filter_events(events)

    def process(self, *args: Any, **kwargs: Any) -> None:
        """The host's `esper.process`, or its `world.process`, unless it is paused."""
        self._slot.process(args, kwargs)

    def after_render(self, screen: pygame.Surface, dt: float, *, shown_at: pygame.Rect | None = None) -> None:
        """Update the open minigame by `dt` seconds, and draw it over the host's finished frame.

        A host that scales `screen` into only a part of its window says which, with `shown_at`.
        """
        self._slot.render(screen, dt, shown_at)

    def records(self, name: str) -> Records:
        """A minigame's tally of rounds so far: at all its tables, but not in practice."""
        if (session := self._slot.session) and session.entry.name == name:
            return session.records
        data = self._slot.host.data
        if name not in data:
            self.catalog.check_name(name)
        return RecordBooks(as_json(data.get(name, {}), "data")).total()

    def snapshot(self) -> dict[str, Any]:
        """Settings, each minigame's data and the open round, as JSON data. Save it with the inventory."""
        return self._slot.snapshot()

    @staticmethod
    def check_snapshot(data: object) -> None:
        """Raise the ValueError that `restore` would, so that a host can vet a save before loading it."""
        read_snapshot(data)

    def restore(
        self,
        data: Mapping[str, Any],
        *,
        on_close: OnClose | None = None,
        on_round: OnRound | None = None,
        house: House | Iterable[House] | None = None,
    ) -> None:
        """Discard what is open, unsettled, and resume the saved round without charging again.

        `house` is your `House`, or all of them: each bank that is a number is put back as it was saved.
        A round that can't be resumed is refunded, and `on_close` hears of it at once. Data that is no
        snapshot raises ValueError, and nothing changes.
        """
        _check_listeners(on_close, on_round)
        self._slot.restore(data, on_close, on_round, as_houses(house))

    # The rest is for the engine.

    @property
    def slot(self) -> Slot:
        """What is open. The terminal and the test kit attach to it."""
        return self._slot

    def _modal_loop(
        self,
        name: str | Minigame | None,
        screen: pygame.Surface,
        present: Callable[[], object] | None,
        shown_at: pygame.Rect | None,
        options: dict[str, Any],
    ) -> tuple[ModalLoop, str]:
        check_screen(screen, shown_at)
        slot = self._slot
        goes_on = name is None or (slot.session is not None and slot.session.is_suspended)
        if goes_on:
            listeners = options.pop("on_close", slot.on_close), options.pop("on_round", slot.on_round)
            require_house(house := options.pop("house", None))
            if options and name is None:
                raise TypeError(
                    f"play(None, ...) goes on with what is open, and takes no {', '.join(options)}"
                )
            _check_listeners(*listeners)
            slot.on_close, slot.on_round = listeners
            if house and slot.session and (seated := slot.session.stage.house) and seated.name == house.name:
                slot.session.seat(house)
        if present is not None:
            require_function(present, "present")
        elif pygame.display.get_surface() is None:
            raise ValueError("there is no display to flip; for a pygame.Window, pass present=window.flip")
        elif screen.get_abs_parent() is not pygame.display.get_surface():
            raise ValueError(
                "this surface is not the display's, so flipping would show nothing of it. Pass a function "
                "that shows it, as present=; for a pygame.Window, present=window.flip"
            )
        if name is not None and not goes_on and not self.request(name, **options):
            raise RuntimeError("the overlay slot is taken; close what is open first")
        session = self._slot.session
        if session and session.depth:
            raise RuntimeError("play can't be called from a minigame's code, or from a wallet that it calls")
        return ModalLoop(
            self._slot, screen, present or pygame.display.flip, shown_at
        ), session.entry.name if session else ""


def _check_listeners(on_close: object, on_round: object) -> None:
    require_optional_function(on_close, "on_close", "result")
    require_optional_function(on_round, "on_round", "round")
