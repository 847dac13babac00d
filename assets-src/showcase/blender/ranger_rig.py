"""The ranger's skeleton in its rest pose. The ranger's left is +X."""

import math

from mathutils import Matrix, Vector

from rigging import Bone, chain

SIDE_SIGNS = {"L": 1, "R": -1}
ARM_SPREAD_DEGREES = 30
LEG_X = 0.088
HEEL_Y = 0.075
BALL_Y = -0.095
TOE_TIP_Y = -0.19

# Arms are modelled hanging down -Z from the origin; this puts one on the left shoulder.
LEFT_ARM_FRAME = (
    Matrix.Translation((0.175, 0, 1.235))
    @ Matrix.Rotation(math.radians(-ARM_SPREAD_DEGREES), 4, "Y")
)
ELBOW_Z = -0.235
WRIST_Z = -0.45


def _limbs(side: str) -> dict[str, Bone]:
    reflect = Matrix.Diagonal((SIDE_SIGNS[side], 1, 1))
    arm = [Vector((0.04, 0, 1.25))]
    arm += [LEFT_ARM_FRAME @ Vector((0, 0, z)) for z in (0, ELBOW_Z, WRIST_Z, WRIST_Z - 0.11)]
    leg = [
        Vector((LEG_X, y, z))
        for y, z in ((0, 0.82), (-0.015, 0.46), (0, 0.10), (BALL_Y, 0.02), (TOE_TIP_Y, 0.02))
    ]
    arm_names = [f"{name}.{side}" for name in ("shoulder", "upper_arm", "forearm", "hand")]
    leg_names = [f"{name}.{side}" for name in ("thigh", "shin", "foot", "toe")]
    return {
        **chain("chest", arm_names, [reflect @ point for point in arm]),
        **chain("hips", leg_names, [reflect @ point for point in leg]),
    }


BONES = {
    **chain(
        None,
        ["hips", "spine", "chest", "neck", "head"],
        [Vector((0, 0, z)) for z in (0.86, 0.97, 1.11, 1.29, 1.36, 1.64)],
    ),
    **chain("head", ["feather"], [Vector((0.115, 0, 1.61)), Vector((0.15, 0.17, 1.75))]),
    **chain("chest", ["quiver"], [Vector((-0.08, 0.19, 1.24)), Vector((0.09, 0.19, 0.9))]),
    **_limbs("L"),
    **_limbs("R"),
}
