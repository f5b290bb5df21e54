"""The town's tune: sixteen bars of 6/8. It shares the table's F major, so the jingles suit both."""

from collections.abc import Iterator

from tools.sound.instruments import chime, harp, recorder, shaker, upright_bass
from tools.sound.loop import Loop
from tools.sound.notation import Note, read
from tools.sound.waves import Dice, Wave

BAR = 6
EIGHTHS = 16 * BAR

F = "F3+C4+F4+A4"
GM = "G3+D4+G4+Bb4"
AM = "A3+C4+E4+A4"
BB = "Bb2+Bb3+D4+F4"
C = "C3+G3+E4+G4"
DM = "D3+A3+D4+F4"

CHORDS = f"""
    {F}:6 | {BB}:6 | {F}:6 | {C}:6 | {F}:6 | {BB}:6 | {GM}:3 {C}:3 | {F}:6 |
    {DM}:6 | {AM}:6 | {BB}:6 | {F}:6 | {GM}:6 | {DM}:6 | {BB}:6 | {C}:6
"""
RECORDER = """
    C5:2 F5:1 A5:2 G5:1 | F5:2 D5:1 Bb4:2 D5:1 | C5:1 F5:1 G5:1 A5:2 F5:1 | G5:5 r:1 |
    C5:2 F5:1 A5:2 C6:1 | Bb5:2 A5:1 F5:2 D5:1 | D5:1 G5:1 F5:1 E5:2 G5:1 | F5:5 r:1 |
    A5:3 F5:1 G5:1 A5:1 | E5:3 C5:2 r:1 | F5:3 D5:1 E5:1 F5:1 | C5:3 A4:2 r:1 |
    Bb4:1 D5:1 G5:1 Bb5:2 G5:1 | A5:2 F5:1 D5:2 r:1 | D5:2 F5:1 Bb5:2 A5:1 | G5:3 E5:2 D5:1
"""
CHIMES = """
    r:6 | r:6 | r:6 | r:3 C6:1 E6:1 G6:1 | F6:3 r:3 | r:6 | r:6 | r:3 A6:1 F6:1 C6:1 |
    D6:3 r:3 | r:3 E6:2 A6:1 | r:6 | r:3 C6:2 F6:1 | r:6 | r:3 F6:2 A6:1 | r:6 | r:3 G6:1 E6:1 C6:1
"""
BASS = """
    F2:6 | Bb1:6 | F2:3 A2:3 | C2:3 E2:3 | F2:6 | Bb1:6 | G2:3 C2:3 | F2:3 C2:3 |
    D2:6 | A1:6 | Bb1:6 | F2:3 A2:3 | G2:6 | D2:6 | Bb1:3 D2:3 | C2:3 E2:3
"""


def _arpeggios() -> Iterator[Note]:
    """Each string rings until the chord changes."""
    for chord in read(CHORDS, BAR):
        for step, string in enumerate((0, 1, 2, 3, 2, 1)[: chord.length]):
            yield Note(chord.start + step, chord.length - step, (chord.pitches[string],))


def town_music(dice: Dice) -> Wave:
    loop = Loop(dice, EIGHTHS, eighth_seconds=1 / 3)
    shakes = [(loop.time(eighth), (1, 0.3, 0.55)[eighth % 3] * shaker(dice)) for eighth in range(EIGHTHS)]
    loop.mix(loop.play(recorder, read(RECORDER, BAR), hold=0.98), level=0, pan=0.15, echo=0.55)
    loop.mix(loop.play(harp, _arpeggios()), level=-2.5, pan=-0.4, echo=0.5)
    loop.mix(loop.play(chime, read(CHIMES, BAR), hold=1.8), level=-10, pan=0.55, echo=0.8)
    loop.mix(loop.play(upright_bass, read(BASS, BAR)), level=-7, pan=0, echo=0.1)
    loop.mix(loop.track(shakes), level=-23, pan=0.4, echo=0.4)
    return loop.master(room_seconds=1.8)
