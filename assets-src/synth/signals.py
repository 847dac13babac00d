"""Oscillators, filters and mixing. Times are in seconds and pitches in hertz."""

from typing import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """Of a white key, such as A4."""
    return 440 * 2 ** ((SEMITONES[note[0]] - 9) / 12 + int(note[1]) - 4)


def faded(signal: Signal, attack: float = 0.002, release: float = 0.02) -> Signal:
    """Starts and ends at zero, so that it does not click."""
    time = np.arange(len(signal)) / RATE
    level = np.minimum(np.minimum(time / attack, time[::-1] / release), 1)
    result: Signal = signal * np.sin(np.pi / 2 * level) ** 2
    return result


def oscillate(pitches: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    return sum((level * np.sin(number * phase) for number, level in enumerate(harmonics, 1)),
               np.zeros(len(pitches)))


def ring(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """Something struck. Each mode is a multiple of the pitch, a level and a rate of decay."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for ratio, level, decay in modes:
        total += level * np.sin(2 * np.pi * ratio * pitch * time) * np.exp(-decay * time)
    return faded(total, release=seconds / 4)


def noise(seconds: float, low: float, high: float, seed: int) -> Signal:
    """A band of noise whose RMS is 1."""
    count = frames(seconds)
    pitches = np.fft.rfftfreq(count, 1 / RATE)
    gain = (pitches / low) ** 2 / (1 + (pitches / low) ** 2) / (1 + (pitches / high) ** 4)
    white = np.random.RandomState(seed).normal(size=count)
    band = np.fft.irfft(np.fft.rfft(white) * gain, count)
    result: Signal = band / band.std()
    return result


def mix(parts: Sequence[tuple[float, Signal]]) -> Signal:
    """Adds signals that start at the given times."""
    total = np.zeros(max(frames(start) + len(signal) for start, signal in parts))
    for start, signal in parts:
        total[frames(start):frames(start) + len(signal)] += signal
    return total


def reverberation(signal: Signal, seconds: float, seed: int) -> Signal:
    """The echoes alone, about as loud as the signal. They fall by 60 dB in `seconds`."""
    response = faded(noise(seconds, 250, 4500, seed) * 1000 ** (-clock(seconds) / seconds), 0.03)
    count = len(signal) + len(response)
    size = 1 << count.bit_length()
    spectrum = np.fft.rfft(response, size)
    return np.fft.irfft(np.fft.rfft(signal, size) * spectrum / np.percentile(abs(spectrum), 90),
                        size)[:count]


def at_half_rate(signal: Signal) -> Signal:
    half = len(signal) // 2
    return np.fft.irfft(np.fft.rfft(signal)[:half // 2], half) / 2
