"""The lift's wooden deck. Its top is flat and has no rail, so any side can be boarded."""

from functools import partial
from pathlib import Path

import numpy as np

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from painting import Canvas, inside
from shapes import placed
from solids import add_block, box
from surfaces import from_border, paint_timber

SIZE = 2.5
THICKNESS = 0.2
BEAM_WIDTH = 0.2
PLANKS = 7


def _paint_iron(canvas: Canvas) -> None:
    canvas.gradient(0x45474F, 0x50535C)
    canvas.paint(0.6 * inside(from_border(canvas), 0.05, 0.04), 0x747882)
    canvas.paint(inside(np.hypot(canvas.u - 0.5, canvas.v - 0.5), 0.14, 0.03), 0xD19A32)


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=4, rows=4, cell_size=64)
    *planks, beam = (atlas.add(partial(paint_timber, colour=colour), cells_wide=4)
                     for colour in (0xC79559, 0xB58048, 0x8A5A2C))
    iron = atlas.add(_paint_iron)
    colour_path = atlas.save_colour(texture_dir / "platform_color.png")
    shader = materials.textured("platform", colour_path, roughness=0.8)

    mesh = MeshBuilder()
    inner = SIZE - 2 * BEAM_WIDTH
    for index in range(PLANKS):
        y = inner * ((index + 0.5) / PLANKS - 0.5)
        plank = placed(box(inner, inner / PLANKS, 0.08), (0, y, THICKNESS - 0.08))
        add_block(mesh, plank, beam, planks[index % 2])
    offset = (SIZE - BEAM_WIDTH) / 2
    for yaw in (0, 90, 180, 270):
        for length, x, tile in ((inner, 0, beam), (BEAM_WIDTH, offset, iron)):
            piece = placed(box(length, BEAM_WIDTH, THICKNESS), (x, offset, 0))
            add_block(mesh, placed(piece, (0, 0, 0), (0, 0, yaw)), tile, tile)
    for x in (-0.55, 0.55):
        joist = placed(box(inner, 0.16, THICKNESS - 0.08), (x, 0, 0), (0, 0, 90))
        add_block(mesh, joist, beam, beam)
    mesh.to_object("platform", shader.material, crease_degrees=30)
