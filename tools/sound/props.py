"""The untuned effects: cards, clay, wood and iron."""

import numpy as np

from tools.sound.room import in_room
from tools.sound.waves import RATE, Dice, Wave, burst, clock, faded, layered, noise, ring


def knock(dice: Dice, hertz: float, decay: float = 0.012) -> Wave:
    wood = ring((hertz, 1, decay), (hertz * 1.62, 0.55, decay * 0.7), (hertz * 2.9, 0.3, decay * 0.4))
    return layered((0, wood), (0, 0.15 * burst(dice, 0.002, hertz, hertz * 6)))


def slide(dice: Dice, seconds: float, hertz: float) -> Wave:
    """A card on felt, its hiss dulling as it slows."""
    way = clock(seconds) / seconds
    fast = noise(dice, seconds, hertz, hertz * 1.8)
    slow = noise(dice, seconds, hertz * 0.3, hertz)
    nap = 1 + 0.2 * noise(dice, seconds, 40, 350)
    return faded((fast * (1 - way) + 0.8 * slow * way) * nap, seconds * 0.2, seconds * 0.65)


def pat(dice: Dice) -> Wave:
    return layered((0, 0.7 * burst(dice, 0.012, 130, 750)), (0, 0.4 * burst(dice, 0.005, 900, 3500)))


def card_deal(dice: Dice, seconds: float, hertz: float, landing: float) -> Wave:
    """A card leaves the shoe, slides for `seconds` and lands as hard as `landing`."""
    deal = layered(
        (0, 0.8 * burst(dice, 0.004, hertz * 0.7, hertz * 2.4)),
        (0, 0.7 * slide(dice, seconds, hertz)),
        (seconds * 0.72, landing * pat(dice)),
    )
    return in_room(dice, deal, 0.25, 0.1)


def card_flip(dice: Dice) -> Wave:
    flip = layered(
        (0, 0.45 * burst(dice, 0.004, 2000, 7000)),
        (0, 0.3 * faded(noise(dice, 0.08, 700, 3200), 0.055, 0.02)),
        (0.07, burst(dice, 0.008, 1400, 6000)),
        (0.078, 1.1 * pat(dice)),
    )
    return in_room(dice, flip, 0.25, 0.1)


def shuffle(dice: Dice) -> Wave:
    """A quickening riffle, the bridge falling, and two taps to square the deck."""
    layers = []
    for card in range(32):
        way = card / 32
        start = 0.47 * way**0.8 + (dice.uniform(-0.003, 0.003) if card else 0)
        hertz = (1100 + 1000 * way) * dice.uniform(0.8, 1.25)
        strength = (0.55 + 0.45 * np.sin(np.pi * way)) * dice.uniform(0.65, 1)
        layers.append((start, strength * burst(dice, 0.0035, hertz, hertz * 3.3)))
    layers += [(0.44, 0.35 * slide(dice, 0.19, 2300)), (0.64, 1.2 * pat(dice)), (0.73, pat(dice))]
    return in_room(dice, layered(*layers), 0.25, 0.1)


def clack(dice: Dice, hertz: float) -> Wave:
    """Clay is dense and lossy, so its modes are high and die within milliseconds."""
    hertz *= dice.uniform(0.92, 1.08)
    disc = ring((hertz, 1, 0.007), (hertz * 1.68, 0.7, 0.005), (hertz * 2.35, 0.45, 0.0035))
    return layered(
        (0, disc), (0, ring((hertz * 0.37, 0.3, 0.006))), (0, 0.4 * burst(dice, 0.002, 1500, 8000))
    )


def chips(dice: Dice, hertz: float, falls: tuple[float, ...]) -> Wave:
    """Chips landing at each time in `falls`, each with a small bounce."""
    layers = [(0.0, 0.3 * pat(dice))]
    for start in falls:
        strength = dice.uniform(0.65, 1)
        layers.append((start, strength * clack(dice, hertz)))
        layers.append((start + dice.uniform(0.014, 0.024), 0.35 * strength * clack(dice, hertz)))
    return in_room(dice, layered(*layers), 0.25, 0.12)


def click(dice: Dice) -> Wave:
    return in_room(dice, layered((0, knock(dice, 560)), (0.035, 0.2 * knock(dice, 760, 0.007))), 0.15, 0.06)


def tick(dice: Dice) -> Wave:
    return knock(dice, 1500, 0.0045)


def latch(dice: Dice) -> Wave:
    def pin(hertz: float, decay: float) -> Wave:
        iron = ring((hertz, 0.7, decay), (hertz * 1.51, 0.5, decay * 0.7), (hertz * 2.27, 0.3, decay / 2))
        return layered((0, iron), (0, 0.3 * burst(dice, 0.0015, 2000, 8000)))

    return layered((0, 0.5 * pin(3300, 0.005)), (0.045, pin(2350, 0.02)), (0.045, 0.6 * knock(dice, 480)))


def unlock(dice: Dice) -> Wave:
    return in_room(dice, latch(dice), 0.25, 0.1)


def creak(dice: Dice, seconds: float) -> Wave:
    """A hinge sticks and slips ever faster, and each slip rings the lid."""
    slips_a_second = 55 + 130 * (clock(seconds) / seconds) ** 1.5 + 7 * noise(dice, seconds, 4, 35)
    slips = np.diff(np.floor(np.cumsum(slips_a_second) / RATE), prepend=0)
    lid = ring((430, 1, 0.006), (820, 0.7, 0.005), (1370, 0.5, 0.003), (2300, 0.25, 0.002))
    return faded(np.convolve(slips, lid), 0.06, 0.08)


def door(dice: Dice) -> Wave:
    """A latch lifts, and a heavy door falls shut."""
    latch = layered((0, 0.4 * knock(dice, 1700, 0.006)), (0.05, 0.3 * knock(dice, 1250, 0.008)))
    return in_room(dice, layered((0, latch), (0.2, knock(dice, 120, 0.04)), (0.22, 0.5 * latch)), 0.25, 0.1)
