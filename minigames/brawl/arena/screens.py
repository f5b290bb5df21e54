"""Puts up the screen that the run calls for: an introduction, the fight, a prize or the ending."""

from functools import partial

import esper
import pygame

from backroom import Stage

from ..rules.run import Mode, Run
from ..rules.specials import Special
from ..wording import card_about, card_name, suit_name, suit_power
from . import layout
from .choices import Choice, add_choices, add_page
from .components import Seat
from .endings import finale_of
from .events import Begun, Decided, Seated
from .faces import Faces
from .fight_controls import FightControls
from .files import picture, portrait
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
            height = 146 if self._stage.canvas.theme.grid else room.height
            faces.draw(card, room.inflate(height * 104 / 146 - room.width, height - room.height).move(0, 2))

        prizes = [
            Choice(
                card_name(c, text), card_about(c, text), partial(draw, c), partial(self._referee.choose, c)
            )
            for c in run.offer
        ]
        hint = text("prize_hint", enemy=text(run.duel.enemy.name))
        # An Enter that was meant to hurry the last blow must not pick a card.
        add_choices(self._stage, text("victory"), hint, prizes, autofocus=False)
        size = (layout.PORTRAIT_SIZE, layout.PORTRAIT_SIZE)
        self._stage.ui.picture(portrait("player"), size, at=(184, 394))
        self._stage.ui.picture(portrait(run.duel.enemy.name, hurt=True), size, at=(1096, 394))

    def _show_ending(self, run: Run) -> None:
        stage, text = self._stage, self._stage.text
        stage.world.create_entity(finale_of(run, the_seat(stage.world), text))
        again = ("play_again" if run.duel.is_won else "try_again", partial(self._play_again, run))
        menu = ("menu", partial(self._referee.sit, None))
        (first, do_first), (second, do_second) = (menu, again) if run.is_champion else (again, menu)
        buttons = stage.ui.row(at=(640, layout.BUTTON_ROW))
        buttons.button(text(first), do_first, key="enter", style="primary", width=230, height=52)
        buttons.button(text(second), do_second, width=190, height=52)
        buttons.button(text("back"), partial(stage.world.emit, "back"), width=150, height=52)

    def _play_again(self, run: Run) -> None:
        stake = the_seat(self._stage.world).stake
        if run.mode is Mode.STAKED:
            self._referee.sit(None)
            self._menus.show_stake(run.suit, stake)
        elif run.is_champion:
            self._referee.sit(None)
            self._menus.show_suits(run.mode)
        else:
            self._referee.start(run.mode, run.suit, run.duel.player.chip)
