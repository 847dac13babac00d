"""Tempest's swordplay and acrobatics. Every blow lands half way through its clip."""

from cast_clips import Move, but, key, keyed
from cast_moves import ATTACK_FRAMES, BRACED, LEFT_LUNGE, NEUTRAL, RIGHT_LUNGE, shared_moves

STAND = but(NEUTRAL, shift=(0, 0, -0.016), hips=(0, 0, -8), torso=(-2, 0, 0),
            left=(4, 17, 0.93, -12, 8, 0), right=(8, 19, 0.93, -22, 18, 0),
            left_foot=(0.04, 0.07, 0, 0, 8), right_foot=(0.06, -0.06, 0, 0, 22))

FOREHAND = keyed(
    key(0, STAND),
    key(0.3, BRACED, shift=(0, -0.05, -0.1), hips=(0, 0, -20), torso=(0, -6, -48),
        right=(125, 88, 0.75, 35, 145, 80), left=(80, -5, 0.75, 40, -20, 0)),
    key(0.38, right=(125, 95, 0.8, 30, 150, 85)),
    key(0.5, RIGHT_LUNGE, shift=(0, 0.14, -0.18), hips=(6, 0, 10), torso=(10, 0, 14),
        right=(80, 2, 1, 0, 0, 85), left=(10, 45, 0.8, 0, 30, 0), wind=(35,)),
    key(0.62, hips=(8, 0, 22), torso=(14, 8, 48), right=(68, -62, 0.95, -14, -105, 80),
        left=(-45, 40, 0.85, -10, 60, 0)),
    key(0.74, right=(62, -64, 0.88, -18, -112, 75), wind=(15,)),
    key(1, STAND))

BACKHAND = keyed(
    key(0, STAND),
    key(0.3, RIGHT_LUNGE, shift=(0, 0.04, -0.2), hips=(6, 0, 20), torso=(12, 6, 50),
        right=(70, -68, 0.72, -8, -140, -80), left=(-30, 35, 0.85, -10, 50, 0), elbows=(0, 40)),
    key(0.38, right=(70, -72, 0.75, -10, -148, -85)),
    key(0.5, shift=(0, 0.16, -0.16), hips=(4, 0, 4), torso=(6, 0, 0),
        right=(88, 0, 1, 6, 0, -85), wind=(35,)),
    key(0.62, shift=(0, 0.14, -0.11), hips=(0, 0, -16), torso=(-4, -6, -44),
        right=(118, 84, 1, 26, 108, -80), left=(60, 40, 0.85, 30, 30, 0), elbows=(0, 0)),
    key(0.74, right=(118, 90, 0.94, 30, 116, -70), wind=(15,)),
    key(1, STAND))

OVERHEAD = keyed(
    key(0, STAND),
    key(0.3, shift=(0, -0.04, 0.02), hips=(-4, 0, -10), torso=(-18, 0, -20), gaze=(-8, 0, 0),
        right=(178, 4, 0.85, 165, 0, 0), left=(95, 25, 0.85, 60, 10, 0),
        left_foot=(0.04, 0.22, 0.3, 25, 8), right_foot=(0.06, -0.06, 0, 25, 22)),
    key(0.38, right=(186, 4, 0.85, 180, 0, 0)),
    key(0.5, LEFT_LUNGE, shift=(0, 0.17, -0.22), hips=(14, 0, 4), torso=(18, 0, 18),
        gaze=(10, 0, 0), right=(84, -12, 1, 8, 0, 0), left=(-10, 40, 0.85, 0, 30, 0), wind=(60,)),
    key(0.6, shift=(0, 0.2, -0.32), torso=(32, 0, 24), right=(48, -14, 1, -26, -4, 0),
        left=(-65, 35, 0.92, -30, 30, 0)),
    key(0.76, shift=(0, 0.18, -0.29), wind=(30,)),
    key(1, STAND))

THRUST = keyed(
    key(0, STAND),
    key(0.28, BRACED, shift=(0, -0.14, -0.17), hips=(0, 0, -28), torso=(-2, 0, -42),
        right=(-20, 40, 0.5, 4, -6, 0), left=(88, -4, 0.95, 60, 0, 0)),
    key(0.4, shift=(0, -0.18, -0.2), right=(-38, 38, 0.56, 5, -6, 0)),
    key(0.5, shift=(0, 0.36, -0.3), hips=(12, 0, 30), torso=(14, 0, 40), wind=(60,),
        right=(88, 0, 1, 0, 0, 60), left=(-75, 22, 0.97, -20, 20, 0),
        right_foot=(0.02, 0.68, 0, 0, 0), left_foot=(0.06, -0.3, 0, 25, 45)),
    key(0.7, shift=(0, 0.38, -0.32), right=(85, 0, 0.98, -2, 0, 60), wind=(22,)),
    key(0.86, shift=(0, 0.14, -0.14), right_foot=(0.04, 0.3, 0.1, 0, 10), hips=(4, 0, 10),
        torso=(6, 0, 14), right=(45, 12, 0.8, -8, 10, 20), left=(-20, 20, 0.9, -14, 12, 0)),
    key(1, STAND))

WALL_KICK = keyed(
    key(0, STAND, shift=(0, -0.05, -0.12), hips=(-10, 0, 0), torso=(26, 0, 0), wind=(20,),
        right_foot=(0, -0.34, 0.42, 95, 5), left_foot=(0, 0.1, 0.22, 30, 5),
        left=(-50, 30, 0.85, 0, 20, 0), right=(40, 30, 0.7, 40, 30, 0)),
    key(0.35, shift=(0, 0.1, 0.04), hips=(18, 0, 0), torso=(-8, 0, -18), gaze=(-14, 0, 0),
        right_foot=(0, -0.62, 0.2, 100, 5), left_foot=(0, 0.32, 0.5, 20, 5), wind=(60,),
        left=(140, 20, 0.95, 100, 10, 0), right=(-55, 35, 0.95, -30, 60, 0)),
    key(1, shift=(0, 0, 0), hips=(6, 0, 0), torso=(2, 0, 0), gaze=(0, 0, 0), wind=(45,),
        right_foot=(0, -0.25, 0.2, 60, 5), left_foot=(0, 0.18, 0.3, 25, 5),
        left=(100, 55, 0.88, 50, 40, 0), right=(40, 60, 0.88, 30, 50, 0)))

AIRBORNE = but(STAND, shift=(0, 0, 0), left=(120, 50, 0.9, 60, 50, 0), wind=(50,),
               right=(120, 50, 0.9, 60, 50, 0), left_foot=(0, 0.1, 0.18, 35, 5),
               right_foot=(0, -0.1, 0.1, 45, 5))
SOMERSAULT = keyed(
    key(0, AIRBORNE),
    key(0.25, tumble=(70, 0, 0), hips=(10, 0, 0), torso=(55, 0, 0), gaze=(75, 0, 0), wind=(70,),
        left=(25, 16, 0.75, 0, 80, 0), right=(25, 16, 0.75, 0, 80, 0),
        left_foot=(0, 0.14, 0.58, 45, 5), right_foot=(0, 0.14, 0.58, 45, 5)),
    key(0.68, tumble=(275, 0, 0)),
    key(1, AIRBORNE, tumble=(360, 0, 0)))

HANGING = but(STAND, shift=(0, 0.06, 0), hips=(0, 0, 0), torso=(3, 0, 0), gaze=(-25, 0, 0),
              left=(158, 6, 0.97, 10, -85, -170), right=(158, 6, 0.97, 10, -85, -170),
              left_foot=(0, 0.2, 0.26, 20, 8), right_foot=(0, 0.06, 0.02, 45, 8))
HANG = keyed(key(0, HANGING),
             key(0.5, hips=(3, 3, 0), torso=(0, -3, 0), right_foot=(0, -0.02, 0.03, 50, 8),
                 wind=(8,)),
             key(1, HANGING))

TAUNT = keyed(
    key(0, STAND),
    key(0.2, BRACED, shift=(0, -0.04, -0.03), torso=(-10, 0, -22), gaze=(-8, 8, 0),
        right=(95, 30, 0.45, 150, 10, 0), left=(85, 5, 0.97, 10, 80, 170)),
    key(0.32, left=(100, 5, 0.6, 10, 80, 100)),
    key(0.42, left=(85, 5, 0.97, 10, 80, 170)),
    key(0.52, left=(100, 5, 0.6, 10, 80, 100)),
    key(0.68, shift=(0, 0.05, -0.08), torso=(2, 0, 35), gaze=(0, -5, 0), wind=(25,),
        right=(98, 0, 1, 10, 0, 0), left=(-10, 25, 0.7, -10, 0, 0)),
    key(0.84, wind=(5,)),
    key(1, STAND))

MOVES = [
    *shared_moves(STAND, heft=0, footfall="step"),
    Move("slash1", ATTACK_FRAMES, FOREHAND),
    Move("slash2", ATTACK_FRAMES, BACKHAND),
    Move("slash3", ATTACK_FRAMES, OVERHEAD),
    Move("thrust", ATTACK_FRAMES, THRUST),
    Move("wall_kick", 14, WALL_KICK),
    Move("somersault", 18, SOMERSAULT),
    Move("hang", 50, HANG, loops=True),
    Move("taunt", 54, TAUNT),
]
