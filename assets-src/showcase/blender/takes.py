"""Bakes looping clips into the NLA strips that become FBX takes."""

from typing import Callable, NamedTuple, Sequence

import bpy

from posing import Pose

FRAMES_PER_SECOND = 30


class Clip(NamedTuple):
    name: str
    last_frame: int
    pose_at: Callable[[float], Pose]


def add_takes(rig: bpy.types.Object, clips: Sequence[Clip]) -> None:
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    animation = rig.animation_data_create()
    for clip in clips:
        action = animation.action = bpy.data.actions.new(clip.name)
        for frame in range(clip.last_frame + 1):
            _key_pose(rig, clip.pose_at(frame / clip.last_frame % 1.0), frame)
        animation.action = None
        strip = animation.nla_tracks.new().strips.new(clip.name, 0, action)
        strip.extrapolation = "NOTHING"

    # The exporter stores the current pose as the default one, so leave every strip behind.
    bpy.context.scene.frame_set(max(clip.last_frame for clip in clips) + 1)
    for bone in rig.pose.bones:
        bone.matrix_basis.identity()


def _key_pose(rig: bpy.types.Object, pose: Pose, frame: int) -> None:
    for bone in rig.pose.bones:
        rest = bone.bone.matrix_local.to_quaternion()
        bone.rotation_quaternion = rest.inverted() @ pose.rotations[bone.name] @ rest
        bone.keyframe_insert("rotation_quaternion", frame=frame)
        if bone.parent is None:
            bone.location = rest.inverted() @ pose.hips_offset
            bone.keyframe_insert("location", frame=frame)
