"""The ranger's head, hair and feathered cap."""

import math

import ranger_skin as skin
from curves import ease
from mesh_builder import MeshBuilder
from ranger_body import add_pair
from ranger_face import CHIN_Z, CROWN_Z
from ranger_textures import RangerTiles
from shapes import Ring, ellipsoid, placed, ring_angles, ring_point, stack, sweep

ON_HEAD = skin.rigid("head")
CAP_SIDES = 16


def add_head(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    _add_skull(mesh, tiles)
    _add_hair(mesh, tiles)
    _add_cap(mesh, tiles)


def _add_skull(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    sections = [
        (CHIN_Z, 0.0, 0.0, -0.045), (1.352, 0.050, 0.055, -0.042), (1.378, 0.088, 0.094, -0.024),
        (1.415, 0.113, 0.116, -0.012), (1.46, 0.124, 0.124, -0.006), (1.51, 0.125, 0.125, -0.003),
        (1.56, 0.122, 0.124, 0.0), (1.61, 0.095, 0.100, 0.0), (CROWN_Z, 0.0, 0.0, 0.0),
    ]
    # The face is painted by height, so v has to follow z exactly.
    row_vs = [(z - CHIN_Z) / (CROWN_Z - CHIN_Z) for z, _, _, _ in sections]
    mesh.add_loft(stack(sections, sides=20), tiles.face, ON_HEAD, row_vs)
    nose = stack([
        (1.434, 0, 0, -0.129), (1.439, 0.014, 0.014, -0.131), (1.450, 0.017, 0.021, -0.131),
        (1.466, 0.011, 0.015, -0.127), (1.492, 0, 0, -0.125),
    ], sides=8)
    mesh.add_loft(nose, tiles.skin, ON_HEAD)
    ear = sweep([
        ((0.116, -0.008, 1.44), 0), ((0.127, -0.002, 1.457), 0.020),
        ((0.139, 0.008, 1.485), 0.024), ((0.170, 0.040, 1.53), 0),
    ], sides=6, width=0.55)
    add_pair(mesh, ear, tiles.skin, ON_HEAD)


def _add_hair(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    def hairline(angle: float, is_tip: bool) -> float:
        from_back = math.degrees(min(angle, math.tau - angle))
        height = 1.405 + 0.06 * ease(50, 95, from_back) + 0.098 * ease(105, 140, from_back)
        return height - 0.028 * is_tip

    angles = ring_angles(28)
    ends = [
        ring_point(angle, 0.129, 0.133, 0, hairline(angle, index % 2 == 0))
        for index, angle in enumerate(angles)
    ]
    bulge = [
        ring_point(angle, 0.138, 0.143, 0.003, (hairline(angle, False) + 1.58) / 2)
        for angle in angles
    ]
    roots = stack([(1.61, 0.105, 0.112, 0.004)], len(angles))
    mesh.add_loft([ends, bulge] + roots, tiles.hair, ON_HEAD)
    mesh.add_loft(stack([(1.5, 0, 0, 0)], len(angles)) + [ends], tiles.hair, ON_HEAD)
    ponytail = sweep([
        ((0, 0.205, 1.37), 0), ((0, 0.200, 1.41), 0.026), ((0, 0.188, 1.455), 0.037),
        ((0, 0.160, 1.485), 0.022), ((0, 0.12, 1.49), 0.028),
    ], sides=6)
    mesh.add_loft(ponytail, tiles.hair, ON_HEAD)


def _brim_ring(radius: float, peak_length: float, upturn: float) -> Ring:
    """The brim is a tall fold at the back that narrows to a peak over the eyes."""
    ring = []
    for angle in ring_angles(CAP_SIDES):
        frontness = (1 - math.cos(angle)) / 2
        peak = peak_length * frontness ** 9
        height = upturn * (1 - 0.85 * frontness ** 2)
        ring.append(ring_point(angle, radius, radius * 1.06 + peak, 0, height))
    return ring


def _add_cap(mesh: MeshBuilder, tiles: RangerTiles) -> None:
    crown = stack([
        (0.0, 0.138, 0.150, -0.003), (0.05, 0.122, 0.140, 0.004), (0.095, 0.084, 0.112, 0.022),
        (0.128, 0.040, 0.066, 0.056), (0.146, 0, 0, 0.115),
    ], CAP_SIDES)
    brim = [
        _brim_ring(0.10, 0, 0), _brim_ring(0.146, 0.075, 0), _brim_ring(0.162, 0.075, 0.066),
        _brim_ring(0.125, 0, 0.02),
    ]
    for rings, tile in ((crown, tiles.cap), (brim, tiles.cape)):
        mesh.add_loft(placed(rings, (0, 0.004, 1.572), (-9, 0, 0)), tile, ON_HEAD)
    feather = sweep([
        ((0.135, -0.03, 1.60), 0.004), ((0.142, 0.0, 1.655), 0.020), ((0.152, 0.05, 1.71), 0.033),
        ((0.164, 0.115, 1.745), 0.027), ((0.176, 0.20, 1.75), 0),
    ], sides=6, width=0.3)
    mesh.add_loft(feather, tiles.scarlet, skin.rigid("feather"))
    pin = placed(ellipsoid((0.009, 0.016, 0.016), 6, 4), (0.154, -0.022, 1.606))
    mesh.add_loft(pin, tiles.brass, ON_HEAD)
