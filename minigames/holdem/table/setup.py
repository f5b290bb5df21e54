"""Puts the table together on a stage."""

from functools import partial

from backroom import CardTable, Person, Speech, Stage

from ..art import PLAYER_ID
from ..sitting import PLAYER
from .buy_in import usual_buy_in
from .chip_display import PotDisplay
from .choreography import HoldemChoreography
from .commentary import Commentary, TableTalk
from .components import HandLog, MiddleOnShow, SeatOnShow, Talker
from .controls import add_widgets
from .croupier import HoldemCroupier, load_visit, replay_of
from .help import explain_game
from .seat_display import SeatDisplay, mark_card
from .wording import name_of


def build(stage: Stage) -> None:
    """Offer the player a seat, or give back the one that was saved."""
    world, visit = stage.world, load_visit(stage)
    stage.practice_chips = max(stage.practice_chips, usual_buy_in(visit.sitting.table))
    world.create_entity(visit, HandLog())
    world.create_entity(MiddleOnShow())
    people = dict(enumerate(stage.house.regulars if stage.house else (), 1))
    for seat, (stack, who) in enumerate(
        zip(visit.sitting.stacks, (PLAYER_ID, *visit.sitting.styles), strict=True)
    ):
        on_show = SeatOnShow(seat, who, stack, deed="" if stack or seat == PLAYER else "leave")
        world.create_entity(on_show)
        if person := people.get(seat):
            on_show.name = person.name
        elif seat != PLAYER and stage.house and stage.house.name == name_of(on_show, stage.text):
            on_show.name = stage.text("name_spare")
        if seat != PLAYER:
            world.create_entity(Talker(seat, Speech(person or _regular(stage, who), stage.options["seed"])))
    cards = CardTable(stage, overprint=partial(mark_card, stage))
    displays = (SeatDisplay(stage), cards, PotDisplay(stage), Commentary(stage), TableTalk(stage))
    HoldemCroupier(stage).open_table(HoldemChoreography(stage, cards), *displays)
    world.emit(replay_of(visit))
    add_widgets(stage)
    stage.on_help(partial(explain_game, stage))


def _regular(stage: Stage, who: str) -> Person:
    lines = {each: stage.text(f"says_{who}_{each}").split("|") for each in ("wins", "steals", "bust")}
    return Person(who, lines=lines)
