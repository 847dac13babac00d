"""The disc, the peak that it balances on, and what drifts round it."""

import math
import random

from bontago_forms import BRASS, CREAM, DARK_BRASS, WHITE, ball, paint, striped
from kit_colour import Rgb, mix, shade
from kit_shape import Shape, join
from kit_solids import box, cone, lathe, log, ring, sheet

# The class Match has this as discRadius.
RADIUS = 24.0
SIDES = 96
SLATE, INLAY = paint(0x474F82), paint(0x6F79B4)
ROCK_FOOT, ROCK_TOP = paint(0xC9A3C4), paint(0x8A6F8F)


def _band(inner: float, outer: float, colour: Rgb, other: Rgb, run: int) -> Shape:
    """A flat ring, whose colour changes after each `run` sides."""
    rings = ring(outer, 0, SIDES), ring(inner, 0, SIDES)
    return join(sheet([[points[side], points[(side + 1) % SIDES]] for points in rings],
                      other if side // run % 2 else colour) for side in range(SIDES))


def disc() -> Shape:
    """Its bounds are its collider and its mirror, so nothing stands above y = 0."""
    top, rim = Shape(), RADIUS - 0.9
    for number in range(6):
        inner, outer = rim * number / 6, rim * (number + 1) / 6
        tiles = SLATE, shade(SLATE, 1.09)
        top += _band(inner, outer - 0.1, tiles[number % 2], tiles[1 - number % 2], 4)
        top += _band(outer - 0.1, outer, INLAY, INLAY, 1)
    top += _band(rim, RADIUS - 0.45, CREAM, SLATE, 1)
    top += _band(RADIUS - 0.45, RADIUS, BRASS, BRASS, 1)
    edge = lathe([(-1.3, 0), (-1.3, RADIUS - 0.5), (-0.9, RADIUS), (0, RADIUS)], BRASS, SIDES,
                 capped=False)
    return top + edge.gradient(DARK_BRASS, BRASS)


def hub() -> Shape:
    """The disc's underside."""
    rib = log((0, -4, 1.5), (0, -1.2, 20), 0.35, DARK_BRASS, 4, DARK_BRASS)
    return (lathe([(-5, 0.4), (-3.6, 2.5), (-1.3, 5)], BRASS, 16)
            + join(rib.turned(y=30 * number) for number in range(12)))


def _crag(profile: list[tuple[float, float]], seed: int) -> Shape:
    return lathe(profile, ROCK_TOP, 9).jittered(0.9, seed).gradient(ROCK_FOOT, ROCK_TOP).mottled()


def pivot() -> Shape:
    cap = lathe([(-9.5, 3.4), (-8, 3), (-5, 0.4)], BRASS, 12)
    return cap + _crag([(-60, 20), (-46, 15), (-34, 11), (-24, 8), (-15, 5), (-9, 2.4)], 1)


def peak() -> Shape:
    """Its wooded top is at the origin."""
    rock = _crag([(-44, 12), (-30, 9), (-20, 8), (-11, 6), (-4, 6.5), (-1, 6), (0, 3)], 4)
    dice, leaf = random.Random(3), paint(0x3F9C82)
    tree = (cone(1.5, 3, leaf) + cone(1.1, 2.8, shade(leaf, 1.15)).at(y=1.5))
    trees = join(tree.scaled(dice.uniform(0.7, 1.2)).at(1 + 0.6 * number, -0.7)
                 .turned(y=137 * number) for number in range(6))
    return rock.topped(paint(0x8CCB84), 0.65) + trees


def cloud() -> Shape:
    """Its light is painted on, so that it is as soft as the sky's."""
    dice, puffs = random.Random(5), []
    for number in range(13):
        radius = dice.uniform(3.2, 4.4) - 0.13 * number
        puff = ball(radius, WHITE, 14).scaled(1.15, 0.8, 1.15)
        puffs.append(puff.at(2.5 * math.sqrt(number), 1 - 0.16 * number).turned(y=137.5 * number))
    return join(puffs).painted(lambda point, _normal, _old: mix(
        paint(0xC4A4D4), paint(0xFFF0E6), (point.y + 2.2) / 5.5)).lit_as_ground()


def balloon() -> Shape:
    skin = lathe([(1.6, 0.5), (3, 1.7), (4.4, 2.6), (5.6, 2.7), (6.8, 2), (7.5, 0.9), (7.7, 0)],
                 WHITE, 12)
    cords = join(log((0.8 * point.x, 0.6, 0.8 * point.z), point, 0.04, DARK_BRASS, 3, DARK_BRASS)
                 for point in ring(0.55, 1.7, 4))
    return striped(skin, paint(0xA8A0B8), 12) + cords + box(0.8, 0.7, 0.8, DARK_BRASS, 1.2)
