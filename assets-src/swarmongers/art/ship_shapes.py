"""Every drawing in the game, in metres."""

import math
import random
from dataclasses import dataclass, field

from strokes import (Drawing, arc, around, joined, line, loop, outline, paired, placed, ring, star)


@dataclass(frozen=True)
class Shape:
    """`trim` is drawn finer and paler, `flame` while it thrusts, and a haze `aura` metres wide."""
    kind: str
    color: str
    hull: Drawing
    trim: Drawing = field(default_factory=list)
    flame: Drawing = field(default_factory=list)
    aura: float = 0


def jet(x: float, y: float, width: float, length: float) -> Drawing:
    return line(x - width, y, x, y - length, x + width, y) + line(x, y, x, y - length / 2)


def rock(radius: float, corners: int, seed: int) -> Shape:
    dice = random.Random(seed)
    rim = [point * dice.uniform(0.86, 1.1) for point in ring(radius, corners)[0][1:]]
    ridge = [point * dice.uniform(0.35, 0.62) for point in rim[::2]]
    facets = [[point, rim[(2 * index + step) % corners]]
              for index, point in enumerate(ridge) for step in (0, 1)[:1 + index % 2]]
    return Shape("Asteroid", "#8f9fc4", [rim + rim[:1]], [ridge + ridge[:1], *facets])


def capsule(color: str, sign: Drawing) -> Shape:
    return Shape("Capsule", color, arc(0.85, 22.5, 382.5, 8), sign, aura=5)


def globe() -> Drawing:
    meridians = joined(placed(arc(1, 0, 360, 28, math.sin(angle)), degrees=90)
                       for angle in (0.3, 0.9))
    parallels = joined(placed(arc(math.cos(angle), 180, 360, 12, 0.22), 1j * math.sin(angle))
                       for angle in (-0.8, -0.38, 0, 0.38, 0.8))
    return meridians + parallels


def planet() -> Shape:
    bands = joined(placed(arc(math.cos(angle), 180, 360, 14, 0.25), 1j * math.sin(angle))
                   for angle in (-0.75, -0.5, 0.05, 0.25, 0.55, 0.9))
    # Each ring stops where it goes behind the planet.
    rings = joined(arc(radius, 90 + hidden, 450 - hidden, 40, 0.25)
                   for radius, hidden in ((1.45, 41), (1.7, 33), (1.8, 31), (2.1, 25)))
    return Shape("Landmark", "#ffffff", ring(1, 48), bands + rings, aura=3.2)


def hive() -> Shape:
    cell = placed(ring(0.2, 6), 0.38)
    far = placed(ring(0.2, 6), 0.76) + placed(ring(0.2, 6), 0.57 + 0.33j)
    return Shape("Landmark", "#ffffff", ring(0.2, 6) + around(6, cell),
                 around(6, far + line(1, 0, 1.5, 0) + arc(1.2, 8, 52, 5)), aura=3.2)


SHIPS = {
    "starling": Shape(
        "PlayerShip", "#38d8ff",
        outline(0, 1.15, 0.24, 0.4, 0.3, 0.02, 0.88, -0.45, 0.88, -0.85, 0.36, -0.52, 0.22, -0.72,
                0, -0.6),
        outline(0, 0.55, 0.12, 0, 0, -0.25) + paired(line(0.88, -0.45, 0.88, 0.15)),
        jet(0, -0.75, 0.2, 1.1), 4.5),
    "wingman": Shape(
        "Wingman", "#3cff8a",
        outline(0, 1, 0.26, 0.15, 0.8, -0.2, 0.62, -0.7, 0.25, -0.45, 0, -0.6),
        outline(0, 0.4, 0.1, 0, 0, -0.2), jet(0, -0.65, 0.17, 0.9), 3.6),
    "freighter": Shape(
        "Freighter", "#3cff8a",
        outline(0, 1.7, 0.45, 1.4, 0.45, 0.9, 1.05, 0.7, 1.05, -1, 0.6, -1.45, 0, -1.45),
        paired(loop(0.2, 0.5, 0.8, 0.5, 0.8, -0.1, 0.2, -0.1)
               + loop(0.2, -0.3, 0.8, -0.3, 0.8, -0.9, 0.2, -0.9)) + line(-0.22, 1.25, 0.22, 1.25),
        paired(jet(0.35, -1.5, 0.15, 0.7)), 6),
    "mite": Shape(
        "Rammer", "#ff5c9c", outline(0, 0.55, 0.42, -0.4, 0, -0.15), [], jet(0, -0.3, 0.08, 0.4),
        2.2),
    "rammer": Shape(
        "Rammer", "#ff4326",
        outline(0, 1.1, 0.25, 0.42, 0.75, 0.62, 0.62, -0.15, 0.3, -0.7, 0, -0.5),
        outline(0, 0.3, 0.22, -0.05, 0, -0.3), jet(0, -0.65, 0.18, 0.9), 3.6),
    "stalker": Shape(
        "Rammer", "#ff3ce0",
        outline(0, 0.25, 0.3, 0.35, 0.38, 1.1, 0.8, 0.2, 0.5, -0.4, 0.7, -0.85, 0, -0.5),
        outline(0, 0.05, 0.2, -0.12, 0, -0.3), jet(0, -0.6, 0.16, 0.9), 3.6),
    "lurker": Shape(
        "Rammer", "#ff6a3c", star(7, 0.95, 0.5), ring(0.2, 4), jet(0, -0.6, 0.16, 0.9), 3),
    "fighter": Shape(
        "Fighter", "#ffa51e",
        outline(0, 0.8, 0.3, 0.05, 0.68, 0, 0.9, 0.65, 0.95, -0.35, 0.35, -0.7, 0, -0.45),
        outline(0, 0.3, 0.13, -0.1, 0, -0.25), paired(jet(0.35, -0.72, 0.1, 0.6)), 3.6),
    "ace": Shape(
        "Fighter", "#fff03c",
        outline(0, 1.2, 0.22, 0.3, 0.55, 0.15, 1.15, 0.75, 0.9, -0.25, 0.45, -0.4, 0.55, -0.95,
                0, -0.55),
        outline(0, 0.5, 0.12, 0, 0, -0.3) + paired(line(0.3, -0.1, 0.85, 0.15)),
        jet(0, -0.7, 0.18, 1), 4.2),
    "turret": Shape(
        "Turret", "#b061ff", arc(0.9, 112.5, 427.5, 7) + paired(line(0.15, 0.3, 0.15, 1.45)),
        ring(0.4, 6), aura=4),
    "nest": Shape(
        "Nest", "#ff3ca0", ring(2.1, 6) + around(6, line(-0.4, 1.87, 0, 2.75, 0.4, 1.87)),
        ring(0.52, 6) + around(6, placed(ring(0.52, 6), 1.05)), aura=10),
    "dreadnought": Shape(
        "Dreadnought", "#ff2e4a",
        outline(0, 5.2, 0.6, 4.3, 1.5, 4.7, 1.7, 3.3, 1.1, 2.9, 1.1, 1.3, 1.8, 0.8, 1.8, -0.8,
                1.1, -1.3, 1.1, -2.9, 1.8, -3.4, 1.5, -4.6, 0.5, -4.6, 0, -4.1),
        outline(0, 3.7, 0.5, 2.6, 0.5, 1.2, 0, 0.9) + ring(0.65, 6) + ring(0.25, 6)
        + joined(line(-0.6, y - 0.4, 0, y, 0.6, y - 0.4) for y in (-1.3, -2, -2.7)),
        paired(jet(1, -4.7, 0.35, 1.6)), 15),
    "queen": Shape(
        "Dreadnought", "#ff2ec8",
        outline(0, 3.6, 0.9, 4, 1.2, 6.2, 2.7, 4.3, 2.5, 3, 3.9, 2.2, 3.6, 1.1, 4.1, 0, 3.6, -1.1,
                3.9, -2.2, 2.6, -3.2, 2.9, -5.4, 1.3, -4.1, 0, -5.2),
        star(6, 1.1, 0.55) + around(6, placed(ring(0.7, 6), 1.9))
        + paired(line(1.5, 3.4, 1.6, 4.8) + line(0, -3, 1.1, -3.3, 0, -4.3)),
        paired(jet(1.4, -4.4, 0.4, 2)), 20),
}

CAPSULES = {
    "triple": capsule("#4cc3ff", paired(line(0.14, -0.4, 0.42, 0.35)) + line(0, -0.4, 0, 0.5)),
    "rapid": capsule("#ffe14c", joined(line(-0.35, y - 0.25, 0, y, 0.35, y - 0.25)
                                       for y in (0.48, 0.14, -0.2))),
    "repair": capsule("#5cff7a", line(-0.45, 0, 0.45, 0) + line(0, -0.45, 0, 0.45)),
}

THINGS = {
    "boulder": rock(2.3, 12, 3),
    "rock": rock(1.35, 10, 5),
    "pebble": rock(0.7, 7, 9),
    "pylon": Shape("Pylon", "#4f7dff", ring(1.5, 12), around(3, arc(1, 0, 80, 3)) + ring(0.4, 3),
                   aura=6),
    "well": Shape("Well", "#ffd9a0", ring(1.5, 16), star(8, 1.25, 0.6), aura=13),
    "shot": Shape("Shot", "#ffffff", line(0, 0, 0, -0.9)),
    "bolt": Shape("Shot", "#ffffff", outline(0, 0.2, 0.13, -0.05, 0, -0.55)),
    "shard": Shape("Flash", "#ffffff", line(0, -0.35, 0.1, 0.1, 0, 0.35)),
    "wave": Shape("Flash", "#ffffff", ring(1, 32)),
    "warp": Shape("Warp", "#ffffff", around(4, arc(1, 15, 75, 3) + line(1.15, 0, 1.5, 0))),
    "shield": Shape("Mark", "#9fefff", around(6, arc(1.5, 5, 55, 3))),
    "pointer": Shape("Mark", "#ffffff", line(-0.3, -0.25, 0, 0.2, 0.3, -0.25)),
    "sight": Shape("Cursor", "#38d8ff", around(4, line(0.3, 0, 0.7, 0) + arc(0.55, 25, 65, 2))),
    "fence": Shape("Fence", "#ffffff", loop(-1, -1, 1, -1, 1, 1, -1, 1)),
    "grid": Shape("Mark", "#ffffff",
                  joined(line(x / 8, -1, x / 8, 1) for x in range(-7, 8))
                  + joined(line(-1, y / 5, 1, y / 5) for y in range(-4, 5))),
    "planet": planet(),
    "moon": Shape("Landmark", "#ffffff", ring(1, 48), globe(), aura=3.2),
    "station": Shape("Landmark", "#ffffff", ring(1, 36) + ring(0.84, 36) + ring(0.22, 6),
                     around(6, paired(line(0.04, 0.22, 0.04, 0.84))
                            + loop(-0.12, 1, -0.12, 1.35, 0.12, 1.35, 0.12, 1)), aura=3),
    "hive": hive(),
}

# The title's letters, each 2 wide and 3 high.
LETTERS = {
    "S": line(2, 3, 0.5, 3, 0, 2.5, 0, 2, 2, 1.1, 2, 0.5, 1.5, 0, 0, 0),
    "W": line(-0.1, 3, 0.35, 0, 1, 1.7, 1.65, 0, 2.1, 3),
    "A": line(-0.1, 0, 1, 3, 2.1, 0, 1, 0.9, -0.1, 0),
    "R": line(0, 0, 0, 3, 1.5, 3, 2, 2.5, 2, 1.9, 1.5, 1.4, 0.7, 1.4, 2, 0),
    "M": line(0, 0, 0, 3, 1, 1.4, 2, 3, 2, 0),
    "O": loop(1, 3.1, 2, 2.4, 2, 0.6, 1, -0.1, 0, 0.6, 0, 2.4),
    "N": line(0, 0, 0, 3, 2, 0, 2, 3),
    "G": line(2, 3, 0.5, 3, 0, 2.5, 0, 0.5, 0.5, 0, 2, 0, 2, 1.4, 1.1, 1.4),
    "E": line(2, 3, 0, 3, 0, 0, 2, 0) + line(0, 1.5, 1.4, 1.5),
}
