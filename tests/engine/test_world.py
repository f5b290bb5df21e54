from dataclasses import dataclass

import esper
import pytest

from backroom import OverlayActions, World
from backroom.overlay.actions import CloseRequest


@dataclass(frozen=True)
class Rang:
    times: int


@pytest.fixture
def own():
    world = World()
    yield world
    world.delete()


def test_events_are_dataclasses_or_names_and_keep_their_order(own):
    heard = []
    own.on(Rang, heard.append)
    own.on(Rang, lambda event: heard.append(event.times))
    own.on("rang", lambda *args: heard.append(args))
    own.emit(Rang(2))
    own.emit("rang", 1, 2)
    own.off(Rang, heard.append)
    own.emit(Rang(3))
    assert heard == [Rang(2), 2, (1, 2), 3]


def test_a_class_and_its_instance_can_not_be_mixed_up(own):
    with pytest.raises(TypeError, match="not the class"):
        own.emit(Rang)
    with pytest.raises(TypeError, match="not an instance"):
        own.on(Rang(1), print)


def test_first_gives_the_oldest_component_or_none(own):
    assert own.first(Rang) is None
    for times in range(20):
        own.create_entity(Rang(times))
    own.delete_entity(1)
    assert own.first(Rang) == Rang(1)


def test_overlay_actions_closes_once_for_the_requests_that_it_finds(own):
    closed = []
    own.add_processor(OverlayActions(own, lambda: closed.append(True)))
    own.create_entity(CloseRequest())
    own.process(0)
    own.process(0)
    assert closed == [True] and own.first(CloseRequest) is None


def test_delete_all_removes_the_entities_of_the_kinds_named_and_no_others():
    world = World()
    for components in ((1, "both"), (2.5,), ("kept",)):
        world.create_entity(*components)
    world.delete_all(int, float)
    assert [words for _, words in world.get_component(str)] == ["kept"] and world.first(float) is None
    world.delete()


def test_step_runs_only_the_named_processors_in_the_order_given(own):
    ran = []

    def process(self, dt):
        ran.append((type(self).__name__, dt))

    first, second, third, absent = (type(name, (esper.Processor,), {"process": process}) for name in "ABCD")
    for kind in (first, second, third):
        own.add_processor(kind())
    own.step(third, absent, first)
    assert ran == [("C", 0), ("A", 0)]
