"""Undergrowth. None of it collides."""

import random
from functools import partial
from typing import Callable

from mathutils import Vector

from forest_parts import DEEP, GREEN, Leaves, around, blade, clump, toadstool
from kit_colour import Colour, mix, shade
from kit_shape import Shape, join
from kit_solids import blob, lathe, polygon, tube

STEMS: Leaves = ("leaf", "leaf_light")


def bush(leaves: Leaves, size: float, seed: int) -> Shape:
    lumps = [clump(Vector((0, 0.55, 0)), 0.8, leaves, seed, 13, 0.9)]
    lumps += [clump(around(seed * 40 + lump * 125, 0.65, 0.22), 0.62, leaves, seed + lump + 1, 10,
                    0.85) for lump in range(3)]
    return join(lumps).without(lambda face: bool(face.normal.y < -0.85)).scaled(size)


def berry_bush() -> Shape:
    leaves = bush(DEEP, 1, 5)
    berry = lathe([(-0.08, 0), (0, 0.08), (0.08, 0)], mix("horde_red", "hair", 0.3), 3)
    tops = [face for face in leaves.faces if face.centre.y > 0.4]
    return leaves + join(berry.at(*face.centre) for face in tops[::3])


def frond(length: float, rise: float) -> Shape:
    """Barbs in a row along an arch, which give it a toothed edge."""
    def spine(share: float, across: float = 0) -> Vector:
        return Vector((across * length, rise * share * (2.5 - 1.7 * share), length * share))

    stalk = polygon((spine(0), spine(0.3, -0.17), spine(0.3, 0.17)), "leaf")
    return stalk + join(polygon((spine(start, width), spine(start, -width), spine(end)), "leaf")
                        for start, end, width in ((0.3, 0.7, 0.19), (0.5, 0.88, 0.18),
                                                  (0.7, 1.1, 0.13)))


def fern() -> Shape:
    fronds = [frond(0.95, 0.5).turned(y=turn * 72) for turn in range(5)]
    fronds += [frond(0.68, 0.9).turned(y=30 + turn * 120) for turn in range(3)]
    plant = join(fronds).painted(lambda point, _normal, _old: mix(
        "leaf_dark", mix("leaf_light", "spirit", 0.15), point.length))
    return plant.two_sided().lit_as_ground()


def tuft(colours: Leaves, height: float, blades: int) -> Shape:
    dice = random.Random(blades)
    return join(blade(leaf * 137, dice.uniform(0.12, 0.3), height * dice.uniform(0.6, 1), 0.12,
                      colours).at(*around(leaf * 137, 0.04 + 0.025 * leaf, -0.03))
                for leaf in range(blades))


def flowers(petals: Colour, profile: list[tuple[float, float]], height: float) -> Shape:
    def flower(index: int) -> Shape:
        heading, top = index * 137, height * (1 - 0.12 * index)
        head = lathe(profile, petals, 4).gradient(shade(petals, 0.85), mix(petals, "bone", 0.35))
        return ((blade(heading, 0.08, top, 0.05, STEMS) + head.at(*around(heading, 0.08, top)))
                .at(*around(heading, 0.12 + 0.07 * index, -0.03)))

    return join(flower(index) for index in range(4))


def reeds() -> Shape:
    def rush(index: int) -> Shape:
        top = around(index * 120, 0.25, 1.3 + 0.12 * index)
        head = tube([(top * 0.8, 0.035), (top, 0.035)], "leather", 3)
        return head + blade(index * 120, top.xz.length, top.y, 0.05, STEMS)

    return tuft(("leaf", "moss"), 1.25, 7) + join(rush(index) for index in range(3))


def lily_pads() -> Shape:
    pads = join(polygon([(0, 0, 0)] + [around(25 + side * 52, 0.42 - 0.06 * pad)
                                       for side in range(7)], mix("leaf", "leaf_light", pad / 3))
                .triangulated().turned(y=pad * 100).at(*around(pad * 137, 0.35 + 0.25 * pad, 0.02))
                for pad in range(4))
    return pads + blob(0.13, 0.1, 0.13, mix("bone", "violet", 0.2), 7).at(0, 0.1, 0.4)


def mushrooms() -> Shape:
    return join(toadstool(height, height * 0.48, 5).turned(x=9 * index, y=index * 140)
                .at(*around(index * 140, 0.24 * min(index, 1)))
                for index, height in enumerate((0.5, 0.32, 0.22)))


def giant_mushrooms() -> Shape:
    return (toadstool(2.6, 1.25, 9).turned(z=5) + toadstool(1.5, 0.75, 7).turned(z=-14).at(0.7)
            + toadstool(0.8, 0.45).turned(x=15).at(-0.3, 0, 0.6))


MODELS: dict[str, Callable[[], Shape]] = {
    "bush": partial(bush, GREEN, 1, 1),
    "bush_berries": berry_bush,
    "thicket": partial(bush, DEEP, 2.4, 9),
    "fern": fern,
    "grass": partial(tuft, (mix("leaf", "leaf_light", 0.15), "moss"), 0.45, 6),
    "grass_dry": partial(tuft, (mix("sand", "leaf_light", 0.3), "straw"), 0.6, 6),
    "flowers_blue": partial(flowers, shade(mix("violet", "water", 0.2), 1.45),
                            [(-0.1, 0), (-0.06, 0.06), (0.12, 0)], 0.45),
    "flowers_white": partial(flowers, "bone", [(-0.04, 0), (0.02, 0.075), (0.03, 0)], 0.36),
    "reeds": reeds,
    "lily_pads": lily_pads,
    "mushrooms": mushrooms,
    "mushrooms_giant": giant_mushrooms,
}
