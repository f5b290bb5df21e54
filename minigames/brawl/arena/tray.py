"""The tray of held cards."""

from functools import partial

import pygame

from backroom import Canvas, Stage

from ..rules.specials import Special
from . import layout
from .components import HeldCard
from .faces import Faces
from .referee import Referee


def add_tray(stage: Stage, referee: Referee) -> None:
    """Add a slot for each held card of the run. One that has been played leaves its slot empty."""
    if not (cards := referee.run.held):
        return
    box, title = pygame.FRect(layout.tray(len(cards))), stage.text("tray")
    stage.ui.drawing(
        box.size, lambda canvas, rect: canvas.cached(_draw_tray, title, len(cards), rect), at=box.center
    )
    for number, card in enumerate(cards):
        _add_card(stage, referee, card, number)


def _add_card(stage: Stage, referee: Referee, card: Special, number: int) -> None:
    duel, faces = referee.duel, Faces(stage)

    # It stays enabled when it would do nothing, so that the focus can still reach it to read it.
    def press() -> None:
        if duel.can_play(card):
            referee.play(card)
        else:
            stage.ui.focus(button)

    def letter(canvas: Canvas, rect: pygame.FRect) -> None:
        if not (stage.timeline.pending or duel.can_play(card)):
            canvas.box(rect, "black", radius=5, alpha=0.55)
        faces.letter(card, rect)

    button = stage.ui.button(
        stage.text(card.code),
        press,
        key=str(number + 1),
        picture=faces.picture(card),
        overprint=letter,
        visible=partial(duel.player.sleeve.__contains__, card),
        at=layout.slot(number),
        width=layout.HELD_SIZE[0],
        height=layout.HELD_SIZE[1],
        autofocus=False,
    )
    stage.world.create_entity(HeldCard(card, button))


def _draw_tray(canvas: Canvas, title: str, slots: int, rect: pygame.FRect) -> None:
    canvas.shadow(rect.move(0, 4), blur=8)
    canvas.box(rect, "plain", radius=10)
    canvas.box(rect, "primary", radius=10, line=2)
    for number in range(slots):
        well = pygame.FRect((0, 0), layout.HELD_SIZE).inflate(6, 6)
        well.center = layout.slot(number)
        canvas.box(well, "black", radius=7, alpha=0.45)
    canvas.text(title, (rect.centerx, rect.bottom - 17), size=18, colour="accent", width=rect.width - 12)
