"""What the ranger does besides standing, walking and running. Every move is made in place."""

import math

from mathutils import Vector

from curves import ease, ease_through, wave
from posing import Footing, Pose
from ranger_clips import SIDE_PHASES
from ranger_rig import SIDE_SIGNS
from takes import Clip

RUNG_SPACING = 0.3


def _jump(phase: float) -> Pose:
    """Starts already crouched, since a game leaves the ground as the button is pressed."""
    def keyed(crouched: float, stretched: float, rising: float) -> float:
        return ease_through(((0, crouched), (0.35, stretched), (1, rising)), phase)

    pose = Pose(Vector((0, 0, keyed(-0.08, 0.02, 0.03))))
    pose.turn("hips", pitch=keyed(16, 2, 3), yaw=keyed(0, -3, -10))
    pose.turn("spine", pitch=keyed(10, -3, 0), yaw=keyed(0, 4, 10))
    pose.turn("chest", pitch=keyed(4, -6, -4), roll=keyed(0, 2, 5), yaw=keyed(0, 4, 10))
    pose.turn("head", pitch=keyed(-16, -8, -6), yaw=keyed(0, -3, -8))
    pose.turn("feather", pitch=keyed(0, -30, -16))
    pose.turn("quiver", pitch=keyed(0, -2, 8))
    pose.swing_arm("R", keyed(-25, 85, 128), keyed(18, 18, 26), keyed(40, 55, 42), 5,
                   keyed(0, 10, 16))
    pose.swing_arm("L", keyed(-25, -15, -42), keyed(18, 26, 30), keyed(40, 30, 48), 5, 2)
    pose.swing_leg("L", keyed(44, 30, 76), 4, keyed(54, 36, 100), keyed(-26, 30, 18))
    pose.swing_leg("R", keyed(44, -4, -12), 3, keyed(54, 4, 30), keyed(-26, 45, 42))
    return pose


def _fall(phase: float) -> Pose:
    pose = Pose(Vector((0, 0, 0.02)))
    pose.turn("hips", pitch=5, roll=2 * wave(phase, 0.1))
    pose.turn("chest", pitch=-2, roll=-3 * wave(phase, 0.2))
    pose.turn("head", pitch=10)
    pose.turn("feather", pitch=28 + 8 * wave(phase, 0, 3))
    pose.turn("quiver", pitch=14 + 3 * wave(phase, 0.1, 2))
    for side, offset in SIDE_PHASES.items():
        flail = phase + offset
        pose.swing_arm(side, swing=20 + 14 * wave(flail), spread=84 + 10 * wave(flail, 0.25),
                       elbow=34 + 8 * wave(flail, 0.1), wrist=12 * wave(flail, 0.2), shrug=16)
        pose.swing_leg(side, swing=24 + 16 * wave(flail, 0.5), spread=8,
                       knee=42 + 18 * wave(flail, 0.4), ankle=20)
    return pose


def _rung_step(phase: float) -> tuple[float, float]:
    """A limb's height, and how far it is off the ladder. It holds on for the first half."""
    phase %= 1.0
    height = RUNG_SPACING * (1 - 2 * phase + 2 * ease(0.5, 1, phase))
    return height, max(-math.sin(math.tau * phase), 0.0)


def _climb(phase: float) -> Pose:
    over_left = wave(phase, 0.3)
    pose = Pose(Vector((0.025 * over_left, 0.04, -0.02 + 0.015 * wave(phase, 0.4, 2))))
    pose.turn("hips", pitch=8, roll=-5 * wave(phase))
    pose.turn("spine", roll=5 * wave(phase))
    pose.turn("chest", pitch=-4, roll=5 * wave(phase))
    pose.turn("head", pitch=-18, roll=-4 * wave(phase))
    pose.turn("feather", pitch=6 * wave(phase, 0.1, 2))
    pose.turn("quiver", roll=5 * wave(phase, 0.2))
    for side, offset in SIDE_PHASES.items():
        height, away = _rung_step(phase + offset + 0.5)
        pose.grip(side, Vector((0.2, -0.25 + 0.06 * away, 1.27 + height)),
                  shrug=4 + 40 * height, curl=20 - 25 * away)
        height, away = _rung_step(phase + offset)
        pose.place_foot(side, Footing(forward=0.17 - 0.1 * away, outward=0.03, lift=0.08 + height,
                                      pitch=8 + 15 * away, splay=16))
    return pose


def _hang(phase: float) -> Pose:
    sway = wave(phase)
    pose = Pose(Vector((0.014 * sway, -0.08, 0.004 * wave(phase, 0.1, 2))))
    pose.turn("hips", pitch=2, roll=-2 * sway)
    pose.turn("chest", pitch=-3, roll=sway)
    pose.turn("head", pitch=-20, yaw=8 * wave(phase, 0.2))
    pose.turn("feather", pitch=5 * wave(phase, 0.1, 2))
    for side, offset in SIDE_PHASES.items():
        pose.grip(side, Vector((0.26, -0.25, 1.68)), shrug=26, curl=40)
        dangle = wave(phase + offset, 0.15)
        bent = 12 * SIDE_SIGNS[side]
        pose.swing_leg(side, 14 + bent + 5 * dangle, 3, 32 + 1.5 * bent - 5 * dangle, ankle=30)
    return pose


def _swim(phase: float) -> Pose:
    """Breaststroke, with the head clear of the water."""
    def keyed(gliding: float, pulled: float, tucked: float) -> float:
        keys = ((0.05, gliding), (0.42, pulled), (0.66, tucked), (0.98, gliding))
        return ease_through(keys, phase)

    surge = wave(phase, 0.55)
    pose = Pose(Vector((0, 0.12, 0.12 + 0.012 * surge)))
    pose.turn("hips", pitch=72 - 4 * surge)
    pose.turn("spine", pitch=-7)
    pose.turn("chest", pitch=-8 - 2 * surge)
    pose.turn("neck", pitch=-22 + 2 * surge)
    pose.turn("head", pitch=-26 + 3 * surge)
    pose.turn("feather", pitch=8 * wave(phase, 0.7))
    for side in SIDE_PHASES:
        pose.swing_arm(side, swing=keyed(146, 118, 35), spread=keyed(14, 70, 20),
                       elbow=keyed(8, 38, 112), wrist=keyed(0, 18, 0), shrug=keyed(18, 10, 0))
        pose.swing_leg(side, swing=keyed(-4, 6, 52), spread=keyed(3, 8, 30),
                       knee=keyed(6, 30, 108), ankle=keyed(55, 45, -10))
    return pose


def _cheer(phase: float) -> Pose:
    """Two hops, with each fist thrown up in turn."""
    bounce = wave(phase, 0.25, 2)
    lean = wave(phase, 0.25)
    airborne = 0.16 * max(bounce, 0.0) ** 1.5
    pose = Pose(Vector((0, 0, -0.035 + 0.075 * bounce + 0.6 * airborne)))
    pose.turn("hips", pitch=4 - 5 * bounce, roll=-2 * lean)
    pose.turn("chest", pitch=-4 - 5 * bounce, roll=-6 * lean, yaw=-6 * lean)
    pose.turn("head", pitch=-8 - 5 * wave(phase, 0.3, 2), roll=-4 * lean)
    pose.turn("feather", pitch=20 * wave(phase, 0.42, 2))
    pose.turn("quiver", pitch=6 + 6 * wave(phase, 0.38, 2))
    for side, offset in SIDE_PHASES.items():
        punch = 0.7 * bounce + 0.3 * wave(phase + offset, 0.25)
        pose.grip(side, Vector((0.37 + 0.01 * punch, -0.1, 1.5 + 0.14 * punch))
                  + pose.root_offset, shrug=16 + 10 * punch, curl=10)
        pose.place_foot(side, Footing(outward=0.04, lift=airborne, splay=12,
                                      pitch=30 * ease(-0.4, 1, bounce)))
    return pose


def _slash(phase: float) -> Pose:
    """A cut with the right hand, from over that shoulder down across the body."""
    def keyed(ready: float, wound: float, struck: float) -> float:
        keys = ((0, ready), (0.33, wound), (0.375, wound), (0.54, struck), (0.67, struck),
                (1, ready))
        return ease_through(keys, phase)

    pose = Pose(Vector((keyed(0, -0.03, 0.03), keyed(0, 0.05, -0.11), keyed(-0.015, -0.05, -0.11))))
    pose.turn("hips", pitch=keyed(0, -3, 10), yaw=keyed(0, -20, 16))
    pose.turn("spine", pitch=keyed(0, -3, 8), yaw=keyed(0, -14, 12))
    pose.turn("chest", pitch=keyed(0, -5, 5), roll=keyed(0, 6, -4), yaw=keyed(0, -16, 14))
    pose.turn("neck", yaw=keyed(0, 20, -16))
    pose.turn("head", pitch=keyed(0, 6, -14), yaw=keyed(0, 22, -18))
    pose.turn("feather", pitch=keyed(0, 10, -22))
    pose.swing_arm("R", swing=keyed(0, 135, 92), spread=keyed(16, 48, 4), elbow=keyed(22, 78, 8),
                   wrist=keyed(6, 20, -35), shrug=keyed(0, 18, 0))
    pose.swing_arm("L", swing=keyed(0, 48, -38), spread=keyed(16, 26, 32), elbow=keyed(22, 50, 60),
                   wrist=6, shrug=0)
    step = math.sin(math.pi * ease(0.3, 0.52, phase)) + math.sin(math.pi * ease(0.7, 1, phase))
    pose.place_foot("L", Footing(forward=keyed(0.035, 0.035, 0.34), outward=0.03,
                                 lift=0.05 * step, splay=12))
    pose.place_foot("R", Footing(forward=-0.035, outward=0.03, pitch=keyed(0, 0, 18), splay=12))
    return pose


MOVES = (
    Clip("jump", 12, _jump, loops=False), Clip("fall", 20, _fall), Clip("climb", 16, _climb),
    Clip("hang", 48, _hang), Clip("swim", 36, _swim), Clip("cheer", 32, _cheer),
    Clip("slash", 24, _slash, loops=False),
)
