"""Puts the arena together on a stage."""

from backroom import CardTable, Stage

from ..rules.specials import read_cards
from ..wording import explain_rules
from .choreography import Choreography
from .components import Scene, Seat
from .display import ArenaDisplay
from .faces import Faces
from .fight_controls import FightControls
from .files import picture
from .referee import Referee
from .screens import Screens


def build(stage: Stage) -> None:
    """Open at the story or the menu; or at the fight that was saved."""
    seat, scene, faces = Seat(read_cards(stage.options["stack"])), Scene(), Faces(stage)
    stage.world.create_entity(seat, scene)
    cards = CardTable(stage, faces.picture, picture("card_back"), overprint=faces.letter)
    referee = Referee(stage, seat)
    fight = FightControls(stage, scene, referee)
    Choreography(stage, seat, scene, cards)
    Screens(stage, seat, referee, fight)
    stage.world.add_processor(ArenaDisplay(stage, seat, scene, fight.advice))
    stage.world.add_processor(cards)
    stage.on_help(lambda: explain_rules(stage.text))
    stage.world.emit("seated")
