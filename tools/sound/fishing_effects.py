"""The rod, the reel and the trowel, and how a catch ends."""

import numpy as np

from tools.sound.instruments import chime, harp, marimba
from tools.sound.jingles import run
from tools.sound.props import knock
from tools.sound.room import in_room
from tools.sound.water import bubble, plop, splash
from tools.sound.waves import Dice, Wave, burst, clock, faded, layered, noise, ring, samples

CLICKS_A_SECOND = 18


def _click(dice: Dice) -> Wave:
    hertz = 2100 * dice.uniform(0.96, 1.04)
    pawl = ring((hertz, 1, 0.004), (hertz * 1.6, 0.5, 0.003), (hertz * 0.36, 0.6, 0.007))
    return layered((0, pawl), (0, 0.3 * burst(dice, 0.0015, 1500, 6000)))


def cast(dice: Dice) -> Wave:
    swell = np.sin(np.pi * clock(0.3) / 0.3) ** 2
    whoosh = faded(noise(dice, 0.3, 350, 900) + swell * noise(dice, 0.3, 1100, 2600), 0.11, 0.18)
    spool = [(0.14 + 0.3 * (i / 12) ** 1.4, 0.14 * (1 - i / 15) * _click(dice)) for i in range(12)]
    return in_room(
        dice, layered((0, 0.3 * _click(dice)), (0, 0.22 * whoosh), *spool, (0.52, plop(dice, 380))), 0.3, 0.08
    )


def bite(dice: Dice) -> Wave:
    alarm = layered(
        (0, plop(dice, 300)), (0, 0.6 * run(dice, marimba, "C6 F6", 0.08, 0.3)), (0.13, 0.6 * plop(dice, 420))
    )
    return in_room(dice, alarm, 0.3, 0.1)


def catch(dice: Dice) -> Wave:
    phrase = layered(
        (0, 0.9 * splash(dice, 0.45)),
        (0.2, 0.7 * run(dice, marimba, "F4 A4 C5 F5 D5 F5 A5", 0.085, 0.6)),
        (0.71, 0.5 * run(dice, harp, "F3 C4 A4 F5", 0.015, 0.5)),
        (0.71, 0.25 * run(dice, chime, "C6 F6", 0.085, 0.6)),
    )
    return in_room(dice, phrase, 0.8, 0.18)


def escape(dice: Dice) -> Wave:
    sinking = [(0.2 + i * 0.1, 0.4 * bubble(520 - i * 80, 0.025)) for i in range(4)]
    phrase = layered(
        (0, 0.5 * knock(dice, 900, 0.008)),
        (0.02, 0.6 * splash(dice, 0.25)),
        (0.16, 0.55 * run(dice, marimba, "A4 G4 D4", 0.15, 0.45)),
        *sinking,
    )
    return in_room(dice, phrase, 0.6, 0.15)


def dig(dice: Dice) -> Wave:
    grit = noise(dice, 0.17, 700, 3800) * (1 + 0.6 * noise(dice, 0.17, 30, 220))
    crumbs = [
        (dice.uniform(0.2, 0.36), dice.uniform(0.1, 0.3) * burst(dice, 0.006, 250, 1800)) for _ in range(7)
    ]
    blade = ring((2700, 0.15, 0.015), (130, 0.9, 0.025))
    return layered(
        (0, blade), (0, 0.6 * burst(dice, 0.015, 120, 900)), (0, 0.35 * faded(grit, 0.01, 0.14)), *crumbs
    )


def reel(dice: Dice) -> Wave:
    """One second. The whirr is circular noise, and the cut falls between two clicks."""
    wave = 0.05 * noise(dice, 1, 250, 1300) * (1 + 0.25 * np.cos(2 * np.pi * 3 * clock(1)))
    wave = np.roll(wave, -int((np.abs(wave) + np.abs(np.roll(wave, 1))).argmin()))
    for number in range(CLICKS_A_SECOND):
        click = _click(dice) * (1, 0.7, 0.8)[number % 3]
        wave[(samples((number + 0.2) / CLICKS_A_SECOND) + np.arange(len(click))) % len(wave)] += click
    return wave
