"""What a rigged model is made of, and how it is written out with its settings."""

import math
from functools import partial
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

import bpy
from mathutils import Matrix

import materials
from cast_clips import Move, Stance
from cast_facets import Facets
from cast_paints import SKINS
from fbx_export import export_scene
from rigging import Bone, BonePose, add_rig
from takes import Clip, add_takes

# How many frames cloth and hair run behind the body.
TRAILING_FRAMES = 3
PROP_TRIANGLES = 1500


class Socket(NamedTuple):
    """`place` takes gear from its own axes to the figure's rest pose."""

    joint: str
    place: Matrix


class Figure(NamedTuple):
    """`solve` takes the stance now and that of a moment before."""

    mesh: Facets
    skin: str
    triangles: int
    bones: dict[str, Bone]
    sockets: dict[str, Socket]
    moves: Sequence[Move]
    solve: Callable[[Stance, Stance], BonePose]

    def pose(self, move: Move, phase: float) -> BonePose:
        earlier = phase - TRAILING_FRAMES / move.frames
        return self.solve(move.motion(phase),
                          move.motion(earlier % 1.0 if move.loops else max(earlier, 0.0)))


def write_prop(path: Path, mesh: Facets) -> None:
    _start_scene(path, mesh, "gear")
    _finish(path, PROP_TRIANGLES, [])


def write_figure(path: Path, figure: Figure) -> None:
    rig = add_rig(_start_scene(path, figure.mesh, figure.skin), figure.bones)
    add_takes(rig, [Clip(move.name, move.frames, partial(figure.pose, move), move.loops)
                    for move in figure.moves])
    lines = [line for move in figure.moves for line in _clip_lines(move)]
    lines += [_socket_line(rig, name, socket) for name, socket in figure.sockets.items()]
    _finish(path, figure.triangles, lines)


def _start_scene(path: Path, mesh: Facets, skin: str) -> bpy.types.Object:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    shader = materials.textured("paint", path.parent / "skins" / f"{skin}.png", roughness=0.85)
    return mesh.to_object(path.stem, shader.material, SKINS[skin])


def _finish(path: Path, triangles: int, lines: list[str]) -> None:
    export_scene(path)
    lines = [*lines, f'<budget triangles="{triangles}"/>',
             '<material name="paint" double-sided="false"/>']
    body = "".join(f"  {line}\n" for line in lines)
    Path(f"{path}.xml").write_text(f"<!-- Written by art/cast. -->\n<model>\n{body}</model>\n")


def _clip_lines(move: Move) -> list[str]:
    opening = f'<clip name="{move.name}"' + (' loop="true"' if move.loops else "")
    events = [f'  <event name="{name}" frame="{frame}"/>' for name, frame in move.events]
    return [f"{opening}>", *events, "</clip>"] if events else [f"{opening}/>"]


def _socket_line(rig: bpy.types.Object, name: str, socket: Socket) -> str:
    from_y_up = Matrix.Rotation(math.pi / 2, 4, "X")
    local = rig.data.bones[socket.joint].matrix_local.inverted() @ socket.place @ from_y_up
    position = " ".join(f"{round(metres, 3) + 0:g}" for metres in local.translation)
    turn = " ".join(f"{round(math.degrees(angle), 1) + 0:g}" for angle in local.to_euler())
    return f'<socket name="{name}" joint="{socket.joint}" position="{position}" rotation="{turn}"/>'
