"""The screens before a run: the story, the menu, the suit, the chip and the stake."""

from collections.abc import Callable
from functools import partial
from typing import Any

from backroom import BetField, Stage
from backroom.cards import Suit

from ..rules.enemies import CAMPAIGN
from ..rules.powers import CHIPS, SUITS
from ..rules.run import CHALLENGER_HP, DUEL_HP, STAKED_HP, Mode, Run
from ..wording import chip_power, suit_name, suit_power
from . import layout
from .choices import Choice, add_choices, add_page
from .components import HeldCard
from .files import picture, suit_picture
from .queries import the_seat
from .referee import Referee

_STORY = (("marta", "pip", "odile"), ("rook",), ("player", "rook"))


def clear_screen(stage: Stage) -> None:
    """Take down every widget, for another screen."""
    stage.ui.clear()
    stage.ui.focus(None)
    stage.out_of_funds = lambda: False
    for entity, _ in stage.world.get_component(HeldCard):
        stage.world.delete_entity(entity)


class Menus:
    """Each method puts up one screen in place of the last."""

    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee

    def show_first(self) -> None:
        """The host's mode, on opening; or else the story for a newcomer, and the menu for anyone else."""
        seat = the_seat(self._stage.world)
        mode, seat.mode = seat.mode, None
        if mode and not (mode == Mode.CAMPAIGN and self._referee.has_campaign):
            self.show_suits(Mode(mode))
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
        stage, text = self._stage, self._stage.text
        clear_screen(stage)
        stage.data["knows_story"] = True
        saved = self._saved_campaign()
        campaign: Callable[[], None] = partial(self.show_suits, Mode.CAMPAIGN)
        choices = [
            Choice(
                text("campaign"),
                text("campaign_about", fights=len(CAMPAIGN)),
                picture("player"),
                partial(self._ask_to_start_over, campaign) if saved else campaign,
            ),
            Choice(
                text("duel"),
                text("duel_about", hp=DUEL_HP),
                picture("pip"),
                partial(self.show_suits, Mode.DUEL),
            ),
            Choice(
                text("staked"), text("staked_about"), picture("rook"), partial(self.show_suits, Mode.STAKED)
            ),
        ]
        if saved:
            place = {
                "suit": suit_name(saved.suit, text),
                "fight": len(saved.prizes) + 1,
                "fights": saved.fights,
            }
            resume = partial(self._referee.sit, saved)
            portrait = picture(saved.duel.enemy.name)
            choices.insert(0, Choice(text("continue"), text("continue_about", **place), portrait, resume))
        add_choices(stage, text("menu_title"), text("menu_hint"), choices)
        self._add_way_back("story", self.show_story)

    def show_suits(self, mode: Mode) -> None:
        text = self._stage.text
        then = partial(self._take_suit, mode)
        clear_screen(self._stage)
        suits = [
            Choice(suit_name(s, text), suit_power(s, text), suit_picture(s), partial(then, s)) for s in SUITS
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

    def _saved_campaign(self) -> Run | None:
        try:
            return self._referee.saved_campaign()
        except ValueError:
            self._stage.ui.notice(self._stage.text("campaign_lost"))
            return None

    def _ask_to_start_over(self, start: Callable[[], None]) -> None:
        text = self._stage.text
        title, warning = text("start_over_title"), text("start_over_warning")
        self._stage.ui.confirm(title, warning, start, yes=text("start_over"), no=text("cancel"))
