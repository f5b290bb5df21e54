"""Builds the arena, and puts up the screen that the run calls for."""

from functools import partial
from typing import Any

import esper
import pygame

from backroom import Canvas, CardTable, Paragraph, Stage, describe_net, draw_paragraphs

from ..assets import picture, portrait
from ..rules.run import Mode, Run
from ..rules.specials import AnyCard, Special, read_cards
from ..wording import card_about, card_name, explain_rules, suit_name, suit_power
from .cards import draw_card, face_of, letter_card
from .choreography import Choreography
from .components import Begun, Ending, Finale, Seat, Seated, the_seat
from .controls import Inspector, add_cards, add_drawing, add_fight_controls, button_size
from .display import ArenaDisplay
from .layout import Box, Layout, placed, seat_dealer, within
from .menus import Choice, Menus, add_buttons, add_choices, clear_screen
from .referee import Referee


def build(stage: Stage) -> None:
    """Open at the story or the menu; or at the fight that was saved."""
    world = stage.world
    stage.ui.allow_compact()
    mode = None if stage.saved and stage.saved["run"] else stage.options["mode"]
    world.create_entity(Seat(read_cards(stage.options["stack"]), mode=mode))

    def letter(card: AnyCard, rect: pygame.FRect) -> None:
        # In a crowded hand, the next card would cut the name short.
        top = cards.card_at((rect.right - 2, rect.centery))
        letter_card(stage, card, rect, named=top is None or cards.rect(top) == rect)

    cards = CardTable(stage, partial(face_of, stage), picture("card_back"), overprint=letter)
    referee = Referee(stage)
    choreography = Choreography(stage, cards)
    for system in (
        Screens(stage, referee),
        choreography,
        Inspector(stage, cards),
        ArenaDisplay(stage),
        cards,
    ):
        world.add_processor(system)
    stage.on_help(lambda: explain_rules(stage.text))
    world.emit(Seated())


class Screens(esper.Processor):
    """Puts a screen up at each change of the run, and takes it down if the `Seat` has gone."""

    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee
        self._menus = Menus(stage, referee)
        stage.world.on(Seated, self._show)
        stage.world.on(Begun, lambda event: self._show_fight())

    def process(self, dt: float) -> None:
        if self._stage.world.first(Seat) is None:
            clear_screen(self._stage)

    def _show(self, event: Seated) -> None:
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
        seat_dealer(self._stage, is_fighting=True)
        add_fight_controls(self._stage, self._referee)

    def _introduce_enemy(self, run: Run) -> None:
        stage, text, enemy = self._stage, self._stage.text, run.duel.enemy
        facts = text("enemy_facts_plain", hp=enemy.hp)
        if enemy.suit:
            power = {"suit": suit_name(enemy.suit, text), "power": suit_power(enemy.suit, text)}
            facts = text("enemy_facts", hp=enemy.hp, **power)
        words = [
            Paragraph(text(enemy.name), 40, "ink_accent", "display"),
            Paragraph(text(f"{enemy.name}_about"), 18, "ink", optional=True),
            Paragraph(facts, colour="ink", font="strong"),
        ]
        title = text("fight_number", fight=len(run.prizes) + 1, fights=run.fights)
        specials = [card for card in enemy.deck if isinstance(card, Special)]
        add_drawing(stage, _draw_poster, title, enemy.name, words, bool(specials))
        if specials:
            place = placed(stage, lambda layout: within(layout.poster_cards, "midtop"))
            add_cards(stage, stage.ui.column(**place), specials)
        buttons, main = add_buttons(stage), button_size(stage, is_main=True)
        buttons.button(text("fight"), self._referee.begin, key=stage.key("next"), style="primary", **main)
        buttons.button(text("menu"), partial(self._referee.sit, None), **button_size(stage, is_main=False))

    def _show_prizes(self, run: Run) -> None:
        stage, text = self._stage, self._stage.text
        prizes = [
            Choice(
                card_name(c, text),
                card_about(c, text),
                partial(draw_card, stage, c),
                partial(self._referee.choose, c),
            )
            for c in run.offer
        ]
        hint = text("prize_hint", enemy=text(run.duel.enemy.name))
        # An Enter that was meant to hurry the last blow must not pick a card.
        add_choices(stage, text("victory"), hint, prizes, autofocus=False)
        add_drawing(stage, _draw_fighters, run.duel.enemy.name)

    def _show_ending(self, run: Run) -> None:
        stage, text = self._stage, self._stage.text
        seat = the_seat(stage.world)

        def is_broke() -> bool:
            return bool(seat.stake and not run.duel.is_won and stage.gold < stage.options["min_bet"])

        stage.out_of_funds = is_broke
        stage.world.create_entity(_finale_of(stage, run, seat))
        again = ("play_again" if run.duel.is_won else "try_again", partial(self._play_again, run))
        menu = ("menu", partial(self._referee.sit, None))
        (first, do_first), (second, do_second) = (menu, again) if run.is_champion else (again, menu)
        leave, goes_on = partial(stage.world.emit, "back"), lambda: not is_broke()
        main: dict[str, Any] = {
            "key": stage.key("next"),
            "style": "primary",
            **button_size(stage, is_main=True),
        }
        buttons, other = add_buttons(stage), button_size(stage, is_main=False)
        buttons.button(text(first), do_first, visible=goes_on, **main)
        buttons.button(text("leave"), leave, visible=is_broke, **main)
        buttons.button(text(second), do_second, **other)
        buttons.button(text("back"), leave, visible=goes_on, **other)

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


def _draw_poster(
    canvas: Canvas, layout: Layout, title: str, enemy: str, words: list[Paragraph], has_cards: bool
) -> None:
    def lowered(box: Box) -> pygame.FRect:
        return pygame.FRect(box).move(0, 0 if has_cards else 0.4 * layout.poster_cards[3])

    draw_paragraphs(canvas, [Paragraph(title, 40, "accent", "display")], lowered(layout.poster_title))
    canvas.skin("parchment", lowered(layout.poster))
    canvas.image(picture(enemy), lowered(layout.poster_face))
    draw_paragraphs(canvas, words, lowered(layout.poster_words), align="left")


def _draw_fighters(canvas: Canvas, layout: Layout, beaten: str) -> None:
    for face, box in zip((portrait("player"), portrait(beaten, hurt=True)), layout.prize_faces, strict=True):
        canvas.image(face, box)


def _finale_of(stage: Stage, run: Run, seat: Seat) -> Finale:
    text, duel, enemy = stage.text, run.duel, run.duel.enemy.name
    outcome, ending = ("won", Ending.VICTORY) if duel.is_won else ("lost", Ending.DEFEAT)
    result, reward = text(f"{outcome}_fight", enemy=text(enemy), round=duel.round), ""
    quote = text(f"{enemy}_beaten" if duel.is_won else f"{enemy}_gloats")
    if run.is_champion:
        ending, result, quote = Ending.CHAMPION, text("won_campaign"), text("rook_dethroned")
        reward = text("won_trophy", suit=suit_name(run.suit, text))
    elif run.mode is Mode.CAMPAIGN:
        reward = text("lost_campaign", fight=len(run.prizes) + 1, fights=run.fights)
    elif seat.stake:
        reward = describe_net(stage, seat.stake if duel.is_won else -seat.stake)
    return Finale(ending, run.suit, enemy, text(ending.value), result, reward, text(enemy), quote, seat.purse)
