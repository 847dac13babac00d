"""A level scene: a roofless courtyard with a tower stump, and locators for its entities."""

import random
from pathlib import Path

from mesh_builder import MeshBuilder
from ruin_court import add_court
from ruin_ivy import PATCHES, add_ivy
from ruin_locators import add_locators
from ruin_plan import FLOOR
from ruin_textures import stonework
from ruin_tower import add_tower
from ruin_walls import add_walls


def build(texture_dir: Path) -> None:
    tiles, material = stonework(texture_dir)
    parts = {"ruin_court": add_court, "ruin_walls": add_walls, "ruin_tower": add_tower}
    for name, add_part in parts.items():
        mesh = MeshBuilder()
        add_part(mesh, tiles, random.Random(name))
        mesh.to_object(name, material, crease_degrees=20)
    add_ivy(texture_dir, PATCHES, FLOOR)
    add_locators()
