"""`python -m tools.readme_picture` films the main job, as the README's animated picture."""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from backroom_town.demo import STACK, TownPilot, play_main_job

_PICTURE = Path(__file__).parents[1] / "docs" / "main-job.webp"
_SIZE = (960, 540)
_SECONDS_A_PICTURE = 0.05


class _Camera(TownPilot):
    """Keeps a picture for every twentieth of a second of the game's time."""

    def __init__(self, save: Path) -> None:
        self.pictures: list[Image.Image] = []
        self._seconds = 0.0
        super().__init__(save, _SIZE, options={"blackjack": {"stack": STACK}})

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        super().frame(events, dt)
        self._seconds += dt
        if self.game.in_town and self._seconds >= _SECONDS_A_PICTURE - 1e-6:
            self._seconds = 0.0
            self.pictures.append(Image.frombytes("RGB", _SIZE, pygame.image.tobytes(self.screen, "RGB")))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, _Camera(Path(folder) / "save.json") as camera:
        play_main_job(camera, Path(folder), pause=1.0)
    first, *rest = camera.pictures
    duration = round(1000 * _SECONDS_A_PICTURE)
    first.save(_PICTURE, save_all=True, append_images=rest, duration=duration, loop=0, quality=80, method=5)
    print(f"Wrote {_PICTURE}: {len(camera.pictures)} pictures, {_PICTURE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
