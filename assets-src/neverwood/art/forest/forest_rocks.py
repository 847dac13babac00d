"""Rocks, cliffs and standing stones."""

import random
from functools import partial
from typing import Callable

from mathutils import Vector

from forest_parts import MOSS, around, rune, spiral, weathered
from kit_colour import Rgb, mix
from kit_shape import Shape, join
from kit_solids import blob, box, hull, lathe, loft


def lump(x: float, y: float, z: float, points: int, seed: int) -> Shape:
    stone = blob(x, y, z, "stone", points, seed).at(y=y * 0.4)
    return weathered(stone, seed, 0.72)


def pebbles() -> Shape:
    return join(lump(size, size * 0.6, size * 0.8, 8, index).at(*around(index * 130, index * 0.25))
                for index, size in enumerate((0.3, 0.17, 0.12)))


def boulder() -> Shape:
    return lump(1.9, 1.7, 1.5, 20, 4).solid() + lump(0.9, 0.7, 0.8, 11, 6).at(1.6, 0, 0.8).solid()


def crag(radius: float, height: float, seed: int) -> Shape:
    """A sheer column in two beds, green at its foot and under its cap of turf."""
    def paint(point: Vector, normal: Vector, old: Rgb) -> Rgb:
        damp = max(0.75 - point.y * 0.3, (point.y - height + 2) * 0.4, normal.y - 0.2)
        return mix(mix(old, "sand", seed % 3 * 0.1), mix("leaf", "leaf_light", normal.y), damp)

    dice = random.Random(seed)
    sides = [(side * 60 + dice.uniform(-16, 16), dice.uniform(0.85, 1.1)) for side in range(6)]
    bed = height * dice.uniform(0.35, 0.6)
    levels = ((-1.5, 1), (bed, 1.06), (bed + 0.7, 0.86), (height - 0.9, 0.95), (height, 0.66))
    rings = [[around(angle + y * 3, radius * reach * width, y) for angle, reach in sides]
             for y, width in levels]
    rings.append([around(0, 0, height + 0.25)] * 6)
    column = loft(rings, "stone", capped=False).jittered(0.22, seed)
    return weathered(column, seed, 2).painted(paint).mottled(0.06, seed + 1).solid()


def cliff(seed: int, heights: tuple[float, float, float]) -> Shape:
    """No column is low enough to be climbed."""
    places = ((-2.5, -0.2, 1.9), (0, 0.2, 2.3), (2.6, -0.4, 1.8))
    return join(crag(radius, height, seed + index).at(x, 0, z)
                for index, ((x, z, radius), height) in enumerate(zip(places, heights)))


def menhir(height: float, width: float, seed: int) -> Shape:
    """Its front is flat, at a quarter of its width from its middle, to take a rune."""
    dice = random.Random(seed)
    outline = ((-0.5, -0.2), (0.5, -0.2), (0.56, 0.4), (0.36, 0.9), (-0.05, 1), (-0.4, 0.84),
               (-0.55, 0.35))
    points = [(x * width * 0.8, y * height - 0.1, width / 4) for x, y in outline]
    points += [(x * width * dice.uniform(0.95, 1.1), y * height, width * dice.uniform(-0.3, 0.05))
               for x, y in outline]
    points.append((0, height * 0.3, -width * 0.45))
    stone = weathered(hull(points, "stone"), seed, 0.5)
    return stone.painted(lambda point, _normal, old: mix(MOSS, old, 0.75 + point.y)).solid()


def rune_stone() -> Shape:
    marks = rune([spiral(0.42)], 0.07).at(0, 2.2) + rune(
        [[(0, 0.6), (0, 1.55)], [(-0.2, 1.1), (0, 1.35), (0.2, 1.1)],
         [(-0.2, 0.8), (0, 1.05), (0.2, 0.8)]], 0.06)
    return menhir(3.6, 1.5, 8) + marks.at(z=0.39)


def waystone() -> Shape:
    """A wheel-headed pillar. The middle of its wheel is 1.9 m up."""
    steps = lathe([(-0.4, 0.85), (0.14, 0.8), (0.14, 0.58), (0.32, 0.52)], "stone", 8)
    pillar = box(0.56, 1.25, 0.34, "stone", 0.72).at(y=0.3)
    wheel = lathe([(-0.13, 0.27), (-0.13, 0.42), (0, 0.49), (0.13, 0.42), (0.13, 0.27),
                   (-0.13, 0.27)], "stone", 8, capped=False).turned(x=90).at(y=1.9)
    mark = rune([[(0, 0.2), (0.11, 0.4), (-0.1, 0.75), (0, 0.95), (0.1, 0.75), (-0.11, 0.4),
                  (0, 0.2)]], 0.04).turned(x=-2.2).at(0, 0.3, 0.18)
    gem = lathe([(-0.2, 0), (0, 0.13), (0.2, 0)], "spirit", 4).glowing("spirit").at(y=1.9)
    return (weathered(steps + pillar + wheel, 3, 0.85) + mark + mark.turned(y=180) + gem
            + box(0.6, 2.3, 0.45, "stone").collider())


MODELS: dict[str, Callable[[], Shape]] = {
    "pebbles": pebbles,
    "rock": lambda: lump(0.85, 0.7, 0.7, 13, 2).solid(),
    "boulder": boulder,
    "cliff": partial(cliff, 10, (6.6, 8.2, 7.2)),
    "cliff_tall": partial(cliff, 20, (10.5, 9, 7.4)),
    "standing_stone": partial(menhir, 2.8, 1.3, 5),
    "rune_stone": rune_stone,
    "waystone": waystone,
}
