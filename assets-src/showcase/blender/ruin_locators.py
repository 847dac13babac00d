"""Empties whose custom properties tell the level what to place in the ruin."""

import math
from typing import Optional

import bpy

import lift_deck
import ruin_plan as plan
from curves import ease_through
from shapes import Point
from takes import FRAMES_PER_SECOND

LIFT_SECONDS = 6
# Seconds and share of the climb. The lift waits at each end, to be boarded.
LIFT_KEYS = ((0, 0), (0.5, 0), (2.5, 1), (3.5, 1), (5.5, 0))
LIFT_POSITION = (6.3, plan.TOWER_EDGE - lift_deck.SIZE / 2 - 0.05, plan.FLOOR)


def _add_locator(
    name: str, position: Point, class_name: str, model: Optional[str] = None
) -> bpy.types.Object:
    locator = bpy.data.objects.new(name, None)
    locator.location = position
    # Cancels the exporter's turn to Y up, which would lay the placed model on its back.
    locator.rotation_euler = (math.pi / 2, 0, 0)
    locator["class"] = class_name
    if model:
        locator["model"] = model
    bpy.context.collection.objects.link(locator)
    return locator


def _animate_lift(lift: bpy.types.Object) -> None:
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    # It stops with the top of the deck, not its origin, level with the tower.
    climb = plan.TOWER_TOP - lift_deck.THICKNESS - plan.FLOOR
    animation = lift.animation_data_create()
    action = animation.action = bpy.data.actions.new("lift")
    for frame in range(LIFT_SECONDS * FRAMES_PER_SECOND + 1):
        lift.location.z = plan.FLOOR + climb * ease_through(LIFT_KEYS, frame / FRAMES_PER_SECOND)
        lift.keyframe_insert("location", frame=frame)
    animation.action = None
    animation.nla_tracks.new().strips.new("lift", 0, action)


def add_locators() -> None:
    for number, (x, y) in enumerate(plan.PEDESTALS, start=1):
        position = (x, y, plan.FLOOR + plan.PEDESTAL_HEIGHT)
        _add_locator(f"lantern_{number}", position, "Prop", "lantern.fbx")
    _add_locator("crate_1", (8.7, 8.7, plan.TOWER_TOP), "Prop", "crate.fbx")
    _add_locator("tower_checkpoint", (7.4, 7.0, plan.TOWER_TOP), "Checkpoint")
    _animate_lift(_add_locator("lift", LIFT_POSITION, "Platform"))
