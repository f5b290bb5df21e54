"""Takes the stakes, plays the rules and settles; and keeps the seat and the shoes between sittings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import esper

from backroom import Money, Round, Stage, Wager, outcome_of
from backroom.cards import parse_cards

from ..._table.turn import (
    BaseCroupier,
    Clear,
    Cleared,
    Deal,
    Order,
    Play,
    ShowResult,
    check_stakes,
    purse,
    wagers_of,
)
from ..events import Dealing, Settling
from ..options import offers_count, reward_item
from ..rules.counting import dealt_since_shuffle
from ..rules.events import Event
from ..rules.game import Blackjack
from ..rules.hand import Outcome
from ..rules.house_rules import Rules
from ..rules.round import Move
from ..rules.strategies import hit_below
from ..rules.table_file import load_table
from ..side_bets import SideBet
from ..wording import summarise
from .components import BotTimer, ChangeTable, Moved, Seat, Seated, Waiting

INSURANCE = "insurance"
_SWITCHES = ("betting", "watching", "counting", "coaching", "figures")
_THINKING_SECONDS, _RESULT_SECONDS = 0.6, 1.5


class Croupier(BaseCroupier[Seat]):
    """Each hand has a wager, and so has the insurance."""

    seat_kind = Seat

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._banks: dict[str, int | None] = dict((stage.saved or {}).get("banks", {}))
        self.obey(Clear, self._clear)
        self.obey(ChangeTable, self._change_table)
        self.obey("fundsReset", lambda seat: self._change_table(seat, ChangeTable(seat.game.rules)))
        self.obey("stack", lambda seat, codes: setattr(seat.game.shoe, "stack", parse_cards(codes)))

    def deal(self, seat: Seat, order: Deal) -> None:
        stage, game = self.stage, seat.game
        self.stake(order.bet, hand_tag(0))
        sides = self._stake_sides(seat) if order.bet else []
        if not seat.watching:
            stage.world.emit(Dealing(order.bet))
        self._sync_balance(seat, order.bet)
        game.place_bet(order.bet)
        self._clear(seat, Clear())
        seat.betting, events = False, game.start_new_round()
        (first, second), up_card = game.hands[0].cards[:2], game.dealer_hand[1]
        for side, wager in sides:
            # It is decided now, and paid with the hand.
            wager.worth = side.payout((first, second), up_card)
        self._report(seat, events)

    def play(self, seat: Seat, order: Play) -> None:
        stage, game, move = self.stage, seat.game, order.move
        cost, active = game.cost(move), game.active_hand
        if cost and move is Move.SPLIT:
            # The new hand comes just after the one that is split, and those to its right move up.
            later = [
                (w, n) for n in range(active + 1, len(game.hands)) for w in wagers_of(stage, hand_tag(n))
            ]
            stage.stake(cost, hand_tag(active + 1))
            for wager, index in later:
                wager.tag = hand_tag(index + 1)
        else:
            self.stake(cost, INSURANCE if move is Move.INSURE else hand_tag(active))
        stage.world.emit(Moved(move))
        self._sync_balance(seat, cost)
        self._report(seat, game.play(move))

    def warn_of_leaving(self, seat: Seat) -> str | None:
        staked = seat.game.staked and sum(wager.amount for wager in self.stage.wagers)
        return self.stage.text("leave_warning", amount=Money(staked)) if staked else None

    def leave(self, seat: Seat) -> None:
        if seat.game.is_round_in_progress:
            while seat.game.is_round_in_progress:
                self.play(seat, Play(hit_below(0)(seat.game)))
            if not seat.watching:
                self.stage.summary = summarise(
                    seat.game, self.stage.value["net"], self.stage.text, has_left=True
                )

    def save(self, seat: Seat) -> dict[str, Any]:
        switches = {name: getattr(seat, name) for name in _SWITCHES}
        has_reward = reward_item(self.stage) is not None
        extras = {"has_reward": has_reward, "banks": self._banks, "side_bets": sorted(seat.sides_on)}
        return {"game": seat.game.to_data(), **extras, **switches}

    def _stake_sides(self, seat: Seat) -> list[tuple[SideBet, Wager]]:
        stage, staked = self.stage, []
        for side in (each for each in seat.side_bets if each.tag in seat.sides_on):
            if side.amount <= stage.gold:
                staked.append((side, stage.stake(side.amount, side.tag)))
            else:
                stage.ui.notice(stage.text("side_skipped", name=side.name))
        return staked

    def _change_table(self, seat: Seat, order: ChangeTable) -> None:
        stack = seat.game.shoe.stack
        self._banks[seat.game.rules.name] = seat.game.bank
        seat.game = new_game(self.stage, order.rules)
        seat.game.shoe.stack = stack
        if seat.game.bank is not None and not self.stage.practice:
            # Going to another table and back must not fill a bank again.
            seat.game.bank = self._banks.get(order.rules.name, seat.game.bank)
        seat.betting, seat.watching = True, False
        self.stage.world.emit(Cleared())
        sit_down(self.stage, seat.game.rules)

    def _clear(self, seat: Seat, order: Clear) -> None:
        if not seat.betting:
            seat.betting = True
            self.clear_table()

    def _sync_balance(self, seat: Seat, just_staked: int) -> None:
        # The wallet alone says what can be afforded, and the host may have changed it.
        seat.game.balance = purse(self.stage) + seat.game.staked + just_staked

    def _report(self, seat: Seat, events: Sequence[Event]) -> None:
        stage, game, options = self.stage, seat.game, self.stage.options
        _keep_shoe(stage, game)
        self.show(*events, Waiting())
        if not game.is_round_over:
            return
        payouts = {hand_tag(index): hand.payout(game.rules) for index, hand in enumerate(game.hands)}
        sides = [wager for side in seat.side_bets for wager in wagers_of(stage, side.tag)]
        self.pay(payouts | {INSURANCE: game.insurance_payout} | {wager.tag: wager.worth for wager in sides})
        if not seat.watching:
            stage.world.emit(Settling(game))
        net = stage.net
        if game.net > 0 and (item := reward_item(stage)) and game.bet >= options["reward_min_bet"]:
            stage.grant(item, options["reward_quantity"])
        round_ = round_of(game)
        outcome = outcome_of(net) if game.bet else round_.outcome
        stage.value = {
            "verdict": outcome,
            "net": net,
            "bank": game.bank if stage.bank is None else stage.bank,
        }
        if seat.watching:
            stage.world.emit(ShowResult(round_))
        else:
            stage.record(outcome, *round_.tags, *(wager.tag for wager in sides if wager.worth > wager.amount))
            stage.summary = summarise(game, net, stage.text, has_left=False)


class Bot(esper.Processor):
    """While the player is watching, orders round after round, with no bet."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        world = self._stage.world
        for _, (seat, timer) in world.get_components(Seat, BotTimer):
            if not seat.watching or self._stage.timeline.pending:
                timer.seconds = 0.0
                continue
            timer.seconds += dt
            if seat.game.is_round_in_progress:
                if timer.seconds >= _THINKING_SECONDS:
                    world.create_entity(Order(hit_below(seat.game.rules.bot_hits_below)(seat.game)))
            elif seat.betting or timer.seconds >= _RESULT_SECONDS:
                world.create_entity(Order(0))


def hand_tag(index: int) -> str:
    return f"hand {index + 1}"


def round_of(game: Blackjack) -> Round:
    """The round that is over."""
    hands, outcomes = game.hands, [hand.outcome for hand in game.hands]
    tags = {
        "natural": Outcome.NATURAL in outcomes or Outcome.BOTH_NATURALS in outcomes,
        "bust": Outcome.BUST in outcomes,
        "doubled": any(hand.doubled for hand in hands),
        "split": len(hands) > 1,
        "surrendered": Outcome.SURRENDERED in outcomes,
        "insured": game.insurance > 0,
    }
    staked = game.insurance + sum(hand.stake for hand in hands)
    return Round("blackjack", outcome_of(game.verdict), staked, game.net, tags=tuple(filter(tags.get, tags)))


def sit_down(stage: Stage, rules: Rules) -> None:
    stage.practice_chips, stage.record_book = rules.practice_purse, rules.name
    stage.canvas.prefer_pixels(rules.look == "pixel")
    stage.world.emit(Seated())


def load_seat(stage: Stage, side_bets: Sequence[SideBet]) -> Seat:
    """The seat that was saved, or else a new one. Raises ValueError if the open wagers are not its own."""
    options, saved = stage.options, stage.saved
    if saved is None:
        rules = load_table(options["table"] or (options["tables"] or ["classic"])[0])
        stage.practice_chips = rules.practice_purse
        stage.reset_funds()
        seat = Seat(new_game(stage, rules, options["stack"]))
    else:
        game = Blackjack.from_data(saved["game"], stage.random)
        betting = not game.is_round_in_progress and (saved["betting"] is True or not game.is_round_over)
        watching = saved["watching"] is True and not game.staked
        if not game.is_round_in_progress:
            _mix_shoe(stage, game)
        counting = saved.get("counting") is True and offers_count(stage)
        seat = Seat(
            game, betting, watching, counting, saved.get("coaching") is True, saved.get("figures") is True
        )
        seat.sides_on = set(saved.get("side_bets", ()))
    seat.side_bets = side_bets
    _check_wagers(stage, seat.game)
    return seat


def _check_wagers(stage: Stage, game: Blackjack) -> None:
    due = dict.fromkeys([*map(hand_tag, range(game.rules.max_hands)), INSURANCE], 0)
    if game.staked:
        due |= {hand_tag(n): hand.stake for n, hand in enumerate(game.hands)} | {INSURANCE: game.insurance}
    # The first release saved no tags. Each wager is the opening bet, but for the insurance, which is half.
    for wager in () if wagers_of(stage, hand_tag(0)) else wagers_of(stage, ""):
        short = (tag for tag in due if sum(each.amount for each in wagers_of(stage, tag)) < due[tag])
        wager.tag = next((tag for tag in short if (tag == INSURANCE) == (wager.amount != game.bet)), "")
    check_stakes(stage, due)


def rules_at(stage: Stage, rules: Rules) -> Rules:
    """A table's rules as they apply here: the house's own bank takes the place of the table's."""
    return rules if stage.bank is None else replace(rules, house_bank=0)


def new_game(stage: Stage, rules: Rules, stack: str = "") -> Blackjack:
    """A game at a table, with the cards that the player last left in its shoe."""
    rules = rules_at(stage, rules)
    game = Blackjack(0, stage.random, rules=rules, stack=stack)
    if rules.has_shoe:
        try:
            game.shoe.load({"cards": _shoes(stage)[_key(stage, rules)], "stack": stack})
            _mix_shoe(stage, game)
        except (KeyError, ValueError):
            _keep_shoe(stage, game)
    return game


def _mix_shoe(stage: Stage, game: Blackjack) -> None:
    """Put the undealt cards in a new order, so that a save which is loaded twice foretells nothing."""
    if game.rules.has_shoe and stage.options["seed"] is None:
        game.shoe.shuffle(dealt_since_shuffle(game))


def _keep_shoe(stage: Stage, game: Blackjack) -> None:
    if game.rules.has_shoe:
        _shoes(stage)[_key(stage, game.rules)] = game.shoe.to_data()["cards"]


def _shoes(stage: Stage) -> dict[str, str]:
    if not isinstance(stage.data.get("shoes"), dict):
        stage.data["shoes"] = {}
    shoes: dict[str, str] = stage.data["shoes"]
    return shoes


def _key(stage: Stage, rules: Rules) -> str:
    return f"{'practice' if stage.practice else 'real'} {rules.name} {rules.decks}"
