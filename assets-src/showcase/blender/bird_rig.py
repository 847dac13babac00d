"""The falcon's skeleton, skin weights and takes."""

from mathutils import Vector

from curves import ease, wave
from mesh_builder import Weights
from ranger_rig import SIDE_SIGNS
from ranger_skin import blend
from rigging import Bone, BonePose, chain
from takes import Clip

WING_BONES = ("wing", "forewing", "wing_tip")
WING_JOINT_XS = (0.04, 0.19, 0.33, 0.5)


def _wing(side: str) -> dict[str, Bone]:
    return chain("body", [f"{name}.{side}" for name in WING_BONES],
                 [Vector((SIDE_SIGNS[side] * x, -0.04, 0.022)) for x in WING_JOINT_XS])


BONES = {
    **chain(None, ["body", "head"], [Vector((0, y, 0)) for y in (0, -0.11, -0.2)]),
    **chain("body", ["tail"], [Vector((0, y, 0)) for y in (0.11, 0.3)]),
    **_wing("L"),
    **_wing("R"),
}


def body_skin(point: Vector) -> Weights:
    weights = blend({"body": 1.0}, "head", ease(-0.08, -0.14, point.y))
    return blend(weights, "tail", ease(0.08, 0.14, point.y))


def wing_skin(point: Vector) -> Weights:
    weights = {"body": 1.0}
    for name, x in zip(WING_BONES, WING_JOINT_XS):
        weights = blend(weights, f"{name}.L", ease(x - 0.04, x + 0.04, point.x))
    return weights


def _flap(phase: float) -> BonePose:
    """The wings are highest at 0. Each joint lags the one before, and they fold on the way up."""
    pose = BonePose(BONES, Vector((0, 0, 0.014 * wave(phase, 0.55))))
    pose.turn("body", pitch=3 * wave(phase, 0.1))
    pose.turn("head", pitch=-4 * wave(phase, 0.1))
    pose.turn("tail", pitch=8 * wave(phase, 0.3))
    fold = 0.5 + 0.5 * wave(phase, 0.75)
    for side, sign in SIDE_SIGNS.items():
        pose.turn(f"wing.{side}", pitch=7 * wave(phase, 0.25), roll=-sign * (8 + 38 * wave(phase)),
                  yaw=-sign * 8 * fold)
        pose.turn(f"forewing.{side}", roll=-sign * (18 * wave(phase, 0.15) - 6),
                  yaw=sign * 20 * fold)
        pose.turn(f"wing_tip.{side}", roll=-sign * 16 * wave(phase, 0.25), yaw=sign * 10 * fold)
    return pose


def _glide(phase: float) -> BonePose:
    pose = BonePose(BONES, Vector((0, 0, 0.005 * wave(phase, 0.2))))
    pose.turn("body", roll=3 * wave(phase))
    pose.turn("head", pitch=4, roll=-3 * wave(phase), yaw=12 * wave(phase, 0.3))
    pose.turn("tail", pitch=2 * wave(phase, 0, 2), roll=-8 * wave(phase, 0.12))
    for side, sign in SIDE_SIGNS.items():
        pose.turn(f"wing.{side}", roll=-sign * (9 + 2 * wave(phase, 0, 2)))
        pose.turn(f"forewing.{side}", roll=sign * (9 - 2 * wave(phase, 0.08, 2)))
        pose.turn(f"wing_tip.{side}", roll=-sign * (5 + 2 * wave(phase, 0.1, 5)))
    return pose


CLIPS = (Clip("flap", 14, _flap), Clip("glide", 60, _glide))
