"""The reverberation of a small wooden room."""

import numpy as np

from tools.sound.waves import Dice, Wave, clock, faded, noise, samples


def _echoes(dice: Dice, seconds: float) -> Wave:
    t = clock(seconds)
    tail = np.zeros_like(t)
    for low, high, level, life in ((170, 900, 1.0, 1.0), (900, 3000, 1.2, 0.75), (3000, 7000, 0.8, 0.4)):
        tail += level * noise(dice, seconds, low, high) * np.exp(-6.9 * t / (seconds * life))
    tail = np.pad(faded(tail, 0.012, 0.05), (samples(0.011), 0))
    return np.asarray(tail / np.sqrt((tail**2).sum()))


def circling(dice: Dice, wave: Wave, seconds: float) -> Wave:
    """The echoes of a mono loop, with the tail of its end wrapped round to its start."""
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(_echoes(dice, seconds), len(wave)), len(wave))


def in_room(dice: Dice, wave: Wave, seconds: float, wet: float) -> Wave:
    """A mono effect together with its echoes."""
    dry = np.pad(wave, (0, samples(seconds + 0.02)))
    return dry + wet * circling(dice, dry, seconds)
