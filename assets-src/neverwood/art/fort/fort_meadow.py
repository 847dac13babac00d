"""What grows back where the trees stood."""

import random

from kit_colour import mix
from kit_shape import Shape, join
from kit_solids import lathe, polygon


def tall_grass() -> Shape:
    """High enough to hide in."""
    dice = random.Random(1)
    blades = join(polygon([(-0.08, 0, 0.15), (0.08, 0, 0.15),
                           (0, dice.uniform(1.1, 1.7), dice.uniform(0.25, 0.6))], "straw")
                  .turned(y=51 * index) for index in range(7))
    green = blades.gradient(mix("leaf", "bark", 0.2), mix("moss", "straw", 0.5))
    return green.two_sided().lit_as_ground()


def poppies() -> Shape:
    def flower(height: float) -> Shape:
        stem = polygon([(-0.018, 0, 0), (0.018, 0, 0), (0, height, 0)], "leaf").two_sided()
        cup = lathe([(0, 0), (0.07, 0.11)], "horde_red", 4, capped=False).two_sided()
        return stem + cup.gradient("horde_dark", mix("horde_red", "hair", 0.4)).at(y=height - 0.03)

    return join(flower(height).turned(z=12).at(-0.2).turned(y=angle)
                for height, angle in ((0.55, 0), (0.42, 130), (0.34, 250))).lit_as_ground()
