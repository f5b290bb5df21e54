"""The sounds of the Hold'em table."""

from tools.sound.instruments import marimba
from tools.sound.props import clack, knock, pat, slide
from tools.sound.room import in_room
from tools.sound.waves import Dice, Wave, band, burst, faded, layered, noise, ring


def check(dice: Dice) -> Wave:
    def knuckle(hertz: float) -> Wave:
        # Felt takes the click off a knock, but small speakers need the upper mode to play anything.
        board = layered((0, ring((hertz, 1, 0.028))), (0, 0.9 * knock(dice, hertz * 2.3, 0.014)))
        return layered((0, board), (0, 0.3 * burst(dice, 0.006, 250, 1500)))

    return in_room(dice, layered((0, knuckle(178)), (0.15, 0.85 * knuckle(168))), 0.25, 0.12)


def fold(dice: Dice) -> Wave:
    """A flick, a moment in the air, and two cards that land and skid."""
    toss = layered(
        (0, 0.7 * burst(dice, 0.005, 1400, 5000)),
        (0, 0.35 * faded(noise(dice, 0.13, 500, 2200), 0.06, 0.06)),
        (0.11, pat(dice)),
        (0.11, 0.45 * slide(dice, 0.2, 1500)),
        (0.165, 0.8 * pat(dice)),
        (0.165, 0.35 * slide(dice, 0.24, 1100)),
    )
    return in_room(dice, toss, 0.25, 0.1)


def turn(dice: Dice) -> Wave:
    """A rising fourth, dulled because it is heard several times a hand."""
    notes = layered((0, 0.7 * marimba(dice, 69, 0.22)), (0.1, marimba(dice, 74, 0.3)))
    return in_room(dice, band(notes, 150, 1600), 0.3, 0.15)


def all_in(dice: Dice) -> Wave:
    """Stacks rattle as they scrape over the felt, then topple into the pot."""
    layers = [(0.0, 0.8 * pat(dice)), (0.0, 0.3 * slide(dice, 0.5, 650)), (0.42, pat(dice))]
    for chip in range(12):
        start = 0.034 * chip + dice.uniform(0, 0.02)
        layers.append((start, dice.uniform(0.2, 0.45) * clack(dice, dice.uniform(1900, 2500))))
    for chip in range(26):
        way = chip / 26
        start = 0.42 + 0.5 * way**1.6 + dice.uniform(0, 0.012)
        strength = (1 - 0.7 * way) * dice.uniform(0.55, 1)
        layers.append((start, strength * clack(dice, dice.uniform(2000, 3100))))
    return in_room(dice, layered(*layers), 0.25, 0.12)
