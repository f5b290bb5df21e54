"""Plays the main job with no window, through real input events."""

import tempfile
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from typing import Any

import pygame

from backroom import ItemType
from backroom.testing import Pilot

from .game import Game

STACK = "KH 9C 4S 8D 6D"
_BET = 25


class TownPilot(Pilot):
    """Drives the whole town, for a test or the demo."""

    def __init__(self, save: Path, size: tuple[int, int] = (1280, 720), **manager: Any) -> None:
        super().__init__(size)
        self.game = Game(save, random=Random(1), folders=self.folders, **manager)
        self.overlays, self.ui = self.game.overlays, self.game.ui
        self.inventory = self.game.town.inventory
        self.tick()

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        self.game.frame(self.screen, events, dt)

    def entered(self) -> AbstractContextManager[object]:
        return self.game.world.entered()

    def texts(self) -> list[str]:
        return super().texts() + self.game.alerts.canvas.texts

    def close(self) -> None:
        if hasattr(self, "game"):
            self.game.close()
            del self.game
        super().close()

    def walk_to_shop(self) -> None:
        """Hold Up until the shopkeeper's prompt shows."""
        self.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_UP))
        for _ in range(300):
            if "Talk" in self.labels():
                break
            self.tick()
        self.send(pygame.Event(pygame.KEYUP, key=pygame.K_UP))


def play_main_job(town: TownPilot, out: Path, pause: float = 0.1) -> None:
    """From the main menu to the shop and a hand, and back. It lingers `pause` seconds on each step."""

    def step(words: str, picture: str = "") -> None:
        town.wait_idle()
        town.tick(pause)
        arrows = town.inventory.count(ItemType.STANDARD_ARROW)
        print(f"{words:<62} gold {town.inventory.gold:>3}, arrows {arrows}")
        if picture:
            town.screenshot(out / f"{picture}.png")

    def showing(*starts: str) -> str:
        return ", ".join(text for text in town.texts() if text.startswith(starts))

    town.click("Play")
    step("Pressed Play")
    town.walk_to_shop()
    step("Walked to the shopkeeper", "1-town")
    town.press("e")
    step("Opened the shop", "2-shop")
    # These frames take no real time, so they would not wait for a thread to load the table.
    town.overlays.preload("blackjack")
    town.click("Play Blackjack")
    step("Pressed Play Blackjack: the town is paused")
    town.type(str(_BET))
    town.tick(pause)
    town.press("enter")
    town.wait_idle()
    step(f"Bet {_BET}, and was dealt ({showing('You:', 'Dealer:')})", "3-deal")
    for move in ("Hit", "Stand"):
        town.click(move)
        town.wait_idle()
        step(f"{move} ({showing('You:', 'Dealer:', 'YOU ', 'PUSH')})", "4-result" * (move == "Stand"))
    town.tick(pause)
    town.press("escape")
    step(f"Back in the shop ({showing('You are')})", "5-back-in-the-shop")


def run_demo(out: Path) -> int:
    """`backroom demo`. Its save is a throwaway, and its cards are stacked so that there is a win to see."""
    out.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        TownPilot(Path(folder) / "save.json", options={"blackjack": {"stack": STACK}}) as town,
    ):
        play_main_job(town, out)
    print(f"Screenshots are in {out}")
    return 0
