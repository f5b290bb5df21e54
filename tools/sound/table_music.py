"""The Blackjack table's tune: sixteen bars of slow swing in F major, at 96 beats a minute."""

from collections.abc import Iterator

from tools.sound.instruments import brush_sweep, brush_tap, flute, guitar, upright_bass
from tools.sound.loop import Loop
from tools.sound.notation import Note, read
from tools.sound.waves import Dice, Wave, faded, noise

BAR = 8
EIGHTHS = 16 * BAR

F6 = "F3+A3+C4+D4"
F7 = "F3+A3+C4+Eb4"
A7 = "E3+G3+A3+C#4"
AM7 = "E3+G3+A3+C4"
DM7 = "D3+F3+A3+C4"
D7 = "D3+F#3+A3+C4"
BBMAJ7 = "F3+A3+D4"
BBM6 = "F3+G3+Bb3+Db4"
GM7 = "F3+G3+Bb3+D4"
G7 = "F3+G3+B3+D4"
C7 = "E3+G3+Bb3+C4"

CHORDS = f"""
    {F6}:8 | {A7}:8 | {DM7}:8 | {F7}:8 |
    {BBMAJ7}:8 | {BBM6}:8 | {AM7}:4 {D7}:4 | {GM7}:4 {C7}:4 |
    {F6}:8 | {A7}:8 | {DM7}:8 | {G7}:8 |
    {GM7}:8 | {BBM6}:4 {C7}:4 | {F6}:4 {DM7}:4 | {GM7}:4 {C7}:4
"""
FLUTE = """
    r:1 C5:1 D5:1 F5:1 A5:3 G5:1 | E5:3 C#5:1 A4:3 r:1 |
    r:1 A4:1 C5:1 D5:1 F5:3 E5:1 | Eb5:3 C5:1 A4:2 r:1 C5:1 |
    D5:2 F5:1 A5:4 F5:1 | G5:3 F5:1 Db5:3 r:1 |
    C5:2 E5:1 G5:1 F#5:2 D5:1 C5:1 | Bb4:2 D5:1 A4:1 G4:3 r:1 |
    r:8 | r:8 | r:8 | r:5 B4:1 D5:1 F5:1 |
    A5:3 G5:1 F5:2 D5:2 | F5:2 Db5:2 E5:2 G5:1 E5:1 | F5:7 r:1 | r:8
"""
LEAD_GUITAR = """
    r:8 | r:5 E4:1 G4:1 E4:1 | F4:3 r:5 | r:8 |
    r:8 | r:5 F4:1 G4:1 F4:1 | E4:3 r:5 | r:8 |
    r:1 C4:1 D4:1 F4:1 A4:2 C5:1 A4:1 | G4:2 A4:1 G4:1 E4:2 C#4:2 |
    r:1 D4:1 F4:1 A4:1 D5:2 C5:1 A4:1 | B4:2 A4:1 G4:1 F4:4 |
    r:8 | r:8 | r:3 A4:1 C5:1 A4:1 F4:2 | Bb4:2 A4:1 G4:1 E4:2 G4:1 E4:1
"""
BASS = """
    F2:4 C2:3 F2:1 | A1:4 E2:2 C#2:2 | D2:4 A1:3 D2:1 | F2:4 C2:2 A1:2 |
    Bb1:4 F2:3 D2:1 | Bb1:4 Db2:2 Bb1:2 | A1:4 D2:3 F#2:1 | G2:4 C2:2 E2:2 |
    F2:2 A2:2 C3:2 F2:2 | A2:2 G2:2 E2:2 C#2:2 | D2:2 F2:2 A2:2 F2:2 | G2:2 D2:2 B1:2 D2:2 |
    G2:2 F2:2 D2:2 G1:2 | Bb1:2 Db2:2 C2:2 E2:2 | F2:4 D2:4 | G1:2 Bb1:2 C2:3 E2:1
"""


def _comping() -> Iterator[Note]:
    """The Charleston figure, with a chord on beat three added in every second bar."""
    for chord in read(CHORDS, BAR):
        yield Note(chord.start, 2, chord.pitches)
        if chord.length < BAR:
            yield Note(chord.start + 2, 1, chord.pitches[1:])
        elif chord.start // BAR % 2:
            yield Note(chord.start + 3, 1, chord.pitches[1:])
            yield Note(chord.start + 4, 3, chord.pitches)
        else:
            yield Note(chord.start + 3, 3, chord.pitches)
            yield Note(chord.start + 6, 1, chord.pitches[1:])


def _brushes(dice: Dice, loop: Loop) -> Iterator[tuple[float, Wave]]:
    for eighth in range(EIGHTHS):
        start = loop.time(eighth)
        if eighth % 2 == 0:
            yield start - 0.2, 0.22 * brush_sweep(dice, 0.8)
        if eighth % 4 == 2:
            yield start, brush_tap(dice)
        elif eighth % 4 == 3 or eighth % (4 * BAR) == 4 * BAR - 3:
            yield start, 0.45 * brush_tap(dice)


def _gust(dice: Dice) -> Wave:
    """The god of wind draws breath before the flute comes in."""
    return faded(noise(dice, 2.4, 450, 900), 1.2, 1.2) + faded(noise(dice, 2.4, 900, 1800), 1.9, 0.5) * 0.6


def table_music(dice: Dice) -> Wave:
    loop = Loop(dice, EIGHTHS, eighth_seconds=30 / 96, swing=0.28)
    gusts = [(loop.time(bar * BAR), _gust(dice)) for bar in (10, 15)]
    loop.mix(loop.play(flute, read(FLUTE, BAR)), level=0, pan=0.2, echo=0.55)
    loop.mix(loop.play(guitar, read(LEAD_GUITAR, BAR), hold=1.1), level=-1.5, pan=0.35, echo=0.4)
    loop.mix(loop.play(guitar, _comping(), hold=0.85, strum=0.012), level=-4.5, pan=-0.5, echo=0.35)
    loop.mix(loop.play(upright_bass, read(BASS, BAR), hold=0.94), level=-4, pan=0, echo=0.08)
    loop.mix(loop.track(_brushes(dice, loop)), level=-16, pan=-0.2, echo=0.3)
    loop.mix(loop.track(gusts), level=-21, pan=0.6, echo=1)
    return loop.master(room_seconds=1.3)
