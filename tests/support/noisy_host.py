"""Opens and closes a minigame over music and ending effects: `noisy_host.py OPENINGS [no-ctypes]`.

If an opening hangs, it prints where, and exits 1.
"""

import faulthandler
import sys

import pygame

if "no-ctypes" in sys.argv:
    sys.modules["ctypes"] = None

from backroom import InventoryComponent, Minigame, MinigameOverlayManager

pygame.mixer.pre_init(buffer=64)
pygame.init()
screen, overlays = pygame.display.set_mode((32, 18)), MinigameOverlayManager(InventoryComponent(100))
pygame.mixer.set_num_channels(64)
pygame.mixer.music.load(overlays.assets.path("sounds/town/town-bgm.ogg"))
pygame.mixer.music.play(-1)
effects = [pygame.mixer.Sound(buffer=bytes(100 * n)) for n in range(1, 9)]
clicking = Minigame("Clicking", lambda stage: stage.audio.play("sounds/ui/click.ogg"))
for _ in range(int(sys.argv[1])):
    faulthandler.dump_traceback_later(20, exit=True)
    for effect in effects:
        if channel := effect.play():
            channel.queue(effects[0])
    overlays.request(clicking)
    overlays.after_render(screen, 1 / 60)
    assert not pygame.mixer.music.get_busy()
    overlays.close()
    assert pygame.mixer.music.get_busy()
print(f"{sys.argv[1]} openings, and no freeze")
