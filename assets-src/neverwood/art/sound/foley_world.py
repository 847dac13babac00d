"""Timber, stone, water and the horde's machines."""

from foley_weapons import hit_wood
from timbres import bubble, creak, metal, stone, thud, wood
from shaping import (Dice, burst, contour, crackle, decayed, driven, hiss, normalised, outdoors,
                     resonated, wander, whoosh)
from signals import Signal, faded, mix


def _rumble(dice: Dice, seconds: float, *levels: float) -> Signal:
    roll = hiss(dice, seconds, 45, 240) * (1 + 0.6 * wander(dice, seconds, 14))
    return normalised(faded(roll * contour(seconds, *levels)))


def stone_thud(dice: Dice) -> Signal:
    return driven(mix([(0, thud(dice, 68, 0.32)), (0, 1.3 * stone(dice, dice.uniform(380, 480))),
                       (dice.uniform(0.15, 0.2), 0.3 * stone(dice, 620)),
                       (0.3, 0.1 * stone(dice, 750))]), 1.6)


def chop_tree(dice: Dice) -> Signal:
    return outdoors(mix([(0, hit_wood(dice)), (0, 0.6 * wood(dice, dice.uniform(560, 680), 0.09)),
                         (0, 0.1 * metal(dice, 1400, 0.14))]), 0.8, 0.35)


def sharpen(dice: Dice) -> Signal:
    """A whetstone's grit rings the axe head."""
    pitch = dice.uniform(1750, 1950)
    grit = crackle(dice, 0.75, 4000, 1500, 8000) * contour(0.75, 0.2, 0.7, 1, 0.7, 0, 0, 0)
    steel = resonated(grit, [(pitch * ratio, 5, 1) for ratio in (1, 1.52, 2.31, 2.76, 3.41)])
    return mix([(0, 0.6 * faded(normalised(steel), release=0.2)), (0, 0.3 * faded(grit)),
                (0, 0.5 * whoosh(dice, 0.45, (2200, 3200, 5000), (0, 0.7, 1, 0), 3))])


def crate_break(dice: Dice) -> Signal:
    parts = [(0.0, hit_wood(dice)), (0.0, 0.7 * thud(dice, 85, 0.25)),
             (0.015, 1.4 * decayed(crackle(dice, 0.45, 450, 600, 4500)))]
    for plank in range(11):
        start = 0.03 + 0.06 * plank + dice.uniform(0, 0.05)
        parts.append((start, 0.6 * (0.85 - start) * wood(dice, dice.uniform(220, 700), 0.13)))
    return driven(mix(parts), 1.6)


def wheel(dice: Dice) -> Signal:
    """A pawl drops over a ratchet while the axle groans."""
    parts = [(0.0, 0.8 * creak(dice, 1.3, (35, 70, 48, 85, 40), 230)),
             (0.0, 0.12 * _rumble(dice, 1.3, 0, 1, 1, 1, 0))]
    for tooth in range(7):
        start = 0.18 * tooth + dice.uniform(0, 0.015)
        parts += [(start, 0.8 * wood(dice, 300 + 45 * (tooth % 2), 0.1)),
                  (start + 0.012, 0.22 * metal(dice, 850, 0.12))]
    return mix(parts)


def gate(dice: Dice) -> Signal:
    """Heavy timber drags on its chain, and strikes its stop."""
    parts = [(0.0, 0.6 * wood(dice, 140, 0.3)), (0.0, 0.25 * _rumble(dice, 1.7, 0, 1, 1, 1, 0.3)),
             (0.05, 1.1 * creak(dice, 1.5, (22, 55, 90, 60, 110, 45), 170)),
             (1.6, thud(dice, 52, 0.6)), (1.6, wood(dice, 105, 0.5)),
             (1.74, 0.3 * wood(dice, 135, 0.3))]
    parts += [(0.1 + 0.07 * link + dice.uniform(0, 0.04),
               dice.uniform(0.04, 0.13) * metal(dice, dice.uniform(900, 1500), 0.12))
              for link in range(25)]
    return outdoors(driven(mix(parts), 1.6), 0.7, 0.25)


def rockfall(dice: Dice) -> Signal:
    parts = [(0.0, stone(dice, 320)), (0.0, 0.7 * _rumble(dice, 3, 0.3, 1, 1, 0.6, 0.25, 0.08, 0)),
             (0.1, 0.3 * faded(crackle(dice, 2.9, 160, 700, 4000) * contour(2.9, 0.3, 1, 0.5, 0)))]
    parts += [(0.45 + 0.19 * boulder + dice.uniform(0, 0.1),
               (1 - 0.11 * boulder) * thud(dice, dice.uniform(45, 75), 0.45))
              for boulder in range(7)]
    parts += [(start, dice.uniform(0.1, 0.25) * (2.8 - start)
               * stone(dice, dice.uniform(200, 500) * (1 + start / 2)))
              for start in dice.triangular(0.1, 0.7, 2.7, 45)]
    return outdoors(driven(mix(parts), 1.8), 0.7, 0.25)


def bridge_creak(dice: Dice) -> Signal:
    rate = dice.uniform(55, 100)
    return mix([(0, 0.4 * wood(dice, dice.uniform(150, 190), 0.16)),
                (0.02, creak(dice, 0.7, (0.4 * rate, rate, 1.3 * rate, 0.6 * rate),
                             dice.uniform(260, 380))),
                (0.5, 0.4 * creak(dice, 0.4, (45, 20), 520))])


def splash(dice: Dice) -> Signal:
    parts = [(0.0, 0.8 * burst(dice, 0.2, 400, 4000, 0.004)), (0.03, 0.7 * bubble(140, 0.25)),
             (0.06, 0.6 * whoosh(dice, 0.9, (1200, 2800, 3600),
                                 (0.2, 1, 0.45, 0.15, 0.05, 0), 0.7))]
    parts += [(start,
               0.3 * (1.1 - start) * bubble(dice.uniform(400, 2200), dice.uniform(0.03, 0.09)))
              for start in dice.uniform(0.08, 1, 55)]
    return mix(parts)


def switch(dice: Dice) -> Signal:
    return mix([(0, 0.5 * metal(dice, 1100, 0.07)), (0.01, 0.5 * creak(dice, 0.22, (70, 150), 420)),
                (0.21, wood(dice, 210, 0.2)), (0.21, 0.6 * thud(dice, 90, 0.18)),
                (0.22, 0.4 * metal(dice, 520, 0.35))])
