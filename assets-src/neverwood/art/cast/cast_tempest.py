"""Tempest: a ranger with a red ponytail and a short teal cloak, whose hood is down."""

from functools import partial

from mathutils import Vector

from cast_biped import Build, place
from cast_facets import Facets
from cast_figure import Figure, Socket
from cast_forms import ball, drape, oval, ragged, spike, tube
from cast_posing import BipedPose
from cast_tempest_moves import MOVES
from curves import ease
from mesh_builder import Weights
from ranger_skin import blend, rigid
from rigging import chain
from shapes import lathe, placed, stack, torus, transformed

BUILD = Build(
    spine=((0, 0, 0.95), (0, 0, 1.03), (0, 0, 1.18), (0, 0, 1.4), (0, 0, 1.48), (0, 0, 1.75)),
    shoulder=(0.17, 0, 1.35), upper_arm=0.27, forearm=0.25, palm=0.05,
    hip=(0.092, 0, 0.92), knee_z=0.51, girth=0.15)
BONES = (
    BUILD.bones()
    | chain("chest", ["cloak", "cloak_hem"], [(0, 0.13, 1.28), (0, 0.17, 1.04), (0, 0.2, 0.78)])
    | chain("head", ["ponytail", "ponytail_tip"], [(0, 0.14, 1.7), (0, 0.25, 1.53), (0, 0.3, 1.25)])
)
SOCKETS = BUILD.hand_sockets() | {
    "back": Socket("chest", place((0.02, 0.24, 1.22), yaw=-90) @ place((0, 0, 0), pitch=46)),
    "hip": Socket("hips", place((0.185, -0.1, 1.03), pitch=-128, yaw=-10)),
    "shoulder": Socket("chest", place((0.245, 0.0, 1.385))),
    "head": Socket("head", place((0, 0, 1.61))),
}
HEAD = rigid("head")


def _ponytail_skin(point: Vector) -> Weights:
    weights = blend({"head": 1.0}, "ponytail", ease(0.13, 0.2, point.y))
    return blend(weights, "ponytail_tip", ease(1.62, 1.44, point.z))


def _cloak_skin(point: Vector) -> Weights:
    weights = blend({"chest": 1.0}, "cloak", ease(1.32, 1.16, point.z))
    return blend(weights, "cloak_hem", ease(1.12, 0.92, point.z))


def _mantle_skin(point: Vector) -> Weights:
    arm = "upper_arm.L" if point.x > 0 else "upper_arm.R"
    return blend({"chest": 1.0}, arm, 0.6 * ease(0.12, 0.28, abs(point.x)))


def _add_face(mesh: Facets) -> None:
    mesh.add(stack([(1.465, 0.02, 0.018, -0.078), (1.495, 0.068, 0.066, -0.036),
                    (1.545, 0.1, 0.098, -0.01), (1.64, 0.108, 0.106, -0.002),
                    (1.7, 0.085, 0.09, 0)], 10), "skin", HEAD)
    features = (
        ([(0.018, 1.584), (0.03, 1.611), (0.06, 1.616), (0.082, 1.607), (0.066, 1.58)], "lash"),
        ([(0.022, 1.582), (0.032, 1.604), (0.058, 1.608), (0.072, 1.6), (0.062, 1.577)], "white"),
        (oval(0.044, 1.592, 0.0135, 0.0155), "iris"),
        (oval(0.044, 1.593, 0.007, 0.009, 4), "lash"),
        ([(0.018, 1.622), (0.02, 1.631), (0.06, 1.641), (0.08, 1.631), (0.06, 1.632)], "hair_dark"),
        ([(0, 1.511), (0, 1.523), (0.01, 1.525), (0.026, 1.522), (0.013, 1.512)], "lips"),
    )
    mesh.add_markings(features, 0.0007, HEAD)
    mesh.add(tube([(0, -0.104, 1.598, 0.004), (0, -0.11, 1.556, 0.016), (0, -0.103, 1.543, 0.009)],
                  4), "skin", HEAD)
    mesh.add_pair(tube([(0.098, 0, 1.56, 0.012), (0.118, 0.012, 1.59, 0.022),
                        (0.142, 0.04, 1.635, 0)], 4, 0.5, (0, 1, 0)), "skin", HEAD)
    mesh.add(lathe([(1.37, 0.052), (1.44, 0.042), (1.52, 0.046)], 6), "skin", BUILD.neck_skin)


def _add_hair(mesh: Facets) -> None:
    mesh.add(stack([(1.5, 0.06, 0.045, 0.05), (1.57, 0.106, 0.085, 0.04),
                    (1.65, 0.124, 0.118, 0.014), (1.71, 0.108, 0.118, 0.004),
                    (1.752, 0.055, 0.068, 0.012)], 10),
             lambda _band, side: "hair" if side % 3 else "hair_dark", HEAD)
    fringe = (
        ([(0.035, -0.06, 1.735, 0.03), (-0.02, -0.108, 1.7, 0.046), (-0.078, -0.1, 1.655, 0.034),
          (-0.115, -0.062, 1.59, 0)], "hair_light"),
        ([(0.02, -0.07, 1.735, 0.025), (0.066, -0.098, 1.69, 0.036), (0.1, -0.075, 1.645, 0.024),
          (0.113, -0.055, 1.6, 0)], "hair"),
    )
    for path, paint in fringe:
        mesh.add(tube(path, 4, 0.5), paint, HEAD)
    mesh.add_pair(tube([(0.104, -0.035, 1.66, 0.02), (0.113, -0.04, 1.56, 0.024),
                        (0.092, -0.06, 1.46, 0)], 4, 0.7), "hair", HEAD)
    mesh.add(tube([(0, 0.095, 1.69, 0.04), (0, 0.145, 1.725, 0.04)], 6), "metal", HEAD)
    mesh.add(tube([(0, 0.13, 1.715, 0.03), (0, 0.2, 1.735, 0.052), (0, 0.262, 1.66, 0.066),
                   (0.012, 0.275, 1.54, 0.062), (-0.016, 0.29, 1.42, 0.046),
                   (0.02, 0.35, 1.29, 0)], 6, 0.9),
             lambda _band, side: ("hair", "hair_light", "hair")[side % 3], _ponytail_skin)
    mesh.add_pair(tube([(0.015, 0.19, 1.72, 0.025), (0.045, 0.235, 1.62, 0.034),
                        (0.054, 0.25, 1.51, 0.028), (0.105, 0.28, 1.4, 0)], 4), "hair_dark",
                  _ponytail_skin)


def _add_torso(mesh: Facets) -> None:
    skin = BUILD.torso_skin
    mesh.add(stack([(0.86, 0.1, 0.07, 0), (0.96, 0.13, 0.09, 0.005), (1.07, 0.108, 0.082, 0),
                    (1.16, 0.124, 0.096, -0.006), (1.25, 0.146, 0.122, -0.02),
                    (1.34, 0.15, 0.09, 0), (1.4, 0.07, 0.055, 0)], 10),
             ["leggings", "jerkin"], skin)
    for z in (1.1, 1.145, 1.19):
        mesh.add_pair(mesh.patch([(0, z), (0, z + 0.012), (0.032, z + 0.03), (0.032, z + 0.018)]),
                      "trim", skin)
    skirt = stack([(0.79, 0.195, 0.15, 0.005), (0.815, 0.192, 0.146, 0.005),
                   (0.94, 0.166, 0.122, 0.005), (1.03, 0.125, 0.095, 0)], 12)
    mesh.add([skirt[2], ragged(skirt[0], 0.06), ragged(skirt[1], 0.06), *skirt[2:]],
             ["leggings", "trim", "skirt"], skin)
    mesh.add(stack([(0.99, 0.152, 0.118, 0), (1.045, 0.131, 0.102, 0)], 10), "strap", skin)
    mesh.add(ball((0, -0.113, 1.017), (0.036, 0.014, 0.036), 6, 2), "metal", skin)
    hips = rigid("hips")
    quiver = place((-0.205, 0.07, 0.8), pitch=24, roll=-4)
    mesh.add(transformed(lathe([(-0.2, 0.032), (-0.17, 0.044), (0.1, 0.05), (0.1, 0.056),
                                (0.135, 0.056)], 6), quiver), ["strap", "leather", "cuff"], hips)
    for x, y in ((-0.022, 0), (0.02, 0.016), (0.008, -0.024)):
        fletching = tube([(x, y, 0.13, 0.005), (x * 1.3, y * 1.3, 0.2, 0.02),
                          (x * 1.5, y * 1.5, 0.28, 0.012)], 3)
        mesh.add(transformed(fletching, quiver), "shirt", hips)


def _add_cloak(mesh: Facets) -> None:
    folds, chest = 8, rigid("chest")
    cloth = drape([(1.38, 0.16, 0.1, 0.01, 70), (1.26, 0.205, 0.125, 0.015, 72),
                   (1.08, 0.235, 0.14, 0.03, 72), (0.93, 0.265, 0.155, 0.04, 72),
                   (0.895, 0.272, 0.158, 0.043, 72)], folds, 0.16, 0.055)
    mesh.add(cloth, lambda band, side: (
        "lining" if side > folds else "trim" if band == 3 else "fold" if side % 2 else "cloak"),
        _cloak_skin)
    mantle = stack([(1.275, 0.262, 0.158, 0), (1.295, 0.258, 0.154, 0), (1.385, 0.205, 0.12, 0),
                    (1.43, 0.08, 0.07, 0)], 12)
    for ring in mantle[:2]:
        ring[6].z += 0.1
        ring[6].y += 0.03
    mesh.add([mantle[3], ragged(mantle[0], 0.035), ragged(mantle[1], 0.035), *mantle[2:]],
             ["lining", "trim", "cloak"], _mantle_skin)
    mesh.add(placed(torus(0.092, 0.036, 8, 4), (0, 0.012, 1.435), (16, 0, 0)), "hood", chest)
    mesh.add(tube([(0, 0.085, 1.49, 0.085), (0, 0.125, 1.45, 0.13), (0, 0.16, 1.36, 0.115),
                   (0, 0.178, 1.27, 0.055), (0, 0.185, 1.19, 0)], 6, 0.5),
             ["lining", "hood"], chest)
    mesh.add(ball((0, -0.125, 1.375), (0.032, 0.018, 0.032), 6, 2), "metal", chest)


def _add_limbs(mesh: Facets) -> None:
    frame = BUILD.arm_frame()
    arm = lathe([(-0.525, 0.032), (-0.5, 0.04), (-0.48, 0.039), (-0.35, 0.053), (-0.33, 0.058),
                 (-0.325, 0.04), (-0.27, 0.04), (-0.22, 0.044), (-0.2, 0.058), (-0.05, 0.06),
                 (0.03, 0.035)], 7)
    mesh.add_pair(transformed(arm, frame),
                  ["strap", "metal", "leather", "cuff", "strap", "skin", "skin", "shirt"],
                  BUILD.arm_skin)
    fist = stack([(-0.618, 0.022, 0.036, 0), (-0.59, 0.036, 0.048, 0), (-0.55, 0.034, 0.046, 0),
                  (-0.505, 0.024, 0.028, 0)], 6)
    mesh.add_pair(transformed(fist, frame), ["skin", "strap"], rigid("hand.L"))
    mesh.add_pair(transformed(spike((-0.01, -0.03, -0.535), (-0.028, -0.062, -0.595), 0.02), frame),
                  "skin", rigid("hand.L"))

    x = BUILD.hip[0]
    leg = stack([(0.07, 0.046, 0.056, 0.005), (0.17, 0.044, 0.05, 0.005),
                 (0.33, 0.062, 0.07, 0.012), (0.385, 0.06, 0.066, 0.008), (0.38, 0.072, 0.078, 0),
                 (0.46, 0.078, 0.086, 0), (0.455, 0.052, 0.058, 0), (0.51, 0.056, 0.062, -0.006),
                 (0.58, 0.062, 0.068, 0), (0.76, 0.08, 0.086, 0), (0.91, 0.05, 0.06, 0)], 7)
    mesh.add_pair(placed(leg, (x, 0, 0)),
                  ["leather"] * 3 + ["strap", "cuff", "strap", "leggings"], BUILD.leg_skin)
    boot = stack([(0, 0.058, 0.135, -0.055), (0.022, 0.06, 0.138, -0.055),
                  (0.06, 0.054, 0.122, -0.048), (0.125, 0.044, 0.058, 0)], 8)
    mesh.add_pair(placed(boot, (x, 0, 0)), ["strap", "leather"], rigid("foot.L"))


def tempest() -> Figure:
    mesh = Facets()
    for add_part in (_add_face, _add_hair, _add_torso, _add_cloak, _add_limbs):
        add_part(mesh)
    return Figure(mesh, "tempest_ranger", 4000, BONES, SOCKETS, MOVES,
                  partial(BipedPose, BUILD, BONES))
