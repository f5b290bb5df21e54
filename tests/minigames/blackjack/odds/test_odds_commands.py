import json
import os
import shlex
import signal
import subprocess
import sys

import pygame
import pytest

from backroom.cli.main import main


@pytest.fixture
def run(capsys):
    def run(line):
        try:
            code = main(["blackjack", *shlex.split(line)])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def ask(run):
    def ask(line):
        code, out, _ = run(f"{line} --json")
        assert code == 0
        return json.loads(out)

    return ask


def test_the_default_table_is_classic_and_needs_no_caveat(ask):
    odds = ask("odds")
    assert (odds["ev"], odds["win"]) == pytest.approx((-0.042529760617, 0.436670121), abs=1e-9)
    assert odds["notes"] == []


def test_a_table_is_printed_with_its_edge_rates_and_chart(run):
    _, out, _ = run("odds")
    assert "4.2530%" in out and "43.667%" in out and "H: hit" in out


@pytest.mark.parametrize(
    ("table", "words"),
    [("vegas", ["cut card", "After a split", "not rounded", "Insurance"]), ("house", ["bank"])],
)
def test_what_is_approximated_is_said_in_json_too(ask, table, words):
    notes = " ".join(ask(f"odds --table {table}")["notes"])
    assert all(word in notes for word in words)


@pytest.mark.parametrize("hand", ["T 6", "10 6", "k 6", "KS 6H", "10d,6c"])
def test_a_hand_may_be_written_in_several_ways(ask, hand):
    expected = {"stand": -0.542952, "hit": -0.506929, "best": "hit"}
    assert ask(f"odds --hand '{hand}' --up t") == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("--table vegas --hand 'K Q' --up 6", "stand hit double split surrender"),
        ("--table vegas --hand '2 3 6' --up 6", "stand hit"),
        ("--table arcade --hand 'K Q' --up 6", "stand hit double"),
        ("--table arcade --hand 'K K' --up 6", "stand hit double split"),
        ("--table arcade --hand '7 7 7' --up 6", "stand"),
        ("--hand 'A K' --up 6", "stand"),
    ],
)
def test_only_legal_moves_are_listed(ask, line, moves):
    assert set(ask(f"odds {line}")) - {"best", "notes"} == set(moves.split())


def test_a_face_up_table_uses_the_hole_card(ask):
    odds = ask("odds --table open --hand 'T 9' --up T --hole 9")
    assert (odds["stand"], odds["best"]) == (-1, "hit")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("odds --hand 'T 6 9' --up T", "bust"),
        ("odds --hand T --up T", "two cards"),
        ("odds --hand 'A A A A' --up A", "5 cards of rank A"),
        ("odds --hand 'KS 6H' --up ks", "King of Spades"),
        ("odds --hand 'T X' --up T", "'X' is not a card"),
        ("odds --hand 'T 6'", "--up"),
        ("odds --hand 'T 6' --up '2 3'", "one card"),
        ("odds --hand 'T 6' --up 2 --hole 3", "hides"),
        ("odds --hand 'T 6' --up 2 --table open", "--hole"),
        ("odds --hand 'T 6' --up 2 --reward-value 1", "whole table"),
        ("odds --reward-value nan", "not an amount"),
        ("odds --chart chart.txt", ".png"),
        ("odds --table vegs", "vegas"),
        ("simulate --strategy psychic", "optimal"),
        ("simulate --rounds 0", "at least 1"),
    ],
)
def test_bad_input_is_refused_with_the_reason(run, line, reason):
    code, out, err = run(line)
    assert (code, out) == (2, "")
    assert reason in err


@pytest.mark.parametrize(
    ("line", "farm", "safe"),
    [
        ("--reward-value 5", True, 52),
        ("--reward-value 0", False, 1),
        ("--reward-value 1 --table house", False, 15),
        ("--reward-value 3 --table house", True, 50),
        ("--reward-value 50 --table house", True, None),
        ("--reward-value 0 --table arcade", True, None),
    ],
)
def test_a_gold_farm_is_named_with_the_smallest_bet_that_is_none(ask, line, farm, safe):
    odds = ask(f"odds {line}")
    assert (odds["reward"]["gold_farm"], odds["reward"]["smallest_safe_bet"]) == (farm, safe)
    assert ("warning" in odds) == farm


def test_the_chart_is_drawn_as_a_png(ask, tmp_path):
    ask(f"odds --table arcade --chart {shlex.quote(str(tmp_path / 'chart.png'))}")
    assert pygame.image.load(tmp_path / "chart.png").get_size() == (2560, 1440)


def test_a_seed_gives_the_same_result_on_any_number_of_workers(ask):
    line = "simulate --rounds 10001 --strategy hit-below-17"
    alone = ask(f"{line} --seed 3 --workers 1")
    assert alone == ask(f"{line} --seed 3 --workers 2")
    assert alone["ev"] != ask(f"{line} --seed 4 --workers 1")["ev"]
    assert alone["rounds"] == 10001
    assert alone["win"] + alone["push"] + alone["loss"] == pytest.approx(1)
    assert abs(alone["ev"] + 0.080091780097) < 4 * alone["stderr"] < 0.05


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
@pytest.mark.slow
def test_a_simulations_workers_end_with_it(ending):
    script = (
        "import signal, sys\n"
        "from backroom.cli.main import main\n"
        "from rich.progress import Progress\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "Progress.advance = lambda *_: print(flush=True)\n"
        "sys.exit(main('blackjack simulate --rounds 5000000 --workers 2 --strategy hit-below-17'.split()))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT) if ending == "ctrl-c" else process.kill()
        # The pipes close only once the workers, which share them, are gone too.
        _, err = process.communicate(timeout=30)
    assert "Traceback" not in err
    if ending == "ctrl-c":
        assert process.returncode == 130 and err.lstrip().startswith("Stopped after") and err.count("\n") <= 2


def test_the_text_bot_can_play_optimally(run):
    _, out, _ = run("text --bot optimal --table arcade --rounds 1 --seed 1 --stack '8S 9H 8D 6C'")
    assert "Bot: Split" in out


@pytest.mark.parametrize("line", ["odds", "simulate", "text --bot optimal"])
def test_without_numpy_the_commands_say_how_to_get_it(run, monkeypatch, line):
    monkeypatch.setitem(sys.modules, "numpy", None)
    code, _, err = run(line)
    assert code == 2
    assert "pip install numpy" in err
