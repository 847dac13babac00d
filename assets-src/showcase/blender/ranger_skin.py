"""Skin weights as functions of rest position. Limb skins describe the left side."""

from mathutils import Vector

from curves import ease
from mesh_builder import Skin, Weights
from ranger_rig import BALL_Y, ELBOW_Z, LEFT_ARM_FRAME, WRIST_Z


def blend(weights: Weights, bone: str, share: float) -> Weights:
    blended = {name: weight * (1 - share) for name, weight in weights.items()}
    blended[bone] = blended.get(bone, 0.0) + share
    return {name: weight for name, weight in blended.items() if weight > 0}


def rigid(bone: str) -> Skin:
    return lambda _point: {bone: 1.0}


def on_right(left_skin: Skin) -> Skin:
    def right_skin(point: Vector) -> Weights:
        weights = left_skin(Vector((-point.x, point.y, point.z)))
        return {bone.replace(".L", ".R"): weight for bone, weight in weights.items()}

    return right_skin


def torso(point: Vector) -> Weights:
    weights = blend({"hips": 1.0}, "spine", ease(0.93, 1.04, point.z))
    weights = blend(weights, "chest", ease(1.02, 1.18, point.z))
    # The skirt follows the thighs, or they would come through it in the run.
    leg_share = 0.9 * ease(0.93, 0.72, point.z)
    left_share = leg_share * ease(-0.06, 0.06, point.x)
    weights = blend(weights, "thigh.R", (leg_share - left_share) / (1 - left_share))
    return blend(weights, "thigh.L", left_share)


def neck(point: Vector) -> Weights:
    weights = blend({"chest": 1.0}, "neck", ease(1.26, 1.32, point.z))
    return blend(weights, "head", ease(1.32, 1.40, point.z))


def cape(point: Vector) -> Weights:
    side = "L" if point.x > 0 else "R"
    weights = blend({"chest": 1.0}, f"shoulder.{side}", ease(0.06, 0.2, abs(point.x)))
    return blend(weights, f"upper_arm.{side}", 0.9 * ease(0.1, 0.25, abs(point.x)))


def arm(point: Vector) -> Weights:
    along = (LEFT_ARM_FRAME.inverted() @ point).z
    weights = blend({"shoulder.L": 1.0}, "upper_arm.L", ease(0.06, -0.05, along))
    weights = blend(weights, "forearm.L", ease(ELBOW_Z + 0.05, ELBOW_Z - 0.05, along))
    return blend(weights, "hand.L", ease(WRIST_Z + 0.02, WRIST_Z - 0.03, along))


def leg(point: Vector) -> Weights:
    weights = blend({"hips": 1.0}, "thigh.L", ease(0.9, 0.76, point.z))
    weights = blend(weights, "shin.L", ease(0.53, 0.40, point.z))
    weights = blend(weights, "foot.L", ease(0.18, 0.08, point.z))
    # Any foot weight ahead of the ball would push the sole into the ground as the heel lifts.
    toe_share = ease(BALL_Y + 0.04, BALL_Y, point.y) * ease(0.14, 0.08, point.z)
    return blend(weights, "toe.L", toe_share)
