"""Puts the arena together on a stage."""

import pygame

from backroom import CardTable, Stage

from ..rules.specials import AnyCard, read_cards
from ..wording import explain_rules
from .choreography import Choreography
from .components import Seat
from .display import ArenaDisplay
from .events import Seated
from .faces import Faces
from .files import picture
from .finale import FinaleDisplay
from .inspection import Adviser, Spotter
from .referee import Referee
from .screens import Screens


def build(stage: Stage) -> None:
    """Open at the story or the menu; or at the fight that was saved."""
    world, faces = stage.world, Faces(stage)
    mode = None if stage.saved and stage.saved["run"] else stage.options["mode"]
    world.create_entity(Seat(read_cards(stage.options["stack"]), mode=mode))

    def letter(card: AnyCard, rect: pygame.FRect) -> None:
        # In a crowded hand, the next card would cut the name short.
        top = cards.card_at((rect.right - 2, rect.centery))
        faces.letter(card, rect, named=top is None or cards.rect(top) == rect)

    cards = CardTable(stage, faces.picture, picture("card_back"), overprint=letter)
    referee = Referee(stage)
    Choreography(stage, cards)
    thinking = (Screens(stage, referee), Spotter(stage, cards), Adviser(stage))
    for system in (*thinking, ArenaDisplay(stage), FinaleDisplay(stage), cards):
        world.add_processor(system)
    stage.on_help(lambda: explain_rules(stage.text))
    world.emit(Seated())
