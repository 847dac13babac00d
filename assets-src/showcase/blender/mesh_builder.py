"""Collects textured, optionally skinned faces into one Blender object."""

import math
from itertools import accumulate
from typing import Callable, Optional, Sequence

import bpy
from mathutils import Vector

from atlas import Tile
from shapes import Ring

Weights = dict[str, float]
Skin = Callable[[Vector], Weights]
Uv = tuple[float, float]

WELD_DECIMALS = 5


def _distance_fractions(rings: Sequence[Ring]) -> list[float]:
    gaps = [
        sum((high - low).length for low, high in zip(lower, upper))
        for lower, upper in zip(rings, rings[1:])
    ]
    return [distance / sum(gaps) for distance in accumulate(gaps, initial=0.0)]


class MeshBuilder:
    def __init__(self) -> None:
        self._positions: list[Vector] = []
        self._weights: list[Weights] = []
        self._faces: list[list[int]] = []
        self._corner_uvs: list[Uv] = []

    def add_quad(self, corners: Sequence[Vector], tile: Tile) -> None:
        """Corners run counter-clockwise from the tile's bottom left."""
        self.add_sheet([[corners[0], corners[1]], [corners[3], corners[2]]], tile)

    def add_loft(
        self,
        rings: Sequence[Ring],
        tile: Tile,
        skin: Optional[Skin] = None,
        row_vs: Optional[Sequence[float]] = None,
    ) -> None:
        """Joins closed rings; one of zero radius caps the shape."""
        self.add_sheet([ring + ring[:1] for ring in rings], tile, skin, row_vs)

    def add_sheet(
        self,
        rows: Sequence[Ring],
        tile: Tile,
        skin: Optional[Skin] = None,
        row_vs: Optional[Sequence[float]] = None,
    ) -> None:
        """Stretches a tile over a grid of points; v follows distance unless `row_vs` is given."""
        indices = self._add_welded_vertices(rows, skin)
        vs = row_vs or _distance_fractions(rows)
        columns = len(rows[0]) - 1
        for row in range(len(rows) - 1):
            for column in range(columns):
                cell = ((row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column))
                # Keying by vertex turns the quads at a pole into triangles.
                corners = {indices[r][c]: tile.uv(c / columns, vs[r]) for r, c in cell}
                self._faces.append(list(corners))
                self._corner_uvs.extend(corners.values())

    def _add_welded_vertices(self, rows: Sequence[Ring], skin: Optional[Skin]) -> list[list[int]]:
        known: dict[tuple[float, ...], int] = {}

        def index_of(point: Vector) -> int:
            key = point.to_tuple(WELD_DECIMALS)
            if key not in known:
                known[key] = len(self._positions)
                self._positions.append(point)
                self._weights.append(skin(point) if skin else {})
            return known[key]

        return [[index_of(point) for point in row] for row in rows]

    def to_object(
        self, name: str, material: bpy.types.Material, crease_degrees: float
    ) -> bpy.types.Object:
        """Edges that bend by more than `crease_degrees` are shaded sharp."""
        mesh = bpy.data.meshes.new(name)
        mesh.from_pydata(self._positions, [], self._faces)
        mesh.materials.append(material)
        for corner, uv in zip(mesh.uv_layers.new(name="uv").data, self._corner_uvs):
            corner.uv = uv
        for polygon in mesh.polygons:
            polygon.use_smooth = True
        mesh.use_auto_smooth = True
        mesh.auto_smooth_angle = math.radians(crease_degrees)

        model = bpy.data.objects.new(name, mesh)
        bpy.context.collection.objects.link(model)
        for index, weights in enumerate(self._weights):
            for bone, weight in weights.items():
                group = model.vertex_groups.get(bone) or model.vertex_groups.new(name=bone)
                group.add([index], weight, "REPLACE")
        return model
