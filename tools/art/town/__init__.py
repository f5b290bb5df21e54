"""The pictures and the map of the demo town."""

from tools.art.easel import render, save
from tools.art.town import chart, plan


def block(name: str, w: int, h: int, colour: str, scale: float = 3) -> None:
    body = f'<rect x="2" y="2" width="{w - 4}" height="{h - 4}" rx="9" fill="{colour}" stroke="#321"/>'
    save(render(body, w, h, scale), f"town/{name}.png", 32)


def make() -> None:
    save(render('<rect width="1760" height="1000" fill="#8a4"/>', 1760, 1000, 2), "town/ground.jpg")
    rects: dict[plan.Lot, plan.Box] = {}
    for name, w, depth in plan.FOOTPRINTS:
        h = 200 if depth >= 60 else 50
        block(name, w, h, "#a75", 2.5)
        rects |= {lot: (lot.x - w // 2, lot.y - h, w, h) for lot in plan.LOTS if lot.name == name}
    cross = '<path d="M114 4V224M4 114H224" stroke="#fed" stroke-width="16"/>'
    save(render(cross, 228, 228, 2.5), "town/sails.png")
    for who, colour in (("player", "#275"), ("shopkeeper", "#edb")):
        for way in ("down", "up", "left", "right"):
            for pose in ("idle0", "idle1", "walk0", "walk1", "walk2", "walk3"):
                block(f"{who}_{way}_{pose}", 56, 76, colour)
    for i in range(2):
        block(f"challenger_down_idle{i}", 56, 76, "#b33")
        block(f"hen_left_{i}", 32, 32, "#fff")
        block(f"hen_right_{i}", 32, 32, "#fff")
    for i in range(6):
        block(f"coin_{i}", 24, 24, "#fc4")
    for name in ("smoke", "item_arrow", "item_apple", "item_potion"):
        block(name, 32, 32, "#ccc")
    block("chest_closed", 52, 48, "#742")
    block("chest_open", 52, 48, "#c92")
    block("shopkeeper_portrait", 180, 200, "#edb")
    chart.write(rects)
