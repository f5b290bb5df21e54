"""Writes the two maps, and refuses a plan in which a spot is out of reach or out of sight."""

import json
import math
from collections.abc import Mapping

from tools.art.easel import IMAGES
from tools.art.town import plan, room
from tools.art.town.plan import Box, Point
from tools.art.town.props import Prop

HUD = ((0, 0, 330, 60), (290, 670, 700, 50))


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]


def free(area: Box, solids: list[Box]) -> bool:
    x, y, w, h = plan.WALKABLE
    inside = x <= area[0] <= x + w - area[2] and y <= area[1] <= y + h - area[3]
    return inside and not any(overlap(area, solid) for solid in solids)


def reachable(solids: list[Box]) -> set[Point]:
    """Flood from the player's start with feet that fit whether they end at the spot or straddle it."""
    seen: set[Point] = {plan.PLAYER}
    edge: list[Point] = [plan.PLAYER]
    while edge:
        x, y = edge.pop()
        for step in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)):
            if step not in seen and free((step[0] - 12, step[1] - 12, 24, 18), solids):
                seen.add(step)
                edge.append(step)
    return seen


def faults(rects: Mapping[plan.Lot, Box]) -> list[str]:
    solids = plan.solids()
    reach = reachable(solids)
    found = []
    for x, y in (plan.SHOPKEEPER, plan.PIP, plan.FISHING, *plan.CHESTS, *plan.HENS, *plan.COINS):
        figure = (x - 16, y - 40, 32, 40)
        covers = [*HUD, *(rect for lot, rect in rects.items() if lot.y > y)]
        if (x, y) not in reach:
            found.append(f"{x, y} is out of reach")
        if any(overlap(figure, cover) for cover in covers):
            found.append(f"{x, y} is hidden")
    x, top = plan.SHOPKEEPER
    bottom = plan.PLAYER[1]
    if not free((x - 52, top - 12, 104, bottom - top + 18), solids):
        found.append("the way to the shopkeeper is blocked")
    found += [f"hen {u, v} is cramped" for u, v in plan.HENS if not free((u - 50, v - 50, 100, 100), solids)]
    found += [
        f"coin {coin} is on the way to the shopkeeper"
        for coin in plan.COINS
        if math.dist(coin, (x, min(max(coin[1], top), bottom))) < 80
    ]
    return found


def write(rects: Mapping[plan.Lot, Box]) -> None:
    if found := faults(rects):
        raise ValueError("; ".join(found))
    _write(
        "square",
        {
            "ground": _prop("ground.jpg", plan.LAND, 0),
            "beyond": "#2c4526",
            "zoom": 1,
            "props": [
                _prop(f"{lot.name}.png", rects[lot], lot.y) for lot in sorted(rects, key=lambda lot: lot.y)
            ],
            "solids": plan.solids(),
            "walkable": plan.WALKABLE,
            "spots": {
                "player": plan.PLAYER,
                "door": (plan.SHOP.x + 88, plan.SHOP.y + 4),
                "tavern": (plan.TAVERN.x, plan.TAVERN.y + 4),
                "tobin": plan.SHOPKEEPER,
                "pip": plan.PIP,
                "pond": plan.FISHING,
                "chests": plan.CHESTS,
                "hens": plan.HENS,
                "coins": plan.COINS,
                "sails": {"centre": plan.HUB, "size": plan.SAILS_SIZE, "base": plan.WINDMILL.y + 1},
                "chimneys": plan.CHIMNEYS,
            },
        },
    )


def write_room(drawn: Mapping[str, Prop]) -> None:
    lots = (*room.TABLES.values(), *room.SPARE, *room.CLUTTER)
    _write(
        "room",
        {
            "ground": _prop("room.jpg", plan.SCREEN, 0),
            "beyond": room.DARK,
            "zoom": 1.3,
            "props": [_prop(f"{lot.name}.png", drawn[lot.name].rect(lot), lot.y) for lot in lots],
            "solids": room.solids(),
            "walkable": room.WALKABLE,
            "spots": {
                "door": (room.DOOR, room.WALL_FOOT + 4),
                "board": (room.BOARD, room.WALL_FOOT),
                **{who: (lot.x, lot.y - room.BEHIND) for who, lot in room.TABLES.items()},
                **room.SEATS,
                **{f"guest{n}": (lot.x, lot.y - room.BEHIND) for n, lot in enumerate(room.SPARE)},
                "guest_tables": {
                    f"guest{n}": _prop("guest_table.png", drawn["guest_table"].rect(lot), lot.y)
                    for n, lot in enumerate(room.SPARE)
                },
            },
        },
    )


def _prop(image: str, rect: Box, base: float) -> dict[str, object]:
    return {"image": image, "rect": rect, "base": base}


def _write(name: str, chart: Mapping[str, object]) -> None:
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in chart.items())
    (IMAGES / "town" / f"{name}.json").write_text(f"{{\n{lines}\n}}\n")
