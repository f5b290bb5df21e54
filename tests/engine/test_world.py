from dataclasses import dataclass

import esper
import pytest

from backroom import OverlayActions, World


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


def test_overlay_actions_closes_once_for_each_back(own):
    closed = []
    own.add_processor(OverlayActions(own, lambda: closed.append(True)))
    own.emit("back")
    own.process(0)
    assert closed == [True]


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


def test_components_are_added_replaced_and_removed_and_queries_follow(own):
    entity = own.create_entity("bell")
    assert own.get_components(str, Rang) == [] and own.try_component(entity, Rang) is None
    own.add_component(entity, Rang(1))
    assert own.add_component(entity, Rang(2)) == own.try_component(entity, Rang) == Rang(2)
    assert own.has_components(entity, str, Rang) and not own.has_components(entity, str, int)
    assert own.try_components(entity, Rang, str) == (Rang(2), "bell")
    assert own.components_for_entity(entity) == ("bell", Rang(2))
    assert own.remove_component(entity, Rang) == Rang(2)
    assert own.get_component(Rang) == [] and own.try_components(entity, Rang, str) is None
    own.remove_component(entity, str)
    assert own.entity_exists(entity) and own.components_for_entity(entity) == ()
    assert esper.get_component(str) == []


def test_a_missing_entity_or_component_is_named(own):
    entity = own.create_entity("bell")
    with pytest.raises(KeyError, match=f"entity {entity} has no Rang"):
        own.remove_component(entity, Rang)
    own.delete_entity(entity)
    assert not own.entity_exists(entity) and not own.has_component(entity, str)
    with pytest.raises(KeyError, match=f"no entity {entity}"):
        own.add_component(entity, Rang(1))


def test_a_removed_processor_runs_no_more(own):
    class Clock(esper.Processor):
        seconds = 0

        def process(self, dt):
            self.seconds += dt

    clock = own.add_processor(Clock())
    own.process(1)
    own.remove_processor(Clock)
    own.remove_processor(Clock)
    own.process(1)
    assert clock.seconds == 1 and own.get_processor(Clock) is None
