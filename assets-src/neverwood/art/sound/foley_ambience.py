"""Beds of sound. Each returns one round of a loop, with a row for each channel."""

import numpy as np

from timbres import bubble
from shaping import (Dice, burst, contour, crackle, hiss, low_passed, outdoors, swept, wander)
from signals import Signal, faded, frames, mix, oscillate

OVERLAP = 1.0


def _looped(signal: Signal) -> Signal:
    """Fades its last second into its first, at the even power that suits noise."""
    count = frames(OVERLAP)
    angle = np.linspace(0, np.pi / 2, count)
    turn = signal[:count] * np.sin(angle) + signal[-count:] * np.cos(angle)
    return np.concatenate([turn, signal[count:-count]])


def fire(dice: Dice) -> Signal:
    seconds = 8 + OVERLAP
    flames = (0.035 * hiss(dice, seconds, 80, 450) * (1 + 0.55 * wander(dice, seconds, 7))
              + 0.012 * hiss(dice, seconds, 900, 5000) * (1 + 0.7 * wander(dice, seconds, 11)))
    snaps = (0.6 * crackle(dice, seconds, 9, 900, 5000) + 0.5 * crackle(dice, seconds, 3, 400, 1800)
             + 0.2 * crackle(dice, seconds, 70, 2000, 8000))
    return np.stack([_looped(flames + snaps)])


def water(dice: Dice) -> Signal:
    seconds = 8 + OVERLAP
    rush = 0.07 * hiss(dice, seconds, 250, 2600) * (1 + 0.25 * wander(dice, seconds, 5))
    bubbles = [(start, 0.4 * dice.rand() ** 3 * bubble(350 * 8 ** dice.rand(),
                                                       dice.uniform(0.02, 0.07)))
               for start in dice.uniform(0, seconds, 1900)]
    return np.stack([_looped(mix([(0, rush), *bubbles])[:len(rush)])])


def wind(dice: Dice) -> Signal:
    seconds = 18 + OVERLAP
    gusts = contour(seconds, 0.4, 0.55, 1, 0.6, 0.35, 0.45, 0.8, 0.7, 0.9, 0.45, 0.4)

    def side() -> Signal:
        speed: Signal = gusts * (1 + 0.15 * wander(dice, seconds, 1.5))
        peaks = [(130 + 380 * speed, 1, 1.0), (380 + 480 * speed, 14, 0.9),
                 (700 + 750 * speed, 18, 0.3)]
        return _looped(speed * swept(hiss(dice, seconds, 60, 4000), peaks))

    return np.stack([side(), side()])


def _warble(dice: Dice) -> Signal:
    """A songbird repeats a few syllables, and ends in a trill."""
    parts, start = [], 0.0
    for seconds, repeats in ((dice.uniform(0.1, 0.2), 2), (0.09, 3), (0.04, dice.randint(3, 9))):
        syllable = oscillate(contour(seconds, *dice.uniform(2400, 4400, 4)), (1, 0.04))
        for _ in range(repeats):
            parts.append((start, dice.uniform(0.5, 1) * faded(syllable, seconds / 3, seconds / 2)))
            start += 1.5 * seconds
    return mix(parts)


def _dove() -> Signal:
    return mix([(start,
                 faded(oscillate(contour(seconds, 430, 500, 480, 440), (1, 0.12)), 0.07, 0.12))
                for start, seconds in ((0, 0.25), (0.36, 0.55), (1.05, 0.28), (1.5, 0.25))])


def _woodpecker(dice: Dice) -> Signal:
    tap = low_passed(burst(dice, 0.03, 700, 1300), 1500)
    return mix([(0.055 * index, (1 - index / 16) * tap) for index in range(14)])


def forest(dice: Dice) -> Signal:
    seconds = 26 + OVERLAP
    breeze = 1 + 0.5 * wander(dice, seconds, 0.35)
    # When each calls, how loudly, and its place from left (-1) to right.
    calls = [(1.5, 0.16 * _warble(dice), -0.7), (5.2, 0.07 * _warble(dice), 0.8),
             (8.0, 0.045 * _dove(), 0.4), (12.1, 0.11 * _warble(dice), 0.2),
             (15.6, 0.25 * _woodpecker(dice), -0.8), (18.3, 0.14 * _warble(dice), 0.7),
             (22.4, 0.06 * _warble(dice), -0.4)]

    def side(sign: int) -> Signal:
        leaves = breeze * (0.02 * hiss(dice, seconds, 120, 600)
                           + 0.009 * breeze * hiss(dice, seconds, 1500, 5500)
                           + 0.05 * breeze * crackle(dice, seconds, 300, 1800, 6000))
        birds = mix([(start, np.sqrt(1 + sign * place) * call) for start, call, place in calls])
        echoing = outdoors(birds, 1.4 + 0.1 * sign, 0.7)
        return _looped(mix([(0, leaves), (0, echoing)])[:len(leaves)])

    return np.stack([side(-1), side(1)])
