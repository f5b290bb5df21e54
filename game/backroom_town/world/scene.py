"""Draws the place where the player is, back to front."""

import math
from typing import Any

from backroom import Canvas, World

from .components import Body, Chest, Coin, Walker
from .maps import IMAGES, SQUARE
from .town import Town

_SAIL_STEP = 1.5
# base, picture, box, angle
_Sprite = tuple[float, str, tuple[float, float, float, float], float]


def draw_town(canvas: Canvas, world: World, town: Town, *, with_player: bool, still: bool) -> None:
    """Draw the ground, and then everything in the order of where it stands. `still` is reduced motion.

    Without the player it is the square, wherever they are.
    """
    place = town.body.place if with_player else SQUARE
    plan, seconds = town.maps[place], town.daytime.seconds
    breeze = 0.0 if still else seconds
    if not canvas.to_pixels(plan.ground.box).contains(canvas.to_pixels(canvas.window)):
        canvas.box(canvas.window.inflate(2, 2), plan.beyond)
    canvas.image(plan.ground.image, plan.ground.box)
    sprites: list[_Sprite] = [(prop.base, prop.image, prop.box, 0) for prop in plan.props]
    for _, (body, walker) in world.get_components(Body, Walker):
        if body.place == place and (with_player or walker is not town.walker):
            sprites.append(_figure(body, walker, seconds, plan.zoom))
    if place == SQUARE:
        sprites += _things_in_the_square(canvas, world, plan.spots["sails"], breeze)
    for _, picture, box, turned in sorted(sprites):
        canvas.image(picture, box, angle=turned)
    for x, y in plan.spots.get("chimneys", ()):
        for puff in range(3):
            age = (breeze / 3 + puff / 3 + x / 97) % 1
            box = (x - 16 + 46 * age**2, y - 18 - 44 * age, 32, 32)
            canvas.image(f"{IMAGES}/smoke.png", box, alpha=min(age * 5, 1 - age))
    if town.daytime.darkness and not still:
        canvas.box(canvas.window.inflate(2, 2), "black", alpha=min(1.0, town.daytime.darkness))


def _things_in_the_square(
    canvas: Canvas, world: World, sails: dict[str, Any], breeze: float
) -> list[_Sprite]:
    """The sails, the chests and the coins. It draws the coins' shadows."""
    (x, y), size = sails["centre"], sails["size"]
    # Four sails look the same after a quarter turn, so few turned pictures are ever made.
    angle = -(breeze * 24 // _SAIL_STEP * _SAIL_STEP % 90)
    sprites = [(sails["base"], f"{IMAGES}/sails.png", (x - size / 2, y - size / 2, size, size), angle)]
    for _, (body, chest) in world.get_components(Body, Chest):
        picture = f"{IMAGES}/chest_{'open' if chest.opened else 'closed'}.png"
        sprites.append((body.at.y, picture, (body.at.x - 26, body.at.y - 44, 52, 48), 0))
    for _, (body, coin) in world.get_components(Body, Coin):
        canvas.shadow((body.at.x - 7, body.at.y - 2, 14, 5), blur=4, alpha=0.35)
        lift = 3 * math.sin(3 * breeze + coin.spot)
        picture = f"{IMAGES}/coin_{int(breeze * 8 + coin.spot) % 6}.png"
        sprites.append((body.at.y, picture, (body.at.x - 12, body.at.y - 30 + lift, 24, 24), 0))
    return sprites


def _figure(body: Body, walker: Walker, seconds: float, zoom: float) -> _Sprite:
    x, y = body.at
    if walker.sprite == "hen":
        pecking = not walker.moving and (seconds + x / 7) % 1.4 < 0.5
        hop = abs(math.sin(seconds * 14)) * 2 * walker.moving
        return y, f"{IMAGES}/hen_{walker.facing}_{int(pecking)}.png", (x - 16, y - 29 - hop, 32, 32), 0
    # Each breathes and blinks in their own time.
    frame = f"walk{int(seconds * 9) % 4}" if walker.moving else f"idle{int((seconds + x / 53) % 3.2 > 2.9)}"
    box = (x - 28 * zoom, y - 70 * zoom, 56 * zoom, 76 * zoom)
    return y, f"{IMAGES}/{walker.sprite}_{walker.facing}_{frame}.png", box, 0
