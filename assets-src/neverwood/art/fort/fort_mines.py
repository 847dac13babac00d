"""The shafts in the hill, and its bare rock."""

from fort_lumberyard import cartwheel
from fort_parts import EMBER, TIMBER, block, paired, pole, skull
from kit_colour import mix, shade
from kit_shape import Shape, join
from kit_solids import beam, blob, box, lathe, loft, polygon, ring

ROCK = mix("stone", "earth", 0.3)


def _rock(x: float, y: float, z: float, seed: int) -> Shape:
    return blob(x, y, z, ROCK, 16, seed).gradient(shade(ROCK, 0.65), ROCK).mottled(0.08, seed)


def boulder() -> Shape:
    """2 m across, about its centre."""
    return _rock(1.1, 1, 1, 3).topped("stone_light", 0.7)


def cairn() -> Shape:
    """1 m high, to set a bird's load on."""
    return join(_rock(radius, 0.26, radius, seed).at(y=0.15 + 0.33 * seed)
                for seed, radius in enumerate((0.62, 0.5, 0.4))) + block(0.7, 0.95, 0.7)


def crag() -> Shape:
    """Leaning columns of rock, 8 m high, to face a cliff with."""
    def column(radius: float, height: float, seed: int) -> Shape:
        rings = [ring(radius * 1.1, -3, 5), ring(radius, height * 0.55, 5),
                 ring(radius * 0.88, height * 0.9, 5), ring(radius * 0.55, height, 5)]
        rock = loft(rings, ROCK).turned(y=seed * 31).jittered(0.35, seed)
        return rock.gradient(shade(ROCK, 0.55), shade(ROCK, 1.1)).mottled(0.07, seed).solid()

    return (column(2.6, 8, 1) + column(2, 6.4, 2).at(2.7, 0, 0.3)
            + column(1.9, 5.4, 3).at(-2.6, 0, 0.4))


def shaft_mouth() -> Shape:
    """An adit 3.4 m wide and 3 m deep, behind the origin, in a knob of rock."""
    rocks = (paired(_rock(2.9, 5, 3.2, 1).at(4.3, 1.8, -2.2)
                    + _rock(1.6, 1.5, 1.5, 5).at(4.4, 0.3, 0.4))
             + _rock(5, 2.9, 3.2, 2).at(0, 6.1, -3) + _rock(6.5, 7, 3, 4).at(0, 3, -6.2))
    frame = (paired(beam((1.85, -0.3, 0), (1.7, 3.5, 0), 0.42, 0.42, "wood"))
             + box(4.8, 0.5, 0.55, "wood").at(y=3.4))
    lining = (paired(box(0.3, 3.9, 3.2, "bark").at(1.95, -0.3, -1.6))
              + box(4.2, 0.3, 3.2, "bark").at(0, 3.6, -1.6))
    inside = (frame + frame.at(z=-1.5) + lining + rails().at(z=-1)).painted(
        lambda point, _normal, old: mix(old, "ink", -point.z / 2.6))
    dark = polygon([(-2, -0.3, -3), (2, -0.3, -3), (2, 3.8, -3), (-2, 3.8, -3)], "ink")
    glimmer = polygon([(-0.5, 0, -2.97), (0.5, 0, -2.97), (0.35, 1.1, -2.97), (-0.35, 1.1, -2.97)],
                      EMBER).glowing(shade(EMBER, 0.7))
    return (rocks + inside + dark + glimmer + skull(0.7).at(0, 3.55, 0.4)
            + paired(block(4.6, 9, 4).at(3.95, -1, -1.7) + _rock(1.6, 1.5, 1.5, 5).at(4.4, 0.3, 0.4)
                     .collider())
            + block(12, 10, 5).at(0, -1, -5.5) + block(4, 4.4, 3).at(0, 3.5, -1.7))


def rock_shelf() -> Shape:
    """Holds the boulders over a shaft, and hinges about X through the origin."""
    planks = join(box(0.62, 0.16, 2.4, "wood").at((index - 3) * 0.66, -0.16, 1.2)
                  for index in range(7))
    lip = pole((-2.4, 0.12, 2.3), (2.4, 0.12, 2.3), 0.14)
    return planks.mottled(0.12) + lip


def shelf_prop() -> Shape:
    """A 4.2 m pole with a red rag."""
    return pole((0, 0, 0), (0, 4.2, 0), 0.13, "wood_cut") + lathe(
        [(2.9, 0.22), (3.5, 0.15)], "horde_red", 5)


def rails() -> Shape:
    """4 m of track along Z."""
    sleepers = join(box(1.5, 0.16, 0.26, TIMBER).at(0, -0.1, index * 0.8 - 1.6)
                    for index in range(5))
    return sleepers.mottled(0.15) + paired(box(0.09, 0.09, 4, "iron").topped("stone").at(0.5, 0.05))


def ore_cart() -> Shape:
    tub = box(1, 0.8, 1.5, TIMBER, 1.25).at(y=0.35) + box(1.32, 0.12, 1.95, "iron").at(y=1.05)
    ore = join(blob(0.42, 0.34, 0.42, "stone_dark", 8, index).at(0.15 * (-1) ** index, 1.25, z)
               for index, z in enumerate((-0.5, 0, 0.5))).topped(mix("gold", "stone", 0.4), 0.8)
    wheels = paired(join(cartwheel(0.3).at(0.56, 0.38, z) for z in (-0.5, 0.5)))
    return tub + ore + wheels + block(1.3, 1.3, 1.9)
