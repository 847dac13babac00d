"""Walls, towers, gates and what works them."""

import random

from fort_parts import (ROPE, TIMBER, block, hanging, lashing, paired, pole, rope, shield, skull,
                        spike, stake, tusk)
from kit_shape import Shape, join
from kit_solids import beam, box, cone, lathe, log, polygon, tube

DECK_HEIGHT = 3.8
DECK_REACH = 1.7


def palisade(seed: int = 0) -> Shape:
    """4 m long, with a deep foot for slopes."""
    dice = random.Random(seed)
    stakes = join(stake(dice.uniform(5, 5.9), 0.37, seed + index, buried=2)
                  .turned(z=dice.uniform(-1, 1)).at((index - 3) * 4 / 7) for index in range(7))
    rails = join(log((-2.05, y + dice.uniform(-0.1, 0.1), z), (2.05, y, z), 0.13, "bark_dark", 4)
                 for y, z in ((1.3, -0.36), (3.6, -0.36), (3.3, 0.36)))
    return stakes + rails + block(4.1, 7.4, 0.7).at(y=-2)


def spiked_palisade() -> Shape:
    spikes = join(spike((x, 2.9, 0), (x * 1.15, 4.3, 1.5)) for x in (-1.5, -0.5, 0.5, 1.5))
    return palisade(11) + spikes + shield(0.55).at(0, 2.2, 0.38)


def barricade() -> Shape:
    """Crossed spikes on a log, 4 m long."""
    crosses = join(spike((x, -0.1, -0.7 * side), (x + 0.1 * side, 1.6, 0.9 * side), 0.11)
                   for x in (-1.6, -0.55, 0.55, 1.6) for side in (-1, 1))
    return (crosses + pole((-2, 0.65, 0), (2, 0.65, 0), 0.2,
                           "bark")).grounded() + block(4, 1.3, 0.9)


def _ladder() -> Shape:
    rungs = join(log((-0.48, y, 0.05), (0.48, y, 0.05), 0.05, "wood_cut", 4)
                 for y in (0.4 + 0.42 * index for index in range(9)))
    return rungs + paired(pole((0.42, -0.3, 0), (0.42, DECK_HEIGHT + 0.6, 0), 0.07, "wood"))


def watchtower() -> Shape:
    """Roofless, so that a bird can drop things on its scout. The ladder is on the +Z side."""
    reach, deck = DECK_REACH, DECK_HEIGHT
    leg = (pole((reach + 0.35, -0.8, reach + 0.35), (reach, deck, reach), 0.24, "bark").solid()
           + (stake(1.9, 0.2, 3, 0) + lashing(0.26, 0.7)).at(reach, deck, reach))
    braces = paired(pole((reach + 0.25, 0.6, reach + 0.25), (-reach, deck - 0.4, reach + 0.05)))
    rail = log((-reach, deck + 0.7, reach), (reach, deck + 0.7, reach), 0.08, "wood", 4).solid()
    skirt = hanging(2.2, 1.7).at(0, deck + 0.1, reach + 0.3)
    planks = join(box(0.58, 0.16, reach * 2, "wood").at((index - 2.5) * 0.6, deck - 0.16)
                  for index in range(6)).mottled(0.12)
    bearer = pole((reach, deck - 0.32, -reach - 0.6), (reach, deck - 0.32, reach + 0.6), 0.18)
    pennant = polygon([(0, 3.6, 0), (2.2, 3.9, 0.3), (0, 4.6, 0)], "horde_red").two_sided()
    mast = pole((0, 0, 0), (0, 5, 0), 0.09) + pennant + skull(0.6).at(0, 5.1, 0.1)
    return (join(leg.turned(y=angle) for angle in (0, 90, 180, 270))
            + join((braces + rail + skirt).turned(y=angle) for angle in (90, 180, 270))
            + planks + paired(bearer + tusk(1).at(reach, deck + 0.9, reach))
            + mast.at(-reach, deck, -reach) + _ladder().at(z=reach + 0.07)
            + block(reach * 2, 0.3, reach * 2).at(y=deck - 0.3)
            + block(0.9, deck, 0.1).at(z=reach - 0.05)).grounded(1.5)


def gateway() -> Shape:
    """8 m wide, with a 5 m opening for the portcullis."""
    posts = join((stake(height, 0.48, seed, 2) + lashing(0.54, 1.4) + lashing(0.54, 5.2))
                 .at(x, 0, z)
                 for seed, (x, z, height) in enumerate(
                     ((2.95, 0.6, 9.6), (2.95, -0.6, 9.2), (3.7, 0, 7.6))))
    lintels = join(log((-4.4, y, z), (4.4, y, z), 0.34, "bark", 6)
                   for y in (5.2, 7.8) for z in (-0.62, 0.62))
    dressing = skull(2).at(0, 7.7, 1.1) + paired(hanging(1.2, 3.2).at(3.1, 4.8, 1.2))
    return (paired(posts + tusk(1.8).at(4.2, 7.8) + block(1.6, 11, 1.9).at(3.3, -2))
            + lintels + dressing + dressing.turned(y=180) + block(5, 3, 1.9).at(y=4.9))


def portcullis() -> Shape:
    bars = join(stake(4.9, 0.21, index, 0).turned(z=180).at((index - 4) * 0.56, 4.75)
                for index in range(9))
    straps = join(box(5.1, 0.26, 0.5, "iron").at(y=y) for y in (1.1, 2.6, 4.1))
    boss = shield(0.6).at(0, 2.7, 0.26)
    return bars + straps + boss + boss.turned(y=180) + block(5.1, 4.9, 0.5)


def wheel() -> Shape:
    """Turns about +Z through the origin."""
    rim = lathe([(-0.07, 0.56), (-0.07, 0.72), (0.07, 0.72), (0.07, 0.56), (-0.07, 0.56)], "wood",
                12, capped=False).mottled(0.1).turned(x=90)
    spoke = log((0, 0, 0), (0, 0.72, 0), 0.055, TIMBER, 4) + log(
        (0, 0.7, 0), (0, 1, 0), 0.07, "horde_red", 5, "horde_red")
    return (rim + join(spoke.turned(z=60 * index) for index in range(6))
            + log((0, 0, -0.2), (0, 0, 0.16), 0.17, "iron", 6, "gold"))


def wheel_stand() -> Shape:
    """A winch, whose axle ends at (0, 1.25, 0)."""
    trestle = paired(beam((0.7, -0.2, 0), (0, 1.55, 0), 0.2, 0.2, TIMBER)) + box(
        1.7, 0.2, 0.28, "bark")
    drum = join(log((0, 1.25, z), (0, 1.25, z - 0.17), 0.33, ROPE, 7, "leather")
                for z in (-0.55, -0.74, -0.93))
    return (trestle.at(z=-0.35) + trestle.at(z=-1.3) + drum
            + rope((0.3, 1.25, -0.8), (0.3, 0, -0.8))
            + log((0, 1.25, 0), (0, 1.25, -1.5), 0.1, "iron", 5, "iron")).grounded() + block(
                1.4, 1.5, 1.3).at(z=-0.8)


def lever_post() -> Shape:
    """Too tall to reach on foot. The lever's pivot is at (0, 5, 0)."""
    feet = join(pole((0.9, -0.3, 0), (0, 1.7, 0), 0.09).turned(y=120 * index) for index in range(3))
    return (pole((0, -0.5, 0), (0, 4.8, 0), 0.2).solid() + feet + lashing(0.26, 1.6)
            + paired(box(0.08, 0.6, 0.4, "iron", 0.6).at(0.13, 4.6))
            + rope((0, 4.8, -0.3), (0, 0, -0.5))
            + join(lathe([(y, 0.24), (y + 0.35, 0.24)], "gold", 5) for y in (2.6, 3.3, 4))
            ).grounded()


def lever() -> Shape:
    """Pivots about X through the origin. Its bright ring is for talons."""
    grip = lathe([(-0.05, 0.2), (-0.05, 0.33), (0.05, 0.33), (0.05, 0.2), (-0.05, 0.2)], "gold", 8,
                 capped=False).turned(x=90).glowing("gold")
    rag = cone(0.16, 0.5, "horde_red", 4).at(y=0.35)
    return tube([((0, -0.3, 0), 0.08), ((0, 0.9, 0), 0.06)], "wood", 5) + rag + grip.at(y=1.18)
