"""What is left of felled trees."""

import math
import random

from fort_parts import block, rope, sawn_face, stake, trunk
from kit_colour import mix, shade
from kit_shape import Shape, join
from kit_solids import box, lathe, loft, log, ring, tube


def log_pile() -> Shape:
    """4 m long and 1.6 m high: cover for someone standing."""
    dice = random.Random(2)
    logs = join(trunk(dice.uniform(3.6, 4.2), 0.33, row * 3 + index, 6)
                .at(dice.uniform(-0.2, 0.2), 0.28 + row * 0.54, (index - (2 - row) / 2) * 0.63)
                for row in range(3) for index in range(3 - row))
    chocks = join(stake(1.1, 0.09, 1).at(x, 0, z) for x in (-1.3, 1.3) for z in (-1.02, 1.02))
    return (logs + chocks).grounded() + box(3.9, 1.65, 1.9, "ink").warped(
        lambda point: (point.x, point.y, point.z * (1 - point.y * 0.42))).collider()


def log_wall() -> Shape:
    """Trunks stacked between stakes, 9 m long and 2.7 m high."""
    dice = random.Random(5)
    logs = join(trunk(dice.uniform(8.4, 9.4), radius, seed, 7, 2).turned(y=dice.uniform(-1, 1))
                .at(dice.uniform(-0.3, 0.3), y, z) for seed, (y, z, radius) in enumerate(
                    ((0.3, -0.5, 0.6), (0.3, 0.52, 0.58), (1.28, 0, 0.62), (2.27, 0, 0.47))))
    posts = join(stake(3.3, 0.15, index, 0.8).turned(x=-side * 10).at(x, 0, side * 1.12)
                 for index, x in enumerate((-2.9, 2.9)) for side in (-1, 1))
    ties = join(rope((x, 2.76, -0.65), (x, 2.76, 0.65), radius=0.06) for x in (-2.9, 2.9))
    return ((logs + posts + ties).grounded(1.2) + block(9, 3.3, 1.1).at(y=-0.6)
            + block(9, 1.4, 2.1).at(y=-0.6))


def felled_log() -> Shape:
    """One old giant, 10 m long and 2.4 m high."""
    stubs = join(log((x, 0, 0), (x + 0.7, 1.9, 0), 0.34, "bark", 5, taper=0.7).turned(x=angle)
                 for x, angle in ((-2.6, 25), (0.4, -30), (2.9, 10)))
    body = trunk(10, 1.35, 8, 9, 4)
    return (body.topped(mix("moss", "bark", 0.45), 0.75).solid() + stubs).at(y=1.05).grounded(1.2)


def _stump(radius: float, height: float, roots: int, rings: int) -> Shape:
    sides = roots * 2
    foot = [point * (1.65 if index % 2 else 1.12) for index, point
            in enumerate(ring(radius, 0, sides))]
    for point in foot:
        point.y = -0.25 * height
    bark = loft([foot, ring(radius * 1.06, height * 0.42, sides), ring(radius, height, sides)],
                "bark", capped=False).triangulated().gradient("bark_dark", mix("bark", "wood", 0.3))
    return bark.mottled(0.1) + sawn_face(radius, sides, rings).at(y=height)


def cut_stump() -> Shape:
    return _stump(0.5, 0.6, 4, 1).warped(
        lambda point: (point.x, point.y * (1 + point.x * 0.25), point.z))


def great_stump() -> Shape:
    """The meadow's oldest tree, 11 m across, with the splinters of its hinge still standing."""
    dice = random.Random(4)
    splinters = join(box(1.1, dice.uniform(2, 7) - abs(x) * 0.4, 0.9, "wood_cut", 0.1)
                     .gradient("wood", "wood_cut").turned(z=dice.uniform(-6, 6))
                     .at(x, 4.6, -4.4 + x * x * 0.11)
                     for x in (index * 0.8 for index in range(-4, 5)))
    roots = join(tube([((5, 1.7, 0), 1.3), ((7.6, 0.5, 0.5), 0.9), ((10.5, -0.4, -0.4), 0.35)],
                      "bark", 5).mottled().turned(y=angle).grounded(1.5)
                 for angle in range(10, 360, 51))
    # The cut leans toward +Z, so that its rings show from the ground.
    return roots + (_stump(5.5, 4.6, 9, 7) + splinters).warped(
        lambda point: (point.x, point.y - min(point.y / 4.6, 1) * (point.z * 0.4 + 0.4), point.z))


def hollow_trunk() -> Shape:
    """A tunnel along Z, 22 m long and 6 m wide, whose floor is under the ground."""
    def wall(radius: float, colour: str) -> Shape:
        return lathe([(y, radius) for y in (-11, -4, 4, 11)], colour, 12, capped=False)

    inside = Shape(tuple(face.flipped() for face in wall(3.3, "wood").faces)).painted(
        lambda point, _normal, old: mix(shade(old, 0.55), old, abs(point.y) / 11))
    end = join(lathe([(11, outer), (11, inner)], colour, 12, capped=False)
               for outer, inner, colour in ((4.4, 4.15, "bark"), (4.15, 3.7, "wood_cut"),
                                            (3.7, 3.3, "wood")))
    shell = (wall(4.4, "bark") + inside + end + end.scaled(1, -1, 1)).jittered(0.16).mottled(0.1)
    limbs = join(log((0, 3.9, z), (0, 7.5, z + 1.5), 0.95, "bark", 6, taper=0.7).turned(z=angle)
                 for z, angle in ((-5, 35), (4, -25)))
    lying = shell.turned(x=90).painted(lambda point, normal, old: mix(
        old, "moss", 0.55 if normal.y > 0.8 and point.y > 3 else 0))
    return (lying + limbs).at(y=1.5)


def snag() -> Shape:
    """A dead tree, left standing."""
    stem = tube([((0, -0.4, 0), 0.62), ((0, 0.7, 0), 0.4), ((0.3, 3.2, 0.1), 0.3),
                 ((-0.1, 5.6, 0), 0.2), ((0.3, 8, 0.2), 0)], "bark", 5)
    limbs = join(tube([((0, 0, 0), 0.16), ((size, size * 0.45, 0), 0.1),
                       ((size * 1.35, size * 1.4, 0.2), 0)], "bark", 4, capped=False)
                 .turned(y=angle).at(0.12, y) for y, size, angle
                 in ((2.7, 1.6, 10), (3.8, 1.5, 150), (4.8, 1.2, 260), (5.8, 0.8, 60)))
    return (stem + limbs).gradient("bark_dark", mix("bark", "stone", 0.5)) + block(0.7, 5, 0.7)


def brushwood() -> Shape:
    """Lopped branches, to walk over."""
    dice = random.Random(6)
    return join(tube([((-0.9, 0.03, 0), 0.06), ((0, 0.14, 0.1), 0.05),
                      ((math.cos(index), dice.uniform(0.1, 0.5), 0), 0)], "bark", 3, capped=False)
                .turned(y=dice.uniform(-50, 50))
                .at(dice.uniform(-0.3, 0.3), 0, dice.uniform(-0.4, 0.4))
                for index in (0, 0.4, 0.2, 0.7))
