"""The birds' skeleton, skin weights and posing."""

from dataclasses import dataclass
from typing import NamedTuple, Sequence

from mathutils import Vector

from cast_clips import Stance
from curves import ease
from mesh_builder import Weights
from ranger_rig import SIDE_SIGNS
from ranger_skin import blend
from rigging import Bone, BonePose, chain, rotation
from shapes import Point

BODY_Z = 0.25
WING_Z = 0.285
SOLE_Z = 0.035
LEG_X, LEG_Y = 0.045, 0.05
SECONDARIES = 5
FOLDED_DEGREES = 84
WING_BONES = {"wing": "wing", "fore": "forewing", "tip": "wing_tip"}


class Quill(NamedTuple):
    """A flight feather of the left wing, turned outward from straight back."""

    root: Point
    degrees: float
    length: float
    width: float


@dataclass(frozen=True)
class Frame:
    """`wing` has the distances out to the shoulder, elbow, wrist and knuckles, and `primaries`
    each one's angle and length."""

    wing: tuple[float, float, float, float]
    chord: float
    primaries: Sequence[tuple[float, float]]
    head: Point

    def quills(self) -> list[Quill]:
        shoulder, _, wrist, knuckles = self.wing
        inner = [index / (SECONDARIES - 1) for index in range(SECONDARIES)]
        outer = [index / (len(self.primaries) - 1) for index in range(len(self.primaries))]
        return [
            *(Quill((shoulder + 0.035 + (wrist - shoulder - 0.06) * along, -0.03 - 0.03 * along,
                     WING_Z), 14 * along - 2, self.chord * (0.85 + 0.12 * along),
                    0.2 * (wrist - shoulder)) for along in inner),
            *(Quill((wrist + 0.01 + (knuckles - wrist) * 0.65 * along, -0.06 - 0.035 * along,
                     WING_Z), degrees, length, 0.18 * self.chord)
              for along, (degrees, length) in zip(outer, self.primaries)),
        ]

    def bones(self) -> dict[str, Bone]:
        _, y, z = self.head
        bones = chain(None, ["body", "neck", "head"],
                      [(0, 0, BODY_Z), (0, -0.11, 0.265), (0, y + 0.03, z), (0, y - 0.06, z)])
        bones |= chain("head", ["beak"], [(0, y - 0.03, z - 0.02), (0, y - 0.1, z - 0.03)])
        bones |= chain("body", ["tail"], [(0, 0.15, BODY_Z), (0, 0.4, BODY_Z)])
        for side, sign in SIDE_SIGNS.items():
            bones |= chain("body", [f"{name}.{side}" for name in WING_BONES.values()],
                           [(sign * x, -0.075, WING_Z) for x in self.wing])
            bones |= chain("body", [f"leg.{side}", f"foot.{side}"],
                           [(sign * LEG_X, y, z) for y, z in
                            ((LEG_Y, 0.21), (LEG_Y, SOLE_Z + 0.015), (-0.02, SOLE_Z))])
            for index, ((x, y, z), _, length, _) in enumerate(self.quills()):
                carrier = list(WING_BONES.values())[sum(x > joint for joint in self.wing[1:3])]
                bones |= chain(f"{carrier}.{side}", [f"feather{index}.{side}"],
                               [(sign * x, y, z), (sign * x, y + length, z)])
        return bones

    def body_skin(self, point: Vector) -> Weights:
        weights = blend({"body": 1.0}, "neck", ease(-0.08, -0.15, point.y))
        weights = blend(weights, "head", ease(self.head[1] + 0.09, self.head[1] + 0.03, point.y))
        return blend(weights, "tail", ease(0.12, 0.22, point.y))

    def wing_skin(self, point: Vector) -> Weights:
        weights = {"wing.L": 1.0}
        for name, x in zip(("forewing.L", "wing_tip.L"), self.wing[1:]):
            weights = blend(weights, name, ease(x - 0.06, x + 0.06, point.x))
        return weights


def bird_pose(frame: Frame, bones: dict[str, Bone], now: Stance, _before: Stance) -> BonePose:
    left, ahead, up = now["shift"]
    pose = BonePose(bones, Vector((left, -ahead, up)))
    pose.turn("body", *now["body"])
    pose.turn("tail", *now["tail"])
    pose.turn("beak", pitch=now["beak"][0])
    body = pose.rotations["body"]
    look = body.inverted() @ rotation(*now["gaze"])
    pose.rotations["neck"] = rotation().slerp(look, 0.4)
    pose.rotations["head"] = pose.rotations["neck"].inverted() @ look
    swing, toes = now["legs"]
    for side, sign in SIDE_SIGNS.items():
        for part, bone in WING_BONES.items():
            rise, sweep, droop = now[part]
            if part == "wing":
                rise, sweep = rise + sign * now["uneven"][0], sweep + sign * now["uneven"][1]
            pose.rotations[f"{bone}.{side}"] = (
                rotation(roll=-sign * rise) @ rotation(pitch=-droop, yaw=sign * sweep))
        for index, quill in enumerate(frame.quills()):
            closing = (FOLDED_DEGREES - quill.degrees) * now["fold"][0]
            pose.turn(f"feather{index}.{side}", yaw=-sign * closing)
        pose.turn(f"leg.{side}", pitch=-swing)
        level = (swing - now["body"][0]) * now["perched"][0]
        pose.turn(f"foot.{side}", pitch=level - toes)
    feet = pose.carrier("foot.L")[1]
    pose.root_offset -= Vector((0, feet.y, feet.z - 0.015)) * now["perched"][0]
    return pose
