"""What the forest's models have in common."""

import math
import random
from typing import Sequence

from mathutils import Vector

from kit_colour import Colour, Rgb, mix, shade
from kit_shape import Shape, join
from kit_solids import blob, lathe, loft, polygon

# The shaded and the sunlit colour of some leaves.
Leaves = tuple[Colour, Colour]
GREEN: Leaves = (mix("leaf_dark", "leaf", 0.45), mix("leaf_light", "moss", 0.3))
DEEP: Leaves = (mix("leaf_dark", "cloak", 0.2), mix("leaf", "leaf_light", 0.5))
GOLD: Leaves = (mix("hair", "autumn", 0.55), mix("straw", "gold", 0.7))
LIME: Leaves = (mix("leaf", "leaf_light", 0.4), mix("moss", "straw", 0.45))
BARK = mix("bark", "wood", 0.25)
MOSS = mix("leaf", "moss", 0.5)
SPIRIT_GLOW = mix("spirit", "cloak", 0.25)


def around(degrees: float, radius: float, y: float = 0) -> Vector:
    """0 degrees is toward +Z, and 90 toward +X."""
    angle = math.radians(degrees)
    return Vector((radius * math.sin(angle), y, radius * math.cos(angle)))


def clump(centre: Vector, radius: float, leaves: Leaves, seed: int, points: int = 16,
          squash: float = 0.62) -> Shape:
    """A mass of leaves, flatter beneath than on top."""
    def paint(point: Vector, normal: Vector, _old: Rgb) -> Rgb:
        return mix(*leaves, 0.3 + 0.5 * point.y / (radius * squash) + 0.2 * normal.y)

    lump = blob(radius, radius * squash, radius, leaves[0], points, seed).painted(paint)
    flattened = lump.warped(lambda p: (p.x, p.y if p.y > 0 else p.y * 0.7, p.z))
    return flattened.mottled(0.07, seed).at(*centre)


def buttressed(profile: Sequence[tuple[float, float, float]], roots: int, seed: int,
               lean: float = 0) -> Shape:
    """A fluted trunk from (y, radius, further reach of its roots), with moss at its foot."""
    dice = random.Random(seed)
    count = 2 * roots
    reaches = [dice.uniform(0.7, 1.2) * (1 - side % 2) for side in range(count)]
    angles = [(side + dice.uniform(-0.2, 0.2)) * 360 / count for side in range(count)]
    top, girth = profile[-1][0], profile[-1][1]
    rings = [[around(angle + 40 * y / top, radius + reach * flare, y)
              + Vector((lean * math.sin(math.pi * max(y, 0) / top), 0, 0))
              for angle, reach in zip(angles, reaches)] for y, radius, flare in profile]

    def paint(point: Vector, normal: Vector, _old: Rgb) -> Rgb:
        wood = mix(shade(BARK, 0.8), shade(BARK, 1.15), point.y / top * 2)
        return mix(wood, MOSS, normal.y * 1.5 - point.y / girth * 0.55 + 0.1)

    return loft(rings, BARK, capped=False).triangulated().painted(paint).mottled(0.08, seed)


def streamer(top: Vector, length: float, width: float) -> Shape:
    """Moss that hangs from a bough."""
    return (lathe([(-length, 0), (0, width)], MOSS, 3, capped=False)
            .gradient("moss", "leaf").at(*top))


def blade(heading: float, reach: float, height: float, width: float, colours: Leaves) -> Shape:
    """One pointed leaf from the origin, seen from both sides."""
    side = around(heading + 90, width / 2)
    leaf = polygon((-side, side, around(heading, reach, height)), colours[0])
    return leaf.gradient(*colours).two_sided().lit_as_ground()


def toadstool(height: float, radius: float, sides: int = 6) -> Shape:
    stem = lathe([(-0.1 * height, radius * 0.3), (height * 0.8, radius * 0.17)], "bone", 4, False)
    gills = lathe([(height * 0.8, 0), (height * 0.72, radius)], "spirit", sides, False)
    cap = lathe([(height * 0.72, radius), (height * 0.93, radius * 0.62), (height, 0)], "spirit",
                sides, False).glowing(mix("cloak", "water")).gradient("spirit", "violet")
    return stem.gradient("cloak", "bone") + gills.glowing(SPIRIT_GLOW) + cap.mottled(0.12)


def rune(strokes: Sequence[Sequence[tuple[float, float]]], width: float) -> Shape:
    """Glowing lines through (x, y) points, facing +Z."""
    def line(start: Vector, end: Vector) -> Shape:
        along = (end - start).normalized() * width / 2
        side = Vector((along.y, -along.x, 0))
        return polygon((start - side - along, start + side - along, end + side + along,
                        end - side + along), "spirit")

    return join(line(Vector((*start, 0)), Vector((*end, 0))) for stroke in strokes
                for start, end in zip(stroke, stroke[1:])).glowing(SPIRIT_GLOW)


def spiral(radius: float) -> list[tuple[float, float]]:
    """A stroke for `rune`."""
    return [(radius * step / 13 * math.sin(step), radius * step / 13 * math.cos(step))
            for step in range(2, 14)]


def weathered(stone: Shape, seed: int, mossy: float = 0.62) -> Shape:
    """Paints stone: darker toward its foot, and green on faces flatter than `mossy`."""
    return (stone.gradient(mix("stone_dark", "stone", 0.55), mix("stone", "stone_light", 0.6))
            .topped(MOSS, mossy).mottled(0.07, seed))
