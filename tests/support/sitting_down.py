"""Moves that the tests of the Hold'em table make."""

from minigames.holdem.table.components import Visit

# The player, the board, and the first opponent.
ACES_WIN = "AS AD  2H 9S JD 4C 7H  KS KD"
KINGS_LOSE = "KS KD  2H 9S JD 4C 7H  AS AD"


def sit(world, stack=ACES_WIN, chips=100, opponents=1, **options):
    """Buy in, and wait for the first turn. The player has the button."""
    world.open("holdem", stack=stack, opponents=opponents, seed=1, **options)
    sitting_of(world).memory.button = opponents
    world.type(f"{chips}\n")
    settle(world)


def settle(world):
    """Wait, in long frames, for the animations."""
    world.tick()
    while world.overlays.is_open and world.stage.timeline.pending:
        world.frame([], 9)
    world.wait_idle()


def watch(world, words):
    """Run short frames until `words` are on show. Returns whether they ever were."""
    while words not in world.texts() and world.stage.timeline.pending:
        world.frame([], 0.1)
    return words in world.texts()


def sitting_of(world):
    return world.stage.world.first(Visit).sitting
