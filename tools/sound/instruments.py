"""The band. Each function plays one note, in mono."""

import numpy as np

from tools.sound.notation import frequency
from tools.sound.waves import RATE, Dice, Wave, burst, clock, faded, layered, noise, ring


def _string(dice: Dice, midi: int, seconds: float, place: float, tone: float, sustain: float) -> Wave:
    """A string plucked at `place` along its length, its partials rolling off above `tone` Hz."""
    t = clock(seconds)
    root = frequency(midi) * 2 ** (dice.normal(0, 1.5) / 1200)
    place *= dice.uniform(0.92, 1.08)
    wave = np.zeros_like(t)
    for number in range(1, int(min(tone * 4, 9000) / root) + 1):
        hertz = root * number * np.sqrt(1 + 3e-5 * number**2)
        body = 1 + sum(0.7 / (1 + ((hertz - mode) / (0.15 * mode)) ** 2) for mode in (105, 215, 420, 2400))
        level = body * np.sin(np.pi * number * place) / number**1.1 / (1 + (hertz / tone) ** 2)
        loss = (1 + 0.22 * number + (hertz / tone) ** 2) / sustain
        live = t[: int(RATE * 9 / loss)]
        turn = 2 * np.pi * hertz * live + dice.uniform(-0.8, 0.8)
        # A string swings in two planes, which gives it a quick first decay and a slowly beating tail.
        first = 0.75 * np.sin(turn) * np.exp(-live * loss * 5)
        second = 0.4 * np.sin(turn * 1.0007) * np.exp(-live * loss)
        wave[: len(live)] += level * (first + second)
    return wave


def guitar(dice: Dice, midi: int, seconds: float) -> Wave:
    string = faded(_string(dice, midi, seconds + 0.12, 0.15, 3100, 1.7), 0.002, 0.14)
    return layered((0, string), (0, 0.035 * burst(dice, 0.005, 900, 4500)), (0, ring((190, 0.08, 0.02))))


def harp(dice: Dice, midi: int, seconds: float) -> Wave:
    return faded(_string(dice, midi, seconds + 0.4, 0.27, 2700, 1.5), 0.003, 0.45)


def upright_bass(dice: Dice, midi: int, seconds: float) -> Wave:
    string = faded(_string(dice, midi, seconds + 0.05, 0.21, 700, 1.8), 0.007, 0.09)
    return layered((0, string), (0, 0.07 * burst(dice, 0.016, 90, 900)))


def flute(dice: Dice, midi: int, seconds: float, breath: float = 1.0) -> Wave:
    length = seconds + 0.06
    t = clock(length)
    root = frequency(midi)
    vibrato = np.clip((t - 0.22) / 0.45, 0, 1) * np.sin(2 * np.pi * dice.uniform(4.7, 5.3) * t)
    cents = 11 * vibrato - 22 * np.exp(-t / 0.035) + 2 * noise(dice, length, 1, 9)
    turn = 2 * np.pi * np.cumsum(root * 2 ** (cents / 1200)) / RATE
    push = (0.78 + 0.22 * np.sin(np.pi * (t / length) ** 0.65)) * (1 + 0.07 * vibrato)
    push *= 1 - 0.25 * min(seconds, 1.5) * (t / length) ** 2
    wave = np.zeros_like(t)
    for number, level in enumerate((1, 0.3, 0.16, 0.05, 0.025, 0.01), start=1):
        # The pipe colours the breath: most of it clings to the note's own partials.
        flutter = 1 + 0.035 * breath * number * noise(dice, length, 15, 130)
        wave += level * push ** (0.5 + 0.5 * number) * flutter * np.sin(number * turn + dice.uniform(0, 6))
    air = breath * noise(dice, length, 1100, 5200) * (0.028 * push + 0.09 * np.exp(-t / 0.045))
    return faded(wave, 0.05, 0.1) + faded(air, 0.012, 0.08)


def recorder(dice: Dice, midi: int, seconds: float) -> Wave:
    return flute(dice, midi, seconds, breath=0.35)


def chime(dice: Dice, midi: int, seconds: float) -> Wave:
    root = frequency(midi)
    decay = seconds / 3
    bar = ring((root, 1, decay), (root * 2, 0.1, decay / 2), (root * 4, 0.16, decay / 5))
    return layered((0, bar), (0, 0.04 * burst(dice, 0.002, 2000, 7000)))


def marimba(dice: Dice, midi: int, seconds: float) -> Wave:
    root = frequency(midi)
    bar = ring((root, 1, seconds / 3), (root * 4, 0.3, seconds / 10), (root * 9.9, 0.06, 0.008))
    return layered((0, bar), (0, 0.07 * burst(dice, 0.003, 400, 2500)))


def brush_tap(dice: Dice) -> Wave:
    wires = faded(burst(dice, 0.045, 1500, 7500), 0.004, 0.05)
    return layered((0, wires), (0, ring((185, 0.6, 0.035), (335, 0.3, 0.025))))


def brush_sweep(dice: Dice, seconds: float) -> Wave:
    return faded(noise(dice, seconds, 1700, 6000), seconds * 0.45, seconds * 0.55)


def shaker(dice: Dice) -> Wave:
    return faded(burst(dice, 0.025, 4000, 9000), 0.014, 0.03)
