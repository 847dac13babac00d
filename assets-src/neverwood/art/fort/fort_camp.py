"""What the horde lives among."""

import random

from fort_parts import (CLOTH_FOOT, EMBER, HIDE, TIMBER, axe, block, claw_mark, hanging, lashing,
                        paired, pole, rope, shield, skull, spike, stake, tusk)
from kit_colour import mix, shade
from kit_shape import Shape, join
from kit_solids import blob, box, cone, lathe, log, polygon, prism, ring, sheet, tube


def tent() -> Shape:
    """Hides over a ridge pole, 4 m long, with its flap toward +Z."""
    def panel(front: float, back: float, red: bool) -> Shape:
        rows = [[(x, y, z) for z in (front, back)]
                for x, y in ((1.9, -0.2), (0.85, 1.15), (0, 2.6))]
        cloth = sheet(rows, HIDE)
        return cloth.gradient(CLOTH_FOOT, "horde_red") if red else cloth.gradient("leather", "sand")

    roof = panel(2, 1.1, True) + panel(1.1, -1.1, False) + panel(-1.1, -2, True)
    gable = polygon([(0, -0.2, 1.9), (1.9, -0.2, 1.9), (0.85, 1.15, 1.9), (0, 2.6, 1.9)], HIDE)
    door = polygon([(-0.7, 0, 1.93), (0.7, 0, 1.93), (0, 1.9, 1.93)], "ink")
    poles = join(spike((1.3, 0.6, z), (-0.5, 3.4, z), 0.07) for z in (-2.03, 2.03))
    return (paired(roof + gable + gable.scaled(1, 1, -1) + poles) + door
            + pole((0, 2.64, -2.3), (0, 2.64, 2.3), 0.07) + skull(0.42).at(0, 2.3, 2.15)
            + prism([(-1.8, -0.2), (1.8, -0.2), (0, 2.5)], 4, "ink").collider())


def war_tent() -> Shape:
    """A lieutenant's round tent, 6 m across."""
    wall = lathe([(-0.3, 3), (2.1, 2.8)], HIDE, 10, capped=False).gradient("leather", "sand")
    roof = (lathe([(1.9, 3.2), (3, 1.5), (4.6, 0.2)], "horde_red", 10)
            .gradient(CLOTH_FOOT, "horde_red"))
    ribs = join((spike((0, -0.2, 3.05), (0, 3, 3.2), 0.1)
                 + spike((0, 4.1, 0.4), (0, 5.7, -0.5), 0.06))
                .turned(y=18 + 72 * index) for index in range(5))
    door = polygon([(-0.7, 0, 2.87), (0.7, 0, 2.87), (0.45, 1.9, 2.72), (-0.45, 1.9, 2.72)], "ink")
    return (wall.mottled().solid() + roof.mottled().solid() + ribs + door
            + paired(tusk(1.9).turned(y=-25).scaled(0.6, 1.3, 1).at(0.7, 0, 3))
            + skull(0.7).at(0, 2.4, 3))


def banner() -> Shape:
    return (stake(5.2, 0.09).grounded() + pole((-0.85, 4.4, 0.1), (0.85, 4.4, 0.1), 0.06)
            + hanging(1.4, 2.7).at(0, 4.38, 0.17) + paired(tusk(0.45).at(0.8, 4.4, 0.1))
            + block(0.2, 4, 0.2))


def totem() -> Shape:
    stones = join(blob(0.36, 0.28, 0.32, "stone", 8, index).at(0.42, 0.1).turned(y=72 * index)
                  for index in range(5))
    rags = paired(hanging(0.36, 1.2).at(0.72, 2.3, 0.12))
    return ((stake(3.9, 0.2, 2) + stones).grounded() + skull(0.95).at(0, 3.1, 0.3)
            + skull(0.5).at(0, 1.6, 0.26) + pole((-1, 2.3, 0.1), (1, 2.3, 0.1), 0.06) + rags
            + block(0.6, 3.5, 0.6))


def coals(radius: float) -> Shape:
    """With tongues of flame, so that a fire reads from beyond its particles' range."""
    tongues = join(cone(radius * 0.3, radius * height, "gold", 4).at(radius * 0.35).turned(y=angle)
                   for angle, height in ((0, 1.1), (120, 0.8), (240, 0.65)))
    return cone(radius, radius * 0.35, EMBER, 6).glowing(EMBER) + tongues.glowing("flame")


def brazier() -> Shape:
    """Its fire is 1.35 m up."""
    legs = join(tube([((0.5, -0.1, 0), 0.05), ((0.2, 0.7, 0), 0.06), ((0.58, 1.2, 0), 0.06),
                      ((0.55, 1.65, 0), 0)], "iron", 4).turned(y=120 * index) for index in range(3))
    bowl = lathe([(0.85, 0.2), (1.25, 0.55)], "iron", 6).gradient("iron", mix("iron", "flame", 0.4))
    return legs + bowl + coals(0.48).at(y=1.25) + block(0.7, 1.3, 0.7)


def torch_post() -> Shape:
    """Its fire is 2.7 m up."""
    basket = lathe([(2.3, 0.08), (2.65, 0.25)], "iron", 5)
    return (pole((0, -0.4, 0), (0, 2.4, 0), 0.08).grounded().solid() + lashing(0.11, 2.1) + basket
            + coals(0.24).scaled(1, 2, 1).at(y=2.65))


def campfire() -> Shape:
    stones = join(blob(0.24, 0.18, 0.2, "stone", 7, index).at(0.8, 0.06).turned(y=40 * index)
                  for index in range(9)).mottled(0.12)
    sticks = join(log((0.58, 0.04, 0), (0.05, 0.5, 0), 0.08, "bark_dark", 4, "ink")
                  .turned(y=72 * index) for index in range(5))
    return stones + sticks + coals(0.55) + block(1.3, 0.6, 1.3)


def weapon_rack() -> Shape:
    frame = paired(stake(1.9, 0.08).at(1.2)) + pole((-1.35, 1.3, 0), (1.35, 1.3, 0), 0.06)
    axes = join(axe().scaled(1.35).turned(x=-14).at(x, 0, 0.4) for x in (-0.9, -0.3))
    spears = join((log((0, 0, 0), (0, 2, 0), 0.03, "wood", 4)
                   + cone(0.08, 0.45, "steel", 4).at(y=2))
                  .turned(x=-14).at(x, 0, 0.4) for x in (0.45, 0.7, 0.95))
    return ((frame + axes + spears).grounded() + shield(0.42).turned(x=-18).at(0.7, 0.42, 0.52)
            + block(2.6, 1.6, 0.6).at(z=0.2))


def war_drum() -> Shape:
    body = (lathe([(0, 0.7), (0.6, 1), (1.25, 0.92)], "horde_red", 8)
            .gradient("horde_dark", "horde_red"))
    laces = join(rope(low, high, radius=0.03) for low, high
                 in zip(ring(1.02, 0.55, 8), ring(0.96, 1.25, 8)[1:] + ring(0.96, 1.25, 8)[:1]))
    skin = lathe([(1.18, 0.98), (1.32, 0.95)], "sand", 8) + claw_mark(1.1, "horde_dark").turned(
        x=-90).at(y=1.33)
    return body.solid() + laces + skin + paired(tusk(1.3).scaled(0.6, 1.5, 1).at(0.8))


def cage() -> Shape:
    bars = join(tube([((1, -0.1, 0), 0.06), ((1.05, 1.7, 0), 0.06), ((-0.2, 2.9, 0), 0.03)],
                     TIMBER, 4)
                .turned(y=36 * index) for index in range(10))
    hoops = join(lathe([(y, 1.1), (y + 0.1, 1.1)], "iron", 10, capped=False).two_sided()
                 for y in (0.3, 1.6))
    return (bars + hoops).grounded() + bones().scaled(0.6) + block(1.9, 2.4, 1.9)


def bones() -> Shape:
    """A beast's ribs and skull."""
    ribs = join(paired(tusk(0.75 - abs(z) * 0.4)).at(0, 0.03, z) for z in (-0.6, -0.25, 0.1, 0.45))
    return (ribs + log((0, 0.05, -1), (0, 0.05, 0.8), 0.07, "bone", 4, "bone")
            + skull(0.55).turned(x=-65, y=25).at(0.1, 0.14, 1.15))


def forge() -> Shape:
    """A stone furnace, with its mouth and anvil toward +Z."""
    stack = (lathe([(-0.3, 2), (1.2, 1.9), (2.5, 1.3), (3.3, 0.8), (5.4, 0.62), (5.6, 0.8)],
                   "stone", 7))
    body = stack.jittered(0.1).gradient("stone", shade("stone_dark", 0.8)).mottled(0.12)
    arch = [(-0.7, 0.3), (0.7, 0.3), (0.7, 1.1), (0, 1.6), (-0.7, 1.1)]
    mouth = (prism(arch, 0.9, "stone_dark").scaled(1.4, 1.25, 1).at(0, -0.35, 1.5)
             + polygon([(x, y - 0.1, 1.96) for x, y in arch], EMBER).glowing("flame"))
    anvil = prism([(-0.3, 0.5), (0.3, 0.5), (0.16, 0.72), (0.75, 1), (-0.45, 1), (-0.16, 0.72)],
                  0.34, "iron").topped("steel") + log((0, -0.1, 0), (0, 0.5, 0), 0.45)
    dice = random.Random(2)
    ingots = join(box(0.5, 0.14, 0.2, "iron", 0.8).turned(y=dice.uniform(0, 180))
                  .at(-1.7, 0.14 * index, 2.2) for index in range(4))
    return body.solid() + mouth + (anvil + block(0.9, 1, 0.9)).at(1.7, 0, 3) + ingots
