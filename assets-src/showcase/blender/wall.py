"""A length of ruined wall. Its ends are square, so that lengths can stand in a row."""

import random
from pathlib import Path

from collision import add_box
from mesh_builder import MeshBuilder
from ruin_ivy import add_ivy
from ruin_textures import Tiles, stonework
from ruin_walls import joints
from shapes import placed
from solids import add_block, box

WIDTH = 4.0
HEIGHT = 4.0
THICKNESS = 0.8
COURSE = 0.5


def lay_course(
    mesh: MeshBuilder, tiles: Tiles, jitter: random.Random, course: int, span: tuple[float, float]
) -> None:
    cuts = joints(*span, jitter, course)
    is_top = (course + 1) * COURSE >= HEIGHT
    for index, (start, end) in enumerate(zip(cuts, cuts[1:])):
        worn = jitter.uniform(0.1, 0.25) if is_top and index % 2 else 0.0
        stone = box(end - start, THICKNESS - jitter.uniform(0, 0.12), COURSE - worn)
        is_mossy = is_top or jitter.random() < 0.12
        add_block(mesh, placed(stone, ((start + end) / 2, 0, course * COURSE)),
                  jitter.choice(tiles.mossy if is_mossy else tiles.plain),
                  jitter.choice(tiles.overgrown))


def build(texture_dir: Path) -> None:
    tiles, material = stonework(texture_dir)
    jitter = random.Random(2)
    mesh = MeshBuilder()
    for course in range(round(HEIGHT / COURSE)):
        lay_course(mesh, tiles, jitter, course, (-WIDTH / 2, WIDTH / 2))
    mesh.to_object("wall", material, crease_degrees=20)
    face = THICKNESS / 2 - 0.06
    add_ivy(texture_dir, ((-0.8, -face, 0, 2.2, 2.6), (-0.5, face, 180, 2.0, 2.1)), floor=0)
    add_box("wall", (WIDTH, THICKNESS, HEIGHT))
