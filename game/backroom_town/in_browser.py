"""The town's `main.py` in a web page."""

import asyncio
from pathlib import Path

from backroom.cli.window import pygame_started, window_frames
from backroom_town.game import MUSIC, Game


async def main() -> None:
    with pygame_started():
        game = Game(Path.home() / "save.json")
        # Behind the loading bar, since there is no thread to do it later.
        game.overlays.preload("blackjack")
        for seconds in window_frames(game, MUSIC):
            await asyncio.sleep(seconds)
        game.close()


if __name__ == "__main__":
    asyncio.run(main())
