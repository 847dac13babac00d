"""Poses the ranger: each limb by its angles, or by inverse kinematics."""

import math
from dataclasses import dataclass

from mathutils import Matrix, Quaternion, Vector

from ranger_rig import ARM_SPREAD_DEGREES, BALL_Y, BONES, HEEL_Y, SIDE_SIGNS, TOE_TIP_Y
from rigging import BonePose, rotation


@dataclass(frozen=True)
class Footing:
    """Offsets from the rest pose. Positive pitch lifts the heel, negative the toes."""

    forward: float = 0.0
    outward: float = 0.0
    lift: float = 0.0
    pitch: float = 0.0
    splay: float = 0.0


class Pose(BonePose):
    def __init__(self, hips_offset: Vector) -> None:
        super().__init__(BONES, hips_offset)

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

    def grip(self, side: str, wrist: Vector, shrug: float, curl: float) -> None:
        """Call after turning the torso. `wrist` is where the left one would be."""
        sign = SIDE_SIGNS[side]
        self.turn(f"shoulder.{side}", roll=-sign * shrug)
        self.turn(f"hand.{side}", roll=sign * curl)
        names = [f"upper_arm.{side}", f"forearm.{side}"]
        upper, lower = (BONES[name].tail - BONES[name].head for name in names)
        parent, shoulder = self.carrier(names[0])
        target = Vector((sign * wrist.x, wrist.y, wrist.z))
        hinge = (target - shoulder).cross(Vector((sign, 0.1, -0.6)))
        elbow = _middle_joint(shoulder, target, -hinge, upper.length, lower.length)
        self._turn_chain(names, [parent, _aim(upper, elbow - shoulder, hinge),
                                 _aim(lower, target - elbow, hinge)])

    def swing_leg(self, side: str, swing: float, spread: float, knee: float, ankle: float) -> None:
        self.turn(f"thigh.{side}", pitch=-swing, roll=-SIDE_SIGNS[side] * spread)
        self.turn(f"shin.{side}", pitch=knee)
        self.turn(f"foot.{side}", pitch=ankle)

    def place_foot(self, side: str, footing: Footing) -> None:
        """Call after turning the hips, which the leg hangs from."""
        names = [f"{bone}.{side}" for bone in ("thigh", "shin", "foot", "toe")]
        rest_hip, rest_knee, rest_ankle, _ = (BONES[name].head for name in names)
        pelvis, hip = self.carrier(names[0])
        heading = rotation(yaw=SIDE_SIGNS[side] * footing.splay)
        ankle = _ankle_position(side, footing, heading)
        hinge = heading @ Vector((1, 0, 0))
        rest_thigh, rest_shin = rest_knee - rest_hip, rest_ankle - rest_knee
        knee = _middle_joint(hip, ankle, hinge, rest_thigh.length, rest_shin.length)

        self._turn_chain(names, [
            pelvis,
            _aim(rest_thigh, knee - hip, hinge),
            _aim(rest_shin, ankle - knee, hinge),
            heading @ rotation(pitch=footing.pitch),
            heading @ rotation(pitch=_toe_pitch(footing)),
        ])

    def _turn_chain(self, names: list[str], chain: list[Quaternion]) -> None:
        """`chain` is in the model's axes, and starts with the first bone's parent."""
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


def _middle_joint(root: Vector, end: Vector, hinge: Vector, upper: float, lower: float) -> Vector:
    reach = (end - root).length
    if reach > upper + lower:
        raise ValueError(f"{end} is {reach - upper - lower:.3f} m out of the limb's reach")
    down = (end - root) / reach
    along = (upper ** 2 - lower ** 2 + reach ** 2) / (2 * reach)
    return root + down * along + down.cross(hinge).normalized() * math.sqrt(upper ** 2 - along ** 2)


def _aim(rest_direction: Vector, direction: Vector, hinge: Vector) -> Quaternion:
    def frame(along: Vector, across: Vector) -> Matrix:
        normal = across.cross(along).normalized()
        return Matrix((along.cross(normal).normalized(), along.normalized(), normal)).transposed()

    rest_frame = frame(rest_direction, Vector((1, 0, 0)))
    return (frame(direction, hinge) @ rest_frame.transposed()).to_quaternion()
