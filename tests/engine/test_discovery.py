import esper
import pytest

from backroom import UI, Catalog, Minigame, open_select_menu
from backroom.testing import HeadlessWorld, check_minigame
from playing import shows


def source(title, body="pass", declare=""):
    return (
        f"import esper\nfrom backroom import *\n\ndef build(stage):\n    {body}\n\n"
        f"MINIGAME = Minigame(title={title!r}, build=build, {declare})\n"
    )


def test_a_dropped_file_gets_the_overlay_gold_help_and_sound(drop_in):
    drop_in(
        "dice.py",
        source("Dice", "stage.ui.button('Roll', lambda: stage.stake(5).settle(0))", "help='Roll it.'"),
    )
    with HeadlessWorld() as world:
        world.open("dice")
        world.press("enter")
        world.press("f1")
        assert {"Dice", "Gold: 95", "Roll it.", "Sound"} <= set(world.texts())


def test_a_package_finds_its_own_modules_and_assets(drop_in, world):
    drop_in("dice/faces.py", "WORDS = 'Six faces'")
    body = "from .faces import WORDS; stage.ui.label(WORDS); stage.ui.picture('die.png', (80, 80))"
    folder = drop_in("dice/__init__.py", source("Dice", body, "assets=['die.png']")).parent
    world.screenshot(folder / "die.png")
    with HeadlessWorld() as other:
        other.open("dice")
        assert "Six faces" in other.texts()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("MINIGAME = (", "SyntaxError"),
        ("import nowhere\nMINIGAME = 1", "No module named 'nowhere' (line 1)"),
        ("raise SystemExit\nMINIGAME = 1", "SystemExit"),
        ("raise RuntimeError('never run')", "no MINIGAME"),
        ("MINIGAME = 'dice'", "must be a Minigame"),
        (source(""), "needs title"),
        (source("Dice", declare="assets=['gone.png']"), "'gone.png' is missing"),
    ],
)
def test_a_broken_file_is_reported_with_its_cause_and_the_others_load(drop_in, text, cause):
    broken = drop_in("broken.py", text)
    catalog = Catalog([drop_in("sound.py", source("Sound")).parent])
    assert {"sound", "blackjack"} <= {entry.name for entry in catalog.entries()}
    [problem] = catalog.problems()
    assert problem.file == str(broken) and cause in problem.cause
    with pytest.raises(ValueError, match=r"broken\.py"):
        catalog.get("broken")


def test_two_of_one_name_are_reported(drop_in):
    drop_in("dice/__init__.py", source("Package"))
    catalog = Catalog([drop_in("dice.py", source("Module")).parent])
    assert catalog.get("dice").minigame.title == "Package"
    assert "is taken by" in catalog.problems()[0].cause


def test_a_hosts_minigame_overrides_ours_in_that_host_only(drop_in):
    catalog = Catalog([drop_in("blackjack.py", source("Mine")).parent])
    assert (catalog.get("blackjack").minigame.title, catalog.get("blackjack").overrides) == ("Mine", True)
    assert Catalog().get("blackjack").minigame.title == "Blackjack"


@pytest.mark.parametrize("regular", [False, True])
def test_a_hosts_own_folder_is_found_beside_ours_with_or_without_an_init(drop_in, python, regular):
    drop_in("dice.py", "from minigames.rules import TITLE\n" + source("x").replace("'x'", "TITLE"))
    drop_in("rules.py", "TITLE = 'Dice'")
    if regular:
        drop_in("__init__.py", "")
    script = (
        "import backroom; c = backroom.Catalog(); print(c.get('dice').minigame.title, c.get('wheel').name)"
    )
    assert python("-c", script + "; from minigames.blackjack import Blackjack").stdout.endswith(
        "Dice wheel\n"
    )


def test_an_entry_point_is_found_and_cannot_take_a_name(tmp_path, monkeypatch):
    (tmp_path / "darts_plugin.py").write_text(source("Darts"))
    (info := tmp_path / "darts-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: darts\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[backroom.minigames]\ndarts = darts_plugin\nwheel = darts_plugin:MINIGAME\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    catalog = Catalog()
    assert catalog.get("darts").minigame.title == "Darts"
    assert [problem.name for problem in catalog.problems()] == ["wheel"]


def test_a_host_chooses_what_is_offered():
    with HeadlessWorld(offered=["wheel"]) as world:
        assert [entry.name for entry in world.overlays.catalog.entries()] == ["wheel"]
        with pytest.raises(ValueError, match="on offer"):
            world.overlays.request("blackjack")


def test_the_select_menu_pages_through_many_and_shows_what_did_not_load(drop_in):
    for number in range(20):
        drop_in(f"z{number:02}.py", source(f"Game {number}"))
    drop_in("broken.py", "MINIGAME = 1 / 0")
    with HeadlessWorld() as world:
        world.ui = UI()
        open_select_menu(world.ui, world.overlays)

        def click(label):
            world.ui.draw(world.screen, 0)
            world.click(label)
            for event in world.host_events:
                world.ui.handle(event)
            world.host_events.clear()
            world.ui.draw(world.screen, 0)

        click("Previous")
        assert "Game 19" in world.labels() and "Blackjack" not in world.labels()
        click("Not loaded (1)")
        assert shows(world, "broken.py") and shows(world, "ZeroDivisionError")


def leak_a_context(stage):
    here = esper.current_world
    esper.switch_world("stray")
    esper.switch_world(here)


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda stage: stage.ui.button("Go", lambda: 1 / 0), "ZeroDivisionError"),
        (lambda stage: stage.ui.button("Go", lambda: stage.stake(1)), "stays open"),
        (lambda stage: stage.ui.button("Go", lambda: stage.audio.play("gone.ogg")), "'gone.ogg' is missing"),
        (lambda stage: (stage.on_save(lambda: 1), stage.saved and 1 / 0), "ZeroDivisionError"),
        (leak_a_context, "Leaked esper contexts: 'stray'"),
    ],
)
def test_check_finds_each_kind_of_fault(build, words):
    faults = check_minigame(Minigame("Suspect", build), inputs=300)
    if "stray" in esper.list_worlds():
        esper.delete_world("stray")
    assert words in faults[0]


def test_check_finds_a_handler_left_in_another_context():
    def build(stage):
        here = esper.current_world
        esper.switch_world("default")
        esper.set_handler("spy", build)
        esper.switch_world(here)

    faults = check_minigame(Minigame("Spy", build), inputs=10)
    esper.remove_handler("spy", build)
    assert faults == ["Leaked esper handlers: 'spy'."]


def test_a_file_that_only_mentions_the_name_is_not_run(drop_in, tmp_path):
    drop_in("tool.py", 'MINIGAMES = [open("ran", "w")]  # no MINIGAME here')
    with HeadlessWorld() as world:
        assert "no MINIGAME" in world.overlays.catalog.problems()[0].cause and not (tmp_path / "ran").exists()
