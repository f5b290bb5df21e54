"""Puts up the screen that the run calls for: an introduction, the fight, a prize or the ending."""

from functools import partial
from typing import Any

import esper
import pygame

from backroom import Stage, format_amount

from ..rules.run import Mode, Run
from ..rules.specials import Special
from ..wording import card_about, card_name, suit_name, suit_power
from . import layout
from .choices import Choice, add_choices, add_page
from .components import Seat
from .events import Begun, Decided, Seated
from .faces import Faces
from .fight_controls import FightControls
from .files import picture
from .menus import Menus, clear_screen
from .piles import add_cards
from .queries import the_seat
from .referee import Referee


class Screens(esper.Processor):
    """Puts a screen up at each change of the run, and takes it down if the `Seat` has gone."""

    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee
        self._fight = FightControls(stage, referee)
        self._menus = Menus(stage, referee)
        stage.world.on(Seated, self._show)
        stage.world.on(Decided, self._show)
        stage.world.on(Begun, lambda event: self._show_fight())

    def process(self, dt: float) -> None:
        if self._stage.world.first(Seat) is None:
            clear_screen(self._stage)

    def _show(self, event: Seated | Decided) -> None:
        clear_screen(self._stage)
        if (seat := self._stage.world.first(Seat)) is None:
            return
        run = seat.run
        if run is None:
            self._menus.show_first()
        elif run.offer:
            self._show_prizes(run)
        elif run.is_over:
            self._show_ending(run)
        elif run.duel.round:
            self._show_fight()
        else:
            self._introduce_enemy(run)

    def _show_fight(self) -> None:
        clear_screen(self._stage)
        self._fight.add()

    def _introduce_enemy(self, run: Run) -> None:
        stage, text, enemy = self._stage, self._stage.text, run.duel.enemy
        page = add_page(stage, text("fight_number", fight=len(run.prizes) + 1, fights=run.fights))
        poster = page.row(skin="parchment", gap=4, padding=(6, 3))
        poster.picture(picture(enemy.name), (140, 140))
        words = poster.column(gap=0.5, align="start")
        words.label(text(enemy.name), style="title", width=560, align="left", lines=1)
        words.label(text(f"{enemy.name}_about"), width=560, align="left")
        facts = text("enemy_facts_plain", hp=enemy.hp)
        if enemy.suit:
            power = {"suit": suit_name(enemy.suit, text), "power": suit_power(enemy.suit, text)}
            facts = text("enemy_facts", hp=enemy.hp, **power)
        words.label(facts, style="strong", width=560, align="left")
        if specials := [card for card in enemy.deck if isinstance(card, Special)]:
            add_cards(stage, page.column(), sorted(specials, key=lambda card: card.code))
        buttons = stage.ui.row(at=(640, layout.BUTTON_ROW))
        buttons.button(text("fight"), self._referee.begin, key="enter", style="primary", width=190, height=52)
        buttons.button(text("menu"), partial(self._referee.sit, None), width=150, height=52)

    def _show_prizes(self, run: Run) -> None:
        text, faces = self._stage.text, Faces(self._stage)

        def draw(card: Special, room: pygame.FRect) -> None:
            faces.draw(card, room.inflate(room.height * 104 / 146 - room.width, 0))

        prizes = [
            Choice(
                card_name(c, text), card_about(c, text), partial(draw, c), partial(self._referee.choose, c)
            )
            for c in run.offer
        ]
        hint = text("prize_hint", enemy=text(run.duel.enemy.name))
        # An Enter that was meant to hurry the last blow must not pick a card.
        add_choices(self._stage, text("victory"), hint, prizes, autofocus=False)

    def _show_ending(self, run: Run) -> None:
        stage, text, duel = self._stage, self._stage.text, run.duel
        outcome = "won" if duel.is_won else "lost"
        is_champion = duel.is_won and run.mode is Mode.CAMPAIGN
        words, buttons = stage.ui.popup((layout.MIDDLE[0] + 60, layout.MIDDLE[1]))
        line: dict[str, Any] = {"width": 420, "lines": 1}
        words.label(
            text("champion" if is_champion else "victory" if duel.is_won else "defeat"),
            style="title",
            colour="good" if duel.is_won else "bad",
            **line,
        )
        words.label(text(f"{outcome}_fight", enemy=text(duel.enemy.name), round=duel.round), **line)
        if run.mode is Mode.CAMPAIGN:
            words.label(
                text(f"{outcome}_campaign", fight=len(run.prizes) + 1, fights=run.fights),
                style="strong",
                **line,
            )
        elif run.mode is Mode.STAKED:
            words.label(
                text(f"{outcome}_stake", amount=format_amount(the_seat(self._stage.world).stake)),
                style="strong",
                **line,
            )
        size: dict[str, Any] = {"width": 200, "height": 44}
        again, menu = ("try_again", partial(self._try_again, run)), ("menu", partial(self._referee.sit, None))
        (first, do_first), (second, do_second) = (menu, again) if is_champion else (again, menu)
        buttons.button(text(first), do_first, key="enter", style="primary", **size)
        buttons.button(text(second), do_second, **size)
        buttons.button(text("back"), partial(stage.world.emit, "back"), **size)

    def _try_again(self, run: Run) -> None:
        stake = the_seat(self._stage.world).stake
        if run.mode is Mode.STAKED:
            self._referee.sit(None)
            self._menus.show_stake(run.suit, stake)
        else:
            self._referee.start(run.mode, run.suit, run.duel.player.chip)
