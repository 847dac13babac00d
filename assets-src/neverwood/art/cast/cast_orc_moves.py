"""The orc's blows and chores. A wind-up is reached early and held, since players block by it."""

from cast_clips import Motion, Move, Stance, but, key, keyed
from cast_moves import ATTACK_FRAMES, BRACED, LEFT_LUNGE, NEUTRAL, RIGHT_LUNGE, shared_moves

STAND = but(NEUTRAL, shift=(0, 0, -0.06), torso=(6, 0, 0),
            left=(10, 17, 0.9, 10, 5, 0), right=(14, 18, 0.87, 24, 12, 0),
            left_foot=(0.07, 0.06, 0, 0, 16), right_foot=(0.08, -0.05, 0, 0, 22))


def _other_handed(motion: Motion) -> Motion:
    def reflected(phase: float) -> Stance:
        stance = motion(phase)
        left, ahead, up = stance["shift"]
        turns: Stance = {part: (stance[part][0], -stance[part][1], -stance[part][2])
                         for part in ("hips", "torso", "gaze")}
        return but(stance | turns, shift=(-left, ahead, up), elbows=stance["elbows"][::-1],
                   left=stance["right"], right=stance["left"], left_foot=stance["right_foot"],
                   right_foot=stance["left_foot"])

    return reflected


SLASH = keyed(
    key(0, STAND),
    key(0.22, BRACED, shift=(-0.05, -0.12, -0.06), hips=(-4, 0, -20), torso=(-14, 10, -42),
        right=(178, 48, 0.95, 112, -50, 20), left=(80, 10, 0.85, 70, -40, 0), jaw=(22,)),
    key(0.4, shift=(-0.06, -0.16, -0.06), torso=(-18, 12, -52),
        right=(192, 48, 0.95, 132, -55, 20)),
    key(0.5, RIGHT_LUNGE, shift=(0, 0.17, -0.19), hips=(8, 0, 10), torso=(14, 0, 18),
        right=(76, -8, 1, 4, -6, 45), left=(0, 40, 0.8, 10, 20, 0), wind=(30,)),
    key(0.6, shift=(0.03, 0.2, -0.24), hips=(10, 0, 20), torso=(26, 6, 44), gaze=(12, 0, 10),
        right=(48, -48, 0.97, -22, -78, 60), left=(-45, 35, 0.85, -10, 40, 0)),
    key(0.76, right=(42, -48, 0.92, -24, -84, 55), jaw=(6,)),
    key(1, STAND))

CHOP = keyed(
    key(0, STAND),
    key(0.1, shift=(0, 0, -0.12), right=(70, -24, 0.8, 65, 0, 0), two_hands=(1,)),
    key(0.26, BRACED, shift=(0, -0.1, -0.01), hips=(-6, 0, 0), torso=(-20, -8, -22),
        gaze=(-10, 0, 0), right=(172, -14, 0.86, 120, -50, 0), jaw=(26,), elbows=(45, 60)),
    key(0.41, shift=(0, -0.14, 0), torso=(-26, -10, -28), right=(184, -12, 0.86, 142, -50, 0),
        left_foot=(0.16, 0.26, 0.22, -10, 20)),
    key(0.5, LEFT_LUNGE, shift=(0, 0.18, -0.22), hips=(14, 0, 0), torso=(22, 0, 0), gaze=(8, 0, 0),
        right=(72, -22, 1, 4, 0, 0), elbows=(0, 0)),
    key(0.57, shift=(0, 0.2, -0.3), torso=(34, 0, 0), gaze=(20, 0, 0),
        right=(48, -22, 1, -12, 0, 0)),
    key(0.76, shift=(0, 0.17, -0.27), torso=(31, 0, 0), jaw=(6,), two_hands=(1,)),
    key(1, STAND))

SWEEP = keyed(
    key(0, STAND),
    key(0.22, BRACED, shift=(-0.08, -0.1, -0.14), hips=(0, 0, -32), torso=(-6, 6, -58),
        right=(110, 52, 0.72, 38, 125, 70), two_hands=(1,), jaw=(22,), gaze=(0, 0, -15)),
    key(0.39, shift=(-0.1, -0.14, -0.18), torso=(-8, 8, -70), right=(112, 66, 0.72, 28, 155, 85)),
    key(0.5, LEFT_LUNGE, shift=(0, 0.14, -0.22), hips=(8, 0, 0), torso=(12, 0, 4), gaze=(4, 0, 0),
        right=(70, -22, 1, 0, 0, 90)),
    key(0.62, shift=(0.08, 0.17, -0.22), hips=(6, 0, 34), torso=(12, 6, 58), gaze=(4, 0, 30),
        right=(66, -104, 0.92, 2, -128, 90)),
    key(0.76, right=(60, -106, 0.88, -6, -138, 80), two_hands=(1,), jaw=(6,)),
    key(1, STAND))

TAUNT = keyed(
    key(0, STAND),
    key(0.14, shift=(0, 0, -0.16), torso=(14, 0, -12), left=(70, 45, 0.8, 70, 0, 0)),
    key(0.22, torso=(0, 0, 6), left=(70, -42, 0.45, 80, -90, 0), elbows=(50, 0)),
    key(0.3, torso=(8, 0, -12), left=(75, 35, 0.8, 70, 0, 0)),
    key(0.38, torso=(0, 0, 6), left=(70, -42, 0.45, 80, -90, 0)),
    key(0.54, shift=(0, 0, -0.03), torso=(-24, 0, 0), gaze=(-34, 0, 0), jaw=(32,), elbows=(0, 0),
        left=(165, 52, 0.88, 110, 20, 0), right=(168, 38, 0.95, 100, 20, 0)),
    key(0.66, gaze=(-30, 0, 16)),
    key(0.8, gaze=(-30, 0, -16)),
    key(1, STAND))

WHETTING = but(STAND, shift=(0, 0, -0.1), torso=(14, 0, 8), gaze=(28, 0, 0), elbows=(35, 0),
               right=(42, -4, 0.8, 22, -52, -150), left=(66, -24, 0.72, 10, -40, 0))
SHARPEN = keyed(key(0, WHETTING),
                key(0.35, torso=(18, 0, -2), left=(72, 2, 0.94, 10, -30, 0)),
                key(0.7, torso=(14, 0, 5), left=(84, -10, 0.8, 25, -40, 0)),
                key(1, WHETTING))

HORN = keyed(
    key(0, STAND),
    key(0.16, BRACED, torso=(-4, 0, 12), right=(104, -34, 0.8, 80, -10, 0), elbows=(0, 40),
        left=(-10, 28, 0.68, 0, 0, 0)),
    key(0.3, shift=(0, -0.03, -0.02), torso=(-20, 0, 12), gaze=(-26, 0, 0), jaw=(8,),
        right=(128, -34, 0.8, 102, -10, 0)),
    key(0.82, torso=(-25, 0, 12), gaze=(-32, 0, 0), right=(134, -34, 0.8, 108, -10, 0)),
    key(1, STAND))

MOVES = [
    *shared_moves(STAND, heft=1, footfall="orc_step"),
    Move("slash_right", ATTACK_FRAMES, SLASH),
    Move("slash_left", ATTACK_FRAMES, _other_handed(SLASH)),
    Move("chop", ATTACK_FRAMES, CHOP),
    Move("sweep", ATTACK_FRAMES, SWEEP),
    Move("taunt", 54, TAUNT),
    Move("sharpen", 30, SHARPEN, loops=True),
    Move("horn", 60, HORN),
]
