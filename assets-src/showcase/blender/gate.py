"""A portcullis that fills the gateway."""

from pathlib import Path

import materials
from atlas import Atlas
from collision import add_box
from gateway import OPENING_HEIGHT, OPENING_WIDTH
from mesh_builder import MeshBuilder
from shapes import lathe, placed
from solids import add_block, box
from surfaces import paint_gold, paint_wrought_iron

BARS = 7
RAIL_HEIGHTS = (0.5, 1.25, 2.0, 2.75)


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=2, rows=1, cell_size=64)
    iron, gold = atlas.add(paint_wrought_iron), atlas.add(paint_gold)
    shader = materials.textured("gate", atlas.save_colour(texture_dir / "gate_color.png"), 0.5)

    mesh = MeshBuilder()
    bar = lathe([(0, 0), (0.24, 0.085), (0.3, 0.05), (OPENING_HEIGHT, 0.05), (OPENING_HEIGHT, 0)],
                sides=4)
    rivet = lathe([(-0.095, 0), (-0.06, 0.042), (0.06, 0.042), (0.095, 0)], 6)
    for index in range(BARS):
        x = OPENING_WIDTH * ((index + 0.5) / BARS - 0.5)
        mesh.add_loft(placed(bar, (x, 0, 0)), iron)
        for z in RAIL_HEIGHTS:
            mesh.add_loft(placed(rivet, (x, 0, z), (90, 0, 0)), gold)
    for z in RAIL_HEIGHTS:
        add_block(mesh, placed(box(OPENING_WIDTH, 0.12, 0.14), (0, 0, z - 0.07)), iron, iron)
    mesh.to_object("gate", shader.material, crease_degrees=30)
    add_box("gate", (OPENING_WIDTH, 0.2, OPENING_HEIGHT))
