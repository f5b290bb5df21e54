"""Puts the table together on a stage."""

from functools import partial
from typing import Any

from backroom import CardTable, Stage, format_amount
from backroom.cards import parse_cards

from ..odds.extra import has_numpy
from ..options import offers_count, reward_item
from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.strategies import hit_below
from ..rules.table_file import BUILT_IN, TableError, load_table
from ..wording import explain_table, summarise
from .announcer import Announcer
from .bot import Bot
from .cashier import Cashier
from .chips import ChipDisplay
from .choreography import Choreography
from .coach import Coach, Lesson
from .coach_display import CoachDisplay
from .components import BotTimer, Felt, Order, Seat, TableChoice
from .controls import Controls
from .croupier import Croupier
from .display import BlackjackDisplay
from .events import Seated
from .flourish import Flourish
from .picker import pick_table
from .shoes import mix_shoe, new_game
from .turn import take_turn
from .wagers import check_wagers

_SWITCHES = ("betting", "watching", "counting", "coaching")


def build(stage: Stage) -> None:
    """Seat the player, at a new game or at the one that was saved."""
    options, world = stage.options, stage.world
    choice = TableChoice(_tables_on_offer(stage), has_coach=options["coach"] and has_numpy())
    seat = _new_seat(stage) if stage.saved is None else _saved_seat(stage, stage.saved)
    check_wagers(stage, seat.game)
    stage.practice_chips, stage.record_book = seat.game.rules.practice_purse, seat.game.rules.name
    stage.ui.allow_compact()
    world.create_entity(seat, Felt(), choice, BotTimer())
    cards = CardTable(stage)
    logic = (Bot(stage), Croupier(stage), Choreography(stage, cards), Cashier(stage), Announcer(stage))
    for system in (
        *logic,
        Controls(stage),
        BlackjackDisplay(stage),
        cards,
        ChipDisplay(stage),
        Flourish(stage),
    ):
        world.add_processor(system)
    if choice.has_coach:
        world.create_entity(Lesson())
        world.add_processor(Coach(stage))
        world.add_processor(CoachDisplay(stage))
    stage.confirm_leave(partial(_warn_of_leaving, stage))
    stage.on_leave(partial(_play_out, stage))
    stage.on_save(partial(_save, stage))
    stage.on_help(partial(_help, stage, choice.has_coach))
    world.on("stack", partial(_stack, stage))
    world.on("fundsReset", partial(_start_afresh, stage))
    world.emit(Seated())
    take_turn(world)
    if stage.saved is None and options["table"] is None and len(options["tables"] or ()) > 1:
        pick_table(stage, choice.tables, seat.game.rules)


def _new_seat(stage: Stage) -> Seat:
    options = stage.options
    rules = load_table(options["table"] or (options["tables"] or ["classic"])[0])
    stage.practice_chips = rules.practice_purse
    stage.reset_funds()
    return Seat(new_game(stage, rules, options["stack"]))


def _saved_seat(stage: Stage, saved: dict[str, Any]) -> Seat:
    game = Blackjack.from_data(saved["game"], stage.random)
    betting = not game.is_round_in_progress and (saved["betting"] is True or not game.is_round_over)
    watching = saved["watching"] is True and not game.staked
    if not game.is_round_in_progress:
        mix_shoe(stage, game)
    counting = saved.get("counting") is True and offers_count(stage)
    return Seat(game, betting, watching, counting, saved.get("coaching") is True)


def _save(stage: Stage) -> dict[str, Any] | None:
    seat = stage.world.first(Seat)
    if seat is None:
        return None
    switches = {name: getattr(seat, name) for name in _SWITCHES}
    return {"game": seat.game.to_data(), "has_reward": reward_item(stage) is not None, **switches}


def _warn_of_leaving(stage: Stage) -> str | None:
    staked = sum(wager.amount for wager in stage.wagers)
    return stage.text("leave_warning", amount=format_amount(staked)) if staked else None


def _play_out(stage: Stage) -> None:
    seat = stage.world.first(Seat)
    if seat is None or not seat.game.is_round_in_progress:
        return
    # Declining the insurance is one move, and then each hand stands.
    for _ in range(1 + seat.game.rules.max_hands):
        if seat.game.is_round_in_progress:
            take_turn(stage.world, Order(hit_below(0)(seat.game)))
    if not seat.watching:
        stage.summary = summarise(seat.game, stage.text, has_left=True)


def _stack(stage: Stage, codes: str) -> None:
    if seat := stage.world.first(Seat):
        seat.game.shoe.stack = parse_cards(codes)


def _start_afresh(stage: Stage) -> None:
    if seat := stage.world.first(Seat):
        take_turn(stage.world, Order(seat.game.rules))


def _help(stage: Stage, has_coach: bool) -> list[tuple[str, str]]:
    if (seat := stage.world.first(Seat)) is None:
        return []
    return explain_table(
        seat.game.rules, stage.text, _reward_in_words(stage), has_coach, count=offers_count(stage)
    )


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
    return stage.text(
        "help_reward", least=format_amount(max(1, least)), count=count, item=stage.item_name(item)
    )
