"""A gold coin with a raised star on each face."""

from pathlib import Path

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from shapes import lathe, placed
from surfaces import paint_gold

SIDES = 20
RADIUS = 0.25
FIELD_HEIGHT = 0.018


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=3, rows=1, cell_size=32)
    rim = atlas.add(paint_gold)
    field = atlas.add(lambda tile: tile.gradient(0xC47408, 0xEDA018))
    emblem = atlas.add(lambda tile: tile.gradient(0xFFD040, 0xFFF0A0))
    shader = materials.textured("coin", atlas.save_colour(texture_dir / "coin_color.png"), 0.3)
    # A faint glow keeps a pick-up easy to see in shadow.
    shader.emission_color = (0.22, 0.12, 0.0)

    border = lathe([(0, RADIUS), (0.022, RADIUS), (0.036, 0.236), (0.036, 0.208),
                    (FIELD_HEIGHT, 0.194)], SIDES)
    star = lathe([(FIELD_HEIGHT, 0.165), (0.058, 0)], sides=10)
    for point in star[0][1::2]:
        point.xy *= 0.48
    face = lathe([(FIELD_HEIGHT, 0.194), (FIELD_HEIGHT, 0)], SIDES)
    mesh = MeshBuilder()
    for yaw in (0, 180):
        for rings, tile in ((border, rim), (face, field), (star, emblem)):
            mesh.add_loft(placed(rings, (0, 0, 0), (90, 0, yaw)), tile)
    mesh.to_object("coin", shader.material, crease_degrees=20)
