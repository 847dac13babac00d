"""The starter game's effects. Those with a pitch are in C major, as the theme is."""

import random

import numpy as np

from instruments import bass, bell, knock, lute, ocarina, rustle, thump
from signals import Signal, clock, faded, hertz, mix, noise, oscillate, reverberation, ring


def _in_a_room(signal: Signal, seconds: float) -> Signal:
    return mix([(0, signal), (0, 0.2 * reverberation(signal, seconds, seed=1))])


def jump() -> Signal:
    time = clock(0.22)
    rise = oscillate(hertz("C4") * 2.5 ** ((time / 0.22) ** 0.7), (1, 0.25, 0.1))
    return mix([(0, faded(rise * np.exp(-7 * time), 0.008, 0.08)),
                (0, 0.12 * rustle(0.16, 600, 2600, seed=1, attack=0.02))])


def land() -> Signal:
    return mix([(0, thump(85, 0.2)), (0, 0.3 * rustle(0.12, 150, 800, seed=2)),
                (0.025, 0.1 * rustle(0.2, 900, 3600, seed=3, attack=0.01))])


def footstep(variant: int) -> Signal:
    """The heel, and then the sole on grass."""
    return mix([(0, 0.6 * thump(105 + 12 * variant, 0.08)),
                (0, 0.3 * rustle(0.07, 220, 900 + 150 * variant, seed=10 + variant)),
                (0.025 + 0.006 * variant, 0.13 * rustle(0.12, 1100, 3800, 20 + variant, 0.012))])


def coin() -> Signal:
    return mix([(0, 0.7 * bell(hertz("G5"), 0.16)), (0.055, 0.7 * bell(hertz("C6"), 0.2)),
                (0.11, bell(hertz("G6"), 0.5))])


def switch() -> Signal:
    """Stone slides, a catch drops, and two notes say that it worked."""
    return mix([(0, 0.6 * knock(620)), (0.01, 0.16 * rustle(0.3, 180, 1100, 4, attack=0.05)),
                (0.17, knock(330)), (0.17, thump(90, 0.22)),
                (0.24, 0.3 * bell(hertz("G4"), 0.3)), (0.36, 0.35 * bell(hertz("D5"), 0.45))])


def gate() -> Signal:
    """A chain runs over a ratchet until the gate strikes its stop."""
    def clank(pitch: float, seconds: float) -> Signal:
        return ring(pitch, seconds, [(ratio, 1 / ratio, (4 + ratio) / seconds)
                                     for ratio in (1, 1.47, 2.09, 2.76, 3.93, 5.4)])

    jitter = random.Random(1)
    parts = [(0.0, 0.1 * faded(noise(1.25, 70, 380, seed=5), 0.15, 0.15)), (0.0, 0.5 * knock(240))]
    for tooth in range(16):
        start = 0.05 + 1.1 * (tooth / 16) ** 0.88
        parts += [(start, 0.3 * knock(380 + 50 * (tooth % 2) + 4 * tooth)),
                  (start + jitter.uniform(0.01, 0.04),
                   jitter.uniform(0.07, 0.16) * clank(jitter.uniform(900, 1400), 0.12))]
    return mix([*parts, (1.18, 0.7 * thump(75, 0.32)), (1.18, 0.4 * clank(230, 0.32))])


def checkpoint() -> Signal:
    parts = []
    for index, note in enumerate(("C5", "E5", "G5", "C6", "E6")):
        parts += [(0.075 * index, bell(hertz(note), 0.4 + 0.1 * index)),
                  (0.075 * index, 0.6 * lute(hertz(note) / 2, 0.6))]
    return _in_a_room(mix(parts), 0.3)


def splash() -> Signal:
    def bubble(pitch: float, seconds: float) -> Signal:
        time = clock(seconds) / seconds
        return faded(oscillate(pitch * (1 + 0.9 * time)) * np.exp(-4 * time), release=0.01)

    jitter = random.Random(2)
    parts = [(0.0, 0.8 * bubble(170, 0.18)), (0.0, 0.35 * rustle(0.25, 300, 2200, 6, attack=0.01)),
             (0.05, 0.2 * rustle(0.8, 1000, 5000, 7, attack=0.07))]
    for _ in range(36):
        start = jitter.uniform(0.06, 0.72)
        parts.append((start, 0.3 * (0.9 - start)
                      * bubble(jitter.uniform(450, 1700), jitter.uniform(0.03, 0.08))))
    return mix(parts)


def win() -> Signal:
    """A fanfare that climbs through the chords of C, F and G, and comes home."""
    parts = []
    for bar, chord in enumerate(("C5 E5 G5", "C5 F5 A5", "D5 G5 B5")):
        for step, note in enumerate(chord.split()):
            start = 0.36 * bar + 0.12 * step
            parts += [(start, 0.7 * ocarina(hertz(note), 0.11)),
                      (start, 0.6 * lute(hertz(note) / 2, 0.3))]
    for bar, note in enumerate(("C3", "F2", "G2")):
        parts.append((0.36 * bar, 0.5 * bass(hertz(note), 0.36)))
    parts += [(1.08, 0.7 * ocarina(hertz("C6"), 0.8)), (1.08, 0.3 * ocarina(hertz("E5"), 0.8)),
              (1.08, 0.6 * bass(hertz("C3"), 1.1))]
    for step, note in enumerate(("C4", "E4", "G4", "C5")):
        parts += [(1.08 + 0.02 * step, 0.4 * lute(hertz(note), 1.1)),
                  (1.2 + 0.09 * step, 0.25 * bell(4 * hertz(note), 0.7))]
    return _in_a_room(mix(parts), 0.5)


def tick() -> Signal:
    """The focus of a menu moves."""
    return knock(880)


def confirm() -> Signal:
    return mix([(0, 0.5 * knock(520)), (0, 0.6 * bell(hertz("C5"), 0.1)),
                (0.05, 0.6 * bell(hertz("G5"), 0.18))])
