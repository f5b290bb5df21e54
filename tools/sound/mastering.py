"""Sets the level of each finished sound, and trims the effects."""

import numpy as np

from tools.sound.waves import Wave, faded, gain, loudness, samples

# The game mixes music at 25% with effects at 80%. With two effects at once, 0.25 × 0.66 + 1.6 × 0.46 is 0.9,
# which leaves room for the codec to overshoot.
MUSIC_CEILING = 0.66
EFFECT_CEILING = 0.46
MUSIC_LOUDNESS = -17.5


def _rounded(wave: Wave, ceiling: float) -> Wave:
    """Bends the few peaks above 70% of `ceiling` so that they stay under it."""
    knee = 0.7 * ceiling
    over = np.maximum(np.abs(wave) - knee, 0)
    return np.asarray(wave - np.sign(wave) * (over - (ceiling - knee) * np.tanh(over / (ceiling - knee))))


def master_music(wave: Wave) -> Wave:
    return _rounded(wave * gain(MUSIC_LOUDNESS - loudness(wave, 3.0)), MUSIC_CEILING)


def master_looped_effect(wave: Wave, level: float) -> Wave:
    return _rounded(wave * gain(level - loudness(wave)), EFFECT_CEILING)


def master_effect(wave: Wave, level: float) -> Wave:
    wave = master_looped_effect(wave, level)
    end = int(np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-50))[-1])
    # The closing silence gives the codec's ringing somewhere to die.
    return np.pad(faded(wave[:end], 0.0003, min(0.12, end / samples(5))), (0, samples(0.012)))
