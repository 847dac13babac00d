"""The colours and shapes that the models share."""

import math

from kit_colour import Rgb
from kit_shape import Shape
from kit_solids import hull, lathe


def paint(code: int) -> Rgb:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


WHITE, CREAM, RED = paint(0xFFFFFF), paint(0xFFF1DC), paint(0xF0544F)
BRASS, DARK_BRASS, IRON = paint(0xF0BE62), paint(0xA8733C), paint(0x4A4E69)


def ball(radius: float, colour: Rgb, sides: int = 12) -> Shape:
    angles = [math.pi * step / (sides // 2) for step in range(sides // 2 + 1)]
    return lathe([(-radius * math.cos(angle), radius * math.sin(angle)) for angle in angles],
                 colour, sides, capped=False)


def die(size: float, chamfer: float, colour: Rgb) -> Shape:
    """A cube about the origin, with its edges cut off."""
    half = size / 2
    return hull([[(1 if corner >> axis & 1 else -1) * (half if axis == out else half - chamfer)
                  for axis in range(3)] for corner in range(8) for out in range(3)], colour)


def striped(shape: Shape, colour: Rgb, stripes: int) -> Shape:
    """Paints every other wedge about Y, as on a parachute."""
    return shape.painted(lambda _point, normal, old: colour if math.floor(
        math.atan2(normal.x, normal.z) / math.tau * stripes + 0.25) % 2 else old)
