"""`play` and `play_async`, driven through pygame's own queue."""

import asyncio
from itertools import count

import esper
import pygame
import pytest

from backroom import House, Minigame, MinigameOverlayManager, Purse
from backroom.testing.devices import key_events, typing_events
from looking import pixels
from playing import WIN, key_down, key_up, through_json

EMPTY = Minigame("Empty", lambda stage: None)
QUIT = pygame.Event(pygame.QUIT)
# Back, a moment to read the question, and Leave.
LEAVE = (key_events("escape"), *[[]] * 15, key_events("l"))


@pytest.fixture
def state(world):
    pygame.event.clear()
    return {"money": 100}


@pytest.fixture
def overlays(state):
    return MinigameOverlayManager(Purse(state, "money"))


def player(*batches):
    """A `present` that posts one batch of events in each frame."""
    frames = count()

    def present():
        frame = next(frames)
        assert frame < 300, "it never returned"
        for event in batches[frame] if frame < len(batches) else ():
            pygame.event.post(event)

    return present


def test_it_returns_the_result_and_leaves_the_hosts_frame_and_no_input(world, state, overlays):
    world.screen.fill("orange")
    before, heard = pixels(world.screen), []
    present = player(typing_events("10\n"), [], *LEAVE)
    result = overlays.play("blackjack", world.screen, present=present, stack=WIN, on_close=heard.append)
    assert (result.gold, state["money"], heard, overlays.is_open) == (10, 110, [result], False)
    assert pixels(world.screen) == before and not pygame.event.get([pygame.KEYDOWN, pygame.KEYUP])


def test_on_quit_it_settles_and_posts_quit_again(world, state, overlays):
    result = overlays.play(
        "blackjack", world.screen, present=player(typing_events("10\n"), [QUIT]), stack=WIN
    )
    assert (result.gold, state["money"], len(pygame.event.get(pygame.QUIT))) == (10, 110, 1)


@pytest.mark.parametrize("name", [None, "blackjack"])
def test_without_settling_on_quit_the_round_stays_open_and_is_gone_on_with(world, state, overlays, name):
    world.screen.fill("orange")
    before, present = pixels(world.screen), player(typing_events("10\n"), [QUIT])
    result = overlays.play("blackjack", world.screen, present=present, stack=WIN, settle_on_quit=False)
    assert (result.is_open, state["money"], len(pygame.event.get(pygame.QUIT))) == (True, 90, 1)
    assert pixels(world.screen) == before
    result = overlays.play(name, world.screen, present=player([], *LEAVE))
    assert (result.is_open, result.gold, state["money"]) == (False, 10, 110)


def test_a_restored_round_is_gone_on_with_at_the_next_play(world, state, overlays):
    marta, present = House("Marta", bank=50), player(typing_events("10\n"), [QUIT])
    overlays.play("blackjack", world.screen, present=present, stack=WIN, house=marta, settle_on_quit=False)
    pygame.event.clear()
    later, marta = MinigameOverlayManager(Purse(state, "money")), House("Marta", bank=50)
    later.restore(through_json(overlays.snapshot()))
    later.play("blackjack", world.screen, present=player([], *LEAVE), house=marta)
    overlays.reset()
    assert (state["money"], marta.bank) == (110, 40)


def test_the_farewell_is_seen_before_play_returns(world, overlays):
    world.screen.fill("orange")
    before, frames, press = (
        pixels(world.screen),
        [],
        player([], key_events("escape"), [], [], key_events("x")),
    )

    def present():
        press()
        frames.append(not overlays.is_open and pixels(world.screen) != before)

    overlays.play(EMPTY, world.screen, present=present, house=House("Marta", lines={"farewell": "Bye."}))
    assert sum(frames) == 3 and pixels(world.screen) == before


def test_what_is_said_of_the_last_round_is_seen_to_its_end(world, overlays, monkeypatch):
    monkeypatch.setattr("backroom.overlay.modal._FAREWELL_SECONDS", 0)
    monkeypatch.setattr("backroom.screens.speech._LEAST_SECONDS", 0)
    frames = []

    def build(stage):
        stage.on_leave(lambda: stage.record("won"))
        stage.close()

    overlays.play(
        Minigame("Brief", build),
        world.screen,
        present=lambda: frames.append(bool(overlays.slot.farewell)),
        house=House("Marta"),
        on_round=lambda round_: overlays.say("Here."),
    )
    assert sum(frames) > 10


def test_the_host_gets_its_own_events_once_and_the_release_of_what_it_saw_go_down(world, overlays):
    timer, song_over = pygame.Event(pygame.USEREVENT), pygame.Event(pygame.USEREVENT + 1)
    batches = (
        [timer, key_up(pygame.K_w)],
        [timer, song_over, *key_events("x")],
        [timer],
        [key_down(pygame.K_ESCAPE)],
    )
    overlays.play(EMPTY, world.screen, present=player(*batches))
    kinds = [pygame.KEYDOWN, pygame.KEYUP, timer.type, song_over.type]
    assert sorted(event.type for event in pygame.event.get(kinds)) == kinds[1:]


def test_a_key_that_goes_down_with_the_closing_one_and_stays_down_holds_nothing_up(world, overlays):
    world.send(key_down(pygame.K_RIGHT))
    assert pygame.key.get_pressed()[pygame.K_RIGHT]
    overlays.play(EMPTY, world.screen, present=player([key_down(pygame.K_RIGHT), *key_events("escape")]))
    assert not overlays.is_open


def test_a_round_that_was_saved_inside_play_is_played_on_after_restore(world, state, overlays):
    def save():
        saves.append((state["money"], through_json(overlays.snapshot())))

    saves = []
    esper.set_handler("minigameChanged", save)
    overlays.play("blackjack", world.screen, present=player(typing_events("10\n"), [QUIT]), stack=WIN)
    esper.remove_handler("minigameChanged", save)
    pygame.event.clear()
    state["money"], snapshot = saves[0]
    overlays.restore(snapshot)
    assert state["money"] == 90 and overlays.is_open
    assert overlays.play(None, world.screen, present=player(*LEAVE)).gold == 10


def test_an_exception_in_the_hosts_code_settles_the_round(world, state, overlays):
    def present():
        if state["money"] < 100:
            raise KeyboardInterrupt
        for event in typing_events("10\n"):
            pygame.event.post(event)

    with pytest.raises(KeyboardInterrupt):
        overlays.play("blackjack", world.screen, present=present, stack=WIN)
    assert state["money"] == 110 and not overlays.is_open


def test_what_is_wrong_is_refused_before_anything_opens(world, overlays):
    with pytest.raises(ValueError, match="Did you mean blackjack"):
        overlays.play("blakjack", world.screen)
    with pytest.raises(TypeError, match="Surface"):
        overlays.play("blackjack", None)
    assert overlays.try_open()
    with pytest.raises(RuntimeError, match="slot is taken"):
        overlays.play("blackjack", world.screen)


@pytest.mark.parametrize("cancelled", [False, True])
def test_play_async_lets_other_tasks_run_and_settles_even_if_cancelled(world, state, overlays, cancelled):
    async def main():
        playing = overlays.play_async(
            "blackjack", world.screen, present=player(typing_events("10\n"), *[[]] * 5, *LEAVE), stack=WIN
        )
        task = asyncio.create_task(playing)
        while state["money"] == 100:
            await asyncio.sleep(0)
        if cancelled:
            task.cancel()
        await asyncio.wait([task])
        return task.cancelled() or task.result().gold == 10

    assert asyncio.run(main()) and state["money"] == 110 and not overlays.is_open


@pytest.mark.parametrize("free", [True, False])
def test_a_hidden_cursor_shows_unless_the_host_draws_its_own(world, free):
    overlays = MinigameOverlayManager(free_cursor=free)
    pygame.mouse.set_visible(False)
    overlays.request(EMPTY)
    overlays.after_render(world.screen, 0)
    assert pygame.mouse.get_visible() == free
    overlays.close()
    assert not pygame.mouse.get_visible()


def test_a_minigame_gets_clicks_in_the_pixels_of_a_scaled_canvas(world):
    heard, overlays = [], MinigameOverlayManager()
    overlays.request(Minigame("Bare", lambda stage: stage.world.on("input", heard.append)))
    overlays.after_render(pygame.Surface((320, 180)), 0)
    overlays.filter_events([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(400, 200), button=1)])
    overlays.close()
    assert heard[0].pos == (200, 100)
