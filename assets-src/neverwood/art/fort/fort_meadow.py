"""What grows back where the trees stood."""

from kit_colour import mix
from kit_shape import Shape, join
from kit_solids import lathe, polygon


def poppies() -> Shape:
    def flower(height: float) -> Shape:
        stem = polygon([(-0.018, 0, 0), (0.018, 0, 0), (0, height, 0)], "leaf").two_sided()
        cup = lathe([(0, 0), (0.07, 0.11)], "horde_red", 4, capped=False).two_sided()
        return stem + cup.gradient("horde_dark", mix("horde_red", "hair", 0.4)).at(y=height - 0.03)

    return join(flower(height).turned(z=12).at(-0.2).turned(y=angle)
                for height, angle in ((0.55, 0), (0.42, 130), (0.34, 250)))
