"""A treasure chest, with a take that throws its lid open."""

import math
import random
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mathutils import Matrix, Vector

import materials
from atlas import Atlas, Tile
from collision import add_box
from curves import ease_through
from fields import cells, ramp
from mesh_builder import MeshBuilder
from painting import Canvas
from shapes import Ring, lathe, placed
from solids import add_block, box
from surfaces import paint_gold, paint_timber
from takes import add_rigid_take

WIDTH = 1.1
DEPTH = 0.7
HEIGHT = 0.48
LID_RISE = 0.28
BOARD = 0.05
STAVES = 6
BAND_XS = (-0.515, -0.24, 0.24, 0.515)


class Tiles(NamedTuple):
    wood: Tile
    gold: Tile
    hoard: Tile
    ruby: Tile
    dark: Tile


def _paint_hoard(canvas: Canvas) -> None:
    nearest, second, value = cells(canvas.u * 13, canvas.v * 8, seed=2)
    canvas.gradient(0xFFC830, 0xFFC830)
    canvas.emboss(value, shade=0.12, relief=0)
    canvas.paint(0.8 * ramp(0.2, 0.04, second - nearest), 0xB86C0C)


def _add_case(mesh: MeshBuilder, tiles: Tiles) -> None:
    for yaw, length, away in ((0, WIDTH, DEPTH), (90, DEPTH, WIDTH), (180, WIDTH, DEPTH),
                              (270, DEPTH, WIDTH)):
        y = (BOARD - away) / 2
        # Each side stops short at one end, where the next one covers it.
        boards = [(placed(box(length - BOARD, BOARD, 0.14), (BOARD / 2, y, 0.03 + 0.14 * row)),
                   tiles.wood) for row in range(3)]
        trim = [(placed(box(length - BOARD, BOARD + 0.04, 0.06), (BOARD / 2 + 0.02, y, z)),
                 tiles.gold) for z in (0, HEIGHT - 0.06)]
        for corners, tile in boards + trim:
            add_block(mesh, placed(corners, (0, 0, 0), (0, 0, yaw)), tile, tile)
    for x in BAND_XS:
        for y in (0.02 - DEPTH / 2, DEPTH / 2 - 0.02):
            add_block(mesh, placed(box(0.09, 0.065, HEIGHT - 0.1), (x, y, 0.05)), tiles.gold,
                      tiles.gold)
    front = -DEPTH / 2 - 0.02
    add_block(mesh, placed(box(0.18, 0.04, 0.2), (0, front, HEIGHT - 0.22)), tiles.gold, tiles.gold)
    for size, z in ((0.05, 0.12), (0.022, 0.17)):
        add_block(mesh, placed(box(size, 0.05, 0.05), (0, front, HEIGHT - z)), tiles.dark,
                  tiles.dark)


def _add_hoard(mesh: MeshBuilder, tiles: Tiles) -> None:
    def heap(u: float, v: float) -> Vector:
        rise = 0.19 * math.sin(math.pi * u) * math.sin(math.pi * v)
        return Vector(((u - 0.5) * (WIDTH - BOARD), (v - 0.5) * (DEPTH - BOARD), 0.4 + rise))

    mesh.add_sheet([[heap(u / 6, v / 4) for u in range(7)] for v in range(5)], tiles.hoard)
    jitter = random.Random(7)
    coin = lathe([(0, 0), (0, 0.055), (0.016, 0.055), (0.016, 0)], 8)
    gem = lathe([(-0.04, 0), (0.02, 0.06), (0.05, 0.035), (0.05, 0)], 6)
    for rings, tile in [(coin, tiles.gold)] * 16 + [(gem, tiles.ruby)] * 3:
        spot = heap(jitter.uniform(0.15, 0.85), jitter.uniform(0.15, 0.75))
        tilt = (jitter.uniform(0, 40), jitter.uniform(-25, 25), 0)
        mesh.add_loft(placed(rings, (spot.x, spot.y, spot.z + 0.01), tilt), tile)


def _arch(x: float, proud: float) -> Ring:
    """Runs from the hinge, which is the lid's origin, over to the front."""
    return [Vector((x, (DEPTH / 2 + proud) * math.cos(angle) - DEPTH / 2,
                    (LID_RISE + proud) * math.sin(angle)))
            for angle in (math.pi * stave / STAVES for stave in range(STAVES + 1))]


def _add_vault(mesh: MeshBuilder, span: tuple[float, float], proud: float, tile: Tile) -> None:
    outer, inner = ([_arch(x, offset) for x in span] for offset in (proud, -BOARD - proud))
    for stave in range(STAVES):
        corners = [[arches[end][stave + edge] for end, edge in ((0, 1), (1, 1), (1, 0), (0, 0))]
                   for arches in (inner, outer)]
        add_block(mesh, corners, tile, tile)


def _add_lid(mesh: MeshBuilder, tiles: Tiles) -> None:
    _add_vault(mesh, (-WIDTH / 2, WIDTH / 2), 0, tiles.wood)
    for x in BAND_XS:
        _add_vault(mesh, (x - 0.045, x + 0.045), 0.015, tiles.gold)
    for side in (-1, 1):
        arch = _arch(side * (WIDTH / 2 - 0.01), -0.01)[::side]
        mesh.add_sheet([[Vector((point.x, point.y, -0.01)) for point in arch][::-1], arch[::-1]],
                       tiles.wood)
    add_block(mesh, placed(box(0.1, 0.05, 0.12), (0, -DEPTH - 0.01, -0.02)), tiles.gold, tiles.gold)


def _open(phase: float) -> Matrix:
    keys = ((0, 0), (0.12, 9), (0.22, 2), (0.62, 118), (0.8, 102), (1, 108))
    return (Matrix.Translation((0, DEPTH / 2, HEIGHT))
            @ Matrix.Rotation(-math.radians(ease_through(keys, phase)), 4, "X"))


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=3, rows=2, cell_size=128)
    tiles = Tiles(
        wood=atlas.add(partial(paint_timber, colour=0x96522A), cells_wide=2),
        gold=atlas.add(paint_gold),
        hoard=atlas.add(_paint_hoard),
        ruby=atlas.add(lambda tile: tile.gradient(0xB01030, 0xFF4860)),
        dark=atlas.add(lambda tile: tile.gradient(0x2A1A10, 0x2A1A10)),
    )
    colour_path = atlas.save_colour(texture_dir / "chest_color.png")
    material = materials.textured("chest", colour_path, roughness=0.55).material
    glowing = materials.textured("hoard", colour_path, roughness=0.3)
    glowing.emission_color = (0.25, 0.12, 0.0)

    case, hoard, lid = MeshBuilder(), MeshBuilder(), MeshBuilder()
    _add_case(case, tiles)
    _add_hoard(hoard, tiles)
    _add_lid(lid, tiles)
    case.to_object("chest", material, crease_degrees=20)
    hoard.to_object("hoard", glowing.material, crease_degrees=40)
    add_box("chest", (WIDTH, DEPTH, HEIGHT + LID_RISE))
    add_rigid_take(lid.to_object("lid", material, crease_degrees=20), "open", 27, _open)
