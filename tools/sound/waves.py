"""Arithmetic on sampled sound: time, envelopes, filters, layering and loudness."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]
Dice = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """A mono wave eased in over `rise` seconds and out to exactly zero over `fall`."""
    t = np.arange(len(wave)) / RATE
    opening = np.sin(np.pi / 2 * np.minimum(t / rise, 1))
    closing = np.sin(np.pi / 2 * np.minimum(t[::-1] / fall, 1))
    return np.asarray(wave * (opening * closing) ** 2)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps `low` to `high` Hz. The filter is circular, so a loop stays a loop."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-6
    response = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.asarray(np.fft.irfft(np.fft.rfft(wave.T) * response, len(wave)).T)


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    """Noise of unit power between `low` and `high` Hz."""
    hiss = band(dice.standard_normal(samples(seconds)), low, high)
    return np.asarray(hiss / hiss.std())


def burst(dice: Dice, decay: float, low: float, high: float) -> Wave:
    """A puff of noise that falls by 1/e every `decay` seconds."""
    seconds = decay * 8
    return faded(noise(dice, seconds, low, high) * np.exp(-clock(seconds) / decay), 0.0004, decay)


def ring(*modes: tuple[float, float, float]) -> Wave:
    """A struck object, given as the (Hz, level, decay in seconds) of each of its modes."""
    longest = max(decay for _, _, decay in modes)
    t = clock(longest * 7)
    wave = np.zeros_like(t)
    for hertz, level, decay in modes:
        if hertz < 16_000:
            wave += level * np.sin(2 * np.pi * hertz * t) * np.exp(-t / decay)
    return faded(wave, 0.0004, longest)


def layered(*layers: tuple[float, Wave]) -> Wave:
    """The sum of mono waves, each given with its start in seconds."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in layers))
    for start, wave in layers:
        total[samples(start) : samples(start) + len(wave)] += wave
    return total


def loudness(wave: Wave, window: float = 0.2) -> float:
    """The level in dB of the loudest `window` seconds, weighted roughly as ITU-R BS.1770 weights it."""
    span = samples(window)
    channels = np.pad(np.atleast_2d(wave.T), ((0, 0), (span, span)))
    hertz = np.fft.rfftfreq(channels.shape[1], 1 / RATE)
    weight = hertz**2 / (hertz**2 + 60**2) * (1 + 0.58 * hertz**2 / (hertz**2 + 1600**2))
    heard = np.fft.irfft(np.fft.rfft(channels) * weight, channels.shape[1])
    energy = np.cumsum((heard**2).mean(axis=0))
    return float(10 * np.log10((energy[span:] - energy[:-span]).max() / span))
