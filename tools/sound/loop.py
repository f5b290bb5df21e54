"""A circular stereo tape: whatever is played past its end sounds at its start."""

from collections.abc import Callable, Iterable

import numpy as np

from tools.sound.notation import Note
from tools.sound.room import circling
from tools.sound.waves import RATE, Dice, Wave, band, gain, loudness, samples

Instrument = Callable[[Dice, int, float], Wave]


class Loop:
    def __init__(self, dice: Dice, eighths: int, eighth_seconds: float, swing: float = 0.0) -> None:
        """`swing` is how late every second eighth falls, as a share of an eighth."""
        self._dice = dice
        self._eighth_seconds = eighth_seconds
        self._swing = swing
        self._length = samples(eighths * eighth_seconds)
        self._dry = np.zeros((self._length, 2))
        self._send = np.zeros(self._length)

    def time(self, eighth: int) -> float:
        return (eighth + self._swing * (eighth % 2)) * self._eighth_seconds

    def track(self, sounds: Iterable[tuple[float, Wave]]) -> Wave:
        """Lays down sounds, each given with its start in seconds, as unevenly as a player would."""
        track = np.zeros(self._length)
        for start, wave in sounds:
            first = samples(start + self._dice.normal(0, 0.003))
            track[(first + np.arange(len(wave))) % self._length] += wave * self._dice.uniform(0.86, 1)
        return track

    def play(self, instrument: Instrument, notes: Iterable[Note], hold: float = 1, strum: float = 0) -> Wave:
        """A track of `notes`, each held for `hold` of its length, chords spread `strum` seconds a string."""
        sounds = []
        for note in notes:
            start = self.time(note.start)
            seconds = (self.time(note.end) - start) * hold
            accent = 0.8 if note.length == 1 else 1.0
            for string, midi in enumerate(note.pitches):
                sounds.append((start + string * strum, accent * instrument(self._dice, midi, seconds)))
        return self.track(sounds)

    def mix(self, track: Wave, level: float, pan: float, echo: float) -> None:
        """Adds a track whose loudest second is `level` dB, at `pan` from -1 (left) to 1 (right)."""
        track = track * gain(level - loudness(track, 1.0))
        angle = (pan + 1) * np.pi / 4
        self._dry += np.outer(track, (np.cos(angle), np.sin(angle)))
        self._send += echo * track

    def master(self, room_seconds: float) -> Wave:
        echoes = np.column_stack([circling(self._dice, self._send, room_seconds) for _ in range(2)])
        whole = band(self._dry + 0.4 * echoes, 32, RATE / 3.5)
        # Starting just ahead of the downbeat keeps the first chord's attack whole when the music begins.
        # The cut goes where both channels are nearest zero, because on a 48 kHz device SDL's resampler
        # pulls the last sample towards silence, which would click anywhere else.
        height = np.abs(whole).max(axis=1)
        lead = min(range(samples(0.008), samples(0.04)), key=lambda n: height[-n - 2 : -n + 1].sum())
        return np.roll(whole, lead, axis=0)
