"""Puts the table together on a stage."""

from collections.abc import Callable, Sequence
from functools import partial

from backroom import CardTable, Money, Stage

from ..odds.extra import has_numpy
from ..options import offers_count, reward_item
from ..rules.house_rules import Rules
from ..rules.table_file import BUILT_IN, TableError, load_table
from ..side_bets import SideBet
from ..wording import explain_table
from .choreography import Choreography
from .coach import Coach, Lesson
from .coach_display import CoachDisplay
from .components import BotTimer, Felt, Seat, TableChoice
from .controls import Controls, pick_table
from .croupier import Bot, Croupier, load_seat, sit_down
from .display import BlackjackDisplay, ChipDisplay


def build(
    stage: Stage, side_bets: Sequence[SideBet] = (), mod: Callable[[Stage], object] | None = None
) -> None:
    """Seat the player, at a new game or at the one that was saved; and then build the `mod`."""
    options, world = stage.options, stage.world
    choice = TableChoice(_tables_on_offer(stage), has_coach=options["coach"] and has_numpy())
    seat, cards = load_seat(stage, side_bets), CardTable(stage)
    world.create_entity(seat, Felt(), BotTimer(), Lesson())
    world.add_processor(Bot(stage))
    controls = Controls(stage, seat, choice)
    logic = (controls, Choreography(stage, cards))
    coach = (Coach(stage), CoachDisplay(stage)) if choice.has_coach else ()
    Croupier(stage).open_table(*logic, BlackjackDisplay(stage), cards, ChipDisplay(stage), *coach)
    stage.on_help(partial(_help, stage, seat, choice.has_coach))
    sit_down(stage, seat.game.rules)
    if mod:
        with stage.part("mod"):
            mod(stage)
        controls.take_in_loose_widgets()
    if stage.saved is None and options["table"] is None and len(options["tables"] or ()) > 1:
        pick_table(stage, choice.tables, seat.game.rules)


def _help(stage: Stage, seat: Seat, has_coach: bool) -> list[tuple[str, str]]:
    reward = _reward_in_words(stage)
    sections = explain_table(seat.game.rules, stage.text, reward, has_coach, count=offers_count(stage))
    for side in seat.side_bets:
        words = stage.text("help_side_bet", name=side.name, amount=Money(side.amount))
        sections.append((side.name, f"{words} {side.help}".strip()))
    return sections


def _tables_on_offer(stage: Stage) -> tuple[Rules, ...]:
    tables = []
    for name in stage.options["tables"] or (BUILT_IN if stage.practice else ()):
        try:
            tables.append(load_table(name))
        except TableError as error:
            # The file was sound at the request. A saved hand must not be lost over another table's.
            stage.ui.notice(str(error))
    return tuple(tables)


def _reward_in_words(stage: Stage) -> str:
    item, count, least = reward_item(stage), stage.options["reward_quantity"], stage.options["reward_min_bet"]
    if not stage.has_items or not item or not count:
        return ""
    return stage.text("help_reward", least=Money(max(1, least)), count=count, item=stage.item_name(item))
