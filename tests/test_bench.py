"""The benchmark times the screens that it names."""

import json
from pathlib import Path

import pytest

WALK = """
import json
from tools.bench.frames import SCREENS, Host, reach
host, seen = Host((640, 360)), {}
for what, *way in SCREENS:
    reach(host, *way)
    host.frame()
    seen[what] = "\\n".join(host.overlays.slot.session.stage.ui.canvas.texts)
    host.overlays.close()
print(json.dumps(seen))
"""
WORDS = {
    "Blackjack, betting": "Bet: 25",
    "Blackjack, the player's turn": "You: 16",
    "Blackjack, with the host's dealer": "Mara",
    "Blackjack, the result": "YOU WIN!",
    "Blackjack, insurance": "Insurance?",
    "Blackjack, four hands": "Bet: 10\n" * 4,
    "Blackjack, coach and count": "True count",
    "Blackjack, the table picker": "Choose a table",
    "Help": "How to play",
    "Settings": "Reduced motion",
    "Hold'em, the player's turn": "Your turn",
    "Hold'em, a showdown": "with a full house",
    "Stud, with the coach": "Average result",
    "the wheel": "Try your luck",
    "the lockpick, sweeping": "Pins set",
    "fishing": "Cast",
    "Brawl, the story": "Skip",
    "Brawl, the menu": "Pick your fight",
    "Brawl, the stake": "Name your stake",
    "Brawl, a fight": "3 of 21",
    "Brawl, a pile": "Your deck",
}


@pytest.mark.slow
def test_the_keys_of_each_screen_at_rest_lead_to_it(python):
    run = python("-c", WALK, PYTHONPATH=str(Path(__file__).parents[1]), PYGAME_HIDE_SUPPORT_PROMPT="1")
    assert run.returncode == 0, run.stderr
    seen = json.loads(run.stdout)
    assert list(seen) == list(WORDS)
    for what, words in WORDS.items():
        assert words in seen[what], what
