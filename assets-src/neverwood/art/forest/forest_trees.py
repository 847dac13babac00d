"""Living trees. Their crowns start above the camera, or they sway and so dissolve near it."""

import random
from functools import partial
from typing import Callable

from mathutils import Vector

from forest_parts import (BARK, DEEP, GOLD, GREEN, LIME, Leaves, around, buttressed, clump,
                          streamer)
from kit_colour import Rgb, mix, shade
from kit_shape import Shape
from kit_solids import lathe, loft, tube


def oak(leaves: Leaves, seed: int, fork: float, spread: float, limbs: int) -> Shape:
    dice = random.Random(seed)
    tree = buttressed([(-0.7, 1.2, 2.9), (0.45, 1.05, 1.15), (1.7, 0.85, 0.35),
                       (fork * 0.6, 0.75, 0.14), (fork, 0.85, 0.25)], 5, seed, lean=0.3)
    for limb in range(limbs):
        heading = (limb + dice.uniform(-0.2, 0.2)) * 360 / limbs
        reach, rise = spread * dice.uniform(0.85, 1.1), fork + dice.uniform(2.6, 4.4)
        tip = around(heading + 18, reach, rise)
        tree += tube([(around(heading, 0.2, fork - 1.2), 0.7),
                      (around(heading, reach * 0.32, fork + 0.7), 0.5),
                      (around(heading - 8, reach * 0.7, fork + 1.3), 0.32), (tip, 0.14)],
                     BARK, 5, capped=False).mottled(0.08, limb)
        tree += clump(tip, dice.uniform(2.9, 3.5), leaves, seed + limb, 18)
        tree += clump(around(heading + 50, reach * 0.62, fork + 5.6), 2.7, leaves, seed - limb, 13)
        tree += streamer(tip + around(heading, 1.3, -0.7), dice.uniform(1.6, 2.8), 0.25)
    tree += tube([((0, fork - 0.5, 0), 0.75), ((0.3, fork + 6, 0), 0.3)], BARK, 5, capped=False)
    tree += clump(Vector((0, fork + 7.2, 0)), 3.4, leaves, seed + 20)
    return tree + lathe([(-0.5, 1.6), (fork + 1, 1.0)], BARK).collider()


def pine(height: float, bare: float, radius: float, tiers: int, seed: int) -> Shape:
    dice = random.Random(seed)
    tree = lathe([(-0.6, 0.62), (0.6, 0.36), (height * 0.7, 0.15)], BARK, 5, capped=False)
    tree = tree.gradient("bark", "wood").mottled(0.08, seed)
    step = (height - bare) / (tiers + 0.8)
    for tier in range(tiers):
        share, y = tier / tiers, bare + tier * step
        wide, turn = radius * (1 - 0.82 * share), dice.uniform(0, 90)
        skirt = [around(turn + side * 36, wide * (0.72 if side % 2 else dice.uniform(0.95, 1.1)),
                        y + (0.12 if side % 2 else -0.12) * wide) for side in range(10)]
        boughs = loft([[(0, y + step * 0.4, 0)] * 10, skirt, [(0, y + step * 1.8, 0)] * 10], "leaf")
        tips = mix(mix("leaf", "cloak", 0.25), "leaf_light", 0.1 + share * 0.5)
        tree += boughs.gradient(tips, "leaf_dark").mottled(0.07, tier)
    return tree + lathe([(-0.5, 0.45), (height * 0.5, 0.3)], BARK, 5).collider()


def birch() -> Shape:
    def bend(y: float) -> Vector:
        return Vector((0.16 * y - 0.016 * y * y, y, 0.03 * y))

    def scarred(point: Vector, normal: Vector, old: Rgb) -> Rgb:
        scar = round(point.y, 1) in scars and (normal.x + normal.z) * (round(point.y) % 2 - 0.5) > 0
        return mix(old, "bark_dark", 0.8 if scar or point.y < 0 else 0)

    scars = (1.2, 2.4, 3.8)
    heights = (-0.4, 0.9, 1.2, 1.4, 2.2, 2.4, 2.6, 3.6, 3.8, 4.1, 7.5)
    rings = [[bend(y) + around(side * 72, 0.22 - 0.017 * y) for side in range(5)] for y in heights]
    tree = loft(rings, shade("bone", 0.92), capped=False).painted(scarred)
    for branch, (y, reach) in enumerate(((5.2, 1.6), (6.0, 1.5), (6.9, 1.3))):
        tip = bend(y) + around(branch * 130, reach)
        tree += tube([(bend(y - 1.6), 0.09), (tip, 0.04)], "bone", 3, capped=False)
        tree += clump(tip, 1.8, LIME, branch, 15, 0.85)
    tree += clump(bend(8), 1.9, LIME, 7, 15, 1)
    return tree + lathe([(-0.4, 0.3), (4, 0.25)], BARK, 5).at(0.15).collider()


MODELS: dict[str, Callable[[], Shape]] = {
    "oak": partial(oak, GREEN, 3, 5.4, 5.0, 4),
    "oak_tall": partial(oak, DEEP, 11, 7.5, 4.4, 3),
    "oak_autumn": partial(oak, GOLD, 23, 5.0, 4.8, 4),
    # Its boughs clear the camera, which is about 3.3 m up.
    "pine": partial(pine, 12, 4.4, 2.9, 5, 1),
    "pine_tall": partial(pine, 16, 5.5, 3.4, 6, 2),
    "birch": birch,
}
