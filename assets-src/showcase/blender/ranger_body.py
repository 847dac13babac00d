"""The ranger's tunic, cape and limbs."""

import math

import ranger_skin as skin
from atlas import Tile
from mesh_builder import MeshBuilder, Skin
from ranger_rig import ELBOW_Z, LEFT_ARM_FRAME, LEG_X, WRIST_Z
from ranger_textures import RangerTiles
from shapes import Ring, ellipsoid, lathe, mirrored, placed, stack, sweep, torus, transformed

TUNIC_SECTIONS = [
    (0.69, 0.205, 0.150, 0.0),
    (0.76, 0.196, 0.143, 0.0),
    (0.84, 0.175, 0.130, 0.0),
    (0.91, 0.148, 0.110, 0.0),
    (0.97, 0.144, 0.108, 0.0),
    (1.01, 0.156, 0.119, -0.003),
    (1.09, 0.166, 0.125, -0.006),
    (1.17, 0.172, 0.122, -0.006),
    (1.24, 0.160, 0.095, 0.0),
    (1.29, 0.060, 0.050, 0.0),
]


def add_body(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    _add_tunic(mesh, tiles)
    _add_cape(mesh, tiles)
    _add_arms(mesh, tiles)
    _add_legs(mesh, tiles)


def add_pair(mesh: MeshBuilder, left: list[Ring], tile: Tile, left_skin: Skin) -> None:
    mesh.add_loft(left, tile, left_skin)
    mesh.add_loft(mirrored(left), tile, skin.on_right(left_skin))


def _cut_points(hem: Ring, depth: float) -> None:
    for point in hem[::2]:
        point.z -= depth


def _add_tunic(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    rings = stack(TUNIC_SECTIONS, sides=20)
    _cut_points(rings[0], depth=0.035)
    mesh.add_loft(rings, tiles.tunic, skin.torso)
    lining = stack([(0.84, 0, 0, 0)], sides=20) + rings[:1]
    mesh.add_loft(lining, tiles.trousers, skin.torso)


def _add_cape(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    rings = stack([
        (1.175, 0.285, 0.150, -0.003),
        (1.225, 0.262, 0.140, -0.003),
        (1.280, 0.215, 0.118, 0.0),
        (1.312, 0.140, 0.092, 0.0),
        (1.330, 0.060, 0.055, 0.0),
    ], sides=24)
    for point in rings[0]:
        point.z -= 0.045 * (point.y / 0.15) ** 2
    _cut_points(rings[0], depth=0.03)
    mesh.add_loft(rings, tiles.cape, skin.cape)
    mesh.add_loft(stack([(1.26, 0, 0, 0)], sides=24) + rings[:1], tiles.trousers, skin.cape)
    scarf = placed(torus(0.078, 0.032, sides=12, bands=6), (0, -0.004, 1.328), (14, 0, 0))
    mesh.add_loft(scarf, tiles.scarlet, skin.rigid("chest"))
    mesh.add_loft(lathe([(1.29, 0.052), (1.35, 0.048), (1.41, 0.055)], 8), tiles.skin, skin.neck)


def _add_arms(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    sleeve = lathe([
        (ELBOW_Z - 0.08, 0.040), (ELBOW_Z - 0.045, 0.052), (ELBOW_Z, 0.053),
        (ELBOW_Z + 0.045, 0.057), (-0.11, 0.059), (-0.04, 0.052), (0.01, 0.040), (0.03, 0),
    ], sides=10)
    bracer = lathe([
        (WRIST_Z, 0.025), (WRIST_Z + 0.002, 0.040), (WRIST_Z + 0.07, 0.046),
        (ELBOW_Z - 0.06, 0.059), (ELBOW_Z - 0.065, 0.038),
    ], sides=10)
    hand = sweep([
        ((-0.045, 0, WRIST_Z - 0.118), 0), ((-0.030, 0, WRIST_Z - 0.116), 0.032),
        ((-0.006, 0, WRIST_Z - 0.098), 0.045), ((0.003, 0, WRIST_Z - 0.055), 0.048),
        ((0, 0, WRIST_Z - 0.018), 0.037), ((0, 0, WRIST_Z + 0.015), 0.032),
    ], sides=8, width=0.68)
    thumb = placed(ellipsoid((0.017, 0.018, 0.038), 6, 4), (-0.018, -0.04, WRIST_Z - 0.055),
                   (-25, 25, 0))
    parts = ((sleeve, tiles.linen), (bracer, tiles.leather), (hand, tiles.skin),
             (thumb, tiles.skin))
    for rings, tile in parts:
        add_pair(mesh, transformed(rings, LEFT_ARM_FRAME), tile, skin.arm)


def _add_legs(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    trousers = stack([
        (0.34, 0.050, 0.052, -0.008), (0.41, 0.060, 0.062, -0.012), (0.46, 0.063, 0.067, -0.016),
        (0.52, 0.069, 0.073, -0.013), (0.62, 0.077, 0.082, -0.008), (0.73, 0.076, 0.082, -0.003),
        (0.83, 0.055, 0.065, 0.0),
    ], sides=10)
    boot = stack([
        (0.0, 0, 0, -0.095), (0.0, 0.062, 0.132, -0.057), (0.022, 0.065, 0.134, -0.057),
        (0.058, 0.062, 0.127, -0.055), (0.088, 0.055, 0.100, -0.034), (0.12, 0.049, 0.062, -0.004),
        (0.17, 0.049, 0.053, 0.0), (0.26, 0.060, 0.064, -0.002), (0.33, 0.062, 0.065, -0.006),
    ], sides=14)
    cuff = stack([
        (0.305, 0.055, 0.058, -0.005), (0.295, 0.073, 0.077, -0.005),
        (0.375, 0.079, 0.083, -0.010), (0.382, 0.050, 0.052, -0.010),
    ], sides=12)
    for point in cuff[2]:
        point.z -= 0.014 * math.sin(math.atan2(point.y, point.x))
    for rings, tile in ((trousers, tiles.trousers), (boot, tiles.boot), (cuff, tiles.leather)):
        add_pair(mesh, placed(rings, (LEG_X, 0, 0)), tile, skin.leg)
