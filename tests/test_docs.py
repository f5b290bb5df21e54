"""The examples and all code in the docs run, and the docs and the code agree on what is public."""

import ast
import importlib
import inspect
import re
import shlex
from pathlib import Path

import pytest

from tools import reference, tutorial

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
RUN_HOST = ROOT / "tests/support/run_host.py"
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
PUBLIC = [
    "backroom",
    "backroom.cards",
    "backroom.testing",
    "minigames.blackjack",
    "minigames.blackjack.events",
    "minigames.holdem",
]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.mark.parametrize(
    ("number", "words"),
    [
        ("01", "110 gold"),
        ("02", "harbour with 110"),
        ("03", "110 credits and ['fuel_cell']"),
        ("04", "opens the gate"),
        ("05", "110 gold"),
        ("10", "110 gold"),
    ],
)
@pytest.mark.slow(keep=2)
def test_each_example_plays_a_hand(python, number, words):
    [example] = (ROOT / "examples").glob(f"{number}_*.py")
    run = python(RUN_HOST, example, **UNSEEN)
    assert words in run.stdout, run.stderr


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if blocks(p, "(?:python|console)") and p.stem != "tutorial"],
    ids=lambda page: page.name,
)
@pytest.mark.slow(keep=2)
def test_a_pages_code_runs(page, python, backroom, drop_in, tmp_path):
    script, runs = "", []
    for block in blocks(page, "toml"):
        (tmp_path / block.split()[1]).write_text(block)
    for block in blocks(page, "python"):
        if dropped := re.match(r"# minigames/(\w+)\.py", block):
            drop_in(f"{dropped[1]}.py", block)
            runs.append(backroom("check", dropped[1], "--inputs", "150"))
        else:
            script += block
    (tmp_path / "test_page.py").write_text(script, encoding="utf-8")
    if script:
        runner = ["-m", "pytest"] if "def test_" in script else [RUN_HOST]
        runs.append(python(*runner, "test_page.py", **UNSEEN))
    for block in blocks(page, "console"):
        runs += [
            backroom(*shlex.split(line)) for line in re.findall(r"^\$ backroom (.*)", block, re.MULTILINE)
        ]
    assert runs and [run.stdout + run.stderr for run in runs if run.returncode] == []


@pytest.mark.slow
def test_the_tutorial_can_be_followed(tmp_path):
    _, blackjack, quest, cups, _, tests, check = tutorial.follow(tmp_path, tmp_path / "pictures")
    assert re.search(r"name='blackjack', gold=-?10, .*error=None", blackjack)
    assert "'cellar_key': 1" in quest and "cellar_key" not in blackjack
    assert "name='cups', gold=10" in cups
    assert "2 passed" in tests and check in (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    assert len(list((tmp_path / "pictures").iterdir())) == 5


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    def headings(path):
        titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]

    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists() and (not heading or heading in headings(target)), f"{file}#{heading}"


def test_the_page_of_errors_quotes_the_engine():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "engine").rglob("*.py")]
    said = "".join(str(n.value) for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant))
    quotes = re.findall(r"^\| `([^`]+)` \|", (ROOT / "docs/errors.md").read_text("utf-8"), re.MULTILINE)
    assert quotes and [part for quote in quotes for part in quote.split(" … ") if part not in said] == []


def test_the_reference_is_not_stale():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "run: python -m tools.reference"


def test_the_reference_has_the_guides_names_first_and_repeats_no_inherited_method():
    page = reference.PAGE.read_text(encoding="utf-8")
    assert page.index("### Theme\n") < page.index("### CardDealt\n") < page.index("### ScreenBlur\n")
    assert page.count("- `slider(") == page.count("- `tick_until(") == page.count("- `portrait:") == 1


def test_every_public_name_has_a_docstring():
    things = [each for listed in reference.sections().values() for each in listed]
    calls = [each for thing in things for each in reference.members(thing) if reference.is_call(each)]
    assert [each.path for each in (*things, *calls) if not each.docstring] == []


def test_every_public_name_and_member_is_in_the_reference():
    words = set(
        re.findall(
            r"\w+",
            reference.PAGE.read_text(encoding="utf-8"),
        )
    )
    missing = []
    for module in map(importlib.import_module, PUBLIC):
        for name in module.__all__:
            thing = getattr(module, name)
            members = []
            if isinstance(thing, type) and not hasattr(thing, "__members__"):
                engines = inspect.getsource(thing).partition("# The rest is for the engine.")[2]
                members = [*vars(thing), *getattr(thing, "__dataclass_fields__", ())]
                members = [each for each in members if f"def {each}(" not in engines]
            missing += [f"{name}.{each}" for each in (name, *members) if each[0] != "_" and each not in words]
    assert missing == []


def test_the_town_the_minigames_and_the_examples_import_only_public_names():
    private = []
    for path in (
        each for folder in ("game", "minigames", "examples") for each in (ROOT / folder).rglob("*.py")
    ):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if (
                isinstance(node, ast.ImportFrom)
                and not node.level
                and node.module.split(".")[0] == "backroom"
                # import-linter keeps this to the commands.
                and not node.module.startswith("backroom.cli.")
            ):
                public = importlib.import_module(node.module).__all__ if node.module in PUBLIC else ()
                private += [f"{path.name}: {alias.name}" for alias in node.names if alias.name not in public]
            elif isinstance(node, ast.Attribute) and re.match(r"_[a-z]", node.attr):
                owner = ast.unparse(node.value)
                private += [f"{path.name}: {owner}.{node.attr}"] * bool(
                    re.search(r"(stage|overlays|ui|canvas)$", owner)
                )
    assert private == []


def test_the_engine_names_no_minigame_but_in_the_paths_of_the_shared_cards_and_sounds():
    names = "|".join(
        path.stem for path in (ROOT / "minigames").glob("[a-z]*") if path.stem not in ("wheel", "py")
    )
    assert [
        path.name
        for path in (ROOT / "engine").rglob("*.py")
        if re.search(names, re.sub(r"minigames/blackjack|blackjack-bgm", "", path.read_text("utf-8").lower()))
    ] == []


def test_only_the_engines_ecs_calls_esper():
    files = [path for folder in ("engine", "minigames") for path in (ROOT / folder).rglob("*.py")]
    used = {
        f"{path.name}: {node.attr}"
        for path in files
        if path.parent.name != "ecs"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "esper" and node.attr != "Processor"
    }
    assert used == set()
