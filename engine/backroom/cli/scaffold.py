"""`backroom new`: writes a minigame and its test."""

import keyword
import os
import re
from pathlib import Path

from ..plugins.discovery import Catalog

KINDS = ("turns", "realtime", "cards")
_STARTERS = Path(__file__).with_name("starters")
_TEST = """from backroom.testing import HeadlessWorld, check_minigame


def {test}():
    with HeadlessWorld(strict=True) as world:
        world.open("{name}", seed=1)
{steps}


def test_random_input_finds_no_fault():
    assert check_minigame("{name}", inputs=200) == []
"""
_CONFTEST = '"""Makes pytest put this folder on the path, so that a test can import from minigames/."""\n'
_TESTS = (
    (
        "test_a_flip_pays_what_it_says",
        'world.click("Heads")',
        "assert world.inventory.gold == 95",
        "world.wait_idle()",
        'assert world.inventory.gold == (105 if "+5 gold" in world.texts() else 95)',
    ),
    (
        "test_the_game_ends_with_the_score",
        'world.hold("right", 1)',
        "world.tick_until(lambda: world.results, timeout=30)",
        "assert world.results[0].value > 0",
    ),
    (
        "test_a_card_stays_on_its_pile_and_comes_back_from_anywhere_else",
        'world.drag("Ace of Spades", "Spades")',
        'assert "Cards left: 7" in world.texts()',
        'world.drag("Two of Hearts", (640, 690))',
        'assert "Cards left: 7" in world.texts()',
    ),
)


def write_minigame(name: str, root: Path, catalog: Catalog, kind: str) -> list[Path]:
    """Write its files under `root`, or none. Raises ValueError or OSError, with the reason."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name) or keyword.iskeyword(name):
        raise ValueError(
            f"{name!r} can't be a minigame's name: use lower-case letters, digits and _, as in coin_flip"
        )
    if name.startswith("test_") or name in ("tests", "conftest"):
        raise ValueError(f"{name!r} would be taken for a test; choose another name")
    source, (test, *steps) = (_STARTERS / f"{kind}.py").read_text(encoding="utf-8"), _TESTS[KINDS.index(kind)]
    files = {
        root / "minigames" / f"{name}.py": source.replace("Starter", name.replace("_", " ").title()),
        root / "tests" / f"test_{name}.py": _TEST.format(
            test=test, name=name, steps="\n".join(f"        {step}" for step in steps)
        ),
    }
    for path in (*files, root / "minigames" / name):
        if path.exists() or path.is_symlink():
            raise ValueError(f"{path} already exists; nothing was written")
    if any(entry.name == name for entry in catalog.entries()):
        raise ValueError(
            f"a minigame named {name!r} already exists, and yours would hide it; choose another name"
        )
    if not os.path.lexists(conftest := root / "conftest.py"):
        files[conftest] = _CONFTEST
    for path in files:
        path.parent.mkdir(exist_ok=True)
    for path, text in files.items():
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    return list(files)
