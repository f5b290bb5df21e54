"""Brawl's tune: a jig of twenty-four bars in D minor, which shares its notes with the jingles' F major."""

from collections.abc import Iterator

from tools.sound.brawl_effects import drum
from tools.sound.instruments import guitar, recorder, shaker, upright_bass
from tools.sound.loop import Loop
from tools.sound.notation import Note, read
from tools.sound.props import knock
from tools.sound.waves import Dice, Wave

BAR = 6
EIGHTHS = 24 * BAR

DM = "D3+A3+D4+F4"
C = "C3+G3+C4+E4"
BB = "Bb2+F3+Bb3+D4"
A = "A2+E3+A3+C#4"
F = "F3+A3+C4+F4"
GM = "G2+G3+Bb3+D4"

CHORDS = f"""
    {DM}:6 | {DM}:6 | {C}:6 | {C}:6 | {DM}:6 | {BB}:6 | {GM}:6 | {A}:6 |
    {DM}:6 | {DM}:6 | {C}:6 | {C}:6 | {BB}:6 | {GM}:6 | {A}:6 | {DM}:6 |
    {F}:6 | {C}:6 | {GM}:6 | {DM}:6 | {BB}:6 | {F}:6 | {GM}:6 | {A}:6
"""
WHISTLE = """
    D5:2 A4:1 D5:1 E5:1 F5:1 | A5:2 F5:1 D5:2 F5:1 | E5:2 C5:1 G4:1 C5:1 E5:1 | G5:2 E5:1 C5:2 E5:1 |
    D5:2 A4:1 D5:1 E5:1 F5:1 | Bb5:2 A5:1 F5:2 D5:1 | G5:1 A5:1 G5:1 F5:1 E5:1 D5:1 | E5:3 A4:2 r:1 |
    D5:2 A4:1 D5:1 E5:1 F5:1 | A5:2 F5:1 D5:2 F5:1 | E5:2 C5:1 G4:1 C5:1 E5:1 | G5:2 E5:1 C6:2 A5:1 |
    Bb5:2 F5:1 D5:1 F5:1 Bb5:1 | G5:2 D5:1 Bb4:1 D5:1 G5:1 | A5:1 G5:1 F5:1 E5:2 C#5:1 | D5:4 r:1 G5:1 |
    A5:3 C6:2 A5:1 | G5:3 E5:1 F5:1 G5:1 | Bb5:3 G5:1 A5:1 Bb5:1 | A5:3 F5:2 r:1 |
    D6:2 C6:1 Bb5:2 F5:1 | C6:2 Bb5:1 A5:2 F5:1 | G5:1 A5:1 Bb5:1 A5:1 G5:1 F5:1 | E5:2 C#5:1 A4:2 r:1
"""
BASS = """
    D2:3 A2:3 | D2:3 F2:2 D2:1 | C2:3 G2:3 | C2:3 E2:2 C2:1 | D2:3 A2:3 | Bb1:3 F2:3 | G2:3 D2:3 |
    A1:3 B1:2 C#2:1 | D2:3 A2:3 | D2:3 F2:2 D2:1 | C2:3 G2:3 | C2:3 E2:2 C2:1 | Bb1:3 F2:3 | G2:3 D2:3 |
    A1:3 E2:3 | D2:3 C2:2 E2:1 | F2:3 A2:3 | C2:3 E2:3 | G2:3 Bb1:3 | D2:3 A1:3 | Bb1:3 D2:3 |
    F2:3 A2:3 | G2:3 Bb1:3 | A1:3 E2:2 C#2:1
"""


def _strums() -> Iterator[Note]:
    """Down on each beat, and up on the top strings just before the next."""
    for chord in read(CHORDS, BAR):
        for beat in (chord.start, chord.start + 3):
            yield Note(beat, 2, chord.pitches)
            yield Note(beat + 2, 1, chord.pitches[:0:-1])


def _doubling() -> Iterator[Note]:
    """The guitar takes up the tune an octave down from its second time round."""
    for note in read(WHISTLE, BAR):
        if note.start >= 8 * BAR:
            yield Note(note.start, note.length, (note.pitches[0] - 12,))


def _drumming(dice: Dice, loop: Loop) -> Iterator[tuple[float, Wave]]:
    for eighth in range(EIGHTHS):
        filling = eighth // BAR % 8 == 7
        strength = ((1, 0, 0.35, 0.7, 0, 0.45), (1, 0.4, 0.5, 0.8, 0.6, 0.75))[filling][eighth % BAR]
        if strength:
            yield loop.time(eighth), strength * drum(dice, 78 if eighth % 3 == 0 else 112)


def brawl_music(dice: Dice) -> Wave:
    loop = Loop(dice, EIGHTHS, eighth_seconds=20 / 112)
    shakes = [(loop.time(eighth), (1, 0.35, 0.6)[eighth % 3] * shaker(dice)) for eighth in range(EIGHTHS)]
    tankards = [(loop.time(eighth), knock(dice, 520, 0.016)) for eighth in range(8 * BAR + 3, EIGHTHS, BAR)]
    loop.mix(loop.play(recorder, read(WHISTLE, BAR), hold=0.92), level=0, pan=0.15, echo=0.45)
    loop.mix(loop.play(guitar, _doubling()), level=-5, pan=0.45, echo=0.3)
    loop.mix(loop.play(guitar, _strums(), hold=0.8, strum=0.008), level=-4.5, pan=-0.5, echo=0.3)
    loop.mix(loop.play(upright_bass, read(BASS, BAR), hold=0.85), level=-5, pan=0, echo=0.08)
    loop.mix(loop.track(_drumming(dice, loop)), level=-8, pan=-0.1, echo=0.2)
    loop.mix(loop.track(tankards), level=-19, pan=-0.35, echo=0.6)
    loop.mix(loop.track(shakes), level=-20, pan=0.4, echo=0.3)
    return loop.master(room_seconds=1.0)
