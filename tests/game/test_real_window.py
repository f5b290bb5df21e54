"""The real program, in a real window, under real keys and clicks."""

import json
import subprocess
import sys
import time

import pytest

from desktop import desktop, needs_x

pytestmark = needs_x


@pytest.fixture
def screen(tmp_path):
    with desktop(tmp_path) as screen:
        yield screen


@pytest.mark.parametrize("audio", ["dummy", "none-such"])
@pytest.mark.slow
def test_the_main_job_in_a_real_window_with_and_without_an_audio_device(screen, save, audio):
    env, xdotool = screen.env | {"SDL_AUDIODRIVER": audio}, screen.xdotool

    def until(holds, trying=""):
        """Wait for the save to show something, meanwhile trying an input that does no harm if it is early."""
        for _ in range(200):
            if save.exists() and holds(state := json.loads(save.read_text())):
                return state
            if trying:
                xdotool(trying)
            time.sleep(0.2)
        pytest.fail(f"the save never came to show it: {save.exists() and save.read_text()[:600]}")

    with subprocess.Popen(
        [sys.executable, "-m", "backroom", "--save", save], env=env, stderr=subprocess.PIPE
    ) as game:
        try:
            screen.focus_window()
            until(lambda state: state["started"], "key Return")
            xdotool("key grave type", "stack TS 9H 9D 8C")
            xdotool("key Return Escape")
            until(lambda state: state["player"]["position"][1] < 370, "keyup Up keydown Up")
            xdotool("keyup Up key e")
            until(lambda state: state["minigames"]["round"], "key Return")
            xdotool("key 2 5 Return")
            until(lambda state: state["player"]["gold"] == 75)
            until(lambda state: state["player"]["gold"] == 125, "mousemove 740 682 click 1")
            xdotool("key Escape")
            state = until(lambda state: not state["minigames"]["round"])
            assert state["player"]["items"] == {"standard_arrow": 1}
            # Enter presses Play Blackjack only if the shop has opened again.
            until(lambda state: state["minigames"]["round"], "key Return")
            game.terminate()
            assert game.wait(20) == 0 and b"Traceback" not in game.stderr.read()
        finally:
            game.kill()


def test_play_opens_one_minigame_and_ends_when_it_is_left(screen, tmp_path):
    command = [sys.executable, "-m", "backroom", "play", "wheel"]
    with subprocess.Popen(
        command, env=screen.env | {"SDL_AUDIODRIVER": "dummy"}, stderr=subprocess.PIPE
    ) as game:
        try:
            screen.focus_window()
            for _ in range(100):
                if game.poll() is None:
                    screen.xdotool("key Escape")
                    time.sleep(0.3)
            assert game.poll() == 0 and b"Traceback" not in game.stderr.read()
        finally:
            game.kill()
    assert [path.name for path in (tmp_path / "saves").iterdir()] == ["play.json"]
