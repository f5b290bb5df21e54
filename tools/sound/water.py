"""Bubbles and splashes."""

import numpy as np

from tools.sound.waves import RATE, Dice, Wave, burst, clock, faded, layered


def bubble(hertz: float, decay: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    t = clock(decay * 6)
    turn = 2 * np.pi * np.cumsum(hertz * (1 + 0.3 * t / decay)) / RATE
    return faded(np.sin(turn) * np.exp(-t / decay), 0.001, decay)


def plop(dice: Dice, hertz: float) -> Wave:
    return layered(
        (0, 0.22 * burst(dice, 0.01, 700, 4500)),
        (0.008, bubble(hertz, 0.035)),
        (0.09, 0.3 * bubble(hertz * 2.1, 0.016)),
    )


def splash(dice: Dice, seconds: float) -> Wave:
    """The slap, the spray, and the drops that fall back over `seconds`."""
    layers = [
        (0.0, 0.6 * burst(dice, 0.025, 180, 1800)),
        (0.0, 0.4 * faded(burst(dice, seconds / 4, 900, 6000), 0.02, 0.05)),
        (0.02, 0.8 * bubble(210, 0.045)),
    ]
    for share in dice.random(round(seconds * 60)):
        drop = bubble(dice.uniform(550, 2400), dice.uniform(0.005, 0.015))
        layers.append((0.03 + share * seconds, 0.5 * (1 - 0.8 * share) * drop))
    return layered(*layers)
