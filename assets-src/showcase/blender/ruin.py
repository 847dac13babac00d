"""A level scene: a roofless courtyard with a tower stump, and locators for its entities."""

import random
from pathlib import Path

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from ruin_court import add_court
from ruin_ivy import add_ivy
from ruin_locators import add_locators
from ruin_textures import paint_tiles
from ruin_tower import add_tower
from ruin_walls import add_walls


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=4, rows=4, cell_size=128)
    tiles = paint_tiles(atlas)
    colour_path = atlas.save_colour(texture_dir / "ruin_color.png")
    shader = materials.textured("ruin", colour_path, roughness=0.95)

    parts = {"ruin_court": add_court, "ruin_walls": add_walls, "ruin_tower": add_tower}
    for name, add_part in parts.items():
        mesh = MeshBuilder()
        add_part(mesh, tiles, random.Random(name))
        mesh.to_object(name, shader.material, crease_degrees=20)
    add_ivy(texture_dir)
    add_locators()
