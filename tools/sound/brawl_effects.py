"""Brawl's blows and flourishes, the tuned ones in the D minor of its music."""

import numpy as np

from tools.sound.instruments import chime, guitar, harp, marimba, recorder, upright_bass
from tools.sound.jingles import run
from tools.sound.notation import pitch
from tools.sound.props import chips, knock
from tools.sound.room import in_room
from tools.sound.waves import RATE, Dice, Wave, burst, clock, faded, layered, noise, ring


def drum(dice: Dice, hertz: float, decay: float = 0.07) -> Wave:
    """A frame drum. The skin is tightest as it is struck, so the pitch falls."""
    t = clock(decay * 6)
    turn = 2 * np.pi * np.cumsum(hertz * (1 + 0.7 * np.exp(-t / 0.018))) / RATE
    skin = np.sin(turn) * np.exp(-t / decay) + 0.45 * np.sin(2.3 * turn) * np.exp(-2 * t / decay)
    return layered((0, faded(skin, 0.001, decay)), (0, 0.22 * burst(dice, 0.008, 300, 2600)))


def _steel(hertz: float, decay: float) -> Wave:
    modes = (
        (1, 1, 1),
        (1.007, 0.5, 0.9),
        (1.59, 0.7, 0.7),
        (2.31, 0.55, 0.5),
        (3.42, 0.35, 0.35),
        (4.9, 0.2, 0.2),
    )
    return ring(*((hertz * ratio, level, decay * life) for ratio, level, life in modes))


def hit(dice: Dice, hertz: float, swing: float) -> Wave:
    """A blade hisses for `swing` seconds and lands with a thump at `hertz`."""
    blow = layered(
        (0, 0.25 * burst(dice, 0.006, 1500, 6000)),
        (0, 0.25 * faded(noise(dice, swing + 0.02, hertz * 9, hertz * 36), swing, 0.02)),
        (swing, drum(dice, hertz, 0.05)),
        (swing, 0.6 * burst(dice, 0.022, hertz * 4, hertz * 28)),
        (swing, 0.6 * knock(dice, hertz * 2.8, 0.025)),
        (swing, 0.1 * _steel(hertz * 19, 0.06)),
    )
    return in_room(dice, blow, 0.35, 0.14)


def block(dice: Dice) -> Wave:
    clang = layered(
        (0, 0.6 * _steel(587, 0.13)), (0, knock(dice, 230, 0.02)), (0, 0.5 * burst(dice, 0.005, 1500, 8000))
    )
    return in_room(dice, clang, 0.45, 0.16)


def heal(dice: Dice) -> Wave:
    phrase = layered(
        (0, run(dice, harp, "F4 A4 C5 G5", 0.07, 0.3)), (0.2, 0.35 * run(dice, chime, "C6 A6", 0.09, 0.5))
    )
    return in_room(dice, phrase, 0.8, 0.28)


def special(dice: Dice) -> Wave:
    phrase = layered(
        (0, 0.6 * run(dice, guitar, "D4 A4 E5", 0.015, 0.3)),
        (0, 0.06 * faded(noise(dice, 0.3, 3000, 8000), 0.12, 0.18)),
        (0.05, 0.45 * run(dice, chime, "A5 D6 E6 A6", 0.045, 0.4)),
    )
    return in_room(dice, phrase, 0.6, 0.22)


def bust(dice: Dice) -> Wave:
    """A tumble down to the tritone, and a stack of chips going over."""
    tumble = layered(
        (0, 0.7 * run(dice, marimba, "D5 Bb4 Ab4", 0.075, 0.2)),
        (0.23, drum(dice, 70, 0.09)),
        (0.23, 0.6 * run(dice, guitar, "D3 Ab3 D4", 0.01, 0.4)),
        (0.27, 0.3 * chips(dice, 2200, (0, 0.05, 0.13, 0.19))),
    )
    return in_room(dice, tumble, 0.5, 0.16)


def count(dice: Dice, notes: str) -> Wave:
    """One step of the damage being counted up."""
    step = layered(
        (0, 0.4 * drum(dice, 150, 0.03)),
        (0, 0.7 * run(dice, marimba, notes, 0.05, 0.25)),
        (0, 0.25 * run(dice, chime, notes, 0.05, 0.3)),
    )
    return in_room(dice, step, 0.4, 0.14)


def victory(dice: Dice) -> Wave:
    """The jig's opening, turned to the major."""
    fanfare = layered(
        (0, 0.6 * drum(dice, 90)),
        (0, 0.5 * run(dice, guitar, "A2 E3 A3 C#4", 0.012, 0.4)),
        (0, 0.5 * run(dice, recorder, "A4 D5 E5 F#5 A5 D6", 0.11, 0.8)),
        (0.33, 0.4 * drum(dice, 112)),
        (0.55, 0.8 * drum(dice, 74, 0.1)),
        (0.55, 0.5 * run(dice, guitar, "D3 A3 D4 F#4 A4", 0.016, 1.1)),
        (0.55, 0.5 * upright_bass(dice, pitch("D2"), 1.0)),
        (0.68, 0.18 * run(dice, chime, "F#6 A6 D7", 0.1, 0.7)),
    )
    return in_room(dice, fanfare, 1.0, 0.22)


def defeat(dice: Dice) -> Wave:
    lament = layered(
        (0, 0.5 * drum(dice, 74)),
        (0, 0.5 * run(dice, guitar, "G2 D3 Bb3", 0.02, 0.6)),
        (0, 0.4 * run(dice, recorder, "Bb4 A4 E4 D4", 0.24, 0.7)),
        (0.72, 0.7 * drum(dice, 60, 0.13)),
        (0.72, 0.5 * run(dice, guitar, "D3 F3 A3", 0.035, 0.9)),
        (0.72, 0.5 * upright_bass(dice, pitch("D2"), 0.9)),
    )
    return in_room(dice, lament, 1.0, 0.22)
