"""Writes shapes as FBX models, each with its settings file.

An entry script puts `art`, `art/kit`, its own folder and `showcase/blender` on `sys.path`, then
calls `export_models(folder, {"well": build_well})`. Names after `--` choose among the models.
"""

import sys
from pathlib import Path
from typing import Callable, Mapping, Optional

import bpy
from bpy_extras.node_shader_utils import PrincipledBSDFWrapper
from mathutils import Color, Vector

from collision import add_hull
from fbx_export import export_scene
from kit_colour import Rgb
from kit_shape import Shape
from kit_solids import UP


def _in_blender_axes(point: Vector) -> Vector:
    return Vector((point.x, -point.z, point.y))


def _material(name: str, glow: Optional[Rgb]) -> bpy.types.Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    shader = PrincipledBSDFWrapper(material, is_readonly=False)
    shader.base_color, shader.roughness, shader.specular = (1, 1, 1), 1, 0
    if glow:
        shader.emission_color = Color(glow).from_srgb_to_scene_linear()[:]
    return material


def _add_mesh(name: str, shape: Shape) -> list[str]:
    """Gives the names of its materials."""
    places: dict[tuple[float, ...], int] = {}
    faces = [[places.setdefault(_in_blender_axes(corner).to_tuple(5), len(places))
              for corner in face.corners] for face in shape.faces]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(list(places), [], faces)

    glows = list(dict.fromkeys(face.glow for face in shape.faces))
    for index, glow in enumerate(glows):
        mesh.materials.append(_material(f"glow{index}" if glow else "paint", glow))
    mesh.polygons.foreach_set("material_index", [glows.index(face.glow) for face in shape.faces])
    mesh.color_attributes.new("colour", "BYTE_COLOR", "CORNER").data.foreach_set(
        "color_srgb",
        [value for face in shape.faces for colour in face.colours for value in (*colour, 1)])
    if any(face.lit_as_ground for face in shape.faces):
        mesh.use_auto_smooth = True
        mesh.normals_split_custom_set([_in_blender_axes(UP if face.lit_as_ground else face.normal)
                                       for face in shape.faces for _ in face.corners])
    bpy.context.collection.objects.link(bpy.data.objects.new(name, mesh))
    return [material.name for material in mesh.materials]


def _export(path: Path, shape: Shape) -> None:
    # Starting from the factory settings for each model would take seconds.
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.materials])
    materials = _add_mesh(path.stem, shape)
    for points in shape.hulls:
        add_hull(path.stem, [_in_blender_axes(point) for point in points])
    export_scene(path)
    lines = "".join(f'  <material name="{name}" double-sided="false"/>\n' for name in materials)
    path.with_suffix(".fbx.xml").write_text(f"<model>\n{lines}</model>\n")


def export_models(folder: Path, models: Mapping[str, Callable[[], Shape]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else models:
        shape = models[name]()
        _export(folder / f"{name}.fbx", shape)
        corners = [corner for face in shape.faces for corner in face.corners]
        size = " x ".join(f"{max(axis) - min(axis):.1f}" for axis in zip(*corners))
        print(f"{name}: {len(corners) - 2 * len(shape.faces)} triangles, {size} m")
