"""The ranger's belt, pouch and quiver."""

import math

import ranger_skin as skin
from mesh_builder import MeshBuilder
from ranger_textures import RangerTiles
from shapes import Ring, ellipsoid, lathe, placed, ring_angles, ring_point, stack, torus


def add_gear(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    _add_belt(mesh, tiles)
    _add_shoulder_strap(mesh, tiles)
    _add_quiver(mesh, tiles)


def _add_belt(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    belt = stack([
        (0.905, 0.145, 0.107, 0), (0.907, 0.160, 0.121, 0),
        (0.965, 0.155, 0.119, 0), (0.967, 0.140, 0.104, 0),
    ], sides=20)
    mesh.add_loft(belt, tiles.strap, skin.torso)
    buckle = placed(torus(0.039, 0.009, sides=4, bands=4), (0, -0.123, 0.936), (90, 45, 0))
    mesh.add_loft(buckle, tiles.brass, skin.torso)

    pouch = stack([
        (-0.062, 0, 0, 0), (-0.055, 0.040, 0.022, 0), (-0.02, 0.052, 0.032, 0),
        (0.04, 0.044, 0.024, 0),
    ], sides=8)
    flap = stack([
        (0.002, 0.04, 0.02, 0), (0.0, 0.055, 0.036, 0), (0.045, 0.049, 0.028, 0), (0.056, 0, 0, 0),
    ], sides=8)
    stud = placed(ellipsoid((0.009, 0.006, 0.009), 6, 3), (0, -0.036, 0.01))
    for rings, tile in ((pouch, tiles.leather), (flap, tiles.strap), (stud, tiles.brass)):
        mesh.add_loft(placed(rings, (-0.112, -0.12, 0.92), (-12, 0, -32)), tile, skin.torso)


def _add_shoulder_strap(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    def edge(rise: float, clearance: float) -> Ring:
        return [
            ring_point(angle, 0.165 + 0.008 * math.sin(angle) + clearance, 0.123 + clearance,
                       -0.005, 1.11 + 0.125 * math.sin(angle) + rise)
            for angle in ring_angles(20)
        ]

    strap = [edge(-0.024, -0.012), edge(-0.023, 0.007), edge(0.023, 0.008), edge(0.024, -0.012)]
    mesh.add_loft(strap, tiles.strap, skin.torso)


def _add_quiver(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    case = lathe([(-0.22, 0), (-0.21, 0.038), (-0.05, 0.048), (0.18, 0.054)], sides=10)
    rim = lathe([(0.155, 0.05), (0.157, 0.062), (0.2, 0.063), (0.2, 0.048), (0.16, 0)], sides=10)
    band = lathe([(-0.13, 0.04), (-0.128, 0.05), (-0.09, 0.052), (-0.088, 0.04)], sides=10)
    parts = [(case, tiles.leather), (rim, tiles.strap), (band, tiles.strap)]

    shaft = lathe([(0.0, 0.005), (0.2, 0.005), (0.205, 0)], sides=4)
    fletching = lathe([(0.1, 0), (0.135, 0.019), (0.19, 0.021), (0.175, 0)], sides=3)
    for x, y, z in ((-0.024, 0.006, 0.16), (0.022, 0.014, 0.145), (0.002, -0.02, 0.18)):
        for rings, tile in ((shaft, tiles.linen), (fletching, tiles.scarlet)):
            parts.append((placed(rings, (x, y, z), (-y * 250, x * 350, 0)), tile))

    for rings, tile in parts:
        mesh.add_loft(placed(rings, (-0.03, 0.188, 1.12), (-5, -29, 0)), tile, skin.rigid("quiver"))
