"""The buttons of a fight: Hit, Stand, the held cards and the four piles."""

import math
from functools import partial

import pygame

from backroom import Canvas, Stage

from ..rules.events import ENEMY, PLAYER
from ..rules.run import Mode
from ..rules.specials import AnyCard, Special
from ..wording import describe_card
from . import layout
from .components import Scene
from .faces import Faces
from .files import picture
from .lessons import lesson
from .piles import open_pile
from .referee import Referee

_HELD = (66, 93)


class FightControls:
    def __init__(self, stage: Stage, scene: Scene, referee: Referee) -> None:
        self._stage = stage
        self._scene = scene
        self._referee = referee
        self._faces = Faces(stage)
        self._held: dict[int, Special] = {}

    def add(self) -> None:
        """Put the widgets on the stage."""
        ui, text, referee = self._stage.ui, self._stage.text, self._referee
        # Nothing has the focus until the player moves it, so that one Enter too many never takes a card.
        move = {"autofocus": False, "width": 190, "height": 52}

        def may_hit() -> bool:
            return referee.duel.is_in_progress

        def may_stand() -> bool:
            # A key that was meant to hurry the last round must not throw the next one away.
            return may_hit() and bool(referee.duel.player.hand)

        row = ui.row(at=(layout.MIDDLE[0], layout.BUTTON_ROW), gap=1.5)
        row.button(text("hit"), referee.hit, key="h", pad="x", style="go", enabled=may_hit, **move)
        row.button(text("stand"), referee.stand, key="s", pad="y", style="stop", enabled=may_stand, **move)
        self._add_held_cards()
        for side, keys in ((PLAYER, "dg"), (ENEMY, (None, None))):
            self._add_pile(side, "deck", keys[0])
            self._add_pile(side, "graveyard", keys[1])
        if referee.run.mode is not Mode.STAKED:
            place = {"at": (1210, layout.BUTTON_ROW), "anchor": "midright", "width": 150, "height": 42}
            ui.button(text("menu"), partial(referee.sit, None), autofocus=False, **place)

    def advice(self) -> str:
        """What the held card under the pointer does; or else, in the first fight, a lesson."""
        stage, run = self._stage, self._referee.run
        if stage.timeline.pending:
            return ""
        if card := self._held.get(id(stage.ui.highlighted)):
            return describe_card(card, stage.text)
        teaching = run.mode is Mode.CAMPAIGN and not run.prizes
        return (teaching and lesson(run.duel, stage.text)) or (
            "" if self._scene.message else stage.text("your_turn")
        )

    def _add_held_cards(self) -> None:
        run, duel = self._referee.run, self._referee.duel
        self._held.clear()
        for number, card in enumerate(card for card in run.prizes if card.held):
            button = self._stage.ui.button(
                self._stage.text(card.code),
                partial(self._referee.play, card),
                key=str(number + 1),
                picture=self._faces.picture(card),
                overprint=lambda _, rect, card=card: self._faces.letter(card, rect),
                enabled=partial(duel.can_play, card),
                visible=partial(duel.player.sleeve.__contains__, card),
                at=(138 + 80 * number, 668),
                width=_HELD[0],
                height=_HELD[1],
                autofocus=False,
            )
            self._held[id(button)] = card

    def _add_pile(self, side: int, pile: str, key: str | None) -> None:
        def top_card() -> AnyCard | None:
            standing = self._scene.standings[side]
            return standing.next_card if pile == "deck" else standing.graveyard[-1]

        def letter(canvas: Canvas, rect: pygame.FRect) -> None:
            if card := top_card():
                self._faces.letter(card, rect)

        title = self._stage.text(f"{layout.SIDES[side]}_{pile}")
        self._stage.ui.button(
            title,
            partial(self._open_pile, side, pile, title),
            key=key,
            picture=lambda: self._faces.picture(card) if (card := top_card()) else picture("card_back"),
            overprint=letter,
            visible=lambda: pile == "deck" or bool(self._scene.standings[side].graveyard),
            at=(layout.DECKS if pile == "deck" else layout.GRAVEYARDS)[side],
            width=layout.PILE_SIZE[0],
            height=layout.PILE_SIZE[1],
            always=True,
            autofocus=False,
        )

    def _open_pile(self, side: int, pile: str, title: str) -> None:
        # The piles are ahead of the animations, and would give away what is still to be shown.
        self._stage.timeline.advance(math.inf)
        duel = self._referee.duel
        cards = getattr((duel.player, duel.enemy)[side], pile)
        if cards and not duel.is_over:
            open_pile(self._stage, title, cards)
