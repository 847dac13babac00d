"""Packs painted tiles into colour and normal images."""

from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np

from painting import Canvas, Field
from png_writer import write_png

# Repeated edge pixels keep neighbouring tiles from bleeding in when filtered.
GUTTER = 6


@dataclass(frozen=True)
class Tile:
    left: float
    bottom: float
    width: float
    height: float

    def uv(self, u: float, v: float) -> tuple[float, float]:
        return self.left + u * self.width, self.bottom + v * self.height


def _normals(relief: Field) -> Field:
    """Tangent-space normals with green pointing up, as OpenGL and glTF expect."""
    slope_v, slope_u = np.gradient(relief)
    normals = np.dstack((-slope_u, -slope_v, np.ones_like(relief)))
    encoded: Field = normals / np.linalg.norm(normals, axis=2, keepdims=True) * 0.5 + 0.5
    return encoded


def _with_gutter(pixels: Field) -> Field:
    return np.pad(pixels, ((GUTTER, GUTTER), (GUTTER, GUTTER), (0, 0)), mode="edge")


class Atlas:
    """A grid of square cells, filled row by row from the bottom left."""

    def __init__(self, columns: int, rows: int, cell_size: int) -> None:
        self._cell_size = cell_size
        self._width = columns * cell_size
        self._height = rows * cell_size
        self._rgba = np.ones((self._height, self._width, 4))
        self._normals = _normals(np.zeros((self._height, self._width)))
        self._used_width = 0

    def add(self, painter: Callable[[Canvas], None], cells_wide: int = 1) -> Tile:
        width, height = cells_wide * self._cell_size, self._cell_size
        canvas = Canvas(width - 2 * GUTTER, height - 2 * GUTTER)
        painter(canvas)

        row, left = divmod(self._used_width, self._width)
        bottom = row * height
        region = np.s_[bottom:bottom + height, left:left + width]
        self._rgba[region] = _with_gutter(np.dstack((canvas.colour, canvas.alpha)))
        self._normals[region] = _with_gutter(_normals(canvas.relief))
        self._used_width += width
        return Tile(
            (left + GUTTER) / self._width,
            (bottom + GUTTER) / self._height,
            (width - 2 * GUTTER) / self._width,
            (height - 2 * GUTTER) / self._height,
        )

    def save_colour(self, path: Path) -> Path:
        is_opaque = self._rgba[..., 3].min() == 1
        write_png(path, self._rgba[..., :3] if is_opaque else self._rgba)
        return path

    def save_normals(self, path: Path) -> Path:
        write_png(path, self._normals)
        return path
