"""`backroom new`: writes a minigame and its test."""

import keyword
import re
from pathlib import Path

from backroom import Catalog

_MINIGAME = '''"""{title}: call heads or tails, for double or nothing."""

from backroom import Minigame, Stage

STAKE = 5


def build(stage: Stage) -> None:
    message = stage.ui.label("Heads or tails?", style="title")

    def flip(call: str) -> None:
        wager = stage.stake(STAKE)
        side = stage.random.choice(["Heads", "Tails"])

        def show() -> None:
            message.text = f"{{side}}: you {{'win' if side == call else 'lose'}}!"

        message.text = "The coin is in the air…"
        stage.timeline.add(0.6, done=show)
        # The payout waits for the animation queued above, so the purse gives nothing away.
        wager.settle(2 * STAKE if side == call else 0)
        stage.record("won" if side == call else "lost")

    stage.ui.label(f"Each flip stakes {{STAKE}}.")
    calls = stage.ui.row()
    calls.button("Heads", lambda: flip("Heads"), key="h", style="go")
    calls.button("Tails", lambda: flip("Tails"), key="t", style="go")


MINIGAME = Minigame(
    title="{title}",
    description="Call heads or tails, for double or nothing.",
    build=build,
    for_gold=True,
)
'''

_TEST = """from backroom.testing import check_minigame


def test_a_flip_pays_what_it_says(headless_world):
    world = headless_world
    world.open("{name}", seed=1)
    world.click("Heads")
    assert world.inventory.gold == 95
    world.wait_idle()
    assert world.inventory.gold == (105 if "Heads: you win!" in world.texts() else 95)


def test_random_input_finds_no_fault():
    assert check_minigame("{name}", inputs=200) == []
"""


def write_minigame(name: str, root: Path, catalog: Catalog) -> list[Path]:
    """Write both files under `root`, or neither. Raises ValueError or OSError, with the reason."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name) or keyword.iskeyword(name):
        raise ValueError(
            f"{name!r} can't be a minigame's name: use lower-case letters, digits and _, as in coin_flip"
        )
    if name.startswith("test_") or name in ("tests", "conftest"):
        raise ValueError(f"{name!r} would be taken for a test; choose another name")
    files = {root / "minigames" / f"{name}.py": _MINIGAME, root / "tests" / f"test_{name}.py": _TEST}
    taken = [entry.file for entry in catalog.entries() if entry.name == name]
    for path in (*files, root / "minigames" / name, *taken):
        if path.exists() or path.is_symlink():
            raise ValueError(f"{path} already exists; nothing was written")
    for path in files:
        path.parent.mkdir(exist_ok=True)
    for path, template in files.items():
        with path.open("x", encoding="utf-8") as file:
            file.write(template.format(name=name, title=name.replace("_", " ").title()))
    return list(files)
