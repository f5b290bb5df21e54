"""Puts the table together on a stage."""

from backroom import CardTable, Stage, format_amount
from backroom.cards import card_picture

from ..config import CARD_BACK, IMAGES
from ..odds.extra import has_numpy
from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.table_file import BUILT_IN, TableError, load_table
from ..wording import explain_table
from .bot import Bot
from .chips import ChipDisplay
from .choreography import Choreography
from .coach import Coach
from .components import Felt, Seat
from .controls import Controls
from .croupier import Croupier, new_game
from .display import BlackjackDisplay
from .flourish import Flourish


def build(stage: Stage) -> None:
    """Seat the player, at a new game or at the one that was saved."""
    options, world = stage.options, stage.world
    tables = _tables_on_offer(stage)
    if stage.saved is None:
        rules = load_table(options["table"] or (options["tables"] or ["classic"])[0])
        stage.practice_chips = rules.practice_purse
        stage.reset_funds()
        seat = Seat(new_game(stage, rules, options["stack"]))
    else:
        game = Blackjack.from_data(stage.saved["game"], stage.random)
        betting = not game.is_round_in_progress and (stage.saved["betting"] is True or not game.is_round_over)
        seat = Seat(game, betting, watching=stage.saved["watching"] is True and not game.staked)
        seat.counting, seat.coaching = (stage.saved.get(name) is True for name in ("counting", "coaching"))
    stage.practice_chips, stage.record_book = seat.game.rules.practice_purse, seat.game.rules.name

    felt = Felt()
    world.create_entity(seat, felt)
    cards = CardTable(stage, lambda card: card_picture(card, IMAGES, stage.settings.four_colour), CARD_BACK)
    croupier = Croupier(stage, seat)
    choreography = Choreography(stage, seat, felt, cards)
    controls = Controls(stage, seat, felt, croupier, tables)
    for system in (
        Bot(stage, seat, croupier),
        choreography,
        BlackjackDisplay(stage, seat, felt, cards),
        cards,
        ChipDisplay(stage, seat, felt, cards, controls.pending_bet),
        Flourish(stage, felt),
    ):
        world.add_processor(system)
    if coach := options["coach"] and has_numpy():
        world.add_processor(Coach(stage, seat, felt, cards, croupier))
    choreography.lay_table()
    stage.on_help(lambda: explain_table(seat.game.rules, stage.text, _reward_in_words(stage), coach))
    if stage.saved is None and options["table"] is None and len(options["tables"] or ()) > 1:
        controls.pick_table()


def _tables_on_offer(stage: Stage) -> list[Rules]:
    tables = []
    for name in stage.options["tables"] or (BUILT_IN if stage.practice else ()):
        try:
            tables.append(load_table(name))
        except TableError as error:
            # The file was sound at the request. A saved hand must not be lost over another table's.
            stage.ui.notice(str(error))
    return tables


def _reward_in_words(stage: Stage) -> str:
    item, count, least = (stage.options[key] for key in ("reward", "reward_quantity", "reward_min_bet"))
    if stage.practice or not item or not count:
        return ""
    return stage.text(
        "help_reward", least=format_amount(max(1, least)), count=count, item=stage.item_name(item)
    )
