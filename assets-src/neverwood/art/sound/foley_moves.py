"""Feet, wings and bodies."""

from timbres import cloth, metal, thud, wood
from shaping import Dice, burst, crackle, decayed, whoosh
from signals import Signal, mix


def _litter(dice: Dice, seconds: float) -> Signal:
    """Dry leaves are crushed."""
    return decayed(crackle(dice, seconds, 900, dice.uniform(700, 1200), 4500), 0.012)


def step(dice: Dice) -> Signal:
    sole = dice.uniform(0.03, 0.05)
    return mix([(0, 0.6 * thud(dice, dice.uniform(95, 125), 0.09)), (0, 0.4 * _litter(dice, 0.12)),
                (sole, 0.3 * burst(dice, 0.08, 200, 1000, 0.005)),
                (sole, 0.7 * _litter(dice, 0.2))])


def orc_step(dice: Dice) -> Signal:
    return mix([(0, thud(dice, dice.uniform(62, 78), 0.19)), (0.02, 0.8 * _litter(dice, 0.25)),
                (0.04, 0.4 * burst(dice, 0.14, 150, 800, 0.006)),
                (dice.uniform(0.05, 0.09), 0.08 * metal(dice, dice.uniform(1500, 2100), 0.12))])


def flap(dice: Dice) -> Signal:
    pitch = dice.uniform(380, 520)
    return mix([(0, whoosh(dice, 0.24, (pitch, 1.5 * pitch, 0.6 * pitch, 0.4 * pitch),
                           (0, 1, 0.5, 0.12, 0), 1.2)), (0.02, 0.22 * cloth(dice, 0.18))])


def jump(dice: Dice) -> Signal:
    return mix([(0, 0.7 * step(dice)), (0.02, 0.35 * cloth(dice, 0.2)),
                (0.02, 0.6 * whoosh(dice, 0.28, (350, 800, 1200), (0, 1, 0.4, 0)))])


def land(dice: Dice) -> Signal:
    return mix([(0, thud(dice, 75, 0.2)), (0.03, 0.6 * thud(dice, 95, 0.14)),
                (0.01, 0.9 * _litter(dice, 0.33)), (0.03, 0.25 * cloth(dice, 0.22))])


def roll(dice: Dice) -> Signal:
    return mix([(0, 0.6 * whoosh(dice, 0.4, (400, 900, 450), (0, 1, 0.5, 0), 1.2)),
                (0.02, 0.5 * cloth(dice, 0.5)), (0.12, 0.7 * thud(dice, 80, 0.16)),
                (0.13, 0.7 * _litter(dice, 0.4)), (0.26, 0.4 * thud(dice, 95, 0.14)),
                (0.4, 0.6 * step(dice))])


def dive(dice: Dice) -> Signal:
    """Wind rises to a whistle in the feathers."""
    return mix([(0, 0.7 * flap(dice)),
                (0.05, whoosh(dice, 1.1, (400, 800, 1500, 1900, 900), (0, 0.5, 0.9, 1, 0.4, 0))),
                (0.15, 0.35 * whoosh(dice, 1, (1500, 2400, 3200, 2200), (0, 0.4, 1, 0.5, 0), 14))])


def grab(dice: Dice) -> Signal:
    return mix([(0, 0.5 * cloth(dice, 0.12)), (0.03, 0.7 * wood(dice, 900, 0.05)),
                (0.055, wood(dice, 620, 0.07)), (0.05, 0.5 * thud(dice, 140, 0.09)),
                (0.1, 0.7 * flap(dice))])
