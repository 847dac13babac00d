"""The music's instruments. Each plays one note for so many seconds, and may ring on after it."""

from functools import lru_cache

import numpy as np

import timbres
from notation import Note, pitch_of
from shaping import (Dice, burst, contour, decayed, driven, hiss, low_passed, normalised, resonated,
                     wander)
from signals import RATE, Signal, clock, faded, mix, oscillate

TABLE_SIZE = 1 << 15
FIDDLE_BODY = ((285, 70, 1), (470, 110, 1), (1000, 500, 0.45), (2500, 1100, 0.4))
CELLO_BODY = ((105, 50, 1), (200, 80, 1), (420, 200, 0.8), (1400, 900, 0.35))
OPEN_MOUTH = ((330, 200, 0.5), (600, 130, 1), (930, 140, 0.7), (2550, 260, 0.3))
# A round skin's modes, as multiples of the lowest.
MEMBRANE = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06)


def _wave(pitches: Signal, levels: Signal, dice: Dice) -> Signal:
    """As `oscillate`, but from a table, so that many harmonics cost no more than one."""
    audible = levels[:int(12000 / pitches.max())]
    table = np.fft.irfft(np.concatenate([[0], -1j * audible]), TABLE_SIZE) * TABLE_SIZE / 2
    places = (dice.rand() + np.cumsum(pitches) / RATE) * TABLE_SIZE
    return np.asarray(table[places.astype(int) & (TABLE_SIZE - 1)])


def _sloped(dullness: float) -> Signal:
    return np.arange(1.0, 81) ** -dullness


def _sung(dice: Dice, note: Note, seconds: float, vibrato: float, scoop: float) -> Signal:
    """A player's pitch: it starts flat, drifts, and takes on vibrato as the note lasts."""
    time = clock(seconds)
    shake = np.sin(2 * np.pi * (dice.uniform(4.8, 5.8) * time + dice.rand()))
    bend = (vibrato * shake * np.clip((time - 0.2) / 0.4, 0, 1) - scoop * np.exp(-time / 0.035)
            + 0.0015 * wander(dice, seconds, 6))
    return np.asarray(pitch_of(note.key) * (1 + bend))


def _unit(signal: Signal) -> Signal:
    return np.asarray(0.3 * signal / signal.std())


@lru_cache(maxsize=None)
def _harp_string(key: int) -> Signal:
    pitch = pitch_of(key)
    tone = timbres.string(pitch, float(np.clip(3.4 * (150 / pitch) ** 0.4, 1.2, 3.6)), 1.7, 0.17)
    return mix([(0, tone), (0, 0.07 * burst(Dice(key), 0.05, 150, 1200))])


def harp(dice: Dice, note: Note, seconds: float) -> Signal:
    """A softer pluck is also duller."""
    return low_passed(_harp_string(note.key), 2200 + 6000 * note.force ** 2 * dice.uniform(0.8, 1))


def pizzicato(dice: Dice, note: Note, seconds: float) -> Signal:
    tone = timbres.string(pitch_of(note.key), 1.4, 12, dice.uniform(0.15, 0.22))
    return normalised(0.4 * tone + resonated(tone, CELLO_BODY))


def whistle(dice: Dice, note: Note, seconds: float) -> Signal:
    """A grace note is a cut: a finger flicks up, and the fourth above sounds for an instant."""
    seconds += 0.035
    time = clock(seconds)
    pitches = _sung(dice, note, seconds, 0.006, 0.035 if seconds > 0.8 else 0.008)
    if note.graced:
        pitches = pitches * (1 + (4 / 3 - 1) / (1 + np.exp(np.minimum((time - 0.045) / 0.002, 50))))
    pitch = pitch_of(note.key)
    # A low whistle is reedier and breathier than a high one.
    width = (700 / pitch) ** 0.7
    overtones = width * np.array([0.18, 0.2, 0.05, 0.045, 0.015, 0.01])
    tone = _wave(pitches, np.append(1, overtones), dice)
    air = hiss(dice, seconds, pitch, 6000)
    breath = (resonated(air, ((pitch, 50, 0.5), (2 * pitch, 90, 0.25)))
              + air * width * (0.022 + 0.07 * np.exp(-35 * time)))
    level = contour(seconds, 0.85, 1, 0.95, 0.7) * (1 + 0.07 * wander(dice, seconds, 9))
    return 0.45 * faded((tone + breath) * level, 0.022, min(0.2, seconds / 4))


def fiddle(dice: Dice, note: Note, seconds: float) -> Signal:
    """Below the violin's lowest string it is a cello."""
    seconds += 0.11
    bowed = (_wave(_sung(dice, note, seconds, 0.008, 0.012), _sloped(1.05), dice)
             + 0.05 * hiss(dice, seconds, 800, 5000))
    body = low_passed(resonated(bowed, FIDDLE_BODY if note.key >= 55 else CELLO_BODY), 4500)
    level = contour(seconds, 0.7, 1, 0.95, 0.6) * (1 + 0.06 * wander(dice, seconds, 8))
    return faded(_unit(body) * level, min(0.09, seconds / 5), min(0.2, seconds / 3))


def _section(dice: Dice, note: Note, seconds: float, dullness: float) -> Signal:
    """Several players, who are never quite in tune with each other."""
    return sum((level * _wave(detune * _sung(dice, note, seconds, 0.004, 0),
                              _sloped(dullness), dice)
                for detune, level in ((0.9965, 0.55), (1, 1), (1.004, 0.5))), 0 * clock(seconds))


def strings(dice: Dice, note: Note, seconds: float) -> Signal:
    tone = _section(dice, note, seconds + 0.5, 1.15)
    return faded(_unit(low_passed(0.5 * tone + resonated(tone, FIDDLE_BODY), 2600)), 0.45, 0.7)


def spiccato(dice: Dice, note: Note, seconds: float) -> Signal:
    """Low strings, with the bow bounced."""
    tone = _section(dice, note, seconds + 0.08, 0.85) + 0.25 * hiss(dice, seconds + 0.08, 400, 3000)
    body = _unit(low_passed(0.3 * tone + resonated(tone, CELLO_BODY), 3200))
    return faded(body * contour(seconds + 0.08, 1, 0.8, 0.35, 0.1), 0.012, 0.05)


def choir(dice: Dice, note: Note, seconds: float) -> Signal:
    voices = _section(dice, note, seconds + 0.4, 1) + 0.12 * hiss(dice, seconds + 0.4, 400, 4000)
    return faded(_unit(low_passed(resonated(voices, OPEN_MOUTH), 3500)), 0.35, 0.6)


def drone(dice: Dice, note: Note, seconds: float) -> Signal:
    """Two reed pipes, rich in odd harmonics, which beat slowly."""
    seconds += 1.5
    reed = _sloped(1.1) * np.resize((1, 0.45), 80)
    pipes = sum((level * _wave(pitch_of(note.key) * (1 + 0.002 * wander(dice, seconds, 0.5)), reed,
                               dice) for level in (1, 0.4)), 0 * clock(seconds))
    return faded(_unit(low_passed(pipes, 1100)) * (1 + 0.2 * wander(dice, seconds, 0.4)), 1.5, 1.5)


def horn(dice: Dice, note: Note, seconds: float) -> Signal:
    """The harder brass is blown, the more of its sound is in the overtones."""
    seconds += 0.08
    time = clock(seconds)
    breath = faded(contour(seconds, 0.8, 0.9, 1, 0.75) + 0.25 * np.exp(-9 * time),
                   min(0.06, seconds / 5), min(0.18, seconds / 3))
    overtones = np.arange(1.0, 61) * pitch_of(note.key)
    total = np.zeros(len(time))
    for detune, level in ((1, 1), (1.003, 0.45), (0.9975, 0.4)):
        lips = 0.012 * np.exp(-14 * time) * wander(dice, seconds, 90)
        pitches = _sung(dice, note, seconds, 0.0015, 0.04) * (detune + lips)
        phase = dice.randint(1 << 30)
        mellow = _unit(_wave(pitches, 1 / (1 + (overtones / 520) ** 3), Dice(phase)))
        spectrum = overtones ** 0.3 / (1 + (overtones / 1100) ** 2.6)
        brassy = _unit(_wave(pitches, spectrum, Dice(phase)))
        blare = 0.7 * (note.force * breath) ** 2
        total += level * breath * (mellow + blare * (brassy - mellow))
    return total


def _drum(dice: Dice, pitch: float, seconds: float, force: float) -> Signal:
    """A hard stroke stretches the skin, so its pitch starts high."""
    time = clock(seconds)
    bend = pitch * (1 + 0.45 * force * np.exp(-28 * time))
    skin = sum((dice.uniform(0.7, 1) / ratio * oscillate(ratio * bend)
                * np.exp(-5 * ratio * time / seconds) for ratio in MEMBRANE), 0 * time)
    return normalised(faded(skin, 0.001, seconds / 4))


def frame_drum(dice: Dice, note: Note, seconds: float) -> Signal:
    """Light strokes land near the rim, with a hand pressing the skin."""
    is_open = note.force > 0.6
    skin = _drum(dice, 73.4 if is_open else 110, 0.5 if is_open else 0.2, note.force)
    return mix([(0, driven(skin, 1.3)), (0, 0.4 * burst(dice, 0.07, 400, 3000))])


def war_drum(dice: Dice, note: Note, seconds: float) -> Signal:
    pitch = pitch_of(note.key)
    return driven(mix([(0, _drum(dice, pitch, 55 / pitch, note.force)),
                       (0, 0.55 * burst(dice, 0.2, 130, 900)),
                       (0, 0.4 * note.force * burst(dice, 0.04, 900, 4500))]), 1.9)


def sticks(dice: Dice, note: Note, seconds: float) -> Signal:
    return timbres.wood(dice, 820, 0.07)


def shaker(dice: Dice, note: Note, seconds: float) -> Signal:
    return burst(dice, 0.13, 4000, 9000, 0.018)


def anvil(dice: Dice, note: Note, seconds: float) -> Signal:
    return timbres.metal(dice, 880, 0.7)


def gong(dice: Dice, note: Note, seconds: float) -> Signal:
    """It blooms: the high wash comes after the stroke."""
    plates = [(0.0, pitch ** -0.5 * timbres.metal(dice, pitch, 3.5)) for pitch in (82, 131, 207)]
    return normalised(mix([*plates, (0, 0.04 * decayed(hiss(dice, 3.5, 900, 6000), 0.25))]))


def swell(dice: Dice, note: Note, seconds: float) -> Signal:
    """A cymbal rolled with soft sticks, which is loudest as the note ends."""
    wash = hiss(dice, seconds + 1.5, 1500, 7000)
    time = clock(seconds + 1.5) - seconds
    metal = resonated(wash, [(pitch, 25, 1) for pitch in dice.uniform(1500, 8000, 24)])
    level = np.exp(np.minimum(4 * time / seconds, -3 * time))
    return faded(_unit(0.3 * wash + metal) * level, 0.2, 0.4)
