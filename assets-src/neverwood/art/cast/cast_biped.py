"""The skeleton, skin weights and sockets that Tempest and the orc share. Their left is +X."""

import math
from dataclasses import dataclass

from mathutils import Matrix, Vector

from cast_figure import Socket
from curves import ease
from mesh_builder import Weights
from ranger_rig import SIDE_SIGNS
from ranger_skin import blend
from rigging import Bone, chain, rotation
from shapes import Point

ARM_SPREAD_DEGREES = 40
ANKLE_Z = 0.1


def place(position: Point, pitch: float = 0, roll: float = 0, yaw: float = 0) -> Matrix:
    return Matrix.Translation(position) @ rotation(pitch, roll, yaw).to_matrix().to_4x4()


@dataclass(frozen=True)
class Build:
    """`spine` holds the joints from hips to head, then the crown. The limbs are the left ones."""

    spine: tuple[Point, Point, Point, Point, Point, Point]
    shoulder: Point
    upper_arm: float
    forearm: float
    palm: float
    hip: Point
    knee_z: float
    girth: float

    def arm_frame(self, sign: int = 1) -> Matrix:
        """Arms are modelled hanging down -Z from the origin; this puts one on its shoulder."""
        x, y, z = self.shoulder
        return place((sign * x, y, z), roll=-sign * ARM_SPREAD_DEGREES)

    def bones(self) -> dict[str, Bone]:
        bones = chain(None, ["hips", "spine", "chest", "neck", "head"], list(self.spine))
        wrist = self.upper_arm + self.forearm
        for side, sign in SIDE_SIGNS.items():
            arm = [self.arm_frame(sign) @ Vector((0, 0, -drop))
                   for drop in (0, self.upper_arm, wrist, wrist + 2 * self.palm)]
            leg = [(sign * self.hip[0], y, z)
                   for y, z in ((0, self.hip[2]), (0, self.knee_z), (0, ANKLE_Z), (-0.15, 0.02))]
            bones |= chain("chest", [f"{n}.{side}" for n in ("upper_arm", "forearm", "hand")], arm)
            bones |= chain("hips", [f"{n}.{side}" for n in ("thigh", "shin", "foot")], leg)
        return bones

    def hand_sockets(self) -> dict[str, Socket]:
        """Gear stands along +Z with its edge to the front. A hanging fist points it ahead."""
        grip = place((0, 0, -self.upper_arm - self.forearm - self.palm), pitch=90)
        return {"hand_left": Socket("hand.L", self.arm_frame(1) @ grip),
                "hand_right": Socket("hand.R", self.arm_frame(-1) @ grip)}

    def torso_skin(self, point: Vector) -> Weights:
        hips, spine, chest = (joint[2] for joint in self.spine[:3])
        weights = blend({"hips": 1.0}, "spine", ease(hips + 0.04, spine + 0.08, point.z))
        weights = blend(weights, "chest", ease(spine + 0.04, chest + 0.08, point.z))
        # Skirts follow the thighs, which would otherwise come through them.
        legs = 0.9 * ease(hips + 0.04, hips - 0.18, point.z)
        left = legs * ease(-0.08, 0.08, point.x)
        return blend(blend(weights, "thigh.R", (legs - left) / (1 - left)), "thigh.L", left)

    def neck_skin(self, point: Vector) -> Weights:
        neck, head = self.spine[3][2], self.spine[4][2]
        weights = blend({"chest": 1.0}, "neck", ease(neck - 0.04, neck + 0.03, point.z))
        return blend(weights, "head", ease(neck + 0.02, head + 0.03, point.z))

    def arm_skin(self, point: Vector) -> Weights:
        drop = -(self.arm_frame().inverted() @ point).z
        share = ease(self.upper_arm - 0.05, self.upper_arm + 0.05, drop)
        return blend({"upper_arm.L": 1.0}, "forearm.L", share)

    def leg_skin(self, point: Vector) -> Weights:
        hip = self.hip[2]
        weights = blend({"hips": 1.0}, "thigh.L", ease(hip + 0.08, hip - 0.08, point.z))
        weights = blend(weights, "shin.L", ease(self.knee_z + 0.06, self.knee_z - 0.06, point.z))
        return blend(weights, "foot.L", ease(ANKLE_Z + 0.09, ANKLE_Z, point.z))


def reach_direction(sign: int, swing: float, spread: float) -> Vector:
    """Degrees forward from hanging, and out from the body."""
    swing, spread = math.radians(swing), math.radians(spread)
    return Vector((sign * math.sin(spread), -math.cos(spread) * math.sin(swing),
                   -math.cos(spread) * math.cos(swing)))
