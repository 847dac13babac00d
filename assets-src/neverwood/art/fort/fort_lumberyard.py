"""Where the trees are cut up and carted away."""

import random

from fort_parts import (HIDE, TIMBER, axe, block, hanging, lashing, paired, pole, rope, sawn_face,
                        skull, trunk)
from kit_colour import mix
from kit_shape import Shape, join
from kit_solids import beam, blob, box, lathe, log, prism, sheet, tube


def cartwheel(radius: float) -> Shape:
    """Of solid planks, about X."""
    return (log((-0.08, 0, 0), (0.08, 0, 0), radius, "iron", 9, "wood")
            + log((-0.16, 0, 0), (0.16, 0, 0), radius * 0.25, "bark_dark", 5, "iron"))


def saw_frame() -> Shape:
    """A trunk half-way through a great frame saw, under an awning."""
    trestle = (join(pole((0, -0.2, 0.9 * side), (0, 1.5, -0.55 * side), 0.12) for side in (-1, 1)))
    teeth = [(0.2 + 0.16 * (index % 2), 0.5 + index * 0.2) for index in range(17)]
    blade = prism([(-0.15, 0.5), *teeth, (-0.15, 3.7)], 0.05, "steel").gradient("stone", "steel")
    frame = (paired(beam((1.2, -0.2, 0), (1.2, 4.2, 0), 0.28, 0.28, "wood"))
             + box(3, 0.3, 0.34, "bark").at(y=3.7)).turned(y=90)
    posts = join(pole((x, -0.3, z), (x, 4.6 - z * 0.25, z), 0.15).solid()
                 for x in (-3, 3) for z in (-2, 2))
    awning = sheet([[(x, 4.5 - z * 0.25 - sag, z) for x, sag in ((-3.1, 0), (0, 0.2), (3.1, 0))]
                    for z in (2.2, 0, -2.2)], HIDE).triangulated().mottled().two_sided()
    sawdust = blob(1.3, 0.4, 1.2, "wood_cut", 12)
    return ((trestle.at(-2.2) + trestle.at(2.2) + frame + posts).grounded() + blade + awning
            + sawdust
            + trunk(7, 0.6, 3, 8, 3).at(y=1.65) + hanging(1.6, 1.1).at(0, 3.8, 2.22)
            + block(6.8, 2.2, 1.7))


def crane() -> Shape:
    """An 11 m derrick with a trunk in its sling, reaching toward +Z."""
    legs = join(pole((2.3, -0.4, 0), (0, 6.4, 0), 0.2).solid().turned(y=angle)
                for angle in (30, 150, 270))
    tip, tail = (0, 11, 6), (0, 5.2, -3)
    weight = blob(0.9, 0.9, 0.9, "stone", 12).mottled().at(0, 3.4, -3) + rope(tail, (0, 4, -3))
    sling = rope(tip, (0, 7, 6), radius=0.06) + paired(rope((0, 7, 6), (1.3, 5.7, 6)))
    return ((legs + pole((0, -0.4, 0), (0, 10, 0), 0.3, "bark").solid()).grounded(1.5)
            + lashing(0.45, 6.2) + log(tail, tip, 0.26, "wood", 6, taper=0.6) + weight + sling
            + rope((0, 9.9, 0), tip) + rope((0, 9.9, 0), tail)
            + trunk(5.5, 0.5, 1, 7, 2).at(0, 5.3, 6) + hanging(1.1, 2.2).at(0, 9.6, 0.35))


def cart() -> Shape:
    load = join(trunk(3.6, 0.3, seed, 6).turned(y=90).at(x, y) for seed, (x, y)
                in enumerate(((-0.32, 1.15), (0.32, 1.15), (0, 1.66))))
    side = (cartwheel(0.68).at(0.92, 0.66, -0.3) + pole((0.5, 0.8, 1), (0.4, 0.05, 3.2), 0.07)
            + join(pole((0.68, 0.8, z), (0.8, 1.8, z), 0.06) for z in (-1.1, 1.1)))
    return (box(1.5, 0.16, 2.8, "wood").at(y=0.72) + load + paired(side)).grounded() + block(
        2, 1.8, 3.5)


def chopping_block() -> Shape:
    dice = random.Random(1)
    billets = join(log((-0.3, 0.1, 0), (0.3, 0.1, 0), 0.15, "wood_cut", 3)
                   .turned(y=dice.uniform(0, 180)).at(dice.uniform(0.8, 1.2)).turned(y=angle)
                   for angle in (0, 40, 110, 200, 230))
    stump = lathe([(-0.1, 0.55), (0.65, 0.46)], "bark", 7, capped=False).mottled().solid()
    return (stump.grounded() + sawn_face(0.46, 7).at(y=0.65) + billets
            + axe().turned(z=-125).at(-0.7, 1.45))


def plank_stack() -> Shape:
    dice = random.Random(3)
    layers = join(box(3.6, 0.2, 0.46, mix("wood_cut", "wood", dice.uniform(0, 0.7)))
                  .turned(y=dice.uniform(-2, 2)).at(dice.uniform(-0.2, 0.2), 0.15 + row * 0.3, z)
                  for row in range(4) for z in (-0.5, 0, 0.5))
    spacers = paired(box(0.2, 1.1, 1.3, "bark_dark").at(1.2, -0.1))
    return (layers + spacers).grounded() + block(3.7, 1.25, 1.5)


def rope_bridge() -> Shape:
    """28 m along Z and 3 m wide. The ends of its deck are at y = 0."""
    def deck(z: float) -> float:
        return -0.9 * (1 - (z / 14) ** 2)

    dice = random.Random(9)
    planks = join(box(dice.uniform(2.9, 3.3), 0.1, 0.5,
                      mix("wood", "wood_cut", dice.uniform(0, 0.6)))
                  .turned(y=dice.uniform(-3, 3)).at(0, deck(z) - 0.1, z)
                  for z in (-14 + index * 0.56 for index in range(51)))
    knots = range(-14, 15, 2)
    cables = join(tube([((1.55, deck(z) * sag + y, z), 0.07) for z in knots], TIMBER, 4)
                  for y, sag in ((-0.12, 1), (2.2, 2.2)))
    hangers = join(rope((1.55, deck(z), z), (1.55, deck(z) * 2.2 + 2.2, z + lean))
                   for z in knots[1:-1] for lean in (-0.5, 0.5))
    floor = join(beam((0, deck(z) - 0.15, z), (0, deck(z + 4) - 0.15, z + 4), 3.3, 0.3, "ink")
                 .collider()
                 for z in range(-14, 14, 4))
    fence = join(block(0.1, 1.5, 4).at(1.62, deck(z + 2) - 0.2, z + 2) for z in range(-14, 14, 4))
    post = (pole((1.8, -2, 14), (1.8, 5.4, 14.3), 0.28, "bark").solid()
            + lashing(0.35, 2.2).at(1.8, 0, 14.2)
            + rope((1.8, 3, 14.3), (2.8, -0.3, 17.5), radius=0.07))
    portal = paired(post) + pole((-2.4, 5, 14.3), (2.4, 5, 14.3), 0.16)
    portal += skull(0.9).at(0, 5, 14.55)
    return planks + paired(cables + hangers + fence) + floor + portal + portal.turned(y=180)
