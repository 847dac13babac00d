"""A pressure plate in a stone rim, with a take that sinks it."""

import math
from pathlib import Path

from mathutils import Matrix

import materials
from atlas import Atlas
from curves import ease_through
from mesh_builder import MeshBuilder
from ruin_textures import stonework
from shapes import lathe, ring_point
from solids import add_block
from surfaces import paint_gold
from takes import add_rigid_take

RIM_STONES = 12
PLATE_TOP = 0.14
RIM_SECTION = ((0.44, -0.1), (0.44, 0.08), (0.56, 0.07), (0.6, -0.1))


def _press(phase: float) -> Matrix:
    return Matrix.Translation((0, 0, ease_through(((0, 0), (0.6, -0.1), (1, -0.09)), phase)))


def build(texture_dir: Path) -> None:
    tiles, stone = stonework(texture_dir)
    rim = MeshBuilder()
    for index in range(RIM_STONES):
        ends = [[ring_point(math.tau * edge / RIM_STONES, radius, radius, 0, z)
                 for radius, z in RIM_SECTION] for edge in (index, index + 1)]
        tile = tiles.plain[index % 4] if index % 2 else tiles.dressed
        add_block(rim, ends, tile, tile)
    rim.to_object("switch", stone, crease_degrees=20)

    atlas = Atlas(columns=2, rows=1, cell_size=32)
    gold, enamel = atlas.add(paint_gold), atlas.add(lambda tile: tile.gradient(0xB82820, 0xF0583A))
    shader = materials.textured("switch", atlas.save_colour(texture_dir / "switch_color.png"), 0.4)
    shader.emission_color = (0.16, 0.04, 0.0)
    mesh = MeshBuilder()
    border = [(0, 0.43), (PLATE_TOP - 0.02, 0.43), (PLATE_TOP, 0.41), (PLATE_TOP, 0.36),
              (PLATE_TOP - 0.015, 0.35)]
    mesh.add_loft(lathe(border, 2 * RIM_STONES), gold)
    mesh.add_loft(lathe([border[-1], (border[-1][0], 0)], 2 * RIM_STONES), enamel)
    star = lathe([(PLATE_TOP - 0.015, 0.3), (PLATE_TOP + 0.01, 0)], sides=10)
    for point in star[0][1::2]:
        point.xy *= 0.45
    mesh.add_loft(star, gold)
    add_rigid_take(mesh.to_object("plate", shader.material, crease_degrees=5), "press", 9, _press)
