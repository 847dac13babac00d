"""How the birds move. Angles are degrees.

    shift               left, ahead, up
    body, gaze, tail    pitch, roll and yaw; the gaze is in the model's axes
    wing, fore, tip     each part's rise, its sweep back, and how far its trailing edge drops
    uneven              rise and sweep that the left wing gains and the right one loses
    fold                1 closes the flight feathers along the wing
    legs                their swing forward from hanging, and the lift of the toes
    beak                how far it is open
    perched             1 stands the feet on the origin
"""

from cast_clips import Move, Stance, but, key, keyed
from cast_moves import ATTACK_FRAMES
from curves import ease, wave

SOARING: Stance = {
    "shift": (0, 0, 0), "body": (0, 0, 0), "gaze": (6, 0, 0), "tail": (0, 0, 0),
    "wing": (12, -6, 0), "fore": (-8, 4, 0), "tip": (2, 6, 0), "uneven": (0, 0),
    "legs": (-78, -70), "beak": (0,), "fold": (0,), "perched": (0,),
}
WINGS_UP: Stance = {"wing": (58, 0, 0), "fore": (10, 4, 0), "tip": (-8, 8, 0)}
WINGS_DOWN: Stance = {"wing": (-30, -14, 0), "fore": (-18, 0, 0), "tip": (-14, 6, 0)}


def _flap(phase: float) -> Stance:
    """The wings are highest at 0. Each joint lags the one before, and they fold on the way up."""
    fold = 0.5 + 0.5 * wave(phase, 0.75)
    return but(SOARING, shift=(0, 0, 0.03 * wave(phase, 0.55)),
               body=(-4 + 4 * wave(phase, 0.1), 0, 0), tail=(9 * wave(phase, 0.3), 0, 0),
               wing=(10 + 40 * wave(phase), -14 * fold, -8 * wave(phase, 0.25)),
               fore=(20 * wave(phase, 0.15) - 8, 22 * fold, 0),
               tip=(20 * wave(phase, 0.26), 16 * fold, 0), fold=(0.22 * fold,))


def _glide(phase: float) -> Stance:
    return but(SOARING, shift=(0, 0, 0.012 * wave(phase, 0.2)), body=(0, 4 * wave(phase), 0),
               gaze=(10, 0, 16 * wave(phase, 0.3)), tail=(0, -10 * wave(phase, 0.12), 0),
               wing=(12 + 3 * wave(phase, 0, 2), -6, 0), tip=(5 + 3 * wave(phase, 0.1, 5), 6, 0))


def _dive(phase: float) -> Stance:
    return but(SOARING, body=(0, 4 * wave(phase), 0), gaze=(0, 0, 0), beak=(14,),
               wing=(16, 20, 0), fore=(-16, 30, 0), tip=(-6 + 4 * wave(phase, 0, 3), 22, 0),
               tail=(3 * wave(phase, 0.2, 3), 0, 0), fold=(0.55,))


def _perch(phase: float) -> Stance:
    glance = 45 * (ease(0.15, 0.19, phase) - 1.7 * ease(0.45, 0.5, phase)
                   + 0.7 * ease(0.8, 0.84, phase))
    return but(SOARING, body=(-50 + wave(phase, 0, 2), 0, 0), gaze=(4, 0.2 * glance, glance),
               tail=(14 + 3 * wave(phase, 0.1, 2), 0, 0), wing=(-4, 62, 66), fore=(32, 2, 0),
               tip=(14, 4, 0), fold=(0.9,), legs=(-32, 0), perched=(1,))


def _fall(phase: float) -> Stance:
    limp = ease(0, 0.5, phase)
    flutter = wave(phase, 0.25, 3) * (1 - ease(0.6, 1, phase))
    return but(SOARING, shift=(0, 0, -0.14 * ease(0.3, 1, phase)),
               body=(12 * flutter, 172 * ease(0, 0.8, phase), 25 * limp),
               gaze=(-20 * limp, 110 * limp, 30 * limp), beak=(25 * limp,),
               wing=(12 + 35 * flutter, 14 * limp, 0), fore=(-14 + 20 * flutter, 18 * limp, 0),
               uneven=(8 * limp, 14 * limp), legs=(-78 + 85 * limp, -70 + 30 * limp))


TALON = keyed(
    key(0, SOARING),
    key(0.28, WINGS_UP, shift=(0, -0.16, 0.16), body=(-48, 0, 0), gaze=(18, 0, 0),
        tail=(-22, 0, 0), legs=(-40, -30), beak=(28,)),
    key(0.4, shift=(0, -0.2, 0.2), body=(-58, 0, 0), wing=(68, 0, 0)),
    key(0.5, shift=(0, 0.2, 0.02), body=(-72, 0, 0), legs=(28, 65), wing=(20, -14, 0),
        fore=(14, 0, 0), tip=(18, 0, 0)),
    key(0.64, WINGS_DOWN, shift=(0, 0.22, 0.03), body=(-58, 0, 0), legs=(0, -50), beak=(6,)),
    key(0.82, WINGS_UP, shift=(0, 0.08, 0.04), body=(-22, 0, 0), wing=(34, 0, 0)),
    key(1, SOARING))

WING = keyed(
    key(0, SOARING),
    key(0.28, shift=(0, -0.12, 0.1), body=(-30, -20, 38), wing=(42, 8, 0), uneven=(18, 26),
        beak=(24,), tail=(-15, 0, 0)),
    key(0.4, body=(-34, -24, 48), uneven=(24, 32)),
    key(0.5, shift=(0, 0.16, 0), body=(-18, 8, -48), wing=(4, -12, 20), uneven=(-8, -26),
        fore=(4, 0, 0), tip=(8, 10, 0)),
    key(0.64, body=(-14, 16, -72), uneven=(-20, -34), fore=(-16, -8, 0), tip=(-14, -8, 0)),
    key(1, SOARING))

GRAB = keyed(
    key(0, SOARING),
    key(0.3, WINGS_UP, shift=(0, 0, -0.04), body=(-38, 0, 0), gaze=(48, 0, 0), tail=(-20, 0, 0),
        legs=(5, 35)),
    key(0.48, shift=(0, 0.03, -0.1), legs=(-28, -55), wing=(66, 0, 0)),
    key(0.7, WINGS_DOWN, shift=(0, 0, 0.06), body=(-24, 0, 0), gaze=(-8, 0, 0)),
    key(1, SOARING))

FLINCH = keyed(
    key(0, SOARING),
    key(0.25, shift=(0, -0.12, -0.05), body=(-38, 22, 14), gaze=(-35, 10, 25), beak=(32,),
        wing=(-12, -24, 0), fore=(-30, 10, 0), uneven=(22, 0), legs=(10, 30), tail=(-30, 0, 0)),
    key(0.6, WINGS_UP, body=(-12, -8, 0), uneven=(-10, 0)),
    key(1, SOARING))


def bird_moves(flap_frames: int) -> list[Move]:
    return [
        Move("flap", flap_frames, _flap, loops=True, events=(("flap", 2),)),
        Move("glide", 60, _glide, loops=True),
        Move("dive", 18, _dive, loops=True),
        Move("talon", ATTACK_FRAMES, TALON),
        Move("wing", ATTACK_FRAMES, WING),
        Move("grab", 21, GRAB, events=(("flap", 11),)),
        Move("perch", 120, _perch, loops=True),
        Move("flinch", 12, FLINCH),
        Move("fall", 27, _fall),
    ]
