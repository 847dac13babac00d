"""A picture that is painted shape by shape. A shape is the distance in pixels outside its edge."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from painting import Field, rgb
from palette import PALETTE
from png_writer import write_png

Point = tuple[float, float]


def shade(name: str, brightness: float = 1.0) -> Field:
    return rgb(int(PALETTE[name][1:], 16)) * brightness


def blend(first: Field, second: Field, share: Field | float) -> Field:
    mixed: Field = first + (second - first) * np.asarray(share)[..., None]
    return mixed


class Picture:
    """x and y count from the middle, to the right and up."""

    def __init__(self, width: int, height: int) -> None:
        self.x: Field
        self.y: Field
        self.x, self.y = np.meshgrid(np.arange(width) - (width - 1) / 2,
                                     np.arange(height) - (height - 1) / 2)
        self._colour: Field = np.zeros((height, width, 3))  # Times its alpha.
        self._alpha: Field = np.zeros((height, width))

    def fill(self, shape: Field, colour: Field, opacity: Field | float = 1.0,
             softness: float = 1.0) -> None:
        cover = np.clip(0.5 - shape / softness, 0, 1) * opacity
        self._colour = blend(self._colour, colour, cover)
        self._alpha += (1 - self._alpha) * cover

    def bevel(self, shape: Field, colour: Field, width: float, relief: float = 0.4) -> None:
        """Fills it with a chamfered edge that is lit from above."""
        up, right = np.gradient(shape)
        on_edge = np.clip(shape + width + 0.5, 0, 1)
        self.fill(shape, colour * (1 + relief * on_edge * (0.9 * up - 0.4 * right))[..., None])

    def disc(self, radius: float, centre: Point = (0, 0)) -> Field:
        distance: Field = np.hypot(self.x - centre[0], self.y - centre[1]) - radius
        return distance

    def slab(self, half_width: float, half_height: float, chamfer: float) -> Field:
        across, up = np.abs(self.x) - half_width, np.abs(self.y) - half_height
        distance: Field = np.maximum(np.maximum(across, up), (across + up + chamfer) * 0.707)
        return distance

    def polygon(self, corners: Sequence[Point]) -> Field:
        """It must be convex, and go anticlockwise."""
        distance = np.full_like(self.x, -np.inf)
        for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]]):
            outward = (self.x - x0) * (y1 - y0) - (self.y - y0) * (x1 - x0)
            distance = np.maximum(distance, outward / np.hypot(x1 - x0, y1 - y0))
        return distance

    def save(self, path: Path) -> None:
        alpha = self._alpha[..., None]
        write_png(path, np.concatenate([self._colour / np.maximum(alpha, 1e-6), alpha], axis=-1))
