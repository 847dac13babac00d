"""What things sound like when they are struck, plucked or strained. Each peaks at 1."""

import numpy as np

from shaping import (Dice, burst, contour, crackle, decayed, driven, normalised, resonated, wander)
from signals import RATE, Signal, clock, faded, mix, oscillate

HIGHEST_MODE = 13000
FREE_BAR = (1, 1.52, 2.76, 3.41, 4.23, 5.4, 6.71, 8.93, 10.2, 13.3)
PLANK = (1, 1.43, 2.24, 2.87, 3.9, 5.3, 7.1)


def _struck(dice: Dice, pitch: float, seconds: float, ratios: tuple[float, ...],
            dullness: float) -> Signal:
    """Each mode is a close pair, which beats as it does in a body that is not quite even."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for ratio in ratios:
        mode = pitch * ratio * dice.uniform(0.97, 1.03)
        if mode < HIGHEST_MODE:
            phase = 2 * np.pi * mode * time
            pair = np.sin(phase) + 0.5 * np.sin(phase * dice.uniform(1.002, 1.007))
            total += (dice.uniform(0.5, 1) * ratio ** -dullness * pair
                      * np.exp(-5.5 * ratio ** dullness * time / seconds))
    return normalised(faded(total, 0.0004, seconds / 4))


def metal(dice: Dice, pitch: float, seconds: float) -> Signal:
    return normalised(mix([(0, _struck(dice, pitch, seconds, FREE_BAR, 0.35)),
                           (0, 0.6 * burst(dice, 0.03, 2000, 10000, 0.0003))]))


def wood(dice: Dice, pitch: float, seconds: float = 0.14) -> Signal:
    return normalised(mix([(0, _struck(dice, pitch, seconds, PLANK, 0.55)),
                           (0, 0.6 * burst(dice, seconds / 3, pitch, 9 * pitch, 0.0003))]))


def stone(dice: Dice, pitch: float) -> Signal:
    return normalised(mix([(0, 0.6 * _struck(dice, pitch, 0.05, PLANK, 0.2)),
                           (0, burst(dice, 0.11, pitch / 2, 4 * pitch, 0.0003)),
                           (0.01, 0.25 * decayed(crackle(dice, 0.2, 300, 1200, 5000)))]))


def thud(dice: Dice, pitch: float, seconds: float) -> Signal:
    """Earth or a body: no ring, only dull noise and a pitch that drops."""
    fall = oscillate(pitch * (1 + 1.3 * np.exp(-22 * clock(seconds) / seconds)))
    return driven(mix([(0, 0.45 * decayed(fall)), (0, burst(dice, seconds, pitch, 4 * pitch)),
                       (0, 0.7 * burst(dice, 0.6 * seconds, 250, 900))]), 1.8)


def string(pitch: float, seconds: float, damping: float, place: float) -> Signal:
    """Plucked at a share of its length. With more damping the overtones die sooner."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for mode in range(1, min(int(9000 / pitch), 28) + 1):
        decay = 5 / seconds + damping * (mode * pitch / 1000) ** 1.5
        heard = time[:int(9 / decay * RATE)]
        phase = 2 * np.pi * pitch * mode * (1 + 1e-5 * mode ** 2) * heard
        # It swings in two planes. The one along the soundboard lasts longer, and is a little flat.
        swing = np.sin(phase) * np.exp(-1.8 * decay * heard) + 0.5 * np.sin(
            0.9994 * phase) * np.exp(-decay * heard)
        total[:len(heard)] += np.sin(np.pi * mode * place) / mode ** 1.35 * swing
    return normalised(faded(total, 0.002, seconds / 4))


def creak(dice: Dice, seconds: float, slips: tuple[float, ...], pitch: float) -> Signal:
    """Wood or rope sticks and slips, so many times a second, and each slip rings the body."""
    rate = contour(seconds, *slips) * (1 + 0.16 * wander(dice, seconds, 30))
    ticks = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
    body = resonated(ticks * (1 + 0.6 * wander(dice, seconds, 45)),
                     [(pitch * ratio, 22 + 14 * ratio, ratio ** -0.6) for ratio in PLANK])
    return normalised(faded(body, seconds / 4, seconds / 4))


def bubble(pitch: float, seconds: float) -> Signal:
    """Its pitch rises as it nears the surface."""
    return decayed(oscillate(pitch * (1 + 0.8 * clock(seconds) / seconds)))


def cloth(dice: Dice, seconds: float) -> Signal:
    folds = crackle(dice, seconds, 1500, 500, 3500) * (1 + 0.7 * wander(dice, seconds, 30))
    return normalised(faded(folds * contour(seconds, 0, 1, 0.6, 0.2, 0)))
