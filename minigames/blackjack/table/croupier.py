"""Plays the rules for the player, and keeps the wagers in step with them."""

from collections.abc import Sequence
from typing import Any

from backroom import Stage, format_amount
from backroom.cards import parse_cards

from ..rules.counting import dealt_since_shuffle
from ..rules.events import Event
from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.round import Move
from ..rules.strategies import hit_below
from ..wording import describe_round, verdict_word
from .components import Seat


class Croupier:
    """Emits "seated", "cleared" (discards), "moving" (move), "played" (events), "decided" and "settled"."""

    def __init__(self, stage: Stage, seat: Seat) -> None:
        self._stage = stage
        self._seat = seat
        stage.on_leave(self._play_out)
        stage.on_save(self._save)
        stage.world.on("stack", self._stack)
        stage.world.on("fundsReset", self._start_afresh)
        expected = self._open_stakes()
        if [wager.amount for wager in stage.wagers] != expected:
            raise ValueError(f"the saved stakes {stage.wagers} are not those of the saved round, {expected}")

    def sit(self, rules: Rules) -> None:
        """Move to a table, between rounds. In practice that brings a new purse."""
        stage, stack = self._stage, self._seat.game.shoe.stack
        self._seat.game = new_game(stage, rules)
        self._seat.game.shoe.stack = stack
        self._seat.betting, self._seat.watching = True, False
        stage.practice_chips, stage.record_book = rules.practice_purse, rules.name
        stage.world.emit("seated")

    def can(self, move: Move) -> bool:
        """Whether the rules allow `move`, and the wallet covers it."""
        game = self._seat.game
        if not game.is_round_in_progress:
            return False
        if game.cost(move):
            self._sync_balance()
        return game.can(move)

    def deal(self, bet: int) -> None:
        """Stake `bet`, and deal."""
        game = self._seat.game
        if bet:
            self._stage.stake(bet)
        self._sync_balance(bet)
        game.place_bet(bet)
        self.clear()
        self._seat.betting = False
        self._report(game.start_new_round())

    def play(self, move: Move) -> None:
        """Stake what `move` costs, and make it."""
        game = self._seat.game
        if cost := game.cost(move):
            self._stage.stake(cost)
        self._stage.world.emit("moving", move)
        self._sync_balance(cost)
        self._report(game.play(move))

    def clear(self) -> None:
        """Clear the last round away, for a new bet."""
        game = self._seat.game
        if not self._seat.betting:
            self._seat.betting = True
            self._stage.world.emit("cleared", dealt_since_shuffle(game) if game.rules.has_shoe else [])

    def _sync_balance(self, just_staked: int = 0) -> None:
        # The wallet alone says what can be afforded, and the host may have changed it.
        game = self._seat.game
        game.balance = max(0, self._stage.gold) + game.staked + just_staked

    def _report(self, events: Sequence[Event]) -> None:
        stage, game = self._stage, self._seat.game
        if game.rules.has_shoe:
            _shoes(stage)[_shoe_key(stage, game.rules)] = game.shoe.to_data()["cards"]
        stage.changed()
        stage.world.emit("played", events)
        if game.is_round_over:
            stage.world.emit("decided")
            self._settle()
            stage.world.emit("settled")

    def _settle(self) -> None:
        stage, game, options = self._stage, self._seat.game, self._stage.options
        wagers = list(stage.wagers)
        if game.insurance:
            wagers.pop(1).settle(game.insurance_payout)
        # Every other wager is of the opening bet, so it does not matter which hand gets which.
        for hand in game.hands if game.bet else ():
            shares = 2 if hand.doubled else 1
            for _ in range(shares):
                wagers.pop().settle(hand.payout(game.rules) // shares)
        if game.net > 0 and options["reward"] and game.bet >= options["reward_min_bet"]:
            stage.grant(options["reward"], options["reward_quantity"])
        if not self._seat.watching:
            for hand in game.hands:
                stage.record(hand.result or "lost")
            # The summary is for a player who leaves now; showing the result takes it back.
            amount, reason = format_amount(abs(game.net)), describe_round(game, stage.text)
            stage.summary = stage.text(f"left_{verdict_word(game.net)}", amount=amount, reason=reason)
        stage.value = {"verdict": verdict_word(game.verdict), "net": game.net, "bank": game.bank}

    def _open_stakes(self) -> list[int]:
        game = self._seat.game
        if not game.is_round_in_progress or not game.bet:
            return []
        others = (game.staked - game.insurance) // game.bet - 1
        return [game.bet, *([game.insurance] if game.insurance else []), *[game.bet] * others]

    def _play_out(self) -> None:
        while self._seat.game.is_round_in_progress:
            self.play(hit_below(0)(self._seat.game))

    def _save(self) -> dict[str, Any]:
        seat = self._seat
        switches = {name: getattr(seat, name) for name in ("betting", "watching", "counting", "coaching")}
        return {"game": seat.game.to_data(), **switches}

    def _stack(self, codes: str) -> None:
        self._seat.game.shoe.stack = parse_cards(codes)

    def _start_afresh(self) -> None:
        self.sit(self._seat.game.rules)


def new_game(stage: Stage, rules: Rules, stack: str = "") -> Blackjack:
    """A game at a table, with the shoe as the player last left it."""
    game = Blackjack(0, stage.random, rules=rules, stack=stack)
    if rules.has_shoe:
        shoes, key = _shoes(stage), _shoe_key(stage, rules)
        try:
            game.shoe.load({"cards": shoes[key], "stack": stack})
        except (KeyError, ValueError):
            shoes[key] = game.shoe.to_data()["cards"]
    return game


def _shoes(stage: Stage) -> dict[str, str]:
    if not isinstance(stage.data.get("shoes"), dict):
        stage.data["shoes"] = {}
    shoes: dict[str, str] = stage.data["shoes"]
    return shoes


def _shoe_key(stage: Stage, rules: Rules) -> str:
    return f"{'practice' if stage.practice else 'real'} {rules.name} {rules.decks}"
