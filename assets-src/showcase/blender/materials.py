"""Materials, wired the way Blender's FBX exporter recognises."""

from pathlib import Path

import bpy
from bpy_extras.node_shader_utils import PrincipledBSDFWrapper


def textured(name: str, colour_path: Path, roughness: float) -> PrincipledBSDFWrapper:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    shader = PrincipledBSDFWrapper(material, is_readonly=False)
    # Importers multiply the texture by this colour, so the default grey would dim it.
    shader.base_color = (1.0, 1.0, 1.0)
    shader.base_color_texture.image = bpy.data.images.load(str(colour_path), check_existing=True)
    shader.roughness = roughness
    return shader


def normal_mapped(
    name: str, colour_path: Path, normal_path: Path, roughness: float
) -> PrincipledBSDFWrapper:
    shader = textured(name, colour_path, roughness)
    shader.normalmap_texture.image = bpy.data.images.load(str(normal_path))
    return shader
