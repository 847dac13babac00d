"""A braced wooden crate with a collision box."""

import math
from pathlib import Path

import bpy
import numpy as np
from mathutils import Matrix, Vector

import materials
from atlas import Atlas, Tile
from mesh_builder import MeshBuilder
from painting import Canvas, inside, repeat
from shapes import Point

SIZE = 0.8
BEAM_WIDTH = 0.1
PANEL_RECESS = 0.03
PLANKS = 5
CENTRE = Matrix.Translation((0, 0, SIZE / 2))
QUAD_SIGNS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
# Each turns the +Z side of a cube into one of its six sides.
SIDE_TURNS = [
    Matrix.Rotation(math.radians(yaw), 4, "Z") @ Matrix.Rotation(math.radians(pitch), 4, "X")
    for pitch, yaw in ((0, 0), (180, 0), (90, 0), (90, 90), (90, 180), (90, 270))
]


def _paint_panel(canvas: Canvas) -> None:
    canvas.gradient(0xA06C3A, 0xB98449)
    canvas.emboss(np.sin(np.floor(canvas.v * PLANKS * 0.999) * 2.4), shade=0.08, relief=0)
    canvas.emboss(canvas.noise(4, 70), shade=0.09, relief=0.6)
    canvas.paint(1 - inside(repeat(canvas.v, PLANKS), 0.465, 0.05), 0x40260F, relief=-2.5)
    from_centre = np.maximum(np.abs(canvas.u - 0.5), np.abs(canvas.v - 0.5))
    canvas.paint(0.5 * inside(from_centre - 0.5, 0.04, 0.08), 0x40260F)


def _paint_beam(canvas: Canvas) -> None:
    canvas.gradient(0xC79559, 0xCF9F62)
    canvas.emboss(canvas.noise(4, 16), shade=0.1, relief=2.0)
    canvas.paint(0.6 * inside(np.abs(canvas.v - 0.5) - 0.5, 0.05, 0.08), 0x8A5A2C, relief=-8)
    # The tile is squeezed across the beam, so a round nail is painted tall.
    to_nail = np.hypot(np.abs(canvas.u - 0.5) - 0.39, (canvas.v - 0.5) * BEAM_WIDTH / SIZE)
    canvas.paint(inside(to_nail, 0.014), 0x45464C, relief=2.0)


def _add_side(mesh: MeshBuilder, frame: Matrix, panel: Tile, beam: Tile) -> None:
    def add(placement: Matrix, corners: list[Point], tile: Tile) -> None:
        mesh.add_quad([placement @ Vector(corner) for corner in corners], tile)

    outer = SIZE / 2
    inner = outer - BEAM_WIDTH
    floor = outer - PANEL_RECESS
    add(frame, [(x * inner, y * inner, floor) for x, y in QUAD_SIGNS], panel)
    for quarter in range(4):
        edge = frame @ Matrix.Rotation(quarter * math.pi / 2, 4, "Z")
        # Beams butt against each other in a pinwheel, which keeps their UVs rectangular.
        add(edge, [(-outer, -outer, outer), (inner, -outer, outer),
                   (inner, -inner, outer), (-outer, -inner, outer)], beam)
        add(edge, [(-inner, -inner, outer), (inner, -inner, outer),
                   (inner, -inner, floor), (-inner, -inner, floor)], beam)

    diagonal = frame @ Matrix.Rotation(math.pi / 4, 4, "Z")
    reach, half_width, top = inner * math.sqrt(2), BEAM_WIDTH / 2, outer - 0.008
    add(diagonal, [(x * reach, y * half_width, top) for x, y in QUAD_SIGNS], beam)
    for flank in (diagonal, diagonal @ Matrix.Rotation(math.pi, 4, "Z")):
        add(flank, [(-reach, -half_width, floor), (reach, -half_width, floor),
                    (reach, -half_width, top), (-reach, -half_width, top)], beam)


def _add_collision_box() -> None:
    bpy.ops.mesh.primitive_cube_add(size=SIZE, calc_uvs=False)
    box = bpy.context.object
    box.name = box.data.name = "UCX_crate"
    box.data.transform(CENTRE)


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=2, rows=1, cell_size=256)
    panel, beam = atlas.add(_paint_panel), atlas.add(_paint_beam)
    shader = materials.normal_mapped(
        "crate",
        atlas.save_colour(texture_dir / "crate_color.png"),
        atlas.save_normals(texture_dir / "crate_normal.png"),
        roughness=0.8,
    )
    mesh = MeshBuilder()
    for turn in SIDE_TURNS:
        _add_side(mesh, CENTRE @ turn, panel, beam)
    mesh.to_object("crate", shader.material, crease_degrees=30)
    _add_collision_box()
