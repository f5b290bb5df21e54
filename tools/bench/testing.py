"""What `render=False` saves a test."""

from statistics import median

from backroom.testing import HeadlessWorld

from .host import Row, against, seconds

_TURNS = 3


def _hands(world: HeadlessWorld) -> None:
    world.open("blackjack", seed=1)
    world.type("1")
    for key in ["enter", "s"] * 4:
        world.press(key)
        world.wait_idle()
    world.overlays.close()


def _toy(world: HeadlessWorld) -> None:
    world.open("fishing", seed=1)
    world.hold("space", 5)
    world.overlays.close()


def measure() -> list[Row]:
    rows = []
    for what, play in (("hands of Blackjack", _hands), ("fishing", _toy)):
        times: dict[bool, list[float]] = {True: [], False: []}
        for render in (True, False) * _TURNS:
            with HeadlessWorld(render=render) as world:
                play(world)
                times[render].append(seconds(lambda: play(world), 3))  # noqa: B023
        gain = median(times[True]) / median(times[False])
        rows.append((f"render=False, {what}", f"{gain:.1f}× as fast", against(gain, at_least=3, unit="×")))
    return rows
