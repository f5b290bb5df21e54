"""The pond: lapping water, birds, and six slow bars in the town's F major."""

import numpy as np

from tools.sound.instruments import flute, harp
from tools.sound.loop import Loop
from tools.sound.notation import Note, read
from tools.sound.water import bubble
from tools.sound.waves import RATE, Dice, Wave, clock, faded, layered, noise

BAR = 8
EIGHTHS = 6 * BAR
SECONDS = EIGHTHS / 2

CHORDS = """
    F3+C4+G4+A4:8 | D3+A3+E4+F4:8 | Bb2+F3+D4+A4:8 | A2+F3+C4+G4:8 | G2+D3+Bb3+F4:8 | C3+G3+D4+E4:8
"""
FLUTE = "r:4 C5:2 D5:2 | A4:6 r:2 | r:2 D5:2 F5:2 D5:2 | C5:6 r:2 | r:2 Bb4:2 A4:2 F4:2 | G4:5 r:3"


def _song(dice: Dice, hertz: float, sweep: float, chirps: int) -> Wave:
    t = clock(0.08)

    def chirp() -> Wave:
        pitch = hertz * dice.uniform(0.95, 1.05) * (1 + sweep * t / 0.08 + 0.02 * np.sin(2 * np.pi * 60 * t))
        return faded(np.sin(2 * np.pi * np.cumsum(pitch) / RATE), 0.015, 0.045)

    return layered(*((i * 0.13, dice.uniform(0.6, 1) * chirp()) for i in range(chirps)))


def _lapping(dice: Dice, waves: int) -> Wave:
    swell = 1 + 0.5 * np.sin(2 * np.pi * waves * clock(SECONDS) / SECONDS)
    return np.asarray(noise(dice, SECONDS, 220, 900) * swell * (1 + 0.25 * noise(dice, SECONDS, 2, 9)))


def pond_music(dice: Dice) -> Wave:
    loop = Loop(dice, EIGHTHS, eighth_seconds=0.5)
    plucks = [
        Note(chord.start + step, BAR - step, (chord.pitches[string],))
        for chord in read(CHORDS, BAR)
        for step, string in ((0, 0), (1, 1), (2, 2), (3, 3), (5, 2), (6, 1))
    ]
    loop.mix(loop.play(harp, plucks), level=0, pan=-0.25, echo=0.7)
    loop.mix(loop.play(flute, read(FLUTE, BAR)), level=-3, pan=0.25, echo=0.8)
    for pan, waves, hertz, sweep, starts in (
        (-0.7, 5, 3000, 0.3, (1.2, 9.4, 17)),
        (0.7, 7, 4100, -0.3, (6.3, 14.6, 22.2)),
    ):
        songs = [(start, _song(dice, hertz, sweep, 3 + i)) for i, start in enumerate(starts)]
        drips = [(start, bubble(dice.uniform(400, 1100), 0.015)) for start in dice.uniform(0, SECONDS, 22)]
        loop.mix(loop.track(songs), level=-14, pan=pan, echo=0.8)
        loop.mix(loop.track(drips), level=-21, pan=-pan / 2, echo=0.5)
        loop.mix(_lapping(dice, waves), level=-18, pan=pan, echo=0.1)
    return loop.master(room_seconds=2.2)
