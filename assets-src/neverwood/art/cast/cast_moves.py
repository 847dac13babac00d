"""What both Tempest and the orc do, each from a standing pose of their own. See cast_posing."""

from cast_clips import Motion, Move, Stance, but, key, keyed
from curves import ease, wave
from gait import Gait
from takes import FRAMES_PER_SECOND

NEUTRAL: Stance = {
    "shift": (0, 0, 0), "hips": (0, 0, 0), "torso": (0, 0, 0), "gaze": (0, 0, 0),
    "left": (0, 15, 0.95, 0, 0, 0), "right": (0, 15, 0.95, 0, 0, 0), "elbows": (0, 0),
    "two_hands": (0,), "left_foot": (0, 0, 0, 0, 0), "right_foot": (0, 0, 0, 0, 0),
    "tumble": (0, 0, 0), "settle": (0,), "wind": (0,), "jaw": (0,),
}
LEFT_LUNGE: Stance = {"left_foot": (0.06, 0.42, 0, 0, 8), "right_foot": (0.08, -0.3, 0, 25, 30)}
RIGHT_LUNGE: Stance = {"right_foot": (0.06, 0.42, 0, 0, 8), "left_foot": (0.08, -0.3, 0, 25, 30)}
BRACED: Stance = {"left_foot": (0.08, 0.2, 0, 0, 10), "right_foot": (0.1, -0.22, 0, 0, 35)}
ATTACK_FRAMES = FRAMES_PER_SECOND
WALK_FRAMES, WALK_SPEED = 22, 2.2
RUN_FRAMES, RUN_SPEED = 18, 4.5


def _gait(frames: int, speed: float, stance: float, lift: float, kick: float) -> Gait:
    travel = speed * stance * frames / FRAMES_PER_SECOND
    return Gait(stance, front_reach=0.42 * travel, back_reach=0.58 * travel, lift=lift,
                lift_peak=0.42, inward=0.015,
                pitch_keys=((0, -14), (0.1, 0), (0.4 * stance, 0), (stance + 0.12, kick), (1, -14)))


def _stride(stand: Stance, gait: Gait, effort: float, heft: float) -> Motion:
    """`effort` is 0 for a walk and 1 for a run. `heft` rolls the body from foot to foot."""
    def motion(phase: float) -> Stance:
        lead, over = wave(phase, 0.97), wave(phase, 0.2)
        bounce = wave(phase, 0.28 + 0.12 * effort, 2)
        stance = but(
            stand,
            shift=((0.015 + 0.03 * heft) * over, 0.04 * effort,
                   -0.06 - 0.02 * effort + (0.028 + 0.02 * effort) * bounce),
            hips=(3 + 8 * effort, -3 * over, -9 * lead),
            torso=(stand["torso"][0] + 3 + 9 * effort - 2 * bounce, (3 + 5 * heft) * over,
                   (18 + 9 * effort) * lead),
            gaze=(2 + 3 * effort - 2 * bounce, 0, 2 * lead),
            wind=(18 + 40 * effort + (5 + 5 * effort) * wave(phase, 0.05, 2),),
            jaw=(8 * effort,))
        for side, offset in (("left", 0.0), ("right", 0.5)):
            foot = gait.footing(phase + offset)
            stance[f"{side}_foot"] = (foot.outward, foot.forward, foot.lift, foot.pitch, foot.splay)
            swing = wave(phase + offset, 0.48)
            _, spread, _, elevation, heading, _ = stand[side]
            stance[side] = (8 + (28 + 20 * effort) * swing, spread + 3 - 4 * swing,
                            0.9 - effort * (0.17 + 0.09 * swing),
                            elevation + 10 + 25 * effort + (16 + 10 * effort) * swing, heading, 0)
        return stance

    return motion


def _idle(stand: Stance) -> Motion:
    def motion(phase: float) -> Stance:
        sway, breath = wave(phase, 0.25), wave(phase, 0.2, 2)
        glance = 28 * (ease(0.1, 0.2, phase) - 1.7 * ease(0.42, 0.56, phase)
                       + 0.7 * ease(0.78, 0.9, phase))
        stance = but(stand, shift=(0.025 * sway, 0, stand["shift"][2] + 0.007 * breath),
                     hips=(0, -3 * sway, stand["hips"][2]),
                     torso=(stand["torso"][0] - 2.5 * breath, 4 * sway, 0.2 * glance),
                     gaze=(-breath, 0, glance), wind=(5 + 3 * wave(phase, 0, 3),),
                     jaw=(3 + 3 * breath,))
        for side in ("left", "right"):
            swing, spread, reach, elevation, heading, edge = stand[side]
            stance[side] = (swing, spread + 1.5 * breath, reach - 0.01 * breath,
                            elevation + 3 * breath, heading, edge)
        return stance

    return motion


def _jump(stand: Stance) -> Motion:
    """Starts already crouched, since the feet leave the ground as the button is pressed."""
    return keyed(
        key(0, stand, shift=(0, 0, -0.16), torso=(22, 0, 0), left=(-35, 20, 0.9, -20, 10, 0),
            right=(-35, 20, 0.9, -20, 20, 0)),
        key(0.3, shift=(0, 0, 0.03), torso=(-6, 0, 8), gaze=(-10, 0, 0), wind=(-5,),
            left=(40, 35, 0.85, 40, 20, 0), right=(70, 30, 0.8, 60, 25, 0),
            left_foot=(0, 0.08, 0.1, 40, 5), right_foot=(0, -0.1, 0, 55, 5)),
        key(1, torso=(6, 0, 18), gaze=(0, 0, 0), wind=(35,), left=(-35, 45, 0.85, 0, 30, 0),
            right=(85, 40, 0.75, 70, 35, 0), left_foot=(0, 0.2, 0.42, 25, 5),
            right_foot=(0, -0.32, 0.16, 70, 5)))


def _fall(stand: Stance) -> Motion:
    def motion(phase: float) -> Stance:
        flail = wave(phase)
        return but(stand, shift=(0, 0, 0), torso=(6, 3 * flail, 0), gaze=(16, 0, 0),
                   wind=(85 + 9 * wave(phase, 0, 2),), jaw=(14,),
                   left=(110 + 30 * flail, 68, 0.88, 50, 50, 0),
                   right=(110 - 30 * flail, 68, 0.88, 50, 50, 0),
                   left_foot=(0.04, 0.12 + 0.08 * flail, 0.2 + 0.06 * flail, 25, 10),
                   right_foot=(0.04, -0.12 - 0.08 * flail, 0.13 - 0.05 * flail, 45, 10))

    return motion


def _climb(stand: Stance) -> Motion:
    def motion(phase: float) -> Stance:
        pull = wave(phase)
        stance = but(stand, shift=(0.03 * pull, -0.04, -0.03), hips=(4, -6 * pull, 0),
                     torso=(0, 11 * pull, 0), gaze=(-24, 0, 0), wind=(6,))
        for side, high in (("left", -pull), ("right", pull)):
            away = max(wave(phase, 0.25 if side == "left" else 0.75), 0)
            stance[side] = (122 + 30 * high, 6, 0.76 + 0.18 * high - 0.1 * away, 100, 0, 0)
            stance[f"{side}_foot"] = (0.03, 0.18, 0.26 - 0.22 * high, 10, 14)
        return stance

    return motion


def _crouch(stand: Stance) -> Motion:
    low = but(stand, shift=(0, -0.08, -0.44), hips=(22, 0, -10), torso=(22, 0, 8),
              left=(35, 18, 0.85, 20, 0, 0), right=(5, 32, 0.75, 10, 20, 0),
              left_foot=(0.07, 0.18, 0, 0, 14), right_foot=(0.06, -0.2, 0, 40, 20))
    return keyed(key(0, low), key(0.5, shift=(0, -0.08, -0.425), torso=(19, 0, 8)), key(1, low))


def _pick_up(stand: Stance) -> Motion:
    return keyed(
        key(0, stand),
        key(0.4, shift=(0, -0.1, -0.42), hips=(35, 0, 0), torso=(35, 8, -22), gaze=(40, 0, 0),
            left=(22, -4, 1, -10, 0, 0), right=(-40, 30, 0.8, 0, 25, 0)),
        key(0.52, left=(18, -4, 0.92, 10, 0, 0)),
        key(0.8, stand, left=(70, -10, 0.6, 80, -20, 0), gaze=(14, 0, 10)),
        key(1, stand))


def _archery(stand: Stance) -> list[Move]:
    """The hips stay square, so that the aim is true when only the upper body plays."""
    aimed = but(stand | BRACED, shift=(0, 0, -0.06), hips=(0, 0, 0), torso=(0, 0, -72),
                gaze=(2, -6, -4), left=(97, -6, 1, 90, 0, 8), right=(122, 6, 0.36, 90, -10, 0),
                elbows=(20, 70))
    draw = keyed(
        key(0, stand),
        key(0.45, aimed, torso=(4, 0, -30), left=(92, -14, 0.88, 85, 0, 20),
            right=(98, -18, 0.85, 90, -10, 0), elbows=(10, 40)),
        key(1, aimed))
    fire = keyed(
        key(0, aimed),
        key(0.18, torso=(-4, 0, -80), left=(99, -4, 1, 72, 0, 8), right=(150, 75, 0.5, 100, 40, 0),
            wind=(18,)),
        key(0.5, left=(92, -2, 0.97, 78, 0, 10), right=(140, 85, 0.62, 95, 60, 0), wind=(0,)),
        key(1, stand))
    return [Move("draw", 9, draw), Move("fire", 12, fire)]


def _defence(stand: Stance) -> list[Move]:
    guard = but(stand | BRACED, shift=(0, -0.03, -0.15), hips=(4, 0, -8), torso=(8, 0, 0),
                gaze=(8, 0, 0), right=(128, 8, 0.86, 8, -86, -150),
                left=(80, -26, 0.7, 90, -80, 0), elbows=(50, 35))
    block = keyed(key(0, guard), key(0.5, shift=(0, -0.03, -0.165), torso=(10, 0, 0)),
                  key(1, guard))
    parry = keyed(
        key(0, guard),
        key(0.2, shift=(0, -0.13, -0.2), torso=(-8, 0, 12), right=(134, 4, 0.65, 16, -88, -150),
            left=(85, -30, 0.55, 90, -80, 0)),
        key(0.5, shift=(0, 0.08, -0.1), torso=(6, 0, -22), right=(130, 48, 0.97, 65, 45, -70),
            left=(90, 25, 0.9, 90, -40, 0), wind=(25,), jaw=(18,)),
        key(1, stand))
    return [Move("block", 30, block, loops=True), Move("parry", 14, parry)]


def _roll(stand: Stance) -> Motion:
    return keyed(
        key(0, stand),
        key(0.14, shift=(0, 0.05, -0.3), hips=(25, 0, 0), torso=(30, 0, 0), gaze=(35, 0, 0),
            left=(70, 15, 0.9, 20, 70, 0), right=(70, 15, 0.9, 20, 70, 0), tumble=(10, 0, 0),
            settle=(1,), wind=(40,)),
        key(0.3, shift=(0, -0.08, -0.55), torso=(65, 0, 0), gaze=(110, 0, 0), tumble=(75, 0, 0),
            left=(10, 15, 0.6, 0, 85, 0), right=(10, 15, 0.6, 0, 85, 0),
            left_foot=(0.02, 0, 0.02, 40, 5), right_foot=(0.02, 0, 0.02, 40, 5)),
        key(0.5, tumble=(195, 0, 0)),
        key(0.7, tumble=(318, 0, 0), torso=(50, 0, 0), gaze=(70, 0, 0)),
        key(0.84, stand, shift=(0, 0, -0.36), hips=(18, 0, 0), torso=(24, 0, 0), settle=(1,),
            tumble=(360, 0, 0), wind=(45,)),
        key(1, stand, tumble=(360, 0, 0)))


def _offer_wrist(stand: Stance) -> Motion:
    held = but(stand, torso=(-3, -4, 14), gaze=(-14, 0, 38), left=(112, 42, 0.86, 80, -10, 0),
               elbows=(35, 0))
    return keyed(key(0, held), key(0.5, left=(116, 42, 0.87, 80, -10, 0), gaze=(-18, 0, 32)),
                 key(1, held))


def _reeling(stand: Stance) -> Stance:
    return but(stand, shift=(0, -0.12, -0.08), hips=(-6, 0, 0), torso=(-20, 5, 16),
               gaze=(-26, 8, 14), left=(60, 42, 0.8, 50, 30, 0), right=(45, 48, 0.8, 40, 45, 0),
               jaw=(24,))


def _die(stand: Stance) -> Motion:
    return keyed(
        key(0, stand),
        key(0.12, _reeling(stand), settle=(1,)),
        key(0.36, shift=(0, -0.18, -0.3), torso=(24, 0, -10), gaze=(30, 0, 0), tumble=(-8, 0, 0),
            left=(45, -25, 0.55, 40, -50, 0), right=(10, 25, 0.95, -10, 40, 0),
            left_foot=(0.05, -0.15, 0, 0, 15)),
        key(0.52, shift=(0, -0.36, -0.3), tumble=(-48, 0, 0), torso=(16, 0, 0), gaze=(20, 0, 0),
            left=(90, 30, 0.9, 60, 30, 0), right=(85, 35, 0.9, 40, 60, 0),
            right_foot=(0.06, 0.1, 0.05, 0, 20)),
        key(0.66, shift=(0, -0.45, -0.06), tumble=(-90, 0, 0), hips=(0, 0, 0), torso=(-4, 0, 0),
            gaze=(-8, 0, 0), left=(120, 70, 0.9, 60, 90, 0), right=(40, 62, 0.95, 0, 80, 0),
            left_foot=(0.08, -0.2, 0.1, 20, 20), right_foot=(0.1, -0.15, 0.05, 20, 25)),
        key(0.76, torso=(8, 0, 0), gaze=(14, 0, 10)),
        key(0.9, torso=(-2, 0, 0), gaze=(-10, 0, 45), left=(195, 62, 0.85, 50, 90, 0),
            right=(-14, 48, 0.97, -30, 90, 0), left_foot=(0.06, -0.62, 0.14, 45, 25),
            right_foot=(0.12, -0.62, -0.04, 25, 40), jaw=(14,)),
        key(1))


def shared_moves(stand: Stance, heft: float, footfall: str) -> list[Move]:
    gaits = (("walk", WALK_FRAMES, _gait(WALK_FRAMES, WALK_SPEED, 0.52, 0.07, 50), 0),
             ("run", RUN_FRAMES, _gait(RUN_FRAMES, RUN_SPEED, 0.3, 0.3, 85), 1))
    return [
        Move("idle", 120, _idle(stand), loops=True),
        *(Move(name, frames, _stride(stand, gait, effort, heft), loops=True,
               events=((footfall, 0), (footfall, frames // 2)))
          for name, frames, gait, effort in gaits),
        Move("jump", 12, _jump(stand)),
        Move("fall", 20, _fall(stand), loops=True),
        Move("climb", 20, _climb(stand), loops=True),
        Move("crouch", 40, _crouch(stand), loops=True),
        Move("pick_up", 21, _pick_up(stand)),
        *_archery(stand),
        *_defence(stand),
        Move("roll", ATTACK_FRAMES, _roll(stand)),
        Move("offer_wrist", 40, _offer_wrist(stand), loops=True),
        Move("flinch", 10, keyed(key(0, stand), key(0.25, _reeling(stand)), key(1, stand))),
        Move("die", 39, _die(stand)),
    ]
