"""What the timber is for: beacons, idols and engines of war."""

from fort_camp import coals
from fort_lumberyard import cartwheel
from fort_parts import (EMBER, HIDE, ROPE, TIMBER, block, hanging, lashing, paired, pole, rope,
                        skull, spike, stake, tusk)
from kit_colour import mix
from kit_shape import Shape, join
from kit_solids import beam, blob, box, lathe, log, polygon, prism, sheet


def beacon() -> Shape:
    """A fire 10 m up, to be seen over the walls."""
    leg = (spike((1.5, -2, 1.5), (0.3, 8, 0.3), 0.22) + spike((0.45, 6, 0.45), (1.2, 11, 1.2), 0.16)
           + pole((1.2, 0.6, 1.2), (-0.8, 4, 0.8)) + pole((0.8, 4, 0.85), (-0.8, 4, 0.85)))
    bowl = lathe([(8.4, 0.5), (9.5, 1.35)], "iron", 6).gradient("iron", mix("iron", "flame", 0.5))
    return (join(leg.turned(y=90 * index) for index in range(4)) + bowl
            + coals(1.25).scaled(1, 1.7, 1).at(y=9.5) + hanging(1.3, 3).at(0, 7.8, 0.95)
            + block(2.4, 6, 2.4))


def war_idol() -> Shape:
    """A 12 m effigy of Kara'tok, which holds up two fires."""
    leg = pole((2, -0.5, 0), (0.6, 5.4, 0), 0.55, "bark").solid()
    arm = (pole((0, 8.2, 0), (3.6, 7.2, 0.5), 0.4) + pole((3.5, 7, 0.5), (4.6, 9.6, 1), 0.3)
           + (lathe([(0, 0.3), (0.6, 0.85)], "iron") + coals(0.8).scaled(1, 1.6, 1).at(y=0.6))
           .at(4.6, 9.5, 1))
    ribs = join(tusk(1.9 - index * 0.3).turned(x=90).at(0.2, 7.6 - index * 0.7, -0.2)
                for index in range(4))
    collar = join(spike((1.2, 8, -0.2), (1.6 + index * 0.7, 10.2 - index * 0.5, -0.5), 0.16)
                  for index in range(3))
    eye = polygon([(0.16, 0.11, 0), (0.62, 0.06, 0), (0.77, 0.6, 0)], EMBER).glowing("flame")
    return (paired(leg.grounded(2) + arm + ribs + collar) + stake(6, 0.6, 1).at(y=4.6)
            + lashing(0.95, 5) + hanging(2.4, 3).at(0, 5, 0.75)
            + (skull(2.6) + paired(eye).at(z=0.56)).at(0, 9.6, 0.7))


def catapult() -> Shape:
    side = (beam((1.1, 0.75, -2.8), (1.1, 0.75, 2.8), 0.35, 0.4, TIMBER)
            + beam((1.1, 0.8, 0.8), (1.1, 3.5, 0.8), 0.3, 0.3, "wood")
            + beam((1.1, 0.9, 2.6), (1.1, 3.1, 0.9), 0.22, 0.22, "wood")
            + cartwheel(0.75).at(1.45, 0.72, -1.9) + cartwheel(0.75).at(1.45, 0.72, 1.9)
            + tusk(1).turned(y=-90).at(1.1, 0.8, 2.7))
    bars = (log((-1.4, 3.2, 0.8), (1.4, 3.2, 0.8), 0.24, "bark")
            + log((-1.4, 0.9, 0.3), (1.4, 0.9, 0.3), 0.36, ROPE)
            + log((-1.4, 0.8, -2.5), (1.4, 0.8, -2.5), 0.2, "bark"))
    cup = (lathe([(0, 0.3), (0.4, 0.7)], "iron") + blob(0.55, 0.5, 0.55, "stone").at(y=0.6))
    arm = pole((0, 0.9, 0.3), (0, 3.4, -3.4), 0.2, "wood") + cup.at(0, 3.4, -3.4)
    return ((paired(side) + bars).grounded() + arm + rope((0, 2.7, -2.4), (0, 0.9, -2.5))
            + hanging(1.6, 1.7).at(0, 3.1, 1.08) + block(3, 1.6, 5.6))


def stores() -> Shape:
    """Sacks and chests under a lean-to, 4 m wide."""
    posts = paired(stake(3.2, 0.1).at(1.9, 0, 1.2) + stake(2.3, 0.1, 1).at(1.9, 0, -1.2))
    awning = join(sheet([[(x, y, z), (x + 1, y, z)] for y, z in
                         ((2.45, 1.45), (2.75, 1.2), (2.15, 0), (1.9, -1.3))],
                        HIDE if x % 2 else "horde_red") for x in range(-2, 2))
    sacks = join(blob(0.5, 0.33, 0.4, mix("sand", "bone", 0.3), 10, index).at(x, y, z)
                 for index, (x, y, z) in enumerate(((0.5, 0.25, 0.5), (1.3, 0.25, 0.3),
                                                    (0.9, 0.25, -0.4), (0.9, 0.72, 0.1))))
    chest = (prism([(-0.5, 0), (0.5, 0), (0.5, 0.7), (0.25, 0.95), (-0.25, 0.95), (-0.5, 0.7)], 1.4,
                   "leather") + join(box(1.05, 0.75, 0.12, "iron").at(z=z) for z in (-0.4, 0.4)))
    return ((posts + sacks.mottled() + chest.turned(y=80).at(-0.9)).grounded() + awning.two_sided()
            + block(3.8, 2.2, 2.2))


def bunting() -> Shape:
    """Rags on a rope, across 12 m and above a camera's height."""
    def height(x: float) -> float:
        return 5.2 + x * x / 36

    rags = join(polygon([(x - 0.35, height(x - 0.35), 0), (x, height(x) - 1, 0.1),
                         (x + 0.35, height(x + 0.35), 0)], "horde_red" if x % 2 else "bone")
                for x in range(-5, 6))
    return (paired((stake(6.9, 0.13, buried=1) + block(0.3, 6, 0.3)).at(6)) + rags.two_sided()
            + rope((-6, 6.2, 0), (6, 6.2, 0), 1))
