"""Draws the square, back to front."""

import math

from backroom import Canvas, World

from .components import Body, Chest, Coin, Daytime, Walker
from .square import IMAGES, Square

_GROUND = (-240, -140, 1760, 1000)
_SAIL_STEP = 1.5
# base, picture, box, angle
_Sprite = tuple[float, str, tuple[float, float, float, float], float]


def draw_square(canvas: Canvas, world: World, square: Square, *, with_player: bool, still: bool) -> None:
    """Draw the ground, and then everything in the order of where it stands. `still` is reduced motion."""
    seconds = world.get_component(Daytime)[0][1].seconds
    breeze = 0.0 if still else seconds
    if not canvas.to_pixels(_GROUND).contains(canvas.to_pixels(canvas.window)):
        canvas.box(canvas.window.inflate(2, 2), "#2c4526")
    canvas.image(f"{IMAGES}/ground.jpg", _GROUND)
    sprites: list[_Sprite] = [(prop.base, prop.image, prop.box, 0) for prop in square.props]
    (x, y), size = square.sails["centre"], square.sails["size"]
    # Four sails look the same after a quarter turn, so few turned pictures are ever made.
    angle = -(breeze * 24 // _SAIL_STEP * _SAIL_STEP % 90)
    sprites.append(
        (square.sails["base"], f"{IMAGES}/sails.png", (x - size / 2, y - size / 2, size, size), angle)
    )
    for _, (body, walker) in world.get_components(Body, Walker):
        if with_player or walker.sprite != "player":
            sprites.append(_figure(body, walker, seconds))
    for _, (body, chest) in world.get_components(Body, Chest):
        picture = f"{IMAGES}/chest_{'open' if chest.opened else 'closed'}.png"
        sprites.append((body.at.y, picture, (body.at.x - 26, body.at.y - 44, 52, 48), 0))
    for _, (body, coin) in world.get_components(Body, Coin):
        canvas.shadow((body.at.x - 7, body.at.y - 2, 14, 5), blur=4, alpha=0.35)
        lift = 3 * math.sin(3 * breeze + coin.spot)
        picture = f"{IMAGES}/coin_{int(breeze * 8 + coin.spot) % 6}.png"
        sprites.append((body.at.y, picture, (body.at.x - 12, body.at.y - 30 + lift, 24, 24), 0))
    for _, picture, box, turned in sorted(sprites):
        canvas.image(picture, box, angle=turned)
    for x, y in square.chimneys:
        for puff in range(3):
            age = (breeze / 3 + puff / 3 + x / 97) % 1
            box = (x - 16 + 46 * age**2, y - 18 - 44 * age, 32, 32)
            canvas.image(f"{IMAGES}/smoke.png", box, alpha=min(age * 5, 1 - age))


def _figure(body: Body, walker: Walker, seconds: float) -> _Sprite:
    x, y = body.at
    if walker.sprite == "hen":
        pecking = not walker.moving and (seconds + x / 7) % 1.4 < 0.5
        hop = abs(math.sin(seconds * 14)) * 2 * walker.moving
        return y, f"{IMAGES}/hen_{walker.facing}_{int(pecking)}.png", (x - 16, y - 29 - hop, 32, 32), 0
    frame = f"walk{int(seconds * 9) % 4}" if walker.moving else f"idle{int(seconds % 2.2 > 1.5)}"
    return y, f"{IMAGES}/{walker.sprite}_{walker.facing}_{frame}.png", (x - 28, y - 70, 56, 76), 0
