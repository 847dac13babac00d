"""The effects. Those with a pitch keep to C major's five-note scale, as the music does."""

from typing import Callable

from instruments import bell, marimba
from shaping import Dice, burst, contour, crackle, decayed, hiss, outdoors, whoosh
from signals import Signal, faded, hertz, mix, oscillate
from timbres import bubble, creak, metal, thud, wood


def _run(voice: Callable[[float, float], Signal], notes: str, gap: float, ring: float) -> Signal:
    return mix([(gap * index, voice(hertz(note), ring))
                for index, note in enumerate(notes.split())])


def knock(dice: Dice) -> Signal:
    return outdoors(mix([(0, wood(dice, dice.uniform(300, 380), 0.2)),
                         (0, 0.5 * thud(dice, 95, 0.13))]), 0.3, 0.12)


def drop(dice: Dice) -> Signal:
    return mix([(0, bubble(420, 0.1)), (0, 0.2 * wood(dice, 900, 0.04))])


def hurl(dice: Dice) -> Signal:
    return whoosh(dice, 0.35, (2400, 1100, 400), (0, 0.7, 1, 0))


def tip(dice: Dice) -> Signal:
    return mix([(0, wood(dice, 700, 0.05)), (0.05, wood(dice, 940, 0.06))])


def refused(dice: Dice) -> Signal:
    return mix([(0.11 * index, faded(oscillate(contour(0.09, pitch, 0.95 * pitch),
                                               (1, 0.3, 0.5, 0.1, 0.25)), 0.005))
                for index, pitch in enumerate((196, 147))])


def clang(dice: Dice) -> Signal:
    return outdoors(mix([(0, metal(dice, 392, 1.3)), (0, thud(dice, 52, 0.5))]), 0.8, 0.3)


def fuse(dice: Dice) -> Signal:
    sparks = crackle(dice, 2, 220, 2500, 9000) + 0.12 * hiss(dice, 2, 3000, 9000)
    return faded(sparks * contour(2, 0.5, 0.6, 1), 0.03)


def dissolve(dice: Dice) -> Signal:
    return mix([(0, 0.4 * _run(bell, "A6 E6 C6 G5", 0.05, 0.3)),
                (0, whoosh(dice, 0.5, (5000, 2000, 700), (0, 1, 0.4, 0), 3))])


def turn(dice: Dice) -> Signal:
    return _run(marimba, "G4 C5", 0.08, 0.4)


def tick(dice: Dice) -> Signal:
    return wood(dice, 1250, 0.06)


def claimed(dice: Dice) -> Signal:
    return outdoors(_run(bell, "C5 E5 G5 C6", 0.08, 0.9), 0.8, 0.3)


def contested(dice: Dice) -> Signal:
    return outdoors(mix([(0, _run(marimba, "A4 E4 A4 E4", 0.11, 0.4)),
                         (0, 0.5 * thud(dice, 70, 0.3))]), 0.6, 0.3)


def hold(dice: Dice) -> Signal:
    return mix([(0, bell(hertz("C5"), 0.6)), (0, 0.4 * thud(dice, 65, 0.2))])


def gift_falls(dice: Dice) -> Signal:
    return outdoors(_run(bell, "E6 C6 D6 A5 C6 G5", 0.11, 0.6), 1, 0.5)


def gift_taken(dice: Dice) -> Signal:
    return outdoors(mix([(0, bubble(300, 0.12)), (0.05, _run(bell, "G5 C6 E6 G6", 0.05, 0.5))]),
                    0.5, 0.3)


def firework(dice: Dice) -> Signal:
    return outdoors(mix([(0, thud(dice, 80, 0.3)), (0, burst(dice, 0.1, 500, 5000)),
                         (0.25, 0.5 * decayed(crackle(dice, 1.1, 90, 1500, 8000), 0.15))]), 1, 0.5)


def groan(dice: Dice) -> Signal:
    """The disc turns on its point."""
    return outdoors(creak(dice, 1.4, (16, 34, 42, 20), 130), 0.9, 0.4)


def ui_press(dice: Dice) -> Signal:
    return mix([(0, 0.6 * wood(dice, 520, 0.07)), (0, _run(marimba, "E5 A5", 0.05, 0.3))])
