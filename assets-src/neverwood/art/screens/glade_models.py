"""The boards that carry the front end's screens, and the stone that characters are shown on."""

import random
from functools import partial
from typing import Callable

from mathutils import Vector

from forest_parts import BARK, GREEN, LIME, MOSS, around, clump, rune, spiral, streamer, weathered
from kit_colour import mix, shade
from kit_shape import Shape, join
from kit_solids import box, lathe, log, polygon, tube

HEIGHT = 1.8
PLANKS = 6
# From the board's edge to the middle of the trunk that its bough grows from.
TRUNK_GAP = 1.15
BOUGH_HEIGHT = 1.42
ROPE = mix("straw", "sand")


def _ivy(start: Vector, end: Vector, count: int, seed: int) -> Shape:
    dice = random.Random(seed)
    leaf = polygon(((0, -0.075, 0), (0.055, 0.01, 0), (0, 0.045, 0.01), (-0.055, 0.01, 0)), "leaf")
    return join(leaf.gradient(LIME[1], "leaf").two_sided().scaled(dice.uniform(0.8, 1.3))
                .turned(dice.uniform(-35, 0), dice.uniform(-25, 25), side * dice.uniform(20, 70))
                .at(*start.lerp(end, at / count)).at(side * 0.03, 0, 0.002 * (at % 5))
                for at in range(count) for side in [(-1) ** at])


def _face(width: float) -> Shape:
    """Planks in a frame of poles. The screen lies at z = 0, just before the planks."""
    dice = random.Random(4)
    step, x, y = HEIGHT / PLANKS, width / 2 + 0.03, HEIGHT / 2 + 0.03
    tones = [mix("bark_dark", "bark", dice.uniform(0.1, 0.35)) for _ in range(PLANKS)]
    plank = box(width + 0.06, step - 0.004, 0.012, "bark").at(0, -HEIGHT / 2, -0.03)
    planks = join(plank.gradient(shade(tone, 0.9), shade(tone, 1.05)).at(y=row * step)
                  for row, tone in enumerate(tones))
    backing = box(width, HEIGHT, 0.05, "bark_dark").at(0, -HEIGHT / 2, -0.055)
    poles = join(log((-x - 0.15, side * y, 0), (x + 0.15, side * y + 0.015, 0), 0.055, "wood")
                 + log((side * x, -y - 0.13, -0.04), (side * x, y + 0.13, -0.04), 0.055, "wood")
                 for side in (-1, 1))
    lashings = join(log((across * x - 0.035, up * y, -0.01), (across * x + 0.035, up * y, -0.01),
                        0.08, ROPE, ends=ROPE) for across in (-1, 1) for up in (-1, 1))
    ivy = (_ivy(Vector((-x, y + 0.35, 0.06)), Vector((-x - 0.02, 0.2, 0.06)), 15, 1)
           + _ivy(Vector((x + 0.02, -0.4, 0.06)), Vector((x, -y, 0.08)), 8, 2))
    return planks + backing + (poles + lashings).mottled(0.06) + ivy


def _bough(width: float) -> Shape:
    """It grows from a trunk at +X."""
    edge, y = width / 2, BOUGH_HEIGHT
    limb = tube([((edge + TRUNK_GAP, y - 0.7, -0.1), 0.34), ((edge + 0.45, y - 0.08, -0.04), 0.19),
                 ((edge - 0.15, y, -0.04), 0.14), ((0, y + 0.06, -0.04), 0.12),
                 ((0.15 - edge, y, -0.04), 0.1), ((-edge - 0.3, y + 0.2, -0.15), 0.06),
                 ((-edge - 0.4, y + 0.6, -0.3), 0.03)], BARK).topped(MOSS).mottled(0.08)
    ropes = join(log((x, HEIGHT / 2, -0.02), (x, y, -0.04), 0.016, ROPE, 4)
                 + log((x - 0.035, y, -0.04), (x + 0.035, y, -0.04), 0.155 + 0.02 * side, ROPE)
                 for side in (-1, 1) for x in [side * (edge - 0.15)])
    leaves = (clump(Vector((0.1 - edge, y + 0.85, -0.45)), 0.75, GREEN, 2)
              + clump(Vector((edge * 0.6, y + 0.75, -0.7)), 0.9, GREEN, 5))
    return limb + ropes + leaves + streamer(Vector((0.1, y, -0.04)), 0.36, 0.07)


def board(width: float, trunk_side: int) -> Shape:
    return _face(width) + _bough(width).scaled(trunk_side, 1, 1)


def dais() -> Shape:
    """Its top is 0.5 m up."""
    stone = lathe([(-0.3, 1.35), (0.14, 1.25), (0.16, 1.0), (0.44, 1.0), (0.5, 0.93)], "stone", 10)
    carving = rune([spiral(0.11)], 0.018)
    carvings = join(carving.at(0, 0.3, 0.96).turned(y=36 * side) for side in range(10))
    moss = join(clump(around(heading, 1.25, 0.08), 0.28, GREEN, heading, 9)
                for heading in (50, 75, 170, 290))
    return weathered(stone, 3, 1) + carvings + moss


MODELS: dict[str, Callable[[], Shape]] = {
    "narrow_board": partial(board, 1.4, 1),
    "board_left_of_trunk": partial(board, 2.1, 1),
    "board_right_of_trunk": partial(board, 2.1, -1),
    "dais": dais,
}
