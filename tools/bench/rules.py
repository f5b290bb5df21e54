"""Rounds a second, hitting below 17, beside two peers if they are installed."""

import time
from collections.abc import Callable
from importlib import import_module
from random import Random

from minigames.blackjack import Blackjack

from .host import Row, against

Player = Callable[[int], None]


def _ours() -> Player:
    game = Blackjack(10**9, Random(1))

    def play(rounds: int) -> None:
        for _ in range(rounds):
            game.place_bet(1)
            game.start_new_round()
            while game.is_round_in_progress:
                game.hit() if game.player_total < 17 else game.stand()

    return play


def _open_spiel() -> Player:
    game, random = import_module("pyspiel").load_game("blackjack"), Random(1)

    def play(rounds: int) -> None:
        for _ in range(rounds):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    # Its chance outcomes are uniform, so this is its quickest fair deal.
                    state.apply_action(random.choice(state.legal_actions()))
                else:
                    state.apply_action(0 if state.get_best_player_total(0) < 17 else 1)
            state.returns()

    return play


def _gymnasium() -> Player:
    env = import_module("gymnasium").make("Blackjack-v1")
    env.reset(seed=1)

    def play(rounds: int) -> None:
        for _ in range(rounds):
            seen, done = env.reset()[0], False
            while not done:
                seen, _, done, _, _ = env.step(int(seen[0] < 17))

    return play


def _rate(play: Player, rounds: int) -> float:
    best = float("inf")
    for _ in range(5):
        start = time.process_time()
        play(rounds)
        best = min(best, time.process_time() - start)
    return rounds / best


def measure() -> list[Row]:
    ours = _rate(_ours(), 40_000)
    rows = [("Blackjack", f"{ours:,.0f} rounds/s", "")]
    for name, peer, rounds, target in (
        ("OpenSpiel", _open_spiel, 20_000, 1),
        ("Gymnasium", _gymnasium, 4_000, 5),
    ):
        try:
            theirs = _rate(peer(), rounds)
        except ImportError:
            rows.append((name, "not installed", "python run.py bench --peers"))
        else:
            figure = f"{theirs:,.0f} rounds/s; ours is {ours / theirs:.1f}×"
            rows.append((name, figure, against(ours / theirs, at_least=target, unit="×")))
    return rows
