"""Collects closed, painted shapes into one flat-shaded Blender object."""

import math
import random
from typing import Callable, NamedTuple, Optional, Sequence, Union

import bpy
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from cast_paints import Paints, paint_uv
from mesh_builder import Skin, Weights
from ranger_skin import on_right
from shapes import Ring, mirrored

# One paint, one for each band between rings, or a function of the band and the side.
Paint = Union[str, Sequence[str], Callable[[int, int], str]]

SKY_RAYS = 20
FACET_CONTRAST = 0.1


class Face(NamedTuple):
    corners: list[int]
    paint: str


def _paint_of(paint: Paint, band: int, side: int) -> str:
    if callable(paint):
        return paint(band, side)
    return paint if isinstance(paint, str) else paint[min(band, len(paint) - 1)]


def _sphere_directions(count: int) -> list[Vector]:
    heights = [1 - (2 * index + 1) / count for index in range(count)]
    return [Vector((math.sqrt(1 - z * z) * math.cos(2.4 * index),
                    math.sqrt(1 - z * z) * math.sin(2.4 * index), z))
            for index, z in enumerate(heights)]


class Facets:
    def __init__(self) -> None:
        self.points: list[Vector] = []
        self.faces: list[Face] = []
        self._weights: list[Weights] = []

    def add(self, rings: Sequence[Ring], paint: Paint, skin: Optional[Skin] = None) -> None:
        """Joins the rings, caps the ends that are open, and turns the faces outwards."""
        known: dict[tuple[float, ...], int] = {}
        for point in (point for ring in rings for point in ring):
            if known.setdefault(point.to_tuple(5), len(self.points)) == len(self.points):
                self.points.append(point)
                self._weights.append(skin(point) if skin else {})
        rows = [[known[point.to_tuple(5)] for point in ring] for ring in rings]
        loops = [([low[side - 1], low[side], high[side], high[side - 1]],
                  _paint_of(paint, band, (side - 1) % len(low)))
                 for band, (low, high) in enumerate(zip(rows, rows[1:]))
                 for side in range(len(low))]
        if rows[0] != rows[-1]:
            loops += [(rows[0][::-1], _paint_of(paint, 0, 0)),
                      (rows[-1], _paint_of(paint, len(rows) - 2, 0))]
        faces = [Face(list(dict.fromkeys(loop)), name) for loop, name in loops
                 if len(set(loop)) > 2]
        order = 1 if self._volume(faces) > 0 else -1
        self.faces += [Face(face.corners[::order], face.paint) for face in faces]

    def add_pair(self, rings: Sequence[Ring], paint: Paint, skin: Optional[Skin] = None) -> None:
        """Adds a shape of the left side, and its reflection."""
        sides = len(rings[0])
        self.add(rings, paint, skin)
        self.add(mirrored(rings), lambda band, side: _paint_of(paint, band, sides - 1 - side),
                 on_right(skin) if skin else None)

    def patch(self, outline: Sequence[tuple[float, float]], lift: float = 0.003,
              facing: int = -1) -> list[Ring]:
        """A thin shape that lies on what is there so far: from the front, or with `facing=1`
        from behind. The outline is in X and Z."""
        tree, normal = self.tree(), Vector((0, facing, 0))
        middle = tuple(sum(axis) / len(outline) for axis in zip(*outline))
        hits = [tree.ray_cast(Vector((x, 2 * facing, z)), -normal)[0]
                for x, z in (middle, *outline)]
        if None in hits:
            raise ValueError(f"the outline {outline} runs off the shape")
        centre, *rim = hits
        return [[centre - normal * 0.03] * len(rim), [point + normal * lift for point in rim],
                [centre + normal * 1.4 * lift] * len(rim)]

    def add_markings(self, layers: Sequence[tuple[Sequence[tuple[float, float]], str]],
                     spacing: float, skin: Skin) -> None:
        """Lays painted outlines on both halves of the front, each above the one before."""
        patches = [(self.patch(outline, 0.003 + spacing * index), paint)
                   for index, (outline, paint) in enumerate(layers)]
        for rings, paint in patches:
            self.add_pair(rings, paint, skin)

    def tree(self) -> BVHTree:
        return BVHTree.FromPolygons(self.points, [face.corners for face in self.faces])

    def _volume(self, faces: Sequence[Face]) -> float:
        origin = self.points[faces[0].corners[0]]
        fans = [[self.points[index] - origin for index in face.corners] for face in faces]
        return float(sum(fan[0].dot(second.cross(third))
                         for fan in fans for second, third in zip(fan[1:], fan[2:])))

    def to_object(self, name: str, material: bpy.types.Material,
                  paints: Paints) -> bpy.types.Object:
        mesh = bpy.data.meshes.new(name)
        mesh.from_pydata(self.points, [], [face.corners for face in self.faces])
        mesh.materials.append(material)
        uvs = mesh.uv_layers.new(name="uv").data
        for polygon, face, light in zip(mesh.polygons, self.faces, self._lights(mesh)):
            for corner in polygon.loop_indices:
                uvs[corner].uv = paint_uv(paints, face.paint, light)

        model = bpy.data.objects.new(name, mesh)
        bpy.context.collection.objects.link(model)
        for index, weights in enumerate(self._weights):
            for bone, weight in weights.items():
                group = model.vertex_groups.get(bone) or model.vertex_groups.new(name=bone)
                group.add([index], weight, "REPLACE")
        return model

    def _lights(self, mesh: bpy.types.Mesh) -> list[float]:
        """How open each face is to the sky, varied a little so that facets show in flat light."""
        tree, jitter = self.tree(), random.Random(1)
        directions = _sphere_directions(2 * SKY_RAYS)
        lights = []
        for polygon in mesh.polygons:
            start = polygon.center + polygon.normal * 0.012
            rays = [ray for ray in directions if ray.dot(polygon.normal) > 0.1]
            clear = sum(tree.ray_cast(start, ray, 0.2)[0] is None for ray in rays) / len(rays)
            light = 0.3 + 0.62 * clear + 0.12 * polygon.normal.z
            lights.append(min(light + FACET_CONTRAST * jitter.uniform(-1, 1), 1.0))
        return lights
