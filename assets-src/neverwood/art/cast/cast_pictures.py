"""The HUD's portraits and icons, traced from the models themselves."""

import math
from pathlib import Path
from typing import NamedTuple, Sequence

import numpy as np
from mathutils import Matrix, Vector
from mathutils.bvhtree import BVHTree
from numpy.typing import NDArray

from cast_facets import Facets
from cast_paints import SKINS, colour, shaded
from png_writer import write_png
from rigging import rotation
from shapes import Point

SAMPLES = 3
OUTLINE_PIXELS = 1.5
TO_LIGHT = Vector((-0.45, -0.7, 0.55)).normalized()


class Part(NamedTuple):
    mesh: Facets
    skin: str = "gear"
    place: Matrix = Matrix.Identity(4)


def _trace(parts: Sequence[Part], view: Matrix, span: float, size: int) -> NDArray[np.float64]:
    """Looks along +Y at what `view` has put about the origin."""
    points: list[Vector] = []
    faces, recipes = [], []
    for part in parts:
        faces += [[len(points) + index for index in face.corners] for face in part.mesh.faces]
        recipes += [SKINS[part.skin][face.paint] for face in part.mesh.faces]
        points += [view @ part.place @ point for point in part.mesh.points]
    tree = BVHTree.FromPolygons(points, faces)
    colours: dict[int, NDArray[np.float64]] = {}
    pixels = np.zeros((size, size, 4))
    steps = ((np.arange(size) + 0.5) / size - 0.5) * span
    for row, z in enumerate(steps):
        for column, x in enumerate(steps):
            _, normal, face, _ = tree.ray_cast((x, -5, z), (0, 1, 0))
            if face is None:
                continue
            if face not in colours:
                light = 0.35 + 0.85 * max(normal.dot(TO_LIGHT), 0)
                colours[face] = np.append(shaded(recipes[face], light), 1)
            pixels[row, column] = colours[face]
    return pixels


def _outlined(pixels: NDArray[np.float64]) -> NDArray[np.float64]:
    reach = math.ceil(OUTLINE_PIXELS * SAMPLES)
    size, padded = len(pixels), np.pad(pixels[..., 3], reach)
    grown = np.max([padded[row:row + size, column:column + size]
                    for row in range(2 * reach + 1) for column in range(2 * reach + 1)
                    if math.hypot(row - reach, column - reach) <= reach], axis=0)
    return np.dstack([np.where(pixels[..., 3:] > 0, pixels[..., :3], colour("ink")), grown])


def _write(path: Path, parts: Sequence[Part], view: Matrix, span: float, size: int) -> None:
    pixels = _outlined(_trace(parts, view, span, size * SAMPLES))
    write_png(path, pixels.reshape(size, SAMPLES, size, SAMPLES, 4).mean(axis=(1, 3)))


def write_portrait(path: Path, parts: Sequence[Part], centre: Point, span: float,
                   yaw: float) -> None:
    turn = (rotation(pitch=6) @ rotation(yaw=yaw)).to_matrix().to_4x4()
    _write(path, parts, turn @ Matrix.Translation(-Vector(centre)), span, 128)


def write_icon(path: Path, part: Part) -> None:
    """Fits the part, as its place has turned it, into the picture."""
    points = np.array([part.place @ point for point in part.mesh.points])
    low, high = points.min(axis=0), points.max(axis=0)
    _write(path, [part], Matrix.Translation(-(low + high) / 2), 1.12 * max((high - low)[::2]), 64)
