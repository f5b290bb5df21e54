"""Puts the arena together on a stage."""

from backroom import CardTable, Stage

from ..rules.specials import read_cards
from ..wording import explain_rules
from .advice import Adviser
from .choreography import Choreography
from .components import Seat
from .display import ArenaDisplay
from .events import Seated
from .faces import Faces
from .files import picture
from .referee import Referee
from .screens import Screens


def build(stage: Stage) -> None:
    """Open at the story or the menu; or at the fight that was saved."""
    world, faces = stage.world, Faces(stage)
    mode = None if stage.saved and stage.saved["run"] else stage.options["mode"]
    world.create_entity(Seat(read_cards(stage.options["stack"]), mode=mode))
    cards = CardTable(stage, faces.picture, picture("card_back"), overprint=faces.letter)
    referee = Referee(stage)
    Choreography(stage, cards)
    for system in (Screens(stage, referee), Adviser(stage), ArenaDisplay(stage), cards):
        world.add_processor(system)
    stage.on_help(lambda: explain_rules(stage.text))
    world.emit(Seated())
