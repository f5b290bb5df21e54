"""Reads the scores' shorthand: "C5:2 r:1 Bb4:3 | ...", each length in eighth notes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Note:
    start: int
    length: int
    pitches: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.start + self.length


def pitch(name: str) -> int:
    """The MIDI number of a name such as "F#5"."""
    accidental = {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return "C.D.EF.G.A.B".index(name[0]) + accidental + 12 * (int(name[-1]) + 1)


def frequency(midi: int) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def read(score: str, bar_length: int) -> list[Note]:
    """The notes of a score, without its rests. Pitches joined by "+" sound together."""
    notes = []
    now = 0
    for number, bar in enumerate(score.split("|"), start=1):
        for word in bar.split():
            names, length = word.split(":")
            if names != "r":
                notes.append(Note(now, int(length), tuple(pitch(name) for name in names.split("+"))))
            now += int(length)
        if now != number * bar_length:
            raise ValueError(f"Bar {number} is not {bar_length} eighths long: {bar.strip()}")
    return notes
