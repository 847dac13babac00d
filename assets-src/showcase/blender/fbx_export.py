"""Writes the current scene as a Y-up FBX file in metres."""

from pathlib import Path
from typing import Any
from unittest.mock import patch

import bpy
import numpy as np
from io_scene_fbx.fbx_utils import AnimationCurveNodeWrapper

# The exporter records this made-up absolute path as the name of every file.
PLACEHOLDER_PATH = b"/foobar.fbx"
ALL_CURVES = AnimationCurveNodeWrapper.get_final_data


def _moving_curves(node: AnimationCurveNodeWrapper, *arguments: Any) -> Any:
    """Leaves out places and scales that stay at rest, which are half of a character's bytes."""
    values = [key[1] for key in node._keys]
    if node.fbx_group[0] != "Lcl Rotation" and np.allclose(values, node.default_values, atol=1e-5):
        return ()
    return ALL_CURVES(node, *arguments)


def export_scene(path: Path, custom_properties: bool = False) -> None:
    def relative_texture_paths(image: bpy.types.Image, _scene_data: Any) -> tuple[str, str]:
        relative = Path(image.filepath).relative_to(path.parent).as_posix()
        return relative, relative

    # Every path mode stores an absolute path beside the relative one; no option turns that off.
    with (patch("io_scene_fbx.export_fbx_bin._gen_vid_path", relative_texture_paths),
          patch.object(AnimationCurveNodeWrapper, "get_final_data", _moving_curves)):
        bpy.ops.export_scene.fbx(
            filepath=str(path),
            axis_forward="-Z",
            axis_up="Y",
            apply_scale_options="FBX_SCALE_ALL",
            use_custom_props=custom_properties,
            add_leaf_bones=False,
            bake_anim=bool(bpy.data.actions),
            # Takes made from strips keep their names; those from actions get an object prefix.
            bake_anim_use_nla_strips=True,
            bake_anim_use_all_actions=False,
            bake_anim_simplify_factor=0.0,
        )

    # Binary FBX stores offsets, so the replacement has to be the same length.
    path.write_bytes(path.read_bytes().replace(PLACEHOLDER_PATH, b"./model.fbx"))
