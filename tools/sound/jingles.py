"""The tuned effects, all in the F major of the music."""

from tools.sound.instruments import chime, flute, guitar, harp, marimba, upright_bass
from tools.sound.loop import Instrument
from tools.sound.notation import pitch
from tools.sound.props import creak, knock, latch
from tools.sound.room import in_room
from tools.sound.waves import Dice, Wave, layered, ring


def run(dice: Dice, instrument: Instrument, names: str, step: float, last: float) -> Wave:
    """Notes `step` seconds apart. The final one rings for `last` seconds, and so do all of a strum."""
    pitches = [pitch(name) for name in names.split()]
    passing = last if step < 0.04 else max(step * 1.3, 0.2)
    lengths = [passing] * (len(pitches) - 1) + [last]
    return layered(*((i * step, instrument(dice, midi, lengths[i])) for i, midi in enumerate(pitches)))


def win(dice: Dice) -> Wave:
    phrase = layered(
        (0, run(dice, guitar, "F4 A4 C5 F5", 0.085, 0.7)),
        (0.255, 0.35 * run(dice, guitar, "F3 C4 A4", 0.012, 0.7)),
        (0.255, 0.25 * run(dice, chime, "A5 F6", 0.085, 0.6)),
    )
    return in_room(dice, phrase, 0.9, 0.2)


def natural(dice: Dice) -> Wave:
    phrase = layered(
        (0, 0.8 * run(dice, harp, "F4 G4 A4 C5 D5 F5 G5 A5", 0.05, 0.5)),
        (0.26, 0.3 * flute(dice, pitch("A5"), 0.12)),
        (0.4, 0.42 * flute(dice, pitch("C6"), 0.85)),
        (0.4, 0.4 * run(dice, guitar, "F3 C4 A4 D5", 0.018, 1.2)),
        (0.4, 0.4 * upright_bass(dice, pitch("F2"), 1.0)),
        (0.52, 0.22 * run(dice, chime, "F6 A6 C7 F7", 0.1, 0.8)),
    )
    return in_room(dice, phrase, 1.1, 0.25)


def lose(dice: Dice) -> Wave:
    """A sigh onto the relative minor, which stays inside the key."""
    phrase = layered(
        (0, run(dice, harp, "A4 F4 D4", 0.17, 0.4)),
        (0.34, 0.4 * run(dice, harp, "D3 A3", 0.02, 0.4)),
    )
    return in_room(dice, phrase, 0.8, 0.2)


def push(dice: Dice) -> Wave:
    """The same open fourth twice: nothing gained and nothing lost."""
    phrase = layered(
        (0, run(dice, guitar, "G4 C5", 0.01, 0.08)),
        (0.17, 0.85 * run(dice, guitar, "G4 C5", 0.01, 0.4)),
    )
    return in_room(dice, phrase, 0.7, 0.2)


def success(dice: Dice) -> Wave:
    phrase = layered(
        (0, run(dice, marimba, "C5 F5 A5", 0.08, 0.4)),
        (0.24, 0.7 * chime(dice, pitch("C6"), 0.55)),
        (0.24, 0.5 * marimba(dice, pitch("F4"), 0.5)),
    )
    return in_room(dice, phrase, 0.7, 0.18)


def failure(dice: Dice) -> Wave:
    return in_room(dice, run(dice, marimba, "Bb4 G4 D4", 0.14, 0.45), 0.6, 0.15)


def denied(dice: Dice) -> Wave:
    first = layered((0, marimba(dice, pitch("Bb3"), 0.1)), (0, 0.4 * knock(dice, 420)))
    second = layered((0, marimba(dice, pitch("G3"), 0.13)), (0, 0.4 * knock(dice, 360)))
    return in_room(dice, layered((0, first), (0.11, second)), 0.3, 0.1)


def coin(dice: Dice) -> Wave:
    """Two thin discs, their lowest modes tuned to the key."""

    def disc(hertz: float, decay: float) -> Wave:
        modes = ((1, 1, 1), (1.004, 0.4, 0.9), (1.73, 0.4, 0.5), (2.33, 0.35, 0.4), (3.91, 0.15, 0.2))
        return ring(*((hertz * ratio, level, decay * life) for ratio, level, life in modes))

    clinks = layered((0, 0.8 * disc(2093, 0.04)), (0.065, disc(2794, 0.09)), (0.135, 0.2 * disc(2794, 0.04)))
    return in_room(dice, clinks, 0.4, 0.12)


def chest(dice: Dice) -> Wave:
    opening = layered(
        (0, latch(dice)),
        (0.08, 0.3 * creak(dice, 0.36)),
        (0.45, 0.9 * knock(dice, 150, 0.03)),
        (0.5, 0.3 * run(dice, chime, "F5 A5 C6 F6 A6", 0.06, 0.65)),
        (0.5, 0.25 * run(dice, harp, "F4 C5", 0.03, 0.5)),
    )
    return in_room(dice, opening, 0.8, 0.16)
