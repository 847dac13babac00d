"""The orc: hunched, long in the arm and heavy in the jaw. Skins repaint his vest and sleeves."""

from functools import partial

from cast_biped import Build, place
from cast_facets import Facets
from cast_figure import Figure, Socket
from cast_forms import ball, oval, ragged, spike, tube
from cast_orc_moves import MOVES
from cast_posing import BipedPose
from ranger_skin import rigid
from rigging import chain
from shapes import lathe, placed, stack, transformed

BUILD = Build(
    spine=((0, 0, 0.86), (0, 0, 0.97), (0, 0, 1.18), (0, -0.04, 1.5), (0, -0.12, 1.6),
           (0, -0.15, 1.85)),
    shoulder=(0.34, 0, 1.44), upper_arm=0.34, forearm=0.33, palm=0.075,
    hip=(0.145, 0, 0.82), knee_z=0.46, girth=0.24)
BONES = (
    BUILD.bones()
    | chain("head", ["jaw"], [(0, -0.1, 1.63), (0, -0.3, 1.56)])
    | chain("chest", ["pauldron.L"], [(0.3, 0, 1.46), (0.45, 0, 1.46)])
    | chain("chest", ["pauldron.R"], [(-0.3, 0, 1.46), (-0.45, 0, 1.46)])
)
SOCKETS = BUILD.hand_sockets() | {
    "back": Socket("chest", place((0, 0.25, 1.3))),
    "sling": Socket("chest", place((-0.3, 0.36, 1.72), yaw=90) @ place((0, 0, 0), pitch=152)),
    "hip": Socket("hips", place((0.31, 0.02, 0.72), pitch=24)),
    "shoulder": Socket("chest", place((0.33, 0.03, 1.62))),
    "head": Socket("head", place((0, -0.15, 1.7))),
    "arm_left": Socket("pauldron.L", place((0.36, 0, 1.47))),
    "arm_right": Socket("pauldron.R", place((-0.36, 0, 1.47), yaw=180)),
}


def _add_head(mesh: Facets) -> None:
    head, jaw = rigid("head"), rigid("jaw")
    mesh.add(stack([(1.59, 0.105, 0.12, -0.16), (1.66, 0.142, 0.145, -0.155),
                    (1.75, 0.132, 0.14, -0.145), (1.815, 0.1, 0.11, -0.13),
                    (1.85, 0.045, 0.055, -0.12)], 10), "skin", head)
    features = (
        ([(0.02, 1.69), (0.03, 1.73), (0.105, 1.745), (0.11, 1.69), (0.07, 1.672)], "stripe"),
        ([(0.032, 1.7), (0.04, 1.718), (0.094, 1.732), (0.088, 1.7), (0.062, 1.691)], "eye"),
        (oval(0.06, 1.709, 0.009, 0.013, 4), "dark"),
    )
    mesh.add_markings(features, 0.002, head)
    mesh.add_pair(tube([(0, -0.288, 1.728, 0.018), (0.065, -0.272, 1.748, 0.027),
                        (0.13, -0.21, 1.768, 0.014)], 4, across=(0, 0, 1)), "lip", head)
    mesh.add(tube([(0, -0.282, 1.72, 0.014), (0, -0.305, 1.672, 0.046), (0, -0.295, 1.648, 0.036)],
                  4, 0.8), "skin", head)
    mesh.add_pair(tube([(0.12, -0.12, 1.69, 0.028), (0.19, -0.09, 1.72, 0.052),
                        (0.32, -0.02, 1.8, 0)], 4, 0.35, (0, 0, 1)),
                  lambda _band, side: "lip" if side == 1 else "skin", head)
    mesh.add(stack([(1.495, 0.07, 0.08, -0.215), (1.53, 0.135, 0.138, -0.185),
                    (1.595, 0.158, 0.155, -0.178), (1.618, 0.148, 0.15, -0.18),
                    (1.605, 0.12, 0.125, -0.18), (1.6, 0, 0, -0.18)], 10),
             ["skin", "skin", "lip", "dark", "hem"], jaw)
    mesh.add_pair(tube([(0.085, -0.285, 1.595, 0.026), (0.108, -0.31, 1.65, 0.02),
                        (0.118, -0.3, 1.715, 0)], 5), "tusk", jaw)
    mesh.add_pair(spike((0.028, -0.313, 1.605), (0.028, -0.32, 1.648), 0.015), "tusk", jaw)
    mesh.add(tube([(0, 0.02, 1.44, 0.16), (0, -0.06, 1.56, 0.125), (0, -0.11, 1.66, 0.105)], 8),
             "skin", BUILD.neck_skin)


def _torso_paint(band: int, side: int) -> str:
    if band in (1, 2) and side in (5, 6):
        return "belly"
    return ("trousers", "vest", "vest", "vest", "vest", "skin")[min(band, 5)]


def _add_torso(mesh: Facets) -> None:
    skin = BUILD.torso_skin
    mesh.add(stack([(0.74, 0.16, 0.12, 0), (0.92, 0.235, 0.18, 0), (1.06, 0.245, 0.205, -0.02),
                    (1.19, 0.28, 0.205, 0), (1.33, 0.335, 0.235, 0.005), (1.47, 0.33, 0.21, 0.025),
                    (1.57, 0.21, 0.15, 0.03), (1.62, 0.08, 0.08, 0.01)], 12), _torso_paint, skin)
    mesh.add_pair(ball((0.135, -0.15, 1.335), (0.15, 0.095, 0.115), 6, 4), "vest", skin)
    mesh.add_pair(tube([(0.04, -0.215, 0.98, 0.036), (0.1, -0.222, 1.17, 0.036),
                        (0.16, -0.245, 1.35, 0.038), (0.2, -0.14, 1.5, 0.04),
                        (0.21, 0.02, 1.58, 0.04), (0.17, 0.2, 1.49, 0.04),
                        (0.05, 0.25, 1.32, 0.038), (-0.07, 0.21, 1.15, 0.036),
                        (-0.13, 0.165, 0.98, 0.036)], 4, 0.4), "strap", skin)
    mesh.add(stack([(0.88, 0.262, 0.212, -0.005), (0.99, 0.262, 0.218, -0.01)], 12), "strap", skin)
    mesh.add(ball((0, -0.228, 0.935), (0.085, 0.035, 0.08), 6, 3), "metal", skin)
    mesh.add_pair(spike((0.05, -0.24, 0.95), (0.135, -0.25, 1.01), 0.022), "tusk", skin)
    kilt = stack([(0.72, 0.305, 0.225, 0), (0.9, 0.25, 0.198, 0)], 14)
    mesh.add([placed(kilt[1:], (0, 0, -0.05))[0], ragged(kilt[0], 0.08, 0.04), kilt[1]],
             ["strap", "fur"], skin)
    for facing in (-1, 1):
        mesh.add(tube([(0, facing * y, z, radius) for y, z, radius in
                       ((0.205, 0.9, 0.115), (0.245, 0.73, 0.125), (0.255, 0.58, 0.11),
                        (0.255, 0.54, 0.1), (0.255, 0.46, 0))], 4, 0.14),
                 ["cloth", "cloth", "hem"], skin)


def _add_limbs(mesh: Facets) -> None:
    frame, hand = BUILD.arm_frame(), rigid("hand.L")
    arm = lathe([(-0.68, 0.058), (-0.65, 0.082), (-0.5, 0.108), (-0.495, 0.092), (-0.42, 0.102),
                 (-0.34, 0.08), (-0.27, 0.094), (-0.22, 0.108), (-0.17, 0.11), (-0.13, 0.104),
                 (-0.03, 0.142), (0.06, 0.118), (0.115, 0.05)], 8)
    mesh.add_pair(transformed(arm, frame), ["strap", "leather", "metal", "skin", "skin", "skin",
                                            "skin", "stripe", "sleeve"], BUILD.arm_skin)
    mesh.add_pair(transformed(spike((0.085, 0, -0.57), (0.16, 0, -0.55), 0.03), frame), "metal",
                  BUILD.arm_skin)
    fist = stack([(-0.825, 0.04, 0.062, 0), (-0.785, 0.07, 0.088, 0), (-0.72, 0.068, 0.084, 0),
                  (-0.65, 0.046, 0.052, 0)], 6)
    mesh.add_pair(transformed(fist, frame), "skin", hand)
    thumb = tube([(-0.02, -0.05, -0.69, 0.034), (-0.045, -0.095, -0.74, 0.03),
                  (-0.06, -0.08, -0.79, 0.016)], 4)
    mesh.add_pair(transformed(thumb, frame), "skin", hand)

    x = BUILD.hip[0]
    leg = stack([(0.08, 0.08, 0.09, 0), (0.17, 0.076, 0.084, 0), (0.32, 0.098, 0.105, 0.008),
                 (0.4, 0.09, 0.098, 0), (0.46, 0.102, 0.11, -0.01), (0.54, 0.118, 0.126, 0),
                 (0.68, 0.128, 0.138, 0), (0.83, 0.075, 0.09, 0)], 8)
    mesh.add_pair(placed(leg, (x, 0, 0)), ["strap", "leather", "leather", "trousers"],
                  BUILD.leg_skin)
    cuff = lathe([(0.32, 0.125), (0.385, 0.122), (0.41, 0.09)], 10)
    mesh.add_pair(placed([ragged(cuff[0], 0.055, 0.08), *cuff[1:]], (x, 0.004, 0)), "fur",
                  rigid("shin.L"))
    boot = stack([(0, 0.1, 0.17, -0.06), (0.03, 0.104, 0.175, -0.06), (0.09, 0.094, 0.155, -0.055),
                  (0.15, 0.07, 0.08, 0)], 8)
    mesh.add_pair(placed(boot, (x, 0, 0)), ["strap", "leather"], rigid("foot.L"))


def orc() -> Figure:
    mesh = Facets()
    for add_part in (_add_head, _add_torso, _add_limbs):
        add_part(mesh)
    return Figure(mesh, "orc_scout", 3500, BONES, SOCKETS, MOVES, partial(BipedPose, BUILD, BONES))
