"""A small canvas that paints colour and relief together."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]


def rgb(colour: int) -> Field:
    return np.array([colour >> 16, (colour >> 8) & 255, colour & 255]) / 255.0


def inside(distance: Field, radius: float, softness: float = 0.006) -> Field:
    """A mask that is 1 where `distance` is within `radius` of zero."""
    return np.clip((radius - np.abs(distance)) / softness + 0.5, 0.0, 1.0)


def repeat(coordinate: Field, count: float) -> Field:
    """A sawtooth from -0.5 to 0.5."""
    return np.mod(coordinate * count, 1.0) - 0.5


class Canvas:
    """Row 0 is the bottom, as in UV space. Relief is measured in pixels."""

    def __init__(self, width: int, height: int) -> None:
        self.u: Field
        self.v: Field
        self.u, self.v = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height))
        self.colour: Field = np.zeros((height, width, 3))
        self.relief: Field = np.zeros((height, width))
        self.alpha: Field = np.ones((height, width))
        self._random = np.random.RandomState(1)

    def gradient(self, bottom: int, top: int) -> None:
        self.colour[:] = rgb(bottom)
        self.paint(self.v, top)

    def paint(self, mask: Field, colour: int, relief: float = 0.0) -> None:
        self.colour += (rgb(colour) - self.colour) * mask[..., None]
        self.relief += mask * relief

    def emboss(self, pattern: Field, shade: float, relief: float) -> None:
        """Raises and lightens where the signed pattern is positive, and the reverse."""
        self.colour *= 1 + shade * pattern[..., None]
        self.relief += pattern * relief

    def noise(self, cells_u: int, cells_v: int) -> Field:
        """Value noise from -1 to 1 that wraps, so lofts show no seam."""
        lattice = self._random.uniform(-1, 1, (cells_v, cells_u))
        across = _wrapping_blend(self.u[0], cells_u)
        upward = _wrapping_blend(self.v[:, 0], cells_v)
        return upward @ lattice @ across.T


def _wrapping_blend(coordinate: Field, cells: int) -> Field:
    offset = coordinate[:, None] * cells - np.arange(cells)
    nearness = np.clip(1 - np.abs(np.mod(offset + cells / 2, cells) - cells / 2), 0, 1)
    blend: Field = nearness * nearness * (3 - 2 * nearness)
    return blend
