"""The voices that the theme and the effects share."""

import numpy as np

from signals import Signal, clock, faded, noise, oscillate, ring


def ocarina(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.04)
    vibrato = 0.005 * np.sin(2 * np.pi * 5.5 * time) * np.clip((time - 0.15) / 0.25, 0, 1)
    scoop = -0.015 * np.exp(-time / 0.015)
    tone = oscillate(pitch * (1 + vibrato + scoop), (1, 0.2, 0.12, 0.03, 0.015))
    breath = noise(seconds + 0.04, pitch, 3 * pitch, seed=1) * (0.008 + 0.04 * np.exp(-30 * time))
    return faded((tone + breath) * (0.7 + 0.3 * np.exp(-5 * time)), attack=0.025, release=0.08)


def lute(pitch: float, seconds: float) -> Signal:
    """A string plucked near its end, whose higher modes die first."""
    return ring(pitch, seconds, [(mode, np.sin(0.55 * mode) / mode ** 1.2, 3 + 1.6 * mode)
                                 for mode in range(1, 15)])


def bass(pitch: float, seconds: float) -> Signal:
    # Strong overtones carry the line on small loudspeakers.
    return ring(pitch, seconds, ((1, 1, 3), (2, 0.6, 5), (3, 0.3, 8), (4, 0.14, 12), (5, 0.06, 16)))


def marimba(pitch: float, seconds: float) -> Signal:
    return ring(pitch, seconds, ((1, 1, 7), (4, 0.25, 24), (9.2, 0.04, 70)))


def bell(pitch: float, seconds: float) -> Signal:
    decay = 4 / seconds
    return ring(pitch, seconds, ((1, 1, decay), (2, 0.28, 1.6 * decay), (3, 0.1, 2.5 * decay),
                                 (4.2, 0.05, 6 * decay)))


def thump(pitch: float, seconds: float) -> Signal:
    time = clock(seconds)
    tone = oscillate(pitch * (1 + np.exp(-45 * time)), (1, 0.25))
    return faded(tone * np.exp(-5 * time / seconds))


def rustle(seconds: float, low: float, high: float, seed: int, attack: float = 0.004) -> Signal:
    return faded(noise(seconds, low, high, seed) * np.exp(-5 * clock(seconds) / seconds), attack,
                 seconds / 4)


def knock(pitch: float) -> Signal:
    return ring(pitch, 0.12, ((1, 1, 55), (1.58, 0.5, 80), (2.7, 0.25, 120)))
