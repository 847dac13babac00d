"""Short sounds with a pitch, which tell the player something. They keep to D, A, E and G, which
every level's music shares."""

import band
from instruments import bell
from timbres import wood
from notation import Note, key_of, pitch_of
from shaping import Dice, decayed, driven, low_passed, outdoors, whoosh
from signals import Signal, frames, mix


def _plucked(dice: Dice, names: str, gap: float, ring: float) -> Signal:
    """A run on the harp, with a bell an octave above it."""
    parts = []
    for index, name in enumerate(names.split()):
        note = Note(0, 1, key_of(name))
        parts += [(gap * index, decayed(band.harp(dice, note, ring)[:frames(ring)])),
                  (gap * index, 0.25 * bell(2 * pitch_of(note.key), ring))]
    return mix(parts)


def pickup(dice: Dice) -> Signal:
    return outdoors(_plucked(dice, "A4 D5 A5", 0.06, 0.6), 0.4, 0.25)


def heal(dice: Dice) -> Signal:
    air = whoosh(dice, 0.9, (1500, 3000, 6000), (0, 1, 0.5, 0), 3)
    return outdoors(mix([(0, _plucked(dice, "D4 G4 A4 D5 E5 A5", 0.07, 0.9)), (0, 0.1 * air)]),
                    0.7, 0.45)


def checkpoint(dice: Dice) -> Signal:
    return outdoors(mix([(0, _plucked(dice, "D3 A3 E4 A4", 0.05, 1.6)),
                         (0.36, _plucked(dice, "E5 D5", 0.2, 1.6))]), 1, 0.45)


def goal(dice: Dice) -> Signal:
    calls = [(start,
              1.3 * band.whistle(dice, Note(0, 1, key_of(name), graced=seconds > 0.5), seconds))
             for start, name, seconds in ((0.2, "A5", 0.15), (0.35, "G5", 0.15), (0.5, "A5", 0.15),
                                          (0.65, "D6", 0.75))]
    return outdoors(mix([*calls, (0, _plucked(dice, "D3 A3 D4 E4", 0.05, 1.2)),
                         (0.65, _plucked(dice, "D4 A4 D5", 0.025, 1.4)),
                         (0.65, 0.7 * band.frame_drum(dice, Note(0, 1, 0), 0))]), 1, 0.4)


def horn(dice: Dice) -> Signal:
    """A scout's alarm, answered by the hills."""
    call = driven(mix([(0, band.horn(dice, Note(0, 1, key_of("D3")), 0.45)),
                       (0.45, band.horn(dice, Note(0, 1, key_of("A3"), 1.15), 1.35))]), 2)
    return outdoors(mix([(0, call), (0.38, 0.2 * low_passed(call, 1200))]), 1.2, 0.4)


def ui_move(dice: Dice) -> Signal:
    return wood(dice, 780, 0.07)


def ui_press(dice: Dice) -> Signal:
    return mix([(0, 0.7 * wood(dice, 440, 0.09)), (0, _plucked(dice, "D5 A5", 0.055, 0.4))])


def ui_back(dice: Dice) -> Signal:
    return mix([(0, 0.7 * wood(dice, 330, 0.09)), (0, _plucked(dice, "A4 D4", 0.06, 0.35))])
