"""The pictures and the map of the demo town."""

from tools.art.easel import render, save
from tools.art.holdem.portraits import SHEET
from tools.art.inks import save_paletted
from tools.art.town import chart, folk, ground, houses, plan, props, regulars, room, wares
from tools.art.town.pen import at, contour, stretch
from tools.art.town.shopkeeper import shopkeeper


def _sprite(name: str, drawing: str, size: plan.Point, origin: plan.Point | None = None) -> None:
    x, y = origin or (size[0] / 2, size[1] / 2)
    save_paletted(render(at(x, y, drawing), *size), f"town/{name}")


def _scenery() -> None:
    drawn = props.draw_all()
    chart.write({lot: drawn[lot.name].rect(lot) for lot in (*plan.LOTS, plan.JETTY)})
    for name, prop in drawn.items():
        save_paletted(prop.image, f"town/{name}")
    size = plan.SAILS_SIZE
    sails = render(at(size / 2, size / 2, contour(houses.sails())), size, size, props.SCALE)
    save_paletted(props.sunlit(sails), "town/sails")
    save(ground.bake(drawn), "town/ground.jpg", quality=72)


def _folk() -> None:
    size, feet = (56, 76), (28, 70)
    for pose in folk.POSES:
        for who in (folk.player, shopkeeper):
            views = {way: who(way, pose) for way in ("down", "up", "right")}
            views["left"] = stretch(views["right"], -1)
            for way, drawing in views.items():
                _sprite(f"{who.__name__}_{way}_{pose.name}", drawing, size, feet)
    for frame in range(2):
        for name, body in regulars.BODIES.items():
            _sprite(f"{name}_down_idle{frame}", body(folk.POSES[frame]), size, feet)
        hen = folk.hen(pecking=frame == 1)
        _sprite(f"hen_right_{frame}", hen, (32, 32), (16, 29))
        _sprite(f"hen_left_{frame}", stretch(hen, -1), (32, 32), (16, 29))
    for name, face in regulars.faces().items():
        save_paletted(render(face, SHEET, SHEET, 1.5), f"town/faces/{name}")


def _room() -> None:
    drawn = {drawing.__name__: props.trimmed(drawing()) for drawing in room.FURNITURE}
    for name, prop in drawn.items():
        save_paletted(prop.image, f"town/{name}")
    chart.write_room(drawn)
    save(render(room.backdrop(), 1280, 720, 1.5), "town/room.jpg")
    for name, icon in (("item_key", room.key), ("padlock", room.padlock), ("pointer", room.pointer)):
        _sprite(name, contour(icon()), (32, 32))


def _wares() -> None:
    _sprite("chest_closed", wares.chest(opened=False), (52, 48), (26, 44))
    _sprite("chest_open", wares.chest(opened=True), (52, 48), (26, 44))
    for frame in range(6):
        _sprite(f"coin_{frame}", wares.coin(frame), (24, 24))
    _sprite("item_arrow", contour(at(0, 0, wares.arrow(), 0.95, 45)), (32, 32))
    _sprite("item_apple", contour(at(0, 1, wares.apple())), (32, 32))
    _sprite("item_potion", contour(wares.potion()), (32, 32))
    save(render(at(16, 16, wares.smoke()), 32, 32), "town/smoke.png")


def make() -> None:
    _scenery()
    _folk()
    _room()
    _wares()
