"""A slip in any public argument is refused where it is made, with a message that names it."""

import shutil

import pygame
import pytest

from backroom import (
    Assets,
    BetField,
    CardDragging,
    CardTable,
    Command,
    InventoryComponent,
    Minigame,
    MinigameOverlayManager,
    Settings,
    Theme,
)
from backroom.testing import HeadlessWorld

EMPTY = Minigame("Empty", lambda stage: None)
NAMES = {
    each.__name__: each for each in (Assets, BetField, CardDragging, CardTable, Command, InventoryComponent)
}
NAMES |= {each.__name__: each for each in (Minigame, MinigameOverlayManager, Settings, Theme, HeadlessWorld)}
SLIPS = {
    'overlays.records("blackjak")': "Did you mean blackjack",
    'MinigameOverlayManager(folders=["minigame"])': "Did you mean minigames",
    'Assets("minigame")': "not a folder",
    'MinigameOverlayManager(free_cursor="no")': "free_cursor is True or False",
    'MinigameOverlayManager(options={"wheel": 5})': "a dict for each minigame",
    'MinigameOverlayManager(item_names={"ruby": 5})': "the item 'ruby'",
    'MinigameOverlayManager(item_names=["ruby"])': "item_names is a dict",
    'overlays.request("wheel", standalone="false")': "standalone is True or False",
    'overlays.request("wheel", on_close=lambda: 0)': "on_close must be a function that takes",
    'overlays.request("blackjack", count="no")': "takes a value like False",
    'overlays.request("blackjack", table="vegas", min_bet=600)': "whose limit is 500",
    'overlays.restore(overlays.snapshot(), on_close="save")': "on_close must be a function",
    'overlays.play(None, world.screen, table="vegas")': "takes no table",
    'overlays.play("wheel", world.screen, shown_at="all")': "shown_at is a pygame.Rect",
    "overlays.palyer = None": "Did you mean player",
    "overlays.on_close = print": "no attribute 'on_close'",
    'overlays.player = "hero"': "an esper entity or a Wallet",
    'overlays.catalog = ["wheel"]': "catalog is a Catalog",
    'overlays.settings.speed = "quick"': "no speed 'quick'",
    "overlays.settings.mute = True": "Did you mean muted",
    'overlays.settings.muted = "false"': "muted is True or False",
    "Settings(music_volume=50)": "from 0 to 1",
    'Theme(skins={"pannel": "images/ui/panel.png"})': "Did you mean panel",
    'Theme(figure="no")': "Theme.figure is True or False",
    'Theme(space="6")': "Theme.space",
    "Theme(body_font=None)": "Theme.body_font takes the name of a file",
    'InventoryComponent(stack_limit="9")': "stack_limit",
    'Minigame("A", print, for_gold="no")': "for_gold is True or False",
    'Minigame("A", print, check_options="check")': "check_options must be a function",
    'Command("a", lambda args: "")': "takes (terminal, args)",
    "world.terminal.register(print)": "takes a Command",
    'HeadlessWorld(strict="no")': "strict is True or False",
    'stage.ui.button("Go", print, pad="b")': "no pad button 'b'",
    'stage.ui.button("Go", print, enabled="false")': "enabled is True or False",
    'stage.ui.button("Go", print, overprint="coin.png")': "overprint must be a function",
    'stage.ui.label("A", visible="no")': "visible is True or False",
    'stage.ui.label("A", align="centre")': "Did you mean center",
    'stage.ui.row(skin="pannel")': "Did you mean panel",
    'stage.ui.column(direction="across")': "no direction 'across'",
    'stage.ui.dialog(on_cancel="close")': "on_cancel must be a function",
    'stage.canvas.text("A", (0, 0), align="middle")': "no align 'middle'",
    'stage.canvas.skin("go", (0, 0, 9, 9), state="pressed")': "no state 'pressed'",
    'stage.timeline.add(1, done="show")': "are functions",
    "stage.timeline.then(None)": "then takes a function",
    'stage.stake(1, can_win="no")': "can_win is True or False",
    'BetField(stage, print, fixed="no")': "fixed is True or False",
    "BetField(stage, print, chips=[1, 2.5])": "a chip must be a whole number",
    'CardTable(stage).put(None, "hand", face_up="0")': "face_up is True or False",
    "CardDragging(stage, CardTable(stage), can_drop=lambda sprite: 1)": "takes (sprite, zone)",
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_refused(drop_in, slip):
    with HeadlessWorld(size=(64, 36), render=False) as world:
        if "stage" in slip:
            world.open(EMPTY)
        names = {"world": world, "overlays": world.overlays, "stage": "stage" in slip and world.stage}
        with pytest.raises((ValueError, TypeError, AttributeError)) as refusal:
            exec(slip, NAMES | names)
    assert SLIPS[slip] in str(refusal.value)


def test_what_is_no_slip_is_taken():
    class Own(MinigameOverlayManager):
        pass

    overlays = Own(offered=["wheel"])
    overlays.visits, overlays.settings.muted, overlays.settings.music_volume = 1, 1, 1
    assert overlays.records("blackjack").played == 0 and overlays.settings == Settings(True, 1.0)


def test_a_relative_font_is_found_in_the_working_folder_even_after_that_changes(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    shutil.copy(f"{pygame.__path__[0]}/{pygame.font.get_default_font()}", tmp_path / "data/own.ttf")
    monkeypatch.chdir(tmp_path)
    themes, widths = (Theme(body_font="data/own.ttf"), Theme()), set()
    monkeypatch.chdir(tmp_path / "data")
    for theme in themes:
        with HeadlessWorld(theme=theme, strict=True) as world:
            world.open(EMPTY)
            widths.add(world.stage.canvas.text_width("Blackjack"))
    assert len(widths) == 2
