"""Blades, the bow and what its arrows do."""

import numpy as np

from instruments import bell
from timbres import creak, metal, stone, string, thud, wood
from shaping import (Dice, burst, contour, crackle, decayed, driven, hiss, outdoors, resonated,
                     swept, whoosh)
from signals import Signal, clock, faded, hertz, mix


def swing(dice: Dice) -> Signal:
    pitch = dice.uniform(1300, 1900)
    return mix([(0, whoosh(dice, 0.22, (0.4 * pitch, pitch, 0.6 * pitch, 0.3 * pitch),
                           (0, 0.55, 1, 0.3, 0.08, 0), 3)),
                (0.04, 0.12 * whoosh(dice, 0.18, (3 * pitch, 2.4 * pitch), (0, 1, 0.3, 0), 12))])


def swing_heavy(dice: Dice) -> Signal:
    pitch = dice.uniform(520, 680)
    return driven(whoosh(dice, 0.45, (0.35 * pitch, 0.7 * pitch, pitch, 0.45 * pitch, 0.25 * pitch),
                         (0, 0.25, 0.8, 1, 0.35, 0.1, 0), 2.5), 1.5)


def hit(dice: Dice) -> Signal:
    """A slap on leather, the body under it, and the edge drawn away."""
    return driven(mix([(0, 0.8 * thud(dice, dice.uniform(105, 135), 0.2)),
                       (0, 1.5 * burst(dice, 0.16, 600, dice.uniform(2400, 3600), 0.0004)),
                       (0.008, 1.2 * decayed(crackle(dice, 0.24, 900, 700, 4000))),
                       (0.01, 0.25 * whoosh(dice, 0.16, (4500, 2200), (1, 0.5, 0.1, 0), 4))]), 2.2)


def hit_heavy(dice: Dice) -> Signal:
    return driven(mix([(0, thud(dice, dice.uniform(58, 70), 0.45)), (0, 0.9 * hit(dice)),
                       (0.012, 0.6 * wood(dice, dice.uniform(170, 220), 0.2)),
                       (0.02, decayed(crackle(dice, 0.35, 500, 400, 2800)))]), 2.2)


def hit_wood(dice: Dice) -> Signal:
    return driven(mix([(0, wood(dice, dice.uniform(230, 310), 0.22)),
                       (0, 0.4 * thud(dice, 120, 0.12)),
                       (0.01, 0.5 * decayed(crackle(dice, 0.2, 300, 1200, 5000)))]), 1.6)


def block(dice: Dice) -> Signal:
    return driven(mix([(0, metal(dice, dice.uniform(480, 620), 0.45)),
                       (0.003, 0.6 * metal(dice, dice.uniform(800, 1000), 0.28)),
                       (0, 0.5 * thud(dice, 130, 0.12))]), 1.6)


def parry(dice: Dice) -> Signal:
    """One blade slides down the other, and both ring free."""
    pitch = dice.uniform(980, 1150)
    return outdoors(mix([(0, metal(dice, pitch, 1.1)), (0, 0.6 * metal(dice, 0.62 * pitch, 0.35)),
                         (0.01, 0.35 * whoosh(dice, 0.25, (3000, 5200, 7000), (0.6, 1, 0.4, 0), 7)),
                         (0, 0.3 * thud(dice, 150, 0.1))]), 0.5, 0.2)


def bow_draw(dice: Dice) -> Signal:
    return mix([(0, 0.5 * wood(dice, 1100, 0.04)),
                (0.03, creak(dice, 0.65, (28, 60, 95, 120), dice.uniform(480, 560))),
                (0.03, 0.2 * whoosh(dice, 0.5, (1600, 2800), (0, 1, 0.6, 0), 3))])


def bow_full(dice: Dice) -> Signal:
    return mix([(0, 0.35 * wood(dice, 1300, 0.04)), (0, 0.6 * bell(hertz("D6"), 0.3)),
                (0.04, bell(hertz("A6"), 0.6))])


def bow_fire(dice: Dice) -> Signal:
    twang = string(dice.uniform(118, 140), 0.36, 22, 0.09)
    return mix([(0, 0.7 * driven(twang, 3)), (0, 0.7 * wood(dice, 420, 0.06)),
                (0.01, 0.7 * whoosh(dice, 0.32, (3600, 2400, 1300), (0.3, 1, 0.35, 0.1, 0), 4))])


def arrow_hit(dice: Dice) -> Signal:
    return driven(mix([(0, 0.4 * whoosh(dice, 0.04, (3500, 2500), (0, 1), 3)),
                       (0.025, thud(dice, dice.uniform(140, 175), 0.14)),
                       (0.025, 1.4 * burst(dice, 0.1, 800, 3500, 0.0003)),
                       (0.028, 0.5 * wood(dice, dice.uniform(500, 650), 0.06))]), 2)


def arrow_stick(dice: Dice) -> Signal:
    """The head bites, and the shaft quivers."""
    time = clock(0.5)
    beats = np.abs(np.sin(np.pi * dice.uniform(27, 36) * time)) ** 6
    quiver = resonated(beats * hiss(dice, 0.5, 150, 3000), ((260, 30, 1), (690, 60, 0.7)))
    return mix([(0, wood(dice, dice.uniform(360, 460), 0.1)), (0, 0.4 * thud(dice, 150, 0.08)),
                (0.02, 3 * decayed(quiver, 0.01))])


def freeze(dice: Dice) -> Signal:
    parts = [(0.0, 0.6 * stone(dice, 1500)),
             (0.0, 0.6 * faded(crackle(dice, 0.8, 260, 2500, 9000) * contour(0.8, 1, 0.6, 0.3, 0))),
             (0.0, 0.3 * whoosh(dice, 0.8, (6500, 3800, 2200), (0.4, 1, 0.4, 0.1, 0), 4))]
    for index, note in enumerate(("E7", "B6", "A6", "F6", "E6", "B5")):
        parts.append((0.055 * index, 0.25 * bell(hertz(note), 0.45 + 0.07 * index)))
    return outdoors(mix(parts), 0.5, 0.3)


def explosion(dice: Dice) -> Signal:
    roar = swept(hiss(dice, 1.7, 40, 8000), [(contour(1.7, 1300, 260, 140, 90, 70), 0.6, 1)])
    blast = driven(mix([(0, burst(dice, 0.12, 300, 7000, 0.0003)), (0, thud(dice, 46, 0.9)),
                        (0.005, 2.2 * decayed(roar, 0.004))]), 3)
    debris = 0.35 * decayed(crackle(dice, 1.4, 90, 700, 4500), 0.1)
    return outdoors(mix([(0, blast), (0.2, debris)]), 0.8, 0.3)
