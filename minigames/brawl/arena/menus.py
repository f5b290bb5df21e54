"""The screens before a run: the story, the menu, the suit, the chip and the stake."""

from collections.abc import Callable
from functools import partial
from typing import Any

from backroom import BetField, Stage, format_amount
from backroom.cards import Suit

from ..rules.powers import CHIPS, SUITS
from ..rules.run import CHALLENGER_HP, STAKED_HP, Mode
from ..wording import chip_power, suit_name, suit_power
from . import layout
from .choices import Choice, add_choices, add_page
from .components import Finale, HeldCard, PileButton, Spot
from .files import picture, suit_picture
from .keeping import has_run, purse_for, trophies
from .main_menu import MainMenu, readable_run
from .queries import the_seat
from .referee import Referee

_STORY = (("marta", "pip", "odile"), ("rook",), ("player", "rook"))


def clear_screen(stage: Stage) -> None:
    """Take down every widget, for another screen."""
    stage.ui.clear()
    stage.ui.focus(None)
    stage.out_of_funds = lambda: False
    stage.world.delete_all(HeldCard, PileButton, Spot, Finale)


class Menus:
    """Each method puts up one screen in place of the last."""

    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee

    def show_first(self) -> None:
        """The host's mode, on opening; or else the story for a newcomer, and the menu for anyone else."""
        seat = the_seat(self._stage.world)
        mode, seat.mode = Mode(seat.mode) if seat.mode else None, None
        if mode and not has_run(self._stage, mode):
            self.show_suits(mode)
        elif mode and mode is not Mode.CAMPAIGN and self._stage.saved is None:
            self._go_on(mode)
        elif self._stage.options["mode"] or self._stage.data.get("knows_story"):
            self.show_menu()
        else:
            self.show_story()

    def show_story(self, number: int = 0) -> None:
        stage, text = self._stage, self._stage.text
        if number == len(_STORY):
            self.show_menu()
            return
        clear_screen(stage)
        page = add_page(stage, text("title"))
        cast = page.row(gap=4)
        for name in _STORY[number]:
            cast.picture(picture(name), (168, 168))
        page.column(skin="parchment").label(text(f"story_{number + 1}"), style="strong", width=800, lines=2)
        buttons = page.row()
        buttons.button(
            text("next"), partial(self.show_story, number + 1), key="enter", style="primary", width=170
        )
        buttons.button(text("skip"), self.show_menu, key="s", width=170)

    def show_menu(self) -> None:
        clear_screen(self._stage)
        self._stage.data["knows_story"] = True
        MainMenu(self._stage, self._referee, self.show_suits).add()
        self._add_way_back("story", self.show_story)

    def show_suits(self, mode: Mode) -> None:
        text = self._stage.text
        then = partial(self._take_suit, mode)
        clear_screen(self._stage)
        suits = [
            Choice(
                suit_name(s, text),
                suit_power(s, text),
                suit_picture(s),
                partial(then, s),
                self._at_stake(s) if mode is Mode.CAMPAIGN else "",
            )
            for s in SUITS
        ]
        add_choices(self._stage, text("suit_title"), text("suit_hint"), suits)
        self._add_way_back("menu", self.show_menu)

    def show_chips(self, suit: Suit) -> None:
        text, start = self._stage.text, partial(self._referee.start, Mode.CAMPAIGN, suit)
        clear_screen(self._stage)
        chips = [
            Choice(text(name), chip_power(chip, text), picture(f"chip_{name}"), partial(start, chip))
            for name, chip in CHIPS.items()
        ]
        add_choices(self._stage, text("chip_title"), text("chip_hint"), chips)
        self._add_way_back("menu", self.show_menu)

    def show_stake(self, suit: Suit, last_stake: int = 0) -> None:
        stage, text = self._stage, self._stage.text
        clear_screen(stage)
        page = add_page(stage, text("stake_title"), text("stake_hint", player=STAKED_HP, enemy=CHALLENGER_HP))
        page.picture(picture("rook"), (168, 168))
        bet = BetField(
            stage, lambda stake: self._referee.start(Mode.STAKED, suit, stake=stake), action=text("fight")
        )
        page.add(bet).offer(last_stake)
        self._add_way_back("menu", self.show_menu)

    def _take_suit(self, mode: Mode, suit: Suit) -> None:
        if mode is Mode.CAMPAIGN:
            self.show_chips(suit)
        elif mode is Mode.STAKED:
            self.show_stake(suit)
        else:
            self._referee.start(mode, suit)

    def _add_way_back(self, words: str, action: Callable[[], object]) -> None:
        place: dict[str, Any] = {"at": (640, layout.BUTTON_ROW), "width": 150, "height": 44}
        self._stage.ui.button(self._stage.text(words), action, autofocus=False, **place)

    def _go_on(self, mode: Mode) -> None:
        if kept := readable_run(self._stage, mode):
            self._referee.sit(kept)
        else:
            self.show_suits(mode)

    def _at_stake(self, suit: Suit) -> str:
        """What there is to win with a suit in the campaign, or that it has been won."""
        if purse := purse_for(self._stage, suit):
            return self._stage.text("purse_ribbon", amount=format_amount(purse))
        return self._stage.text("trophy_ribbon") if suit in trophies(self._stage) else ""
