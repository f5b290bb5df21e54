"""Starter: steer the basket, and catch all the coins that you can."""

from dataclasses import dataclass

import esper
import pygame

from backroom import Minigame, Stage

SECONDS = 20


@dataclass
class Basket:
    x: float = 640
    caught: int = 0
    seconds_left: float = SECONDS


@dataclass
class Coin:
    x: float
    y: float = 100


class Catching(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def process(self, dt: float) -> None:
        stage, world = self.stage, self.stage.world
        for _, basket in world.get_component(Basket):
            speed = 1100 if stage.input.held("space", "pad_a") else 600
            basket.x = pygame.math.clamp(basket.x + stage.input.direction.x * speed * dt, 240, 1040)
            basket.seconds_left -= dt
            if stage.random.random() < 2.5 * dt:
                world.create_entity(Coin(stage.random.uniform(240, 1040)))
            stage.canvas.box((basket.x - 80, 620, 160, 26), "primary", radius=10)
            for entity, coin in world.get_component(Coin):
                coin.y += 300 * dt
                stage.canvas.image("images/ui/coin.png", (coin.x - 20, coin.y - 20, 40, 40))
                if coin.y > 610:
                    world.delete_entity(entity)
                    if abs(coin.x - basket.x) < 100:
                        basket.caught += 1
                        stage.audio.play("sounds/ui/coin.ogg")
            if basket.seconds_left <= 0:
                stage.close(basket.caught)


def build(stage: Stage) -> None:
    basket = Basket()
    stage.world.create_entity(basket)
    stage.world.add_processor(Catching(stage))
    stage.ui.label(lambda: f"Caught: {basket.caught}", style="heading", at=(540, 90))
    stage.ui.label(lambda: f"Time: {max(0, basket.seconds_left):.0f}", style="heading", at=(740, 90))


MINIGAME = Minigame(
    title="Starter",
    description="Catch the coins. Steer with the arrows, WASD or a stick; Space or A is faster.",
    build=build,
    realtime=True,
)
