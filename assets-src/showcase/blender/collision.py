"""Convex collision meshes."""

from typing import Sequence

import bmesh
import bpy
from mathutils import Vector

from shapes import Point, placed
from solids import box


def add_hull(model_name: str, points: Sequence[Vector]) -> None:
    hull = bmesh.new()
    bmesh.ops.convex_hull(hull, input=[hull.verts.new(point) for point in points])
    bmesh.ops.delete(hull, geom=[vertex for vertex in hull.verts if not vertex.link_faces])
    mesh = bpy.data.meshes.new(f"UCX_{model_name}")
    hull.to_mesh(mesh)
    hull.free()
    bpy.context.collection.objects.link(bpy.data.objects.new(mesh.name, mesh))


def add_box(model_name: str, size: Point, foot: Point = (0, 0, 0)) -> None:
    lower, upper = placed(box(*size), foot)
    add_hull(model_name, lower + upper)
