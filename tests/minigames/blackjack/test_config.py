import pygame

from backroom import Assets, InventoryComponent, ItemType
from backroom.cards import DECK
from minigames.blackjack import BlackjackConfig


def test_all_62_textures_are_different_pictures():
    pictures = {pygame.image.tobytes(Assets().image(name), "RGBA") for name in BlackjackConfig.TEXTURES}
    assert len(pictures) == len(BlackjackConfig.TEXTURES) == 62


def test_every_card_has_a_texture():
    faces = {f"images/minigames/blackjack/{c.rank.name.lower()}_{c.suit.name.lower()}.png" for c in DECK}
    assert faces <= set(BlackjackConfig.TEXTURES)


def test_the_back_and_the_buttons_are_textures():
    names = [
        f"images/Buttons/{b}_{s}_btn.png"
        for b in ("back", "hit", "stand", "newRound")
        for s in ("up", "down")
    ]
    assert {*names, "images/minigames/blackjack/card_back.png"} <= set(BlackjackConfig.TEXTURES)


def test_the_three_sounds_and_the_music_exist():
    files = [Assets().path(name).name for name in (*BlackjackConfig.SOUNDS, BlackjackConfig.MUSIC)]
    assert files == ["card-deal.ogg", "win.ogg", "lose.ogg", "blackjack-bgm.ogg"]


def test_the_reward_fits_an_inventory():
    inventory = InventoryComponent()
    inventory.give_item(BlackjackConfig.WIN_REWARD, BlackjackConfig.WIN_REWARD_QUANTITY)
    assert inventory.count(ItemType.STANDARD_ARROW) == 1
