"""Colours from the palette, as sRGB from 0 to 1."""

from typing import Union

from palette import PALETTE

Rgb = tuple[float, float, float]
# A name in the palette, or what `mix` or `shade` gave.
Colour = Union[str, Rgb]


def rgb(colour: Colour) -> Rgb:
    if not isinstance(colour, str):
        return colour
    red, green, blue = bytes.fromhex(PALETTE[colour][1:])
    return red / 255, green / 255, blue / 255


def mix(first: Colour, second: Colour, share: float = 0.5) -> Rgb:
    """`share` is that of the second, and is held between 0 and 1."""
    share = min(max(share, 0.0), 1.0)
    red, green, blue = (a + (b - a) * share for a, b in zip(rgb(first), rgb(second)))
    return red, green, blue


def shade(colour: Colour, factor: float) -> Rgb:
    """Darker below 1, and lighter above."""
    red, green, blue = (min(value * factor, 1.0) for value in rgb(colour))
    return red, green, blue
