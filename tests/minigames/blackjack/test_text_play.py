import errno
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from minigames._text.balances import BalanceFile
from minigames.blackjack import load_table
from minigames.blackjack.texts import plain_text
from minigames.blackjack.wording import explain_table
from playing import LOSE, WIN


@pytest.fixture
def text(backroom):
    return lambda answers, *arguments, **variables: backroom(
        "blackjack", "text", *arguments, stdin=answers, **variables
    )


def test_it_starts_from_a_menu_and_asks_again_after_bad_answers(text):
    run = text("9\n[bold]\nclassic\nten\n0\n101\n10\nd\ns\nq\n", "--stack", WIN, PYTHONIOENCODING="utf-8")
    for words in (
        "'9' is not one",
        "'[bold]' is not one",
        "'ten' is not a bet",
        "at least 1",
        "more than",
        "'d' is not",
    ):
        assert words in run.stdout
    assert "?? 8♣" in run.stdout and "You leave with 110 chips" in run.stdout
    assert (run.returncode, run.stderr) == (0, "")


def test_the_end_of_input_stands_and_the_balance_is_kept_for_the_next_run(text):
    assert "You leave with 70 chips" in text("30\n", "--table", "classic", "--stack", LOSE).stdout
    assert "You have 70 chips" in text("", "--table", "classic").stdout
    assert "You have 200 chips" in text("", "--table", "arcade").stdout


def test_a_version_1_file_of_balances_opens(text, tmp_path):
    (tmp_path / "saves").mkdir()
    shutil.copy(
        Path(__file__).parents[2] / "samples/blackjack-text-1.json", tmp_path / "saves/blackjack-text.json"
    )
    assert "110" in text("", "--table", "classic").stdout


def test_a_broke_player_gets_a_new_purse(text):
    assert "here is a new purse" in text("100\ns\n", "--table", "classic", "--stack", LOSE).stdout


def test_damaged_balances_are_set_aside(text, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/blackjack-text.json").write_text("{oops")
    run = text("", "--table", "classic")
    assert "damaged" in run.stderr and "You have 100 chips" in run.stdout
    assert (tmp_path / "saves/blackjack-text.json.damaged-1").read_text() == "{oops"


def test_colour_and_suits_give_way_where_they_cannot_show(text):
    arguments = ("10\n", "--table", "classic", "--stack", WIN)
    # Windows colours a console by calls, which a pipe does not carry.
    if sys.platform != "win32":
        assert "\x1b[" in text(*arguments, FORCE_COLOR="1", TERM="xterm", NO_COLOR=None).stdout
    plain = text(*arguments, FORCE_COLOR="1", NO_COLOR="1", PYTHONIOENCODING="ascii").stdout
    assert "\x1b" not in plain and "10S 9D" in plain


@pytest.mark.parametrize(("table", "button"), [("vegas", "Count"), ("open", "Watch")])
def test_help_leaves_out_the_buttons_of_the_screen(text, table, button):
    assert button in str(explain_table(load_table(table), plain_text, count=True))
    said = text("?\n", "--table", table).stdout
    assert "This table" in said and button not in said


def test_lines_break_between_words_in_a_narrow_terminal(text):
    def said(**variables):
        return text("5\n?\n10\ns\n", "--stack", WIN, **variables).stdout

    narrow = said(COLUMNS="40", FORCE_COLOR="1", NO_COLOR="1", TERM="xterm")
    assert narrow.split() == said(COLUMNS="500", BACKROOM_SAVE_DIR="other").split()
    assert max(len(line.rstrip()) for line in narrow.splitlines()) <= 40


def test_a_bot_plays_the_same_cards_for_the_same_seed(text):
    first, second = (
        text("", "--bot", "hit-below-19", "--seed", "4", "--stack", "TS 9H 8D 8C 2H") for _ in range(2)
    )
    assert first.stdout == second.stdout and first.stdout.count("Nothing was staked") == 10
    assert first.stdout.index("Bot: Hit") < first.stdout.index("Bot: Stand")


@pytest.mark.parametrize("arguments", [("--table", "vegs"), ("--stack", "ZZ"), ("--bot", "cheat")])
def test_bad_arguments_exit_2_with_the_cause(text, arguments):
    run = text("", *arguments)
    assert run.returncode == 2 and arguments[1] in run.stderr and "Traceback" not in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_ctrl_c_and_a_kill_both_stand(ending):
    command = [
        sys.executable,
        "-m",
        "backroom",
        "blackjack",
        "text",
        "--table",
        "classic",
        "--stack",
        WIN,
    ]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(command, **pipes, preexec_fn=hear_ctrl_c) as process:
        process.stdin.write(b"10\n")
        process.stdin.flush()
        said = b""
        while b"Stand (s)?" not in said:
            said += process.stdout.read1() or pytest.fail(f"it ended early: {said}")
        process.send_signal(getattr(signal, ending))
        assert (
            process.wait(20) == (0 if ending == "SIGINT" else -signal.SIGKILL) and not process.stderr.read()
        )
        assert (b"You leave with 110 chips" in process.stdout.read()) == (ending == "SIGINT")
    assert BalanceFile().balance("classic") == 110


def test_a_balance_that_could_not_be_kept_once_is_kept_the_next_time(monkeypatch, capsys):
    def refuse(*_):
        raise OSError(errno.EIO, "Busy")

    purses = BalanceFile()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        purses.keep("classic", 90)
        purses.keep("classic", 80)
    purses.keep("classic", 110)
    assert BalanceFile().balance("classic") == 110 and capsys.readouterr().err.count("Busy") == 1


def test_games_that_write_at_once_keep_each_others_balances(capsys):
    def play(table):
        purses = BalanceFile()
        for balance in range(30):
            purses.keep(table, balance)
            assert purses.balance(table) == balance

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, ["classic", "vegas"]))
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("folder", ["loop/saves", "~no-such-user/saves"])
@pytest.mark.skipif(os.name == "nt", reason="needs links and ~user")
def test_a_save_folder_that_leads_nowhere_is_named_and_play_goes_on(backroom, tmp_path, folder):
    (tmp_path / "loop").symlink_to("loop")
    run = backroom("blackjack", "text", "--table", "classic", stdin="5\ns\nq\n", BACKROOM_SAVE_DIR=folder)
    assert run.returncode == 0 and "You can play on" in run.stderr and "You leave with" in run.stdout
