"""Dead trees, logs and stumps. Logs lie along X."""

import random
from typing import Callable

from forest_parts import BARK, MOSS, around, buttressed, streamer, toadstool
from kit_colour import mix, shade
from kit_shape import Shape, join
from kit_solids import beam, box, lathe, log, loft, tube

GREY_WOOD = mix("bark", "stone", 0.4)


def dead_tree() -> Shape:
    tree = buttressed([(-0.5, 0.6, 1.1), (0.4, 0.48, 0.3), (1.8, 0.38, 0.08), (3.6, 0.34, 0.08)],
                      4, 2, lean=0.3)
    for index, (heading, y, reach) in enumerate(((20, 3.2, 1.2), (140, 3.0, 2.8), (265, 2.6, 2.4))):
        elbow = around(heading, reach * 0.65, y + 3.2 - reach * 0.7)
        tip = around(heading + 35, reach, y + 6 - reach)
        tree += tube([((0.05, y - 0.3, 0), 0.33 - 0.05 * index), (elbow, 0.19), (tip, 0)], BARK, 5)
        tree += tube([(elbow, 0.13), (elbow + around(heading - 50, 1, 0.4), 0.08),
                      (elbow + around(heading - 30, 1.6, 1.4), 0)], BARK, 4)
    return (tree.gradient("bark_dark", shade(GREY_WOOD, 1.3)).mottled()
            + lathe([(-0.4, 0.6), (3.6, 0.4)], BARK).collider())


def shelf_fungi() -> Shape:
    shelf = lathe([(-0.06, 0), (0, 0.2), (0.06, 0)], "autumn", 5).gradient("bone", "autumn")
    return shelf + shelf.scaled(0.7).at(0.22, 0.15, -0.04)


def fallen_log() -> Shape:
    trunk = tube([((-3, 0.42, 0), 0.6), ((-1, 0.4, 0.1), 0.55), ((1, 0.4, -0.05), 0.52),
                  ((3, 0.36, 0.05), 0.45)], BARK, 7, "wood").jittered(0.04).topped(MOSS, 0.62)
    stubs = (log((1.2, 0.6, 0), (1.8, 1.45, -0.4), 0.16, BARK, 4, taper=0.5)
             + log((-1.4, 0.5, 0.2), (-1.1, 0.9, 0.95), 0.14, BARK, 4, taper=0.5))
    return trunk.mottled().solid() + stubs + shelf_fungi().at(0.1, 0.45, 0.52)


def hollow_log() -> Shape:
    """A tunnel 13 m long, whose floor is the ground. It is 4 m wide and high inside."""
    dice = random.Random(4)
    sides = 12
    splinters = [[dice.uniform(0, 1.1) + side % 2 * 0.6 for side in range(sides)] for _ in range(2)]

    def hoop(along: float, radius: float, end: int = 0) -> list[tuple[float, ...]]:
        return [tuple(around(side * 360 / sides, radius, along + end * splinters[end > 0][side]))
                for side in range(sides)]

    outside = loft([hoop(-5.5, 3.0, -1), hoop(-2, 3.1), hoop(2, 3.05), hoop(5.5, 3.25, 1)], BARK,
                   capped=False)
    inside = loft([hoop(5.3, 2.7, 1), hoop(0, 2.6), hoop(-5.3, 2.55, -1)], "wood", capped=False)
    rims = (loft([hoop(5.5, 3.25, 1), hoop(5.3, 2.7, 1)], "wood_cut", capped=False)
            + loft([hoop(-5.3, 2.55, -1), hoop(-5.5, 3.0, -1)], "wood_cut", capped=False))
    inside = inside.painted(lambda point, _normal, old: mix("bark", old, abs(point.y) / 6))

    def laid(part: Shape) -> Shape:
        return part.turned(z=90).at(y=1.5).jittered(0.1).mottled(0.1)

    growth = join(toadstool(0.5 + 0.2 * (index % 3), 0.3).at(index * 1.7 - 4.4, 0, side * 1.95)
                  for index, side in enumerate((1, -1, 1, 1, -1, 1)))
    growth += join(streamer(around(0, z, 3.95 - z * z * 0.2) + around(90, x), 0.9, 0.16)
                   for x in (-5.6, 5.6) for z in (-1.4, -0.5, 0.9))
    return laid(outside).topped(MOSS, 0.45) + laid(inside + rims) + growth


def log_bridge() -> Shape:
    """Three split trunks. Their deck is 12 m by 3.3 m, at the height of the origin."""
    def half(z: float, shift: float) -> Shape:
        section = ((-0.44, 0), (0.44, 0), (0.58, -0.2), (0.3, -0.75), (-0.3, -0.75), (-0.58, -0.2))
        trunk = loft([[(x + shift, y, z + across) for across, y in section]
                      for x in (-6, -2, 2, 6)], BARK, "wood_cut")
        return trunk.topped("wood", 0.7).jittered(0.025)

    deck = join(half(z, shift) for z, shift in ((-1.1, 0.3), (0, -0.2), (1.1, 0.15)))
    rails = join(log((x, -1.8, z), (x, 1.1, z * 1.05), 0.11, BARK, 5)
                 for x in (-4, 0, 4) for z in (-1.7, 1.7))
    rails += join(beam((x, 0.9, z), (x + 4, 0.85, z), 0.09, 0.12, "wood")
                  for x in (-4, 0) for z in (-1.78, 1.78))
    return (deck + rails).mottled(0.08) + box(12, 0.7, 3.4, BARK).at(y=-0.7).collider()


def stump() -> Shape:
    profile = [(-0.3, 0.55, 0.7), (0.2, 0.48, 0.18), (0.7, 0.44, 0.04)]
    sides = buttressed(profile, 4, 6)
    rim = {corner.to_tuple(4) for face in sides.faces for corner in face.corners if corner.y > 0.6}
    east = around(0, 1).xz
    cut = loft([sorted(rim, key=lambda point: float(east.angle_signed((point[0], point[2])))),
                [(0, 0.7, 0)] * len(rim)], "wood_cut", capped=False)
    rings = cut.painted(lambda point, _normal, old: mix("wood", old, point.xz.length * 2 + 0.2))
    return sides + rings + lathe([(-0.2, 0.6), (0.7, 0.48)], BARK).collider()


MODELS: dict[str, Callable[[], Shape]] = {
    "dead_tree": dead_tree,
    "fallen_log": fallen_log,
    "hollow_log": hollow_log,
    "log_bridge": log_bridge,
    "stump": stump,
}
