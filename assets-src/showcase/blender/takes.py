"""Bakes clips into the NLA strips that become FBX takes."""

from contextlib import contextmanager
from typing import Callable, Iterator, NamedTuple, Sequence

import bpy
from mathutils import Matrix

from rigging import BonePose

FRAMES_PER_SECOND = 30


class Clip(NamedTuple):
    name: str
    last_frame: int
    pose_at: Callable[[float], BonePose]
    loops: bool = True


def add_takes(rig: bpy.types.Object, clips: Sequence[Clip]) -> None:
    for clip in clips:
        with _recording(rig, clip.name):
            for frame in range(clip.last_frame + 1):
                phase = frame / clip.last_frame
                _key_pose(rig, clip.pose_at(phase % 1.0 if clip.loops else phase), frame)

    # The exporter stores the current pose as the default one, so leave every strip behind.
    bpy.context.scene.frame_set(max(clip.last_frame for clip in clips) + 1)
    for bone in rig.pose.bones:
        bone.matrix_basis.identity()


def add_rigid_take(
    part: bpy.types.Object, name: str, last_frame: int, place_at: Callable[[float], Matrix]
) -> None:
    """Moves a whole object once. It rests where the take starts."""
    with _recording(part, name):
        for frame in range(last_frame + 1):
            part.matrix_basis = place_at(frame / last_frame)
            part.keyframe_insert("location", frame=frame)
            part.keyframe_insert("rotation_euler", frame=frame)
    bpy.context.scene.frame_set(0)


@contextmanager
def _recording(target: bpy.types.Object, name: str) -> Iterator[None]:
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    animation = target.animation_data or target.animation_data_create()
    action = animation.action = bpy.data.actions.new(name)
    yield
    animation.action = None
    animation.nla_tracks.new().strips.new(name, 0, action).extrapolation = "NOTHING"


def _key_pose(rig: bpy.types.Object, pose: BonePose, frame: int) -> None:
    for bone in rig.pose.bones:
        rest = bone.bone.matrix_local.to_quaternion()
        bone.rotation_quaternion = rest.inverted() @ pose.rotations[bone.name] @ rest
        bone.keyframe_insert("rotation_quaternion", frame=frame)
        if bone.parent is None:
            bone.location = rest.inverted() @ pose.root_offset
            bone.keyframe_insert("location", frame=frame)
