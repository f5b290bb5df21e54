"""A host's own art, the pixel look, and the tables' felts."""

import pygame
import pytest
import soundfile

from backroom import Canvas, Minigame, MinigameOverlayManager, Settings, Theme
from backroom.media.assets import Assets
from backroom.media.audio import Audio
from backroom.testing import HeadlessWorld
from looking import pixels
from minigames.blackjack import TableError, load_table
from playing import WIN, deal, play

TEN = "images/minigames/blackjack/ten_spades.png"
PLAYERS_CARD, BARE_FELT, FIGURE = (292, 242), (470, 240), (88, 88)


def paint(folder, name, size=(5, 7), colour="magenta"):
    (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface(size)
    picture.fill(colour)
    picture.fill("cyan", (0, 0, size[0], 1))
    pygame.image.save(picture, path)


def colours(world, area):
    part = world.screen.subsurface(area)
    return {part.get_at((x, y))[:3] for x in range(part.width) for y in range(part.height)}


@pytest.mark.parametrize("make", [Theme, Theme.pixel])
@pytest.mark.parametrize("size", [(5, 7), (900, 1300)])
def test_a_picture_of_any_size_takes_the_place_of_ours_until_the_theme_changes(world, tmp_path, make, size):
    paint(tmp_path, TEN, size)
    for theme, is_replaced in ((make(), False), (make(art=tmp_path), True), (make(), False)):
        world.overlays.theme = theme
        deal(world, WIN)
        red, green, blue, _ = world.screen.get_at(PLAYERS_CARD)
        assert (min(red, blue) > 250 and green == 0) == is_replaced
        world.overlays.close()


@pytest.mark.parametrize(("smooth", "is_blended"), [(True, True), (False, False)])
def test_scaling_can_do_without_smoothing(world, tmp_path, smooth, is_blended):
    paint(tmp_path, TEN)
    world.overlays.theme = Theme(art=tmp_path, smooth=smooth)
    deal(world, WIN)
    assert (len(colours(world, (290, 210, 4, 40))) > 2) == is_blended


def record(folder, name, seconds):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(folder / name, [0.1, -0.1] * round(22050 * seconds), 44100)


@pytest.mark.parametrize("extension", ["ogg", "mp3", "wav", "flac"])
def test_a_sound_takes_the_place_of_ours_whatever_its_extension(world, tmp_path, caplog, extension):
    record(tmp_path, f"sounds/ui/click.{extension}", 2)
    world.overlays.theme = Theme(art=tmp_path)
    world.open("wheel")
    for name in ("sounds/ui/click.ogg", "sounds/ui/click.mp3"):
        assert world.stage.assets.sound(name).get_length() == pytest.approx(2, abs=0.1)
    assert caplog.messages == []


def test_a_sound_in_two_files_or_in_the_wrong_folder_is_reported(world, tmp_path, caplog):
    for name in ("coin.wav", "sounds/ui/click.mp3", "sounds/ui/click.ogg"):
        record(tmp_path, name, 0.1)
    world.overlays.theme = Theme(art=tmp_path)
    misplaced, doubled = caplog.messages
    assert "It belongs at sounds/ui/coin.ogg" in misplaced and "click.ogg are one sound" in doubled


def test_a_minigames_sounds_and_their_takes_are_found_whatever_their_extension(world, tmp_path):
    for name, seconds in (("hit.ogg", 1), ("hit-2.wav", 2), ("both.ogg", 1), ("both.wav", 1)):
        record(tmp_path, name, seconds)
    assets = Assets(tmp_path)
    assert assets.path("sounds/ui/coin.mp3").name == "coin.ogg"
    assert assets.path("both.wav").name == "both.wav"
    audio = Audio(assets, Settings())
    audio.play("hit.mp3")
    audio.play("hit.mp3")
    audio.close()
    assert sorted(round(clip.get_length()) for clip in assets.cache.sounds.values()) == [1, 2]


def test_backroom_art_puts_no_sound_of_ours_in_front_of_the_hosts(backroom, tmp_path):
    record(tmp_path, "art/sounds/ui/coin.mp3", 0.1)
    assert "left 1 that" in backroom("art", "art").stdout
    assert [path.name for path in tmp_path.glob("art/sounds/ui/coin.*")] == ["coin.mp3"]


@pytest.mark.parametrize("name", [TEN, "sounds/minigames/blackjack/win.ogg", "fonts/bold.json"])
@pytest.mark.parametrize("content", [b"", b"not what it says"])
@pytest.mark.parametrize("has_mixer", [True, False])
def test_a_broken_file_is_refused_when_the_manager_is_made(
    world, tmp_path, monkeypatch, name, content, has_mixer
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_bytes(content)
    if not has_mixer:
        pygame.mixer.quit()
    with pytest.raises(ValueError, match=name.rpartition("/")[2] + " can't be read"):
        MinigameOverlayManager(theme=Theme(art=tmp_path))
    assert bool(pygame.mixer.get_init()) == has_mixer


def test_a_file_in_the_wrong_folder_is_told_its_place(world, tmp_path, caplog):
    paint(tmp_path, "card_back.png")
    MinigameOverlayManager(theme=Theme(art=tmp_path))
    assert "It belongs at images/minigames/blackjack/card_back.png" in caplog.text


def test_a_file_that_replaces_nothing_is_reported_with_the_nearest_name(world, tmp_path, caplog):
    paint(tmp_path, TEN.replace("spades", "spade"))
    (tmp_path / ".DS_Store").write_bytes(b"")
    MinigameOverlayManager(theme=Theme(art=tmp_path))
    [message] = caplog.messages
    assert f"ten_spade.png replaces nothing. Did you mean {TEN}" in message
    with pytest.raises(ValueError, match="must be a folder"):
        world.overlays.theme = Theme(art=tmp_path / "missing")
    assert world.overlays.theme is None


@pytest.mark.parametrize(("flags", "make"), [((), Theme), (("--pixel",), Theme.pixel)])
def test_backroom_art_overwrites_nothing_and_all_its_files_are_taken_back(
    world, backroom, tmp_path, caplog, flags, make
):
    paint(tmp_path / "art", TEN)
    assert "left 1 that" in backroom("art", "art", *flags).stdout
    assert pygame.image.load(tmp_path / "art" / TEN).size == (5, 7)
    assert (tmp_path / "art/sounds/ui/click.ogg").is_file()
    world.overlays.theme = make(art=tmp_path / "art")
    assert caplog.messages == []


def table_colour(world, at, **options):
    world.open("blackjack", **options)
    world.wait_idle()
    colour = world.screen.get_at(at)[:3]
    world.overlays.close()
    return colour


def test_each_table_has_its_own_felt_unless_the_host_sets_one(world):
    tables = ("classic", "vegas", "house", "open", "arcade")
    assert len({table_colour(world, BARE_FELT, table=table) for table in tables}) == 5
    world.overlays.theme = Theme(felt="red")
    [(red, green, blue)] = {table_colour(world, BARE_FELT, table=table) for table in tables}
    assert red > 150 and max(green, blue) < 40


@pytest.mark.parametrize("make", [Theme, Theme.pixel])
def test_the_figure_can_be_left_out(world, make):
    for figure in (True, False):
        world.overlays.theme = make(figure=figure)
        world.open("blackjack")
        world.wait_idle()
        assert any(red > 200 for red, _, _ in colours(world, (*FIGURE, 20, 20))) == figure
        world.overlays.close()


def test_a_table_file_names_its_felt_and_a_bad_one_is_refused(tmp_path):
    (table := tmp_path / "mine.toml").write_text('base = "arcade"\nfelt = " #A01020 "')
    assert (load_table(table).felt, load_table(table).look) == ("#a01020", "pixel")
    table.write_text('felt = "reddish"')
    with pytest.raises(TableError, match='felt must be a colour in quotes, such as "#14594f"'):
        load_table(table)


def is_on_grid(screen, k):
    cells = pygame.transform.scale(screen, (screen.width // k, screen.height // k))
    return pixels(pygame.transform.scale_by(cells, k)) == pixels(screen)


@pytest.mark.parametrize(("theme", "is_pixel"), [(None, True), (Theme(), False)])
def test_arcade_wears_the_pixel_look_unless_the_host_has_a_theme(theme, is_pixel):
    with HeadlessWorld() as world:
        world.overlays.theme = theme
        world.open("blackjack", standalone=True)
        for table, expected in (("Arcade", is_pixel), ("Vegas", False)):
            play(world, "t")
            world.click(table)
            world.wait_idle()
            assert is_on_grid(world.screen, 2) == expected


@pytest.mark.parametrize(
    ("name", "options", "typed"),
    [
        ("blackjack", {"stack": "AS 9H KD 8C"}, "10\n"),
        ("holdem", {"seed": 1}, "\n"),
        ("stud", {"stack": "JS JH"}, "10\n"),
        ("wheel", {}, "10\n"),
        ("lockpick", {}, " "),
        ("fishing", {}, "d"),
        ("brawl", {"mode": "duel", "seed": 1}, "1"),
    ],
)
@pytest.mark.slow(keep=2)
def test_all_that_moves_in_the_pixel_look_keeps_to_the_grid(name, options, typed):
    with HeadlessWorld() as world:
        world.overlays.theme = Theme.pixel()
        world.open(name, standalone=True, **options)
        world.wait_idle()
        world.type(typed)
        for _ in range(20):
            world.tick(0.11)
            assert is_on_grid(world.screen, 2)


def test_the_bitmap_faces_have_latin_with_its_accents_and_the_suits(world):
    world.overlays.theme = Theme.pixel()
    world.open("wheel")
    letters = "".join(map(chr, [*range(32, 127), *range(0xC0, 0x180)])) + "ȘșȚț¿¡€…−×·♠♥♦♣"
    for font in ("regular", "bold"):
        face = world.stage.assets.bitmap_face(f"fonts/{font}.json")
        assert [letter for letter in letters if not face.covers(letter)] == []


def test_letters_that_the_bitmap_face_lacks_come_from_a_font_file_unsmoothed(world):
    world.overlays.theme = Theme.pixel()
    world.open("blackjack", texts={"deal": "Сдать"})
    world.wait_idle()
    [line] = [line for text, line, *_ in world.stage.canvas.painter.lines if text == "Сдать"]
    assert {line.get_at((x, y)).a for x in range(line.width) for y in range(line.height)} == {0, 255}


def test_setting_the_theme_again_reads_its_art_anew(world, tmp_path):
    for colour in ("magenta", "blue"):
        paint(tmp_path, TEN, colour=colour)
        world.overlays.theme = Theme(art=tmp_path, smooth=False)
        deal(world, WIN)
        assert world.screen.get_at(PLAYERS_CARD) == pygame.Color(colour)
        world.overlays.close()


@pytest.mark.parametrize(
    "size", [(1, 1), (64, 36), (255, 191), (700, 200), (1024, 768), (1366, 768)], ids=str
)
@pytest.mark.parametrize("changes", [{}, {"skins": {}, "body_font": "SourceSansPro-Regular.ttf"}])
@pytest.mark.slow(keep=5)
def test_the_pixel_look_plays_on_any_surface(size, changes):
    with HeadlessWorld(size=size, theme=Theme.pixel(**changes)) as world:
        deal(world, WIN)
        play(world, ["s", "f1", "f2", "escape", "escape"])
        assert [(result.gold, result.error) for result in world.results] == [(10, None)]


@pytest.mark.parametrize("make", [Theme, Theme.pixel])
def test_each_suit_has_a_shape_of_its_own_in_either_look(make):
    shapes = set()
    for suit in "♠♥♦♣":
        canvas, screen = Canvas(theme=make()), pygame.Surface((1280, 720))
        canvas.begin(screen.size)
        canvas.text(f"A{suit}", (640, 360), width=60)
        canvas.paint(screen)
        shapes.add(pixels(screen))
    assert len(shapes) == 4


def test_a_hosts_small_picture_fills_its_place_in_the_pixel_look(world, tmp_path):
    paint(tmp_path, "images/minigames/blackjack/god_of_wind_background.png", (320, 180))
    world.overlays.theme = Theme.pixel(art=tmp_path)
    assert table_colour(world, (60, 40)) == table_colour(world, (600, 320)) == (255, 0, 255)


def test_a_small_title_is_spaced_as_a_large_one_is(world):
    def width_in_units():
        world.tick()
        line = next(line[1] for line in world.stage.canvas.painter.lines if line[0] == "Pairs Blackjack")
        return line.width / world.stage.canvas.painter.scale

    world.open(Minigame("Pairs Blackjack", lambda stage: None))
    small = width_in_units()
    world.resize((2560, 1440))
    assert small == pytest.approx(width_in_units(), rel=0.01)
