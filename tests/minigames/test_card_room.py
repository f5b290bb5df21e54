"""`backroom text`, typed at as a player does. No test relies on particular cards."""

import io
import json
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from backroom.cli.main import main
from minigames.holdem.commands import text as holdem
from minigames.holdem.options import Table

KEY = "backroom/text"
# For each game, the answers that lead to a table, and the start of a question that is asked in mid-hand.
TABLES = {"blackjack": (["1", "vegas"], "Hit"), "holdem": (["2", "100"], "Fold"), "stud": (["3"], "Fold")}


class Keyboard:
    """Standard input that types what `answer(question)` gives. None ends the input."""

    def __init__(self, answer):
        self.answer = answer

    def isatty(self):
        return False

    def readline(self):
        typed = self.answer(sys.stdout.getvalue().rpartition("\n")[2])
        return "" if typed is None else f"{typed}\n"


class Screen(io.StringIO):
    encoding = "utf-8"


class Room:
    def __init__(self, path, monkeypatch):
        self.path, self.monkeypatch = path, monkeypatch

    @property
    def kept(self):
        return json.loads(self.path.read_text())["balances"][KEY]

    def give(self, chips):
        self.path.write_text(json.dumps({"version": 1, "balances": {KEY: chips}}))

    def play(self, answer, seed=1):
        with self.monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", Keyboard(answer))
            patch.setattr(sys, "stdout", Screen())
            assert main(["text", "--seed", str(seed)]) == 0
            return sys.stdout.getvalue()

    def type(self, *answers):
        return self.play(typing(*answers))


@pytest.fixture
def room(tmp_path, monkeypatch):
    (tmp_path / "saves").mkdir()
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)
    return Room(tmp_path / "saves/blackjack-text.json", monkeypatch)


def in_mid_hand(game, then):
    """A player who sits down, plays until there is a move to make, and then answers `then(question)`."""
    answers, turn = TABLES[game]
    opening, arrived = iter(answers), []

    def answer(question):
        if arrived or question.startswith(turn):
            arrived.append(question)
            return then(question)
        return next(opening, {"Bet": "10", "Ins": "n"}.get(question[:3], ""))

    return answer


def typing(*answers):
    left = iter(answers)
    return lambda _: next(left, None)


def any_answer(question, random):
    """One of the things that the question offers."""
    if question.startswith(("Game", "Table")):
        return random.choice("123" if question.startswith("Game") else "12345")
    if question.startswith("Bet"):
        return random.choice(["1", "15", "50", "q"])
    if span := re.match(r"(?:Ante|Buy in for|Add) (\d+)-(\d+)", question):
        return random.choice([random.randint(int(span[1]), int(span[2])), "", "q"])
    keys = re.findall(r"\((\w)\)", question)
    raises = re.findall(r"(\d+)-\d+ \((\w) N\)", question)
    return random.choice([*keys, *keys, *(f"{key} {least}" for least, key in raises), "", "q"])


def told_net(said):
    """The sum of the results that the player was told, and of the new purses."""
    gains = re.findall(r"(?:\+|new purse of )([\d,]*\d)", said)
    losses = re.findall(r"−([\d,]*\d)", said)
    return sum(int(each.replace(",", "")) for each in gains) - sum(
        int(each.replace(",", "")) for each in losses
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow(keep=1)
def test_the_balance_moves_by_exactly_the_results_told_across_games_and_runs(room, seed):
    random, turns = Random(seed), iter(range(150))

    def answer(question):
        if next(turns, None) is None:
            return None
        return any_answer(question, random)

    said = room.play(answer, seed)
    assert room.kept == 200 + told_net(said) and f"You leave with {room.kept:,} chips." in said
    assert f"You have {room.kept or 200:,} chips" in room.type()


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.parametrize("seed", range(5))
def test_what_is_on_the_disk_in_mid_hand_is_what_leaving_gives(room, game, seed):
    seen = []
    said = room.play(in_mid_hand(game, lambda _: seen.append(room.kept)), seed)
    assert seen == [room.kept] == [200 + told_net(said)] and "You leave, and so you" in said


@pytest.mark.parametrize("ending", ["kill", "ctrl-c", "closed pipe"])
@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process")
def test_however_the_process_ends_the_ante_is_lost_and_no_more(room, ending):
    command = [sys.executable, "-m", "backroom", "text"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(command, **pipes, bufsize=0, preexec_fn=hear_ctrl_c) as process:
        process.stdin.write(b"stud\n30\n")
        said = b""
        while b"(3)?" not in said:
            said += process.stdout.read(4096) or pytest.fail(f"it ended early: {said}")
        assert main(["text"]) == 2, "a second card room would stake the same chips"
        if ending == "closed pipe":
            process.stdout.close()
            process.stdin.write(b"3\n")
        else:
            process.send_signal(signal.SIGKILL if ending == "kill" else signal.SIGINT)
        assert process.wait(20) == (-signal.SIGKILL if ending == "kill" else 0) and not process.stderr.read()
    assert "You have 170 chips" in room.type()


@pytest.mark.parametrize(
    ("game", "causes"),
    [
        ("blackjack", {"[bold]": "'[bold]' is not a move", "y": "'y' is not a move"}),
        ("stud", {"4": "'4' is not a move", "{0}": "'{0}' is not a move", "": "1, 2 or 3"}),
        ("holdem", {"xyzzy": "'xyzzy' is not a move", "call 9999": "not 9999", "t 5": "'t 5' is not a move"}),
    ],
)
def test_a_bad_answer_and_help_change_nothing(room, game, causes):
    room.play(in_mid_hand(game, typing()))
    left_at_once = room.kept
    room.give(200)
    said = room.play(in_mid_hand(game, typing(*causes, "?")))
    assert [cause for cause in causes.values() if cause not in said] == []
    assert "The aim" in said and room.kept == left_at_once


def test_a_bad_raise_or_check_names_its_cause_and_a_good_raise_is_played(room):
    tries = ["check", "r", "raise ten", "r 1", "r 999"]

    def answer(question):
        if offer := re.search(r"Call.*Raise to (\d+)-", question):
            return tries.pop(0) if tries else f"raise to {offer[1]}"
        if tries:
            return {"Game": "2", "Fold": "f"}.get(question[:4], "")
        return None

    said = room.play(answer)
    for cause in ("can't check: it costs", "Say how much", "'ten' is not an amount", "not 1.", "not 999."):
        assert cause in said
    assert re.search(r"\? raise to (\d+)\n  You: +raise to \1\n", said)


def test_an_opponents_cards_show_only_after_the_betting(room):
    turns = iter(range(40))

    def answer(question):
        return None if next(turns, None) is None else {"Game": "2", "Fold": "c"}.get(question[:4], "")

    room.give(5000)
    hands = room.play(answer).split("New hand")[1:]
    shown = [re.split(r"\n  \w+: +\w+[♠♥♦♣]", hand, maxsplit=1) for hand in hands]
    assert any(len(parts) == 2 for parts in shown)
    assert not any("Your turn" in after for _, *rest in shown for after in rest)


def test_topping_up_moves_chips_from_the_purse_to_the_table(room):
    tries = iter(["t 9999", "t 7"])

    def answer(question):
        if question.startswith("Deal"):
            return next(tries, None)
        return {"Game": "holdem", "Buy ": "50", "Fold": "f"}[question[:4]]

    said = room.play(answer)
    stacks = [tuple(map(int, each)) for each in re.findall(r"(\d+) at the table, and (\d+) in", said)]
    chips = stacks[0][0]
    assert stacks == [(chips, 150), (chips, 150), (chips + 7, 143)] and "not 9999" in said


def test_winning_the_whole_bank_closes_the_table_and_cashes_out(room, monkeypatch):
    monkeypatch.setattr(holdem, "Table", lambda: Table(min_buy_in=4, opponents=1, bank=4))
    menu = typing("2")

    def answer(question):
        return menu(question) if question.startswith("Game") else "c" if question.startswith("Fold") else ""

    assert "The table closes" in room.play(answer) and room.kept == 204


def test_q_asks_before_it_folds_and_then_leads_to_the_menu(room):
    said = room.type("Mississippi Stud", "10", "q", "", "1", "q", "y", "q")
    assert "lose the 10 that" in said and "lose the 20 that" in said
    assert "The card room. You have 180 chips." in said and room.kept == 180


def test_stud_takes_no_stake_that_leaves_too_little_to_finish(room):
    said = room.type("3", "51", "50", "2")
    assert "must be 1-50, not 51" in said and "can't cover that bet" in said and room.kept == 150


def test_a_poor_player_is_shown_the_way_and_only_a_broke_one_gets_a_new_purse(room):
    room.give(3)
    said = room.type("texas hold'em", "stud", "blackjack", "house", "poker")
    assert re.findall(r"takes at least (\d+) chips, and you have 3", said) == ["20", "4", "15"]
    assert "'poker' is not one of these games" in said and room.kept == 3
    room.give(0)
    assert "here is a new purse" in room.type() and room.kept == 200


def test_the_balances_of_blackjacks_own_tables_stay_whole(room):
    shutil.copy(Path(__file__).parents[1] / "samples/blackjack-text-1.json", room.path)
    room.type("3", "10", "f")
    assert json.loads(room.path.read_text()) == {"version": 1, "balances": {"classic": 110, KEY: 190}}


def test_a_released_purse_keeps_the_rooms_balance(room):
    shutil.copy(Path(__file__).parents[1] / "samples/blackjack-text-1-room.json", room.path)
    room.type("3", "10", "f")
    assert json.loads(room.path.read_text())["balances"] == {"classic": 110, KEY: 180}


def test_it_fits_a_narrow_plain_terminal_and_needs_no_pygame(python, drop_in):
    drop_in("__init__.py", "")  # A player's own package hides the built-in minigames.
    script = (
        "import sys; from backroom.cli.main import main; main(['text', '--seed', '1']);"
        "assert 'pygame' not in sys.modules"
    )
    terminal = {"COLUMNS": "40", "FORCE_COLOR": "1", "NO_COLOR": "1", "TERM": "xterm"}
    run = python("-c", script, stdin="?\n3\n?\n5\nf\nq\n2\n?\n\n", PYTHONIOENCODING="ascii", **terminal)
    assert (run.returncode, run.stderr) == (0, "") and "\x1b" not in run.stdout
    assert "AS KS QS JS 10S a royal flush" in run.stdout and "-5 chips" in run.stdout
    assert all(line.count("(") == line.count(")") for line in run.stdout.splitlines() if "Fold (f)" in line)
    assert max(len(line.rstrip()) for line in run.stdout.splitlines()) <= 40


def test_other_commands_do_not_load_the_card_room(python):
    run = python("-c", "import sys, backroom.cli.main; print(*sys.modules)")
    assert "backroom.cli" in run.stdout and not re.search(r"card_room|minigames\.", run.stdout)
