"""A six-sided hand lantern whose glass glows."""

from pathlib import Path

import materials
from atlas import Atlas, Tile
from mesh_builder import MeshBuilder
from painting import Canvas, inside, repeat
from shapes import lathe, placed, sweep, torus

SIDES = 6
GLASS = lathe([(0.04, 0.058), (0.17, 0.076), (0.21, 0.07)], SIDES)


def _paint_iron(canvas: Canvas) -> None:
    canvas.gradient(0x393B42, 0x50535C)
    canvas.paint(0.5 * inside(canvas.noise(9, 9) - 1, 0.4, 0.6), 0x7A5234)


def _paint_glass(canvas: Canvas) -> None:
    canvas.gradient(0xF59A2E, 0xE87A1E)
    halo = inside(repeat(canvas.u, SIDES), 0.28, 0.5) * inside(canvas.v - 0.45, 0.26, 0.5)
    canvas.paint(halo, 0xFFF0B0)


def _ironwork(iron: Tile) -> MeshBuilder:
    mesh = MeshBuilder()
    base = [(0, 0), (0, 0.08), (0.014, 0.08), (0.028, 0.062), (0.044, 0.07), (0.044, 0)]
    roof = [(0.206, 0), (0.206, 0.096), (0.215, 0.096), (0.258, 0.034), (0.278, 0.03),
            (0.278, 0.042), (0.296, 0)]
    mesh.add_loft(lathe(base, SIDES), iron)
    mesh.add_loft(lathe(roof, SIDES), iron)
    for corner in zip(*GLASS):
        mesh.add_loft(sweep([(point, 0.007) for point in corner], sides=4), iron)
    mesh.add_loft(placed(torus(0.036, 0.005, sides=12, bands=4), (0, 0, 0.324), (90, 0, 0)), iron)
    return mesh


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=2, rows=1, cell_size=128)
    iron, glass = atlas.add(_paint_iron), atlas.add(_paint_glass)
    colour_path = atlas.save_colour(texture_dir / "lantern_color.png")

    iron_shader = materials.textured("lantern_iron", colour_path, roughness=0.55)
    _ironwork(iron).to_object("lantern", iron_shader.material, crease_degrees=35)

    glass_shader = materials.textured("lantern_glow", colour_path, roughness=0.3)
    glass_shader.emission_color = (1.0, 0.55, 0.15)
    panes = MeshBuilder()
    panes.add_loft(GLASS, glass)
    panes.to_object("lantern_glass", glass_shader.material, crease_degrees=35)
