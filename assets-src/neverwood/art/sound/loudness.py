"""Measures and sets levels. A recording has a row for each channel."""

import numpy as np
from scipy import ndimage

from shaping import high_passed, low_passed
from signals import Signal, frames

CEILING = 0.8


def _power(recording: Signal) -> Signal:
    """Weighted for the ear, close to ITU-R BS.1770's curve."""
    heard = high_passed(recording, 50)
    treble = high_passed(heard, 1500)
    bass = low_passed(heard, 1500)
    return np.asarray((bass ** 2 + 2.5 * treble ** 2).sum(axis=0))


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def mean_loudness(recording: Signal) -> float:
    """In LUFS, leaving out rests."""
    power = ndimage.uniform_filter1d(_power(recording), frames(0.4))
    return _lufs(power[power > 0.1 * power.mean()].mean())


def top_loudness(recording: Signal) -> float:
    """In LUFS, of the loudest 0.15 s: about as long as the ear sums a short sound over."""
    return _lufs(ndimage.uniform_filter1d(_power(recording), frames(0.15), mode="constant").max())


def gained(recording: Signal, decibels: float) -> Signal:
    return np.asarray(recording * 10 ** (decibels / 20))


def limited(recording: Signal, seconds: float) -> Signal:
    """Turns down each peak over the ceiling, easing in and out over about this long."""
    size = frames(seconds) | 1
    room = CEILING / np.maximum(np.abs(recording).max(axis=0), CEILING)
    gain = ndimage.uniform_filter1d(ndimage.minimum_filter1d(room, size), size)
    return np.asarray(recording * gain)
