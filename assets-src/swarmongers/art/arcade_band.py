"""The synthesisers that play the music. Each takes dice, a note and its seconds."""

import numpy as np

from notation import Note, pitch_of
from shaping import Dice, burst, decayed, driven, low_passed
from signals import RATE, Signal, clock, faded, mix, oscillate

# Overtones stop here, well short of folding back.
BRIGHTEST = 9000


def saw(pitches: Signal) -> Signal:
    count = int(np.clip(BRIGHTEST / pitches.max(), 1, 24))
    return oscillate(pitches, [1 / number for number in range(1, count + 1)])


def square(pitches: Signal) -> Signal:
    count = int(np.clip(BRIGHTEST / pitches.max(), 1, 13))
    return oscillate(pitches, [number % 2 / number for number in range(1, count + 1)])


def _steady(note: Note, seconds: float) -> Signal:
    return np.full(len(clock(seconds)), pitch_of(note.key))


def _plucked(tone: Signal, dull: float, rate: float) -> Signal:
    """As if a filter closed on it."""
    bright = np.exp(-rate * np.arange(len(tone)) / RATE)
    return np.asarray(bright * tone + (1 - bright) * low_passed(tone, dull))


def _echoed(sound: Signal, seconds: float) -> Signal:
    dull = low_passed(sound, 2500)
    return mix([(0, sound), (seconds, 0.3 * dull), (2 * seconds, 0.1 * dull)])


def bass(_: Dice, note: Note, seconds: float) -> Signal:
    pitches = _steady(note, 0.9 * seconds)
    return faded(_plucked(saw(pitches), 320, 16) + 0.6 * oscillate(pitches), 0.003, 0.02)


def arpeggio(_: Dice, note: Note, seconds: float) -> Signal:
    tone = _plucked(square(_steady(note, 2.5 * seconds)), 1200, 22)
    return _echoed(decayed(tone, 0.002), 3 * seconds)


def lead(_: Dice, note: Note, seconds: float) -> Signal:
    time = clock(seconds + 0.03)
    vibrato = 0.007 * np.sin(2 * np.pi * 5.8 * time) * np.clip((time - 0.18) / 0.2, 0, 1)
    pitches = pitch_of(note.key) * (1 + vibrato - 0.03 * np.exp(-time / 0.012))
    tone = _plucked(saw(pitches * 1.003) + square(pitches * 0.997), 2600, 5)
    return _echoed(faded(tone, 0.006, 0.05), 0.34)


def pad(dice: Dice, note: Note, seconds: float) -> Signal:
    pitches = _steady(note, seconds + 0.3)
    tone = sum((saw(pitches * (1 + drift + dice.uniform(-0.001, 0.001)))
                for drift in (-0.005, 0, 0.005)), np.zeros(len(pitches)))
    return faded(low_passed(tone, 1400), 0.25, 0.4)


def kick(_dice: Dice, _note: Note, _seconds: float) -> Signal:
    return driven(decayed(oscillate(48 + 150 * np.exp(-38 * clock(0.32)))), 2)


def snare(dice: Dice, _note: Note, _seconds: float) -> Signal:
    body = decayed(oscillate(180 + 90 * np.exp(-50 * clock(0.14))))
    return mix([(0, 0.6 * body), (0, burst(dice, 0.26, 900, 8000))])


def hat(dice: Dice, note: Note, _seconds: float) -> Signal:
    return burst(dice, 0.16 if note.force > 0.7 else 0.05, 7000, 14000)
