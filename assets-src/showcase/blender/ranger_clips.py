"""The ranger's loops as functions of phase. The left foot lands at 0 and the right at 0.5."""

from mathutils import Vector

from curves import ease_through, wave
from gait import Gait
from posing import Footing, Pose
from takes import Clip

SIDE_PHASES = {"L": 0.0, "R": 0.5}

WALK = Gait(
    stance=0.625, front_reach=0.29, back_reach=0.37, lift=0.05, lift_peak=0.45, inward=0.008,
    pitch_keys=((0, -20), (0.12, 0), (0.32, 0), (0.7, 52), (0.98, -20)),
)
RUN = Gait(
    stance=0.3, front_reach=0.2, back_reach=0.36, lift=0.26, lift_peak=0.42, inward=0.02,
    pitch_keys=((0, -6), (0.06, 0), (0.1, 0), (0.46, 88), (0.94, -10), (1, -6)),
)


def _idle(phase: float) -> Pose:
    sway = wave(phase, 0.25)
    breath = wave(phase, 0.2, cycles=2)
    glance = ease_through(
        ((0.08, 0), (0.22, 20), (0.42, 20), (0.6, -16), (0.78, -16), (0.95, 0)), phase
    )
    pose = Pose(Vector((0.028 * sway, 0, -0.010 + 0.002 * breath)))
    pose.turn("hips", roll=-3 * sway, yaw=2 * sway)
    pose.turn("spine", pitch=0.5, roll=2.2 * wave(phase, 0.28))
    pose.turn("chest", pitch=-1.5 - 1.6 * breath, roll=2 * wave(phase, 0.32), yaw=0.15 * glance)
    pose.turn("neck", pitch=0.8 * breath, yaw=0.3 * glance)
    pose.turn("head", pitch=wave(phase, 0.26, 2), roll=-2 * wave(phase, 0.36), yaw=0.6 * glance)
    pose.turn("feather", pitch=4 * wave(phase, 0.1, 3))
    for side, forward in (("L", 0.035), ("R", -0.035)):
        drift = wave(phase, 0.35 + SIDE_PHASES[side])
        pose.swing_arm(side, swing=-3 + 2.5 * drift, spread=16 + breath, elbow=20 + 3 * drift,
                       wrist=6, shrug=1.8 * wave(phase, 0.23, 2))
        pose.place_foot(side, Footing(forward=forward, outward=0.03, splay=12))
    return pose


def _walk(phase: float) -> Pose:
    left_lead = wave(phase)
    over_left = wave(phase, 0.28)
    pose = Pose(Vector((0.018 * over_left, 0, -0.022 + 0.016 * wave(phase, 0.27, 2))))
    pose.turn("hips", pitch=2, roll=-3 * wave(phase, 0.2), yaw=-7 * left_lead)
    pose.turn("spine", pitch=1, roll=2.5 * wave(phase, 0.2), yaw=6 * left_lead)
    pose.turn("chest", pitch=1.2 * wave(phase, 0.1, 2), roll=1.5 * over_left, yaw=7 * left_lead)
    pose.turn("neck", pitch=-1, yaw=-2.5 * left_lead)
    pose.turn("head", pitch=-2 + 1.2 * wave(phase, 0.17, 2), roll=-over_left, yaw=-2.5 * left_lead)
    pose.turn("feather", pitch=7 * wave(phase, 0.42, 2))
    pose.turn("quiver", roll=3 * wave(phase, 0.4))
    for side, offset in SIDE_PHASES.items():
        stride = phase + offset
        pose.swing_arm(side, swing=-5 + 23 * wave(stride, 0.52), spread=14,
                       elbow=24 + 13 * wave(stride, 0.58), wrist=4 + 8 * wave(stride, 0.66),
                       shrug=wave(phase, 0.33, 2))
        pose.place_foot(side, WALK.footing(stride))
    return pose


def _run(phase: float) -> Pose:
    left_lead = wave(phase, 0.92)
    over_left = wave(phase, 0.15)
    pose = Pose(Vector((0.01 * over_left, -0.01, -0.042 + 0.036 * wave(phase, 0.39, 2))))
    pose.turn("hips", pitch=9, roll=-3 * over_left, yaw=-9 * left_lead)
    pose.turn("spine", pitch=7 + 2 * wave(phase, 0.17, 2), roll=2 * over_left, yaw=10 * left_lead)
    pose.turn("chest", pitch=3, roll=2 * over_left, yaw=12 * left_lead)
    pose.turn("neck", pitch=-7, yaw=-6 * left_lead)
    pose.turn("head", pitch=-6 + 2 * wave(phase, 0.24, 2), yaw=-5 * left_lead)
    pose.turn("feather", pitch=-8 + 12 * wave(phase, 0.02, 2))
    pose.turn("quiver", pitch=4 + 4 * wave(phase, 0.48, 2), roll=5 * wave(phase, 0.3))
    for side, offset in SIDE_PHASES.items():
        stride = phase + offset
        pose.swing_arm(side, swing=-8 + 40 * wave(stride, 0.43), spread=17,
                       elbow=82 + 16 * wave(stride, 0.48), wrist=8 * wave(stride, 0.56),
                       shrug=2 + 2 * wave(phase, 0.44, 2))
        pose.place_foot(side, RUN.footing(stride))
    return pose


CLIPS = (Clip("idle", 120, _idle), Clip("walk", 32, _walk), Clip("run", 20, _run))
