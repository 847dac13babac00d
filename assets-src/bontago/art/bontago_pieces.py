"""Flags, gifts and special blocks. What is white takes its owner's colour."""

import math

from bontago_forms import BRASS, CREAM, DARK_BRASS, IRON, RED, WHITE, ball, die, paint, striped
from kit_shape import Shape, join
from kit_solids import box, lathe, log, prism, ring, sheet, tube


def _mast(height: float, radius: float) -> Shape:
    foot = lathe([(0, 7 * radius), (radius, 7 * radius), (2 * radius, 4 * radius),
                  (5 * radius, 1.6 * radius)], BRASS, 12)
    return (foot + lathe([(0, radius), (height, 0.8 * radius)], CREAM, 8)
            + ball(2.3 * radius, BRASS, 8).at(y=height + radius))


def pole() -> Shape:
    return _mast(8.3, 0.15)


def home() -> Shape:
    return _mast(4.2, 0.09)


def cloth() -> Shape:
    """A swallow-tailed pennant that flies toward +X."""
    def point(along: float, up: float) -> tuple[float, float, float]:
        x = along * (1.9 + 0.55 * abs(up))
        return x, up * (0.8 - 0.2 * along), 0.16 * x ** 0.5 * math.sin(3.6 * x + up)

    return sheet([[point(step / 10, up) for step in range(11)] for up in (-1, -0.5, 0, 0.5, 1)],
                 WHITE).two_sided()


def arrow() -> Shape:
    return lathe([(0, 0), (0.75, 0.45), (1, 0)], WHITE, 4, capped=False)


def bomb() -> Shape:
    shell = ball(0.85, IRON, 16).gradient(paint(0x23243A), paint(0x5C6288))
    band = lathe([(-0.13, 0.86), (0, 0.89), (0.13, 0.86)], RED, 16, capped=False)
    fuse = tube([((0, 0.9, 0), 0.06), ((0.06, 1.2, 0), 0.06), ((0.3, 1.35, 0), 0.06)], CREAM)
    return shell + band + lathe([(0.75, 0.27), (1.02, 0.27)], BRASS, 8) + fuse


def ice() -> Shape:
    cube = die(1.5, 0.22, WHITE).gradient(paint(0x58B4F5), paint(0xE6FAFF))
    shard = lathe([(0, 0.2), (0.4, 0.22), (0.7, 0)], paint(0xD2F4FF), 5)
    return (cube + join(shard.turned(x=lean, y=heading).at(x, 0.6, z) for lean, heading, x, z in (
        (8, 0, 0.1, 0), (35, 70, 0.3, 0.1), (30, 220, -0.2, -0.2)))).mottled(0.06)


def anvil() -> Shape:
    outline = [(-0.75, -0.8), (0.75, -0.8), (0.7, -0.5), (0.3, -0.3), (0.3, 0.1), (0.75, 0.35),
               (0.75, 0.75), (-1, 0.75), (-1, 0.5), (-0.35, 0.1), (-0.35, -0.3), (-0.7, -0.5)]
    body = prism(outline, 0.9, IRON) + log((0.7, 0.48, 0), (1.55, 0.68, 0), 0.3, IRON, 8, IRON, 0)
    foot = box(1.6, 0.2, 1.4, IRON, 0.9).at(y=-0.8)
    return (body + foot).gradient(IRON, paint(0x8E96B8)).topped(paint(0xD5DCEE), 0.8)


def gift() -> Shape:
    ribbon = (box(1.34, 1.34, 0.3, BRASS) + box(0.3, 1.35, 1.34, BRASS)).at(y=-0.67)
    loop = ball(0.3, BRASS, 8).scaled(1.2, 0.6, 0.6).at(x=0.33).turned(z=28)
    bow = join(loop.turned(y=heading) for heading in (45, 135, 225, 315)).at(y=0.66)
    return die(1.3, 0.07, paint(0xF2479B)) + ribbon + bow


def parachute() -> Shape:
    canopy = lathe([(3, 2), (3.6, 1.75), (4.1, 1.1), (4.3, 0)], CREAM, 12, capped=False)
    cords = join(log((0, 0.7, 0), point, 0.025, DARK_BRASS, 3, DARK_BRASS)
                 for point in ring(2, 3, 6))
    return striped(canopy, RED, 12).two_sided() + cords
