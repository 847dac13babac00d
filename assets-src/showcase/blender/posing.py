"""Poses the ranger: angles for the upper body, inverse kinematics for the legs."""

import math
from dataclasses import dataclass

from mathutils import Euler, Matrix, Quaternion, Vector

from ranger_rig import ARM_SPREAD_DEGREES, BALL_Y, BONES, HEEL_Y, SIDE_SIGNS, TOE_TIP_Y


def rotation(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Quaternion:
    """Positive degrees tip an upright bone forwards, tip it left and turn it left."""
    return Euler([math.radians(angle) for angle in (pitch, roll, yaw)]).to_quaternion()


@dataclass(frozen=True)
class Footing:
    """Offsets from the rest pose. Positive pitch lifts the heel, negative the toes."""

    forward: float = 0.0
    outward: float = 0.0
    lift: float = 0.0
    pitch: float = 0.0
    splay: float = 0.0


class Pose:
    """Each rotation is relative to the bone's parent, in the axes of the rest pose."""

    def __init__(self, hips_offset: Vector) -> None:
        self.hips_offset = hips_offset
        self.rotations = {name: Quaternion() for name in BONES}

    def turn(self, bone: str, pitch: float = 0, roll: float = 0, yaw: float = 0) -> None:
        self.rotations[bone] = rotation(pitch, roll, yaw)

    def swing_arm(
        self, side: str, swing: float, spread: float, elbow: float, wrist: float, shrug: float
    ) -> None:
        sign = SIDE_SIGNS[side]
        to_hanging = rotation(roll=sign * ARM_SPREAD_DEGREES)
        self.turn(f"shoulder.{side}", roll=-sign * shrug, yaw=-sign * swing * 0.12)
        self.rotations[f"upper_arm.{side}"] = (
            rotation(pitch=-swing) @ rotation(roll=-sign * spread, yaw=-sign * 8) @ to_hanging
        )
        for bone, bend in (("forearm", elbow), ("hand", wrist)):
            self.rotations[f"{bone}.{side}"] = (
                to_hanging.inverted() @ rotation(pitch=-bend) @ to_hanging
            )

    def place_foot(self, side: str, footing: Footing) -> None:
        """Call after turning the hips, which the leg hangs from."""
        names = [f"{bone}.{side}" for bone in ("thigh", "shin", "foot", "toe")]
        rest_hip, rest_knee, rest_ankle, _ = (BONES[name].head for name in names)
        pelvis = BONES["hips"].head
        hip = pelvis + self.hips_offset + self.rotations["hips"] @ (rest_hip - pelvis)
        heading = rotation(yaw=SIDE_SIGNS[side] * footing.splay)
        ankle = _ankle_position(side, footing, heading)
        hinge = heading @ Vector((1, 0, 0))
        rest_thigh, rest_shin = rest_knee - rest_hip, rest_ankle - rest_knee
        knee = _knee_position(hip, ankle, hinge, rest_thigh.length, rest_shin.length)

        chain = [
            self.rotations["hips"],
            _aim(rest_thigh, knee - hip, hinge),
            _aim(rest_shin, ankle - knee, hinge),
            heading @ rotation(pitch=footing.pitch),
            heading @ rotation(pitch=_toe_pitch(footing)),
        ]
        for name, parent, child in zip(names, chain, chain[1:]):
            self.rotations[name] = parent.inverted() @ child


def _ankle_position(side: str, footing: Footing, heading: Quaternion) -> Vector:
    """Rocks the foot on its ball or its heel, whichever stays on the ground."""
    ankle = BONES[f"foot.{side}"].head
    pivot = BONES[f"toe.{side}"].head if footing.pitch > 0 else Vector((ankle.x, HEEL_Y, 0))
    rocking = pivot + rotation(pitch=footing.pitch) @ (ankle - pivot) - ankle
    offset = Vector((SIDE_SIGNS[side] * footing.outward, -footing.forward, footing.lift))
    return ankle + heading @ rocking + offset


def _toe_pitch(footing: Footing) -> float:
    """The toes line up with the foot only as far as the ground leaves room."""
    room = min(0.6 * footing.lift / (BALL_Y - TOE_TIP_Y), 1.0)
    return min(footing.pitch, math.degrees(room))


def _knee_position(hip: Vector, ankle: Vector, hinge: Vector, thigh: float, shin: float) -> Vector:
    reach = (ankle - hip).length
    if reach > thigh + shin:
        raise ValueError(f"the foot is {reach - thigh - shin:.3f} m out of the leg's reach")
    down = (ankle - hip) / reach
    along = (thigh ** 2 - shin ** 2 + reach ** 2) / (2 * reach)
    return hip + down * along + down.cross(hinge).normalized() * math.sqrt(thigh ** 2 - along ** 2)


def _aim(rest_direction: Vector, direction: Vector, hinge: Vector) -> Quaternion:
    def frame(along: Vector, across: Vector) -> Matrix:
        normal = across.cross(along).normalized()
        return Matrix((along.cross(normal).normalized(), along.normalized(), normal)).transposed()

    rest_frame = frame(rest_direction, Vector((1, 0, 0)))
    return (frame(direction, hinge) @ rest_frame.transposed()).to_quaternion()
