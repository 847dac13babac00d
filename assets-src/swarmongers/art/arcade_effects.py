"""The sound effects. Each is named as its file is."""

import numpy as np

from arcade_band import saw, square
from notation import key_of, pitch_of
from shaping import Dice, burst, contour, crackle, decayed, driven, hiss, low_passed, whoosh
from signals import Signal, clock, faded, mix, oscillate, reverberation, ring


def _fall(seconds: float, high: float, low: float, rate: float) -> Signal:
    return np.asarray(low + (high - low) * np.exp(-rate * clock(seconds)))


def _spacious(sound: Signal, seconds: float, share: float) -> Signal:
    return mix([(0, sound), (0.02, share * reverberation(sound, seconds, seed=2))])


def _chime(names: str, gap: float, seconds: float) -> Signal:
    tones = (np.full(len(clock(seconds)), pitch_of(key_of(name))) for name in names.split())
    notes = [(gap * index, decayed(low_passed(square(tone), 4000)))
             for index, tone in enumerate(tones)]
    return _spacious(mix(notes), 3 * seconds, 0.2)


def _blast(dice: Dice, seconds: float, pitch: float) -> Signal:
    boom = decayed(oscillate(_fall(seconds, 3 * pitch, pitch, 9 / seconds)))
    roar = whoosh(dice, seconds, (3200, 700, 300, 140), (1, 0.5, 0.2, 0), 0.8)
    grit = decayed(crackle(dice, seconds, 90, 900, 6000))
    return _spacious(driven(mix([(0, boom), (0, roar), (0.03, 0.4 * grit)]), 2.2), seconds, 0.25)


def fire(dice: Dice) -> Signal:
    pitches = _fall(0.16, dice.uniform(1900, 2200), 330, 28)
    return decayed(oscillate(pitches, (1, 0.25, 0.2)) + 0.4 * oscillate(pitches / 2))


def swarm_fire(dice: Dice) -> Signal:
    flutter = 1 + 0.12 * np.sin(2 * np.pi * 70 * clock(0.22))
    return decayed(low_passed(saw(_fall(0.22, dice.uniform(700, 850), 170, 14) * flutter), 3000))


def turret_fire(dice: Dice) -> Signal:
    return mix([(0, decayed(square(_fall(0.25, 520, 95, 20)))), (0, burst(dice, 0.06, 500, 3000))])


def hit(dice: Dice) -> Signal:
    clink = ring(dice.uniform(800, 1000), 0.1, ((1, 1, 45), (2.76, 0.5, 70)))
    return mix([(0, 0.7 * clink), (0, burst(dice, 0.06, 1200, 7000))])


def hurt(dice: Dice) -> Signal:
    buzz = decayed(saw(_fall(0.3, 240, 70, 10)))
    return driven(mix([(0, buzz), (0, burst(dice, 0.2, 300, 4000))]), 3)


def bump(dice: Dice) -> Signal:
    clang = ring(dice.uniform(120, 150), 0.3, ((1, 1, 14), (2.4, 0.6, 22), (4.1, 0.4, 30)))
    return mix([(0, clang), (0, 0.5 * burst(dice, 0.04, 300, 2500))])


def blast(dice: Dice) -> Signal:
    return _blast(dice, 0.6, dice.uniform(60, 80))


def great_blast(dice: Dice) -> Signal:
    return mix([(0, _blast(dice, 1.9, 38)), (0.17, 0.5 * _blast(dice, 0.7, 70))])


def crumble(dice: Dice) -> Signal:
    stones = decayed(crackle(dice, 0.5, 160, 250, 2500))
    return driven(mix([(0, burst(dice, 0.4, 60, 500)), (0, stones)]), 1.8)


def shatter(dice: Dice) -> Signal:
    return mix([(start, ring(dice.uniform(1800, 4200), 0.25, ((1, 1 - 3 * start, 22),)))
                for start in dice.uniform(0, 0.25, 12)])


def warp(dice: Dice) -> Signal:
    rise = contour(1.1, 90, 130, 260, 900)
    tone = (oscillate(rise, (1, 0.4)) + oscillate(rise * 1.51)) * contour(1.1, 0, 0.3, 0.7, 1)
    air = whoosh(dice, 1.1, (300, 900, 4000), (0, 0.4, 1))
    return _spacious(faded(0.4 * tone + air), 0.7, 0.3)


def hatch(_: Dice) -> Signal:
    return faded(oscillate(contour(0.3, 140, 420, 200, 620), (1, 0.5, 0.3)), 0.02, 0.15)


def capsule(_: Dice) -> Signal:
    return _chime("E6 B5 E6", 0.11, 0.25)


def collect(_: Dice) -> Signal:
    return _chime("A4 C#5 E5 A5 C#6 E6", 0.045, 0.25)


def scold(_: Dice) -> Signal:
    return _chime("D#4 A3", 0.12, 0.25)


def alarm(_: Dice) -> Signal:
    return _chime("A5 F5", 0.14, 0.18)


def ready(_: Dice) -> Signal:
    return _chime("A4", 0, 0.25)


def go(_: Dice) -> Signal:
    return _chime("A5 E6", 0.03, 0.5)


def ui_move(_: Dice) -> Signal:
    return _chime("E5", 0, 0.05)


def ui_press(_: Dice) -> Signal:
    return _chime("A5 E6", 0.05, 0.1)


def engine(dice: Dice) -> Signal:
    """One channel that loops: its hum has a whole number of turns."""
    hum = oscillate(np.full(len(clock(2)), 55.0), (1, 0.6, 0.3))
    return np.asarray((hiss(dice, 2, 70, 700) + 0.5 * hum)[None])
