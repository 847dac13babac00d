"""A young pine of stacked, jagged boughs."""

import random
from pathlib import Path

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from painting import Canvas, inside
from shapes import Ring, lathe, placed

# Height of the rim, its radius, and the rise from rim to apex, in metres.
TIERS = ((1.15, 1.45, 1.5), (1.85, 1.22, 1.35), (2.55, 0.98, 1.2), (3.2, 0.74, 1.05),
         (3.85, 0.48, 1.05))
# Fixed rows put the underside, rim, shoulder and apex at the same v on every tier.
TIER_VS = (0.0, 0.25, 0.6, 1.0)


def _paint_bark(canvas: Canvas) -> None:
    canvas.gradient(0x70492C, 0x452C1B)
    canvas.emboss(canvas.noise(26, 7), shade=0.25, relief=0)


def _paint_needles(canvas: Canvas) -> None:
    canvas.gradient(0x2F6E44, 0x1B4733)
    canvas.paint(inside(canvas.v - TIER_VS[1], 0.15, 0.3), 0x579A50)
    canvas.paint(inside(canvas.v, TIER_VS[1] - 0.02, 0.04), 0x1A402D)
    canvas.emboss(canvas.noise(70, 6), shade=0.1, relief=0)


def _tier(radius: float, rise: float, jitter: random.Random) -> list[Ring]:
    rings = lathe([(0.2 * rise, 0), (0, radius), (0.38 * rise, 0.52 * radius), (rise, 0)], 18)
    for tip, notch in zip(rings[1][::2], rings[1][1::2]):
        tip.xy *= jitter.uniform(0.95, 1.12)
        tip.z -= radius * jitter.uniform(0.04, 0.14)
        notch.xy *= 0.76
        notch.z += 0.05 * rise
    return rings


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=2, rows=1, cell_size=256)
    bark, needles = atlas.add(_paint_bark), atlas.add(_paint_needles)
    colour_path = atlas.save_colour(texture_dir / "pine_color.png")
    shader = materials.textured("pine", colour_path, roughness=0.9)

    jitter = random.Random(5)
    mesh = MeshBuilder()
    mesh.add_loft(lathe([(0, 0), (0, 0.28), (0.14, 0.19), (0.5, 0.155), (1.7, 0.12)], 8), bark)
    for height, radius, rise in TIERS:
        lean = (jitter.uniform(-3, 3), jitter.uniform(-3, 3), jitter.uniform(0, 360))
        boughs = placed(_tier(radius, rise, jitter), (0, 0, height), lean)
        mesh.add_loft(boughs, needles, row_vs=TIER_VS)
    mesh.to_object("pine", shader.material, crease_degrees=20)
