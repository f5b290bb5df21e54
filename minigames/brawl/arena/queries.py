"""Questions that several of the arena's parts ask of the world."""

from backroom import World

from ..rules.run import Run
from .components import FighterOnShow, Seat


def the_seat(world: World) -> Seat:
    """The `Seat`, for code that runs only while there is one."""
    return world.get_component(Seat)[0][1]


def the_run(world: World) -> Run:
    """The seat's run, for code that runs only during one."""
    run = the_seat(world).run
    assert run
    return run


def fighter_on_show(world: World, side: int) -> FighterOnShow | None:
    return next((each for _, each in world.get_component(FighterOnShow) if each.side == side), None)
