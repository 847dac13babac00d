"""The ranger: a skinned character with the takes of a platform game."""

from pathlib import Path

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from ranger_body import add_body
from ranger_clips import CLIPS
from ranger_gear import add_gear
from ranger_head import add_head
from ranger_moves import MOVES
from ranger_rig import BONES
from ranger_textures import paint_tiles
from rigging import add_rig
from takes import add_takes


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=4, rows=4, cell_size=256)
    tiles = paint_tiles(atlas)
    shader = materials.normal_mapped(
        "ranger",
        atlas.save_colour(texture_dir / "ranger_color.png"),
        atlas.save_normals(texture_dir / "ranger_normal.png"),
        roughness=0.85,
    )

    mesh = MeshBuilder()
    add_body(mesh, tiles)
    add_head(mesh, tiles)
    add_gear(mesh, tiles)
    model = mesh.to_object("ranger", shader.material, crease_degrees=75)
    add_takes(add_rig(model, BONES), CLIPS + MOVES)
