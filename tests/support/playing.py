"""Moves that many tests make."""

import json

import pygame

# Player, hole card, player, up card.
WIN = "TS 9H 9D 8C"
LOSE = "TS TH 7D 9C"
PUSH = "TS 9H 8D 9C"
NATURAL = "AS 9H KD 8C"
# For Hold'em: the player, the board, and five opponents who all have reason to stay in.
SIDE_POTS = "9S 9H  9D KC 4S 7H 2C  KS KD  AS AH  4D 4H  7S 7D  AC KH"
ARROW = "standard_arrow"


def deal(world, stack, bet=10, **options):
    world.open("blackjack", stack=stack, **options)
    world.type(f"{bet}\n")
    world.wait_idle()


def play(world, keys):
    for key in keys:
        world.press(key)
        world.wait_idle()


def leave(world):
    """Press Back, and agree to the question that it asks when something is at stake."""
    world.press("escape")
    world.press("l")


def look(world):
    """Take in the screen, so that the next raw event counts. It runs no frame."""
    world.tick_until(lambda: True)


def shows(world, words):
    return words in " ".join(world.texts())


def wait_for_coach(world):
    """Run frames until the coach's thread has answered, on however many lines it says that it has not."""
    thinking = "".join(world.stage.text("coach_thinking").split())
    world.tick()
    world.tick_until(lambda: thinking not in "".join(" ".join(world.texts()).split()), timeout=60)


def through_json(data):
    return json.loads(json.dumps(data))


def key_down(key, **details):
    return pygame.Event(pygame.KEYDOWN, {"key": key, "mod": 0, "unicode": "", "scancode": 0} | details)


def key_up(key):
    return pygame.Event(pygame.KEYUP, key=key, mod=0)


def click_at(position):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [pygame.Event(kind, pos=position, button=1) for kind in kinds]


def pad(world, *names):
    hats = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
    for name in names:
        if name in hats:
            moves = (hats[name], (0, 0))
            world.send(*(pygame.Event(pygame.JOYHATMOTION, instance_id=0, hat=0, value=v) for v in moves))
        else:
            kinds = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
            world.send(*(pygame.Event(kind, instance_id=0, button="abxy".index(name)) for kind in kinds))
        world.wait_idle()
