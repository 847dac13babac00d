"""Everything to record, by name. sounds/bank.xml names the files that come of it."""

from functools import partial
from typing import Callable

import cue_signals as cues
import foley_ambience as ambience
import foley_cries as cries
import foley_moves as moves
import foley_weapons as weapons
import foley_world as world
import stingers
from piece_depths import music_depths
from piece_field import music_field
from piece_heart import music_heart
from piece_title import music_title
from recording import record_ambience, record_effect, record_music, record_stinger

# By how many variations each has. What repeats most has most.
EFFECTS = {
    1: (moves.dive, moves.grab, weapons.bow_full, weapons.freeze, world.wheel, world.gate,
        world.rockfall, world.switch, world.splash, cries.hero_die, cries.hero_taunt, cries.order,
        cries.boss_roar, cues.pickup, cues.heal, cues.checkpoint, cues.goal, cues.horn,
        cues.ui_move, cues.ui_press, cues.ui_back),
    2: (moves.jump, moves.land, moves.roll, weapons.parry, weapons.bow_draw, weapons.explosion,
        world.stone_thud, world.sharpen, world.crate_break, cries.falcon_screech,
        cries.falcon_hurt, cries.buzzard_cry, cries.raven_caw),
    3: (moves.flap, weapons.swing_heavy, weapons.hit_heavy, weapons.hit_wood, weapons.block,
        weapons.bow_fire, weapons.arrow_hit, weapons.arrow_stick, world.chop_tree,
        world.bridge_creak, cries.hero_hurt, cries.orc_alert, cries.orc_die),
    4: (moves.orc_step, weapons.swing, weapons.hit, cries.orc_growl, cries.orc_attack,
        cries.orc_hurt),
    5: (moves.step,),
}

RECORDERS: dict[str, Callable[[], None]] = {
    **{make.__name__: partial(record_effect, make, variations)
       for variations, makers in EFFECTS.items() for make in makers},
    **{make.__name__: partial(record_ambience, make)
       for make in (ambience.fire, ambience.water, ambience.wind, ambience.forest)},
    **{compose.__name__: partial(record_stinger, compose)
       for compose in (stingers.victory, stingers.defeat)},
    **{compose.__name__: partial(record_music, compose)
       for compose in (music_title, music_depths, music_field, music_heart)},
}
