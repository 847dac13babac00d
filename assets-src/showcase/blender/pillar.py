"""A stack of masonry to jump on. Its origin is the centre of its grassy top."""

import random
from pathlib import Path

import numpy as np

import materials
from atlas import Atlas
from collision import add_box
from fields import ramp
from mesh_builder import MeshBuilder
from painting import Canvas, inside
from ruin_textures import stonework
from shapes import Ring, placed
from solids import add_block, box
from surfaces import from_border, mottle

WIDTH = 3.0
DEPTH = 10.0
TURF = 0.1
CORNICE = 0.5
COURSES = 13
GRASS = 0x649644


def _paint_lawn(canvas: Canvas) -> None:
    canvas.gradient(GRASS, GRASS)
    canvas.paint(0.7 * ramp(0.0, 0.5, mottle(canvas, 4)), 0x72A646)
    canvas.emboss(canvas.noise(60, 60), shade=0.06, relief=0)
    # A light edge shows a player where the ground ends.
    canvas.paint(0.8 * ramp(0.05, 0.015, from_border(canvas) + 0.012 * mottle(canvas, 9)), 0x8CBA50)
    jitter = random.Random(3)
    for _ in range(22):
        away = np.hypot(*(axis - jitter.uniform(0.08, 0.92) for axis in (canvas.u, canvas.v)))
        canvas.paint(inside(away, 0.01), jitter.choice((0xF4F0DC, 0xF4F0DC, 0xF2CE48)))
        canvas.paint(inside(away, 0.003), 0xE8A428)


def _outline(width: float, z: float) -> Ring:
    corners = placed(box(width, width, 0), (0, 0, z))[0]
    return [corners[side - 1].lerp(corners[side], step / 12)
            for side in range(4) for step in range(12)]


def _add_turf(texture_dir: Path, jitter: random.Random) -> None:
    atlas = Atlas(columns=2, rows=1, cell_size=256)
    lawn, fringe = atlas.add(_paint_lawn), atlas.add(lambda tile: tile.gradient(0x3F7535, 0x80B04C))
    shader = materials.textured("turf", atlas.save_colour(texture_dir / "pillar_color.png"), 0.95)
    hem = _outline(WIDTH + 0.1, -0.17)
    for point in hem[::2]:
        point.z -= jitter.uniform(0.08, 0.3)
    mesh = MeshBuilder()
    mesh.add_quad(box(WIDTH, WIDTH, 0)[0], lawn)
    mesh.add_loft([hem, _outline(WIDTH + 0.12, -0.08), _outline(WIDTH, 0)], fringe)
    mesh.to_object("turf", shader.material, crease_degrees=50)


def build(texture_dir: Path) -> None:
    tiles, material = stonework(texture_dir)
    jitter = random.Random(5)
    mesh = MeshBuilder()
    height = (DEPTH - TURF - CORNICE) / COURSES
    for course in range(COURSES + 1):
        is_cornice = course == COURSES
        # Four stones lie in a pinwheel, which turns the other way in the next course.
        hand = 1 if course % 2 else -1
        short = jitter.uniform(0.95, 1.25)
        for yaw in (0, 90, 180, 270):
            half = WIDTH / 2 - (0 if is_cornice else jitter.uniform(0.05, 0.13))
            seam = WIDTH / 2 - short
            stone = placed(box(half + seam, half - seam, CORNICE if is_cornice else height),
                           (hand * (half - seam) / 2, (half + seam) / 2, course * height - DEPTH))
            is_mossy = jitter.random() < (0.6 if course > COURSES - 3 else 0.15)
            side = jitter.choice(tiles.mossy if is_mossy else tiles.plain)
            add_block(mesh, placed(stone, (0, 0, 0), (0, 0, yaw)),
                      tiles.dressed if is_cornice else side, side)
    mesh.to_object("pillar", material, crease_degrees=20)
    _add_turf(texture_dir, jitter)
    add_box("pillar", (WIDTH, WIDTH, DEPTH), (0, 0, -DEPTH))
