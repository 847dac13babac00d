"""Contours, filters and randomness, on top of the starter project's `signals`."""

from typing import Sequence

import numpy as np
from scipy import interpolate, signal as dsp

from signals import RATE, Signal, clock, faded, frames, mix, noise, reverberation

Dice = np.random.RandomState


def contour(seconds: float, *values: float) -> Signal:
    """A smooth curve through evenly spaced values, which never overshoots them."""
    curve = interpolate.PchipInterpolator(np.linspace(0, seconds, len(values)), values)
    return np.asarray(curve(clock(seconds)))


def wander(dice: Dice, seconds: float, rate: float) -> Signal:
    """A random curve from -1 to 1 that turns about `rate` times a second."""
    return contour(seconds, *dice.uniform(-1, 1, 2 + round(seconds * rate)))


def hiss(dice: Dice, seconds: float, low: float, high: float) -> Signal:
    return noise(seconds, low, high, dice.randint(1 << 30))


def decayed(signal: Signal, attack: float = 0.001) -> Signal:
    """Falls by 50 dB over its length."""
    return faded(signal * np.exp(np.linspace(0, -5.8, len(signal))), attack, len(signal) / RATE / 5)


def burst(dice: Dice, seconds: float, low: float, high: float, attack: float = 0.001) -> Signal:
    return normalised(decayed(hiss(dice, seconds, low, high), attack))


def crackle(dice: Dice, seconds: float, rate: float, low: float, high: float) -> Signal:
    """Ticks at random, most faint and a few loud: grit, twigs, embers."""
    # Ticks that were all alike would ring with one tick's colour.
    ticks = [burst(dice, length, low, high, 0.0002) for length in dice.uniform(0.005, 0.02, 12)]
    parts = [(start, dice.uniform(-1, 1) ** 3 * ticks[dice.randint(len(ticks))])
             for start in dice.uniform(0, seconds, round(seconds * rate))]
    return normalised(mix([(seconds, np.zeros(1)), *parts])[:frames(seconds)])


def normalised(signal: Signal) -> Signal:
    return np.asarray(signal / np.abs(signal).max())


def driven(signal: Signal, drive: float) -> Signal:
    """Overloads it, which gives a low sound overtones that a small loudspeaker can play."""
    return np.asarray(np.tanh(drive * normalised(signal)) / np.tanh(drive))


def _filtered(signal: Signal, cutoff: float, kind: str) -> Signal:
    # The offset keeps a filter's tail out of the denormal numbers, which are very slow.
    sections = dsp.butter(2, cutoff, kind, fs=RATE, output="sos")
    return np.asarray(dsp.sosfilt(sections, signal + 1e-9))


def low_passed(signal: Signal, cutoff: float) -> Signal:
    return _filtered(signal, cutoff, "low")


def high_passed(signal: Signal, cutoff: float) -> Signal:
    return _filtered(signal, cutoff, "high")


def resonated(signal: Signal, peaks: Sequence[tuple[float, float, float]]) -> Signal:
    """Through a fixed body. Each peak is a pitch, a width in hertz and a level."""
    total = np.zeros(len(signal))
    for pitch, width, level in peaks:
        total += level * dsp.lfilter(*dsp.iirpeak(pitch, pitch / width, fs=RATE), signal)
    return total


def swept(signal: Signal, peaks: Sequence[tuple[Signal, float, float]]) -> Signal:
    """Through peaks that move. Each is a pitch for every frame, a sharpness (Q) and a level."""
    pitches, times, spectrum = dsp.stft(signal, RATE, nperseg=1024, noverlap=768)
    moments = np.minimum((times * RATE).astype(int), len(signal) - 1)
    gain = np.zeros(spectrum.shape)
    for centres, sharpness, level in peaks:
        ratio = np.maximum(pitches[:, None], 1) / centres[moments]
        gain += level / (1 + (sharpness * (ratio - 1 / ratio)) ** 2) ** 0.75
    shaped = dsp.istft(spectrum * gain, RATE, nperseg=1024, noverlap=768)[1]
    return normalised(shaped[:len(signal)])


def whoosh(dice: Dice, seconds: float, pitches: Sequence[float], levels: Sequence[float],
           sharpness: float = 2) -> Signal:
    """Air past something, whose pitch and level follow its speed."""
    centres = contour(seconds, *pitches)
    air = swept(hiss(dice, seconds, 60, 9000),
                [(centres, sharpness, 1), (2.3 * centres, sharpness, 0.25)])
    return normalised(faded(air * contour(seconds, *levels)))


def outdoors(signal: Signal, seconds: float, share: float) -> Signal:
    """Adds the echo of trees."""
    return mix([(0, signal), (0.02, share * reverberation(signal, seconds, seed=3))])
