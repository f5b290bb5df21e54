"""The buttons of a fight: Hit, Stand, the held cards and the four piles."""

import math
from functools import partial
from typing import Any

import pygame

from backroom import Canvas, Stage

from ..rules.events import ENEMY, PLAYER, SIDES
from ..rules.run import Mode
from ..rules.specials import AnyCard
from . import layout
from .components import PileButton
from .faces import Faces
from .files import picture
from .piles import open_pile
from .queries import fighter_on_show
from .referee import Referee
from .tray import add_tray


class FightControls:
    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee
        self._faces = Faces(stage)

    def add(self) -> None:
        """Put the widgets on the stage."""
        ui, text, referee, duel = self._stage.ui, self._stage.text, self._referee, self._referee.duel
        # Nothing has the focus until the player moves it, so that one Enter too many never takes a card.
        move: dict[str, Any] = {"autofocus": False, "width": 190, "height": 52}

        def may_hit() -> bool:
            return duel.is_in_progress

        def may_stand() -> bool:
            # A key that was meant to hurry the last round must not throw the next one away.
            return may_hit() and bool(duel.player.hand)

        row = ui.row(at=(layout.MIDDLE[0], layout.BUTTON_ROW), gap=1.5)
        row.button(text("hit"), referee.hit, key="h", pad="x", style="go", enabled=may_hit, **move)
        row.button(text("stand"), referee.stand, key="s", pad="y", style="stop", enabled=may_stand, **move)
        add_tray(self._stage, referee)
        for side, keys in ((PLAYER, "dg"), (ENEMY, (None, None))):
            self._add_pile(side, "deck", keys[0])
            self._add_pile(side, "graveyard", keys[1])
        if referee.run.mode is not Mode.STAKED:
            place: dict[str, Any] = {"at": (1210, layout.BUTTON_ROW), "anchor": "midright", "width": 150}
            ui.button(text("menu"), partial(referee.sit, None), autofocus=False, height=42, **place)

    def _add_pile(self, side: int, pile: str, key: str | None) -> None:
        fighter = fighter_on_show(self._stage.world, side)
        if fighter is None:
            return

        def top_card() -> AnyCard | None:
            return fighter.standing.top_of(pile)

        def letter(canvas: Canvas, rect: pygame.FRect) -> None:
            if card := top_card():
                self._faces.letter(card, rect)

        width, height = layout.pile_size(self._stage.canvas.theme.grid)
        title = self._stage.text(f"{SIDES[side]}_{pile}")
        button = self._stage.ui.button(
            title,
            partial(self._open_pile, side, pile, title),
            key=key,
            picture=lambda: self._faces.picture(card) if (card := top_card()) else picture("card_back"),
            overprint=letter,
            visible=lambda: pile == "deck" or bool(fighter.standing.graveyard),
            at=(layout.DECKS if pile == "deck" else layout.GRAVEYARDS)[side],
            width=width,
            height=height,
            always=True,
            autofocus=False,
        )
        self._stage.world.create_entity(PileButton(side, pile, button))

    def _open_pile(self, side: int, pile: str, title: str) -> None:
        # The piles are ahead of the animations, and would give away what is still to be shown.
        self._stage.timeline.advance(math.inf)
        duel = self._referee.duel
        cards = getattr((duel.player, duel.enemy)[side], pile)
        if cards and not duel.is_over:
            open_pile(self._stage, title, cards)
