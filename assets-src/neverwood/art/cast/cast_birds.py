"""The falcon, who is also the raven, and the bald buzzard."""

import math
from functools import partial

from mathutils import Vector

from cast_biped import place
from cast_bird_moves import bird_moves
from cast_bird_rig import BODY_Z, LEG_X, LEG_Y, SOLE_Z, WING_Z, Frame, bird_pose
from cast_facets import Facets
from cast_figure import Figure, Socket
from cast_forms import ball, spike, tube
from ranger_skin import rigid
from rigging import rotation
from shapes import Point, Ring, placed

FALCON = Frame(wing=(0.055, 0.19, 0.34, 0.46), chord=0.22, head=(0, -0.215, 0.295),
               primaries=((22, 0.235), (36, 0.245), (49, 0.255), (61, 0.265), (73, 0.25)))
BUZZARD = Frame(wing=(0.07, 0.29, 0.52, 0.68), chord=0.33, head=(0, -0.37, 0.265),
                primaries=((20, 0.32), (35, 0.33), (51, 0.34), (67, 0.35), (83, 0.35), (99, 0.31)))
FALCON_GIRTH, FALCON_BEAK = 0.092, 0.04
FLIGHT_FEATHER = ("feather", "bar", "tip")


def _feather(root: Point, degrees: float, length: float, width: float) -> list[Ring]:
    """Lies level, turned outward from straight back, and overlaps its neighbour like a slat."""
    vane = tube([(0, 0, 0, 0.55 * width), (0, 0.62 * length, 0, width),
                 (0, 0.8 * length, 0, 0.85 * width), (0, length, 0, 0.12 * width)], 3, 0.16)
    return placed(vane, root, (0, -5, -degrees))


def _add_wings(mesh: Facets, frame: Frame) -> None:
    shoulder, elbow, wrist, knuckles = frame.wing
    arm = [(shoulder - 0.02, -0.035, 0.3), (elbow, -0.06, 0.32), (wrist, -0.085, 0.3),
           (knuckles, -0.075, 0.17), (knuckles + 0.07, -0.055, 0)]
    mesh.add_pair(tube([(x, y, WING_Z + 0.006, share * frame.chord) for x, y, share in arm], 6, 0.3,
                       (0, 1, 0)), "back", frame.wing_skin)
    for index, quill in enumerate(frame.quills()):
        skin = rigid(f"feather{index}.L")
        mesh.add_pair(_feather(*quill), FLIGHT_FEATHER, skin)
        covert = tube([(0, 0, 0, 0.8 * quill.width), (0, 0.33 * frame.chord, 0.004, quill.width),
                       (0, 0.52 * frame.chord, 0.004, 0)], 4, 0.3)
        mesh.add_pair(placed(covert, quill.root, (0, 0, -quill.degrees)), "covert", skin)


def _add_tail(mesh: Facets, length: float, fan: float) -> None:
    for step in (0, 1, 2):
        feather = _feather((0.014 * step, 0.16, BODY_Z + 0.012 - 0.006 * step), fan * step,
                           length - 0.012 * step ** 2, 0.036)
        (mesh.add_pair if step else mesh.add)(feather, FLIGHT_FEATHER, rigid("tail"))


def _add_legs(mesh: Facets) -> None:
    mesh.add_pair(tube([(LEG_X, LEG_Y, z, radius) for z, radius in
                        ((0.23, 0.035), (0.16, 0.038), (0.105, 0.014), (SOLE_Z + 0.01, 0.013))], 5),
                  ["breast", "breast", "foot"], rigid("leg.L"))
    for degrees in (-32, 0, 32, 180):
        toe = tube([(0, 0, 0.016, 0.013), (0, -0.05, 0.016, 0.011), (0, -0.078, -0.008, 0)], 3)
        mesh.add_pair(placed(toe, (LEG_X, LEG_Y, SOLE_Z), (0, 0, degrees)), ["foot", "dark"],
                      rigid("foot.L"))


def _add_head(mesh: Facets, centre: Point, beak: float) -> None:
    head = rigid("head")
    skull = tube([(0, 0.06, -0.005, 0.04), (0, 0.025, 0, 0.064), (0, -0.025, 0.002, 0.06),
                  (0, -0.062, -0.004, 0.03)], 8)
    mesh.add(placed(skull, centre), lambda _band, side: "hood" if side < 4 else "cheek", head)
    hook = tube([(0, -0.05, 0.002, 0.028), (0, -0.072, 0.002, 0.025),
                 (0, -0.075 - 0.7 * beak, -0.006, 0.018), (0, -0.075 - beak, -0.048, 0)], 4)
    mesh.add(placed(hook, centre), ["foot", "beak"], head)
    mesh.add(placed(spike((0, -0.04, -0.024), (0, -0.072 - 0.65 * beak, -0.028), 0.017), centre),
             "beak", rigid("beak"))
    for offset, radius, paint in ((0, 0.019, "eye"), (0.009, 0.0125, "dark")):
        eye = ball((0.04 + offset, -0.032 - offset / 2, 0.013), (radius,) * 3, 6, 3)
        mesh.add_pair(placed(eye, centre), paint, head)
    brow = tube([(0.026, -0.062, 0.02, 0.006), (0.046, -0.032, 0.034, 0.014),
                 (0.056, 0.03, 0.044, 0)], 3)
    mesh.add_pair(placed(brow, centre), "tip", head)
    moustache = tube([(0.046, -0.03, 0.004, 0.014), (0.05, -0.018, -0.02, 0.016),
                      (0.04, 0.005, -0.052, 0)], 4, 0.5, (0, 1, 0))
    mesh.add_pair(placed(moustache, centre), "hood", head)


def _add_body(mesh: Facets, frame: Frame, girth: float) -> None:
    sections = ((0.24, 0.008, 0.25), (0.14, 0, 0.62), (0.03, -0.008, 0.95), (-0.06, -0.004, 1),
                (-0.13, 0.015, 0.78), (-0.185, 0.035, 0.55))
    mesh.add(tube([(0, y, BODY_Z + z, share * girth) for y, z, share in sections], 8),
             lambda _band, side: "back" if side < 4 else "breast", frame.body_skin)
    _add_legs(mesh)


def _figure(mesh: Facets, frame: Frame, skin: str, triangles: int, flap_frames: int) -> Figure:
    bones = frame.bones()
    return Figure(mesh, skin, triangles, bones, {"talons": Socket("body", place((0, 0.08, 0)))},
                  bird_moves(flap_frames), partial(bird_pose, frame, bones))


def falcon_bust() -> Facets:
    """He sits upright, for his portrait."""
    mesh = Facets()
    _add_body(mesh, FALCON, FALCON_GIRTH)
    nape = Vector(FALCON.head) + Vector((0, 0.02, 0))
    mesh.points = [nape + rotation(pitch=-62) @ (point - nape) for point in mesh.points]
    _add_head(mesh, FALCON.head, FALCON_BEAK)
    return mesh


def falcon() -> Figure:
    mesh = Facets()
    _add_body(mesh, FALCON, FALCON_GIRTH)
    _add_head(mesh, FALCON.head, FALCON_BEAK)
    _add_wings(mesh, FALCON)
    _add_tail(mesh, 0.28, 9)
    return _figure(mesh, FALCON, "falcon", 2000, 14)


def buzzard() -> Figure:
    mesh = Facets()
    _add_body(mesh, BUZZARD, 0.125)
    _add_head(mesh, BUZZARD.head, 0.085)
    mesh.add(tube([(0, -0.14, 0.28, 0.045), (0, -0.22, 0.235, 0.032), (0, -0.28, 0.225, 0.029),
                   (0, -0.34, 0.26, 0.036)], 6), "cheek", BUZZARD.body_skin)
    for index in range(11):
        out = Vector((math.sin(math.tau * index / 11), 0, math.cos(math.tau * index / 11)))
        mesh.add(spike(Vector((0, -0.185, 0.275)) + out * 0.045,
                       Vector((0, -0.1, 0.275)) + out * 0.17, 0.05), "bar", rigid("body"))
    _add_wings(mesh, BUZZARD)
    _add_tail(mesh, 0.26, 17)
    return _figure(mesh, BUZZARD, "buzzard", 2500, 24)
