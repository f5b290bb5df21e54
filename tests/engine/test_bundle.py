"""Which files a shipped game carries."""

import shutil
import subprocess
import sys
import sysconfig

import pytest

from backroom.freezing import bundle
from backroom.freezing.bundle import Selection, read_selection, require_shipped, shipped_files

PLAY = """
import sys
sys.path.append(sys.argv[1])
from backroom.testing import HeadlessWorld
with HeadlessWorld() as world:
    world.open(sys.argv[2])
    world.wait_idle()
    names = [entry.name for entry in world.overlays.catalog.entries()]
print(names, sorted({"rich", "pygments", "PIL", "filelock", "platformdirs"} & set(sys.modules)))
"""


def shipped(folder, setting):
    (folder / "pyproject.toml").write_text(f"[tool.backroom]\n{setting}")
    return {str(place) for place in shipped_files([folder], read_selection(folder))}


def has(places, part):
    return any(part in place for place in places)


def test_with_no_setting_all_goes_in_but_the_town_and_the_command_line(tmp_path):
    assert read_selection(tmp_path) == Selection()
    places = shipped(tmp_path, "")
    assert {"minigames/wheel.py", "backroom/overlay/manager.py", "backroom/assets/FONT-LICENSE.txt"} <= places
    unwanted = ("/town/", "/cli/", "/commands/", "/_text/", "/testing/", "__pycache__")
    assert [part for part in unwanted if has(places, part)] == []


def test_the_setting_is_found_above_the_games_folder(tmp_path):
    shipped(tmp_path, 'minigames = ["wheel"]')
    assert read_selection(tmp_path / "src") == Selection(minigames=["wheel"])


def test_a_minigame_that_is_left_out_takes_its_assets_with_it_unless_another_uses_them(tmp_path):
    wheel, poker = (shipped(tmp_path, f'minigames = ["{name}"]') for name in ("wheel", "holdem"))
    assert not any(has(wheel, part) for part in ("holdem", "ace_spades", "blackjack-bgm"))
    assert has(wheel, "wheel/rim.png") and has(wheel, "blackjack/win.ogg")
    assert has(poker, "ace_spades") and not has(poker, "wheel")
    assert not any(place.startswith("minigames/blackjack") for place in poker)


def test_the_hosts_minigames_always_go_in_with_what_they_use(tmp_path):
    (tmp_path / "minigames").mkdir()
    (tmp_path / "minigames/snap.py").write_text("from backroom import CardTable")
    for setting in ("minigames = []", 'minigames = ["snap"]'):
        places = shipped(tmp_path, setting)
        assert "minigames/snap.py" in places and has(places, "ace_spades") and not has(places, "brawl")


@pytest.mark.parametrize(
    ("setting", "kept"), [("", "de fr"), ('languages = ["en", "fr"]', "fr"), ("languages = []", "")]
)
def test_only_the_named_languages_go_in(tmp_path, monkeypatch, setting, kept):
    (folder := tmp_path / "engine/translations").mkdir(parents=True)
    for code in ("de", "fr"):
        (folder / f"{code}.json").write_text("{}")
    monkeypatch.setattr(bundle, "ENGINE", folder.parent)
    places = {place for place in shipped(tmp_path, setting) if "translations" in place}
    assert places == {f"backroom/translations/{code}.json" for code in kept.split()}


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ('minigames = ["blackjak"]', "'blackjak', which is no minigame. Did you mean blackjack"),
        ('languages = ["klingon"]', "'klingon', which is no language"),
        ('minigames = "blackjack"', "pyproject.toml: minigames .* must be a list"),
        ("minigame = []", "no key 'minigame'. Did you mean minigames"),
        ("minigames = [", "pyproject.toml: "),
    ],
)
def test_a_bad_setting_is_refused(tmp_path, setting, message):
    with pytest.raises(ValueError, match=message):
        shipped(tmp_path, setting)


def test_importing_a_minigame_that_is_left_out_is_refused(tmp_path):
    files = shipped_files([tmp_path], Selection(minigames=["wheel"]))
    require_shipped(["minigames", "minigames.wheel.MINIGAME", "minigames._table", "brawl"], files)
    with pytest.raises(ValueError, match=r"imports minigames\.brawl"):
        require_shipped(["minigames.brawl.rules"], files)


@pytest.mark.parametrize("name", ["blackjack", "brawl", "fishing", "holdem", "lockpick", "stud", "wheel"])
@pytest.mark.slow(keep=1)
def test_each_minigame_opens_from_its_files_alone_without_the_command_lines_libraries(tmp_path, name):
    for place, file in shipped_files([], Selection(minigames=[name])).items():
        (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, tmp_path / place)
    shutil.copytree(bundle.ENGINE / "testing", tmp_path / "backroom/testing")
    # Without site, an editable install's folders stay off the path.
    libraries = sysconfig.get_path("purelib")
    command = [sys.executable, "-S", "-c", PLAY, libraries, name]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert run.stdout.splitlines()[-1:] == [f"['{name}'] []"], run.stderr
