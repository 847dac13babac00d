"""Turns a person's stance into bone rotations, with inverse kinematics for the limbs.

Angles are degrees. Arms, feet and gaze are given in the model's axes, however the torso turns.

    shift               the hips' offset: left, ahead, up
    hips, torso, gaze   pitch, roll and yaw
    left, right         an arm's swing, spread and share of its length; then the elevation of what
                        it holds, its heading outward, and the turn of its edge inward
    elbows              how far the left and right are lifted
    two_hands           1 puts the left hand on the right one's hilt
    left_foot, ...      outward, ahead, up; then pitch, and splay
    tumble              pitch, roll and yaw of the finished pose
    settle              1 rests the lowest part on the ground
    wind                how far cloth and hair fly back
    jaw                 how far it is open
"""

import math

from mathutils import Matrix, Quaternion, Vector

from cast_biped import ANKLE_Z, ARM_SPREAD_DEGREES, Build, reach_direction
from cast_clips import Stance
from ranger_rig import SIDE_SIGNS
from rigging import Bone, BonePose, rotation

SIDE_NAMES = {"L": "left", "R": "right"}
HILT_SPACING = 0.15


def _basis(along: Vector, hinge: Vector) -> Matrix:
    along, hinge = along.normalized(), hinge.normalized()
    return Matrix((hinge, along, hinge.cross(along))).transposed()


class BipedPose(BonePose):
    def __init__(self, build: Build, bones: dict[str, Bone], now: Stance, before: Stance) -> None:
        left, ahead, up = now["shift"]
        super().__init__(bones, Vector((left, -ahead, up)))
        self._build = build
        self.turn("hips", *now["hips"])
        for bone in ("spine", "chest"):
            self.turn(bone, *(angle / 2 for angle in now["torso"]))
        gaze = rotation(*now["gaze"])
        self._face("neck", self.carrier("neck")[0].slerp(gaze, 0.5))
        self._face("head", gaze)
        for side in ("R", "L"):
            self._pose_arm(side, now)
            self._pose_leg(side, now)
        if "jaw" in bones:
            self.turn("jaw", pitch=now["jaw"][0])
        if "cloak" in bones:
            self._trail(now, before)
        self._tumble(now)

    def _face(self, bone: str, turn: Quaternion) -> None:
        self.rotations[bone] = self.carrier(bone)[0].inverted() @ turn

    def _bend(self, names: list[str], target: Vector, pole: Vector, rest_pole: Vector) -> None:
        """Reaches as near to the target as two bones can, with their joint toward the pole."""
        upper, lower = (self._bones[name].tail - self._bones[name].head for name in names)
        span = target - self.carrier(names[0])[1]
        reach = min(span.length, 0.995 * (upper.length + lower.length))
        along = span.normalized()
        hinge = along.cross(pole).normalized()
        run = (upper.length_squared - lower.length_squared + reach ** 2) / (2 * reach)
        joint = along * run + hinge.cross(along) * math.sqrt(upper.length_squared - run ** 2)
        for name, rest, aim in zip(names, (upper, lower), (joint, along * reach - joint)):
            turn = _basis(aim, hinge) @ _basis(rest, rest.cross(rest_pole)).transposed()
            self._face(name, turn.to_quaternion())

    def _pose_arm(self, side: str, stance: Stance) -> None:
        sign = SIDE_SIGNS[side]
        swing, spread, reach, elevation, heading, edge = stance[SIDE_NAMES[side]]
        shoulder = self.carrier(f"upper_arm.{side}")[1]
        length = self._build.upper_arm + self._build.forearm
        wrist = shoulder + reach_direction(sign, swing, spread) * reach * length
        fist = (rotation(yaw=sign * heading) @ rotation(pitch=-elevation)
                @ rotation(roll=sign * edge))
        if side == "L":
            carried, right_wrist = self.carrier("hand.R")
            hilt = carried @ self.rotations["hand.R"] @ rotation(roll=ARM_SPREAD_DEGREES)
            share = min(max(stance["two_hands"][0], 0.0), 1.0)
            wrist = wrist.lerp(right_wrist + hilt @ Vector((0, HILT_SPACING, 0)), share)
            fist = fist.slerp(hilt, share)
        # Carrying the pole along from a common pose keeps the elbow from flipping.
        aim = (wrist - shoulder).normalized()
        pole = (reach_direction(sign, 65, 20).rotation_difference(aim)
                @ Vector((sign * 0.4, 0.45, -0.8)))
        pole.rotate(Quaternion(aim, math.radians(sign * stance["elbows"][side == "R"])))
        self._bend([f"upper_arm.{side}", f"forearm.{side}"], wrist, pole, Vector((0, 1, 0)))
        self._face(f"hand.{side}", fist @ rotation(roll=sign * ARM_SPREAD_DEGREES))
        if f"pauldron.{side}" in self._bones:
            # Armour that followed the arm all the way would sink into the neck.
            rest = reach_direction(sign, 0, ARM_SPREAD_DEGREES)
            raised = rest.rotation_difference(self.rotations[f"upper_arm.{side}"] @ rest)
            self.rotations[f"pauldron.{side}"] = Quaternion().slerp(raised, 0.3)

    def _pose_leg(self, side: str, stance: Stance) -> None:
        sign = SIDE_SIGNS[side]
        outward, ahead, up, pitch, splay = stance[f"{SIDE_NAMES[side]}_foot"]
        turn = rotation(pitch=pitch, yaw=sign * splay)
        # The foot rocks on its toes or its heel.
        pivot = Vector((0, -0.16 if pitch > 0 else 0.06, 0))
        rocked = rotation(yaw=sign * splay) @ pivot + turn @ (Vector((0, 0, ANKLE_Z)) - pivot)
        ankle = Vector((sign * (self._build.hip[0] + outward), -ahead, up)) + rocked
        aim = ankle - self.carrier(f"thigh.{side}")[1]
        pole = aim.cross(rotation(yaw=sign * splay) @ Vector((1, 0, 0)))
        self._bend([f"thigh.{side}", f"shin.{side}"], ankle, pole, Vector((0, -1, 0)))
        self._face(f"foot.{side}", turn)

    def _trail(self, now: Stance, before: Stance) -> None:
        """The cloak and the ponytail hang, fly in the wind, and swing out behind a turn."""
        turned = sum(now[part][2] - before[part][2] for part in ("hips", "torso"))
        swing = 35 * math.tanh(turned / 50)
        lean = now["hips"][0] + now["torso"][0]
        wind, late_wind = now["wind"][0], before["wind"][0]
        lift = max(wind - lean, -0.3 * lean) + 0.4 * abs(swing)
        self.turn("cloak", pitch=0.35 * lift, roll=0.6 * swing)
        self.turn("cloak_hem", pitch=0.7 * lift + 1.2 * (late_wind - wind), roll=0.5 * swing)
        self.turn("ponytail", pitch=0.6 * wind + 0.3 * max(lean, 0) - 0.7 * now["gaze"][0],
                  roll=0.8 * swing)
        self.turn("ponytail_tip", pitch=0.3 * wind + 1.4 * (late_wind - wind), roll=0.8 * swing)

    def _tumble(self, stance: Stance) -> None:
        turn = rotation(*stance["tumble"])
        hips, waist = self.carrier("hips")[1], self.carrier("chest")[1]
        self.rotations["hips"] = turn @ self.rotations["hips"]
        self.root_offset += waist + turn @ (hips - waist) - hips
        girth = self._build.girth
        radii = {"hips": girth, "chest": girth, "neck": girth, "head": 0.17, "shin.L": 0.07,
                 "shin.R": 0.07, "foot.L": ANKLE_Z, "foot.R": ANKLE_Z}
        lowest = min(self.carrier(bone)[1].z - radius for bone, radius in radii.items())
        self.root_offset.z -= lowest * stance["settle"][0]
