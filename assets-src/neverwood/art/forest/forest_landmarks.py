"""Large pieces to steer by."""

import math
import random
from typing import Callable

from mathutils import Vector

from forest_parts import (BARK, GOLD, MOSS, SPIRIT_GLOW, around, buttressed, clump, rune, spiral,
                          streamer, weathered)
from forest_rocks import menhir
from kit_colour import mix, shade
from kit_shape import Shape, join
from kit_solids import blob, box, lathe, log, prism, sheet, tube


def elder_tree() -> Shape:
    """The oldest oak, in gold leaf, with lights hanging from it."""
    dice = random.Random(5)
    tree = buttressed([(-1.5, 4.2, 5.5), (0.6, 3.6, 2.6), (2.5, 3.1, 1.1), (5.5, 2.7, 0.55),
                       (9, 2.5, 0.5), (12, 3, 0.7)], 8, 9, lean=0.5)
    for limb in range(7):
        heading, reach = limb * 360 / 7 + dice.uniform(-10, 10), dice.uniform(12, 15)
        low = dice.uniform(12.5, 15.5)
        elbow, tip = around(heading - 8, reach * 0.68, low - 1), around(heading + 8, reach, low + 1)
        shoulder = around(heading, reach * 0.36, low - 1.5)
        tree += tube([(around(heading, 1, 8.5), 1.7), (shoulder, 1.2), (elbow, 0.75), (tip, 0.3)],
                     BARK, 6, capped=False).mottled(0.08, limb)
        tree += clump(tip + Vector((0, 1, 0)), 5, GOLD, limb, 26, 0.55)
        tree += clump(around(heading + 28, reach * 0.85, low + 4), 4.2, GOLD, limb + 10, 20)
        tree += clump(around(heading, 7, 21), 5.4, GOLD, limb + 20, 20)
        for hook in (elbow, elbow.lerp(tip, 0.7)):
            drop = dice.uniform(5, 8)
            light = lathe([(-0.45, 0), (-0.1, 0.24), (0.3, 0)], "spirit", 5).glowing(SPIRIT_GLOW)
            tree += streamer(hook, drop, 0.13) + light.at(hook.x, hook.y - drop, hook.z)
    tree += tube([((0, 11, 0), 2.8), ((0.5, 22, 0), 1)], BARK, 7, capped=False)
    tree += clump(Vector((0, 24.5, 0)), 6.5, GOLD, 40, 24)
    return (tree + lathe([(-1, 6.2), (1.6, 4.2)], BARK, 8).collider()
            + lathe([(0, 4.2), (13, 3)], BARK, 8).collider())


def _cocidius() -> Shape:
    """The antlered god of the hunt, with spear and shield, 4.5 m tall."""
    robe = lathe([(0, 0.85), (0.3, 0.72), (1.5, 0.5), (1.55, 0.58), (1.75, 0.58), (1.8, 0.5),
                  (2.55, 0.8), (2.85, 0.6), (2.95, 0.2)], "stone", 8).scaled(1, 1, 0.68)
    head = lathe([(2.85, 0.2), (3.05, 0.34), (3.45, 0.37), (3.7, 0.2)], "stone", 6)
    beard = lathe([(2.35, 0), (3.1, 0.3)], "stone", 4).scaled(1, 1, 0.6).at(z=0.33)
    nose = box(0.12, 0.24, 0.16, "stone", 0.4).at(0, 3.12, 0.33)
    arm = tube([((0.68, 2.65, 0), 0.25), ((1.0, 2.0, 0.1), 0.2), ((1.1, 2.1, 0.62), 0.16)],
               "stone", 5)
    shield = lathe([(0, 0.68), (0.1, 0.68), (0.2, 0.2), (0.32, 0)], "stone", 8).turned(x=90)
    shaft = log((-1.1, 0, 0.65), (-1.1, 4, 0.65), 0.06, "stone", 5)
    body = weathered(robe + head + beard + nose + arm + arm.scaled(-1, 1, 1) + shaft
                     + shield.at(0.95, 1.85, 0.7), 2, 0.8)
    antler = tube([((0.2, 3.55, 0), 0.1), ((0.7, 3.9, 0), 0.085), ((0.95, 4.4, 0), 0.07),
                   ((0.8, 4.95, 0), 0)], "bone", 4)
    antler += join(log(start, end, 0.07, "bone", 4, taper=0) for start, end in (
        ((0.45, 3.75, 0), (0.35, 4.35, 0.1)), ((0.75, 4, 0), (1.35, 4.15, 0)),
        ((0.93, 4.35, 0), (1.35, 4.75, 0))))
    point = lathe([(3.9, 0), (4.1, 0.17), (4.7, 0)], "gold", 4).at(-1.1, 0, 0.65)
    eyes = rune([[(side * 0.09, 3.35), (side * 0.17, 3.38)] for side in (-1, 1)], 0.06).at(z=0.33)
    ring = rune([[(0.45 * math.sin(step * math.pi / 4), 0.45 * math.cos(step * math.pi / 4))
                  for step in range(9)]], 0.05).at(0.95, 1.85, 0.88)
    return body + antler + antler.scaled(-1, 1, 1) + point + eyes + ring


def shrine() -> Shape:
    """Cocidius on a dais, between rune stones."""
    steps = [lathe([(-0.6, radius), (top, radius - 0.05)], "stone", 10)
             for radius, top in ((4.2, 0.2), (3.3, 0.42))]
    plinth = box(2.4, 0.9, 1.9, "stone", 0.88).at(0, 0.4, -0.8)
    dais = join(weathered(part.jittered(0.04), 1, 2).solid() for part in (*steps, plinth))
    stone = menhir(3.8, 1.4, 2) + rune([spiral(0.38)], 0.07).at(0, 2.3, 0.365)
    stones = join(stone.scaled(size).at(z=-4.3).turned(y=turn)
                  for turn, size in ((-75, 0.8), (-35, 1.1), (35, 1.1), (75, 0.8)))
    return (dais + stones + _cocidius().at(0, 1.3, -0.8)
            + box(1.6, 3.6, 1.2, "stone").at(0, 1.3, -0.8).collider())


def stone_arch() -> Shape:
    """Its opening, along Z, is 4.4 m wide and 5.8 m high."""
    def arc(radius: float, degrees: float) -> tuple[float, float]:
        angle = math.radians(degrees)
        return radius * math.cos(angle), 3.6 + radius * math.sin(angle)

    blocks = [box(width, 1.36, width, "stone", 0.95).turned(y=5 * side * (course - 1))
              .at(side * 2.9, course * 1.4 - 0.6) for side in (-1, 1)
              for course, width in enumerate((1.7, 1.45, 1.5))]
    for wedge in range(7):
        start, end = wedge * 180 / 7 + 0.6, (wedge + 1) * 180 / 7 - 0.6
        outer, depth = (3.9, 1.6) if wedge == 3 else (3.4 + wedge % 2 * 0.15, 1.3)
        blocks.append(prism([arc(2.25, start), arc(outer, start), arc(outer, end), arc(2.25, end)],
                            depth, "stone"))
    arch = weathered(join(block.jittered(0.05) for block in blocks), 4, 0.5).painted(
        lambda _point, _normal, old: shade(old, 1.15))
    mark = rune([spiral(0.42)], 0.08).at(0, 6.65, 0.88)
    ivy = join(clump(Vector((*arc(3.3, degrees), z)), size, ("leaf", MOSS), degrees, 10, 0.8)
               + streamer(Vector((*arc(3.1, degrees), z * 2)), size * 2.4, 0.2)
               for degrees, z, size in ((25, 0.4, 0.8), (48, -0.35, 1), (128, 0.38, 0.9),
                                        (160, -0.4, 0.8)))
    return arch + mark + mark.turned(y=180) + ivy + join(block.collider() for block in blocks)


def waterfall() -> Shape:
    """It falls 7 m toward +Z, into water at the height of the origin."""
    dice = random.Random(2)
    course = ((2.0, -0.2), (1.75, 2.2), (1.35, 4.6), (0.8, 6.3), (0, 7), (-2.5, 7.1))
    pale = mix("spirit", "bone", 0.6)

    def ribbon(index: int) -> Shape:
        x, out = index * 0.42 - 1.68, dice.uniform(0, 0.25)
        rows = [[((x + across) * (1.25 - y * 0.05), y, z + out) for across in (0, 0.5)]
                for z, y in course]
        return sheet(rows, "water").gradient(pale, mix("water", "spirit", index * 0.37 % 1))

    foam = join(blob(0.7, 0.45, 0.6, "bone", 9, index).at(index * 0.8 - 2, 0, 2.2 + index % 2 * 0.4)
                for index in range(6))
    ribbons = [ribbon(index).two_sided() for index in range(8)]
    return (join(ribbons[::2]).glowing(mix("water", "spirit", 0.15))
            + join(ribbons[1::2]).glowing(shade("water", 0.85)) + foam.glowing(shade(pale, 0.7)))


MODELS: dict[str, Callable[[], Shape]] = {
    "elder_tree": elder_tree,
    "shrine": shrine,
    "stone_arch": stone_arch,
    "waterfall": waterfall,
}
