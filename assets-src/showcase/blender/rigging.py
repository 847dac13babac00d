"""Skeletons and their poses. A model's left is +X."""

import math
from typing import NamedTuple, Optional

import bpy
from mathutils import Euler, Quaternion, Vector


class Bone(NamedTuple):
    parent: Optional[str]
    head: Vector
    tail: Vector


def chain(parent: Optional[str], names: list[str], points: list[Vector]) -> dict[str, Bone]:
    return {
        name: Bone(above, Vector(head), Vector(tail))
        for name, above, head, tail in zip(names, [parent, *names], points, points[1:])
    }


def rotation(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Quaternion:
    """Positive degrees tip an upright bone forwards, tip it left and turn it left."""
    return Euler([math.radians(angle) for angle in (pitch, roll, yaw)]).to_quaternion()


class BonePose:
    """Each rotation is relative to the bone's parent, in the axes of the rest pose."""

    def __init__(self, bones: dict[str, Bone], root_offset: Vector) -> None:
        self._bones = bones
        self.root_offset = root_offset
        self.rotations = {name: Quaternion() for name in bones}

    def turn(self, bone: str, pitch: float = 0, roll: float = 0, yaw: float = 0) -> None:
        self.rotations[bone] = rotation(pitch, roll, yaw)

    def carrier(self, bone: str) -> tuple[Quaternion, Vector]:
        """The turn that a bone inherits, and where its head is, in the model's axes."""
        parent, head, _ = self._bones[bone]
        if parent is None:
            return Quaternion(), head + self.root_offset
        inherited, origin = self.carrier(parent)
        turn = inherited @ self.rotations[parent]
        return turn, origin + turn @ (head - self._bones[parent].head)


def add_rig(model: bpy.types.Object, bones: dict[str, Bone]) -> bpy.types.Object:
    """Builds the skeleton and binds the model to it."""
    rig_name = f"{model.name}_rig"
    rig = bpy.data.objects.new(rig_name, bpy.data.armatures.new(rig_name))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in bones.items():
        edit_bone = rig.data.edit_bones.new(name)
        edit_bone.head = bone.head
        edit_bone.tail = bone.tail
        if bone.parent:
            edit_bone.parent = rig.data.edit_bones[bone.parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    model.parent = rig
    model.modifiers.new("skin", "ARMATURE").object = rig
    return rig
