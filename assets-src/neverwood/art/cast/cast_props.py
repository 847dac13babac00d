"""Pick-ups and the birds' loads, about their centres, and what can be broken, on its base."""

import math
import random

from cast_facets import Facets
from cast_forms import ball, oval, plate, spike, tube
from cast_weapons import add_arrow
from shapes import lathe, placed, stack, torus
from solids import boulder, box


def inju() -> Facets:
    mesh = Facets()
    mesh.add(lathe([(-0.3, 0), (-0.24, 0.06), (-0.18, 0.055), (-0.13, 0.018), (0.1, 0.014)], 6),
             ["sand", "bone", "moss", "leaf_light"])
    leaf = tube([(0, 0, -0.16, 0.012), (0, 0.1, -0.06, 0.07), (0, 0.2, -0.02, 0.06),
                 (0, 0.3, -0.07, 0)], 4, 0.18)
    petal = tube([(0, 0, 0.06, 0.02), (0, 0.085, 0.12, 0.062), (0, 0.125, 0.21, 0.045),
                  (0, 0.19, 0.27, 0)], 4, 0.25)
    for index in range(5):
        mesh.add(placed(leaf, (0, 0, 0), (0, 0, 72 * index)), ["leaf", "leaf_light", "moss"])
        mesh.add(placed(petal, (0, 0, 0), (0, 0, 72 * index + 36)), ["horde_red", "horde_red",
                                                                     "bone"])
    mesh.add(ball((0, 0, 0.2), (0.06, 0.06, 0.1)), "gold")
    return mesh


def _upright(mesh: Facets) -> Facets:
    """Stands an arrow on its nock, a little aslant, so that spinning shows it off."""
    mesh.points = placed(placed([mesh.points], (0, -0.26, 0)), (0, 0, 0), (-65, 0, 90))[0]
    return mesh


def freeze_arrow() -> Facets:
    mesh = Facets()
    add_arrow(mesh, 0.58, 0.016, "water")
    mesh.add(tube([(0, -0.08, 0, 0), (0, 0.09, 0, 0.075), (0, 0.2, 0, 0.02)], 5), "spirit")
    for index in range(5):
        shard = tube([(0, 0.2, 0.01, 0.012), (0, 0.15, 0.09, 0.036), (0, 0.07, 0.17, 0)], 4)
        mesh.add(placed(shard, (0, 0, 0), (0, 72 * index, 0)), ["spirit", "steel"])
    return _upright(mesh)


def exploding_arrow() -> Facets:
    mesh = Facets()
    add_arrow(mesh, 0.6, 0.016, "flame")
    bomb = lathe([(-0.11, 0.03), (-0.075, 0.09), (-0.02, 0.115), (0.02, 0.115), (0.075, 0.09),
                  (0.11, 0.03)], 8)
    mesh.add(placed(bomb, (0, 0.2, 0), (90, 0, 0)), ["iron", "horde_red", "gold", "horde_red",
                                                     "iron"])
    mesh.add(tube([(0, 0.17, 0.1, 0.012), (0, 0.13, 0.16, 0.01), (0, 0.15, 0.2, 0.01)], 4), "straw")
    mesh.add(ball((0, 0.15, 0.22), (0.035, 0.035, 0.045), 4, 2), "flame")
    return _upright(mesh)


def power_statue() -> Facets:
    """A golden bird with its wings raised."""
    mesh = Facets()
    mesh.add(lathe([(-0.3, 0.15), (-0.25, 0.15), (-0.24, 0.11), (-0.18, 0.1)], 6),
             ["stone_dark", "stone", "water"])
    mesh.add(stack([(-0.18, 0.04, 0.04, 0.01), (-0.08, 0.07, 0.065, 0),
                    (0.03, 0.085, 0.085, -0.015), (0.11, 0.05, 0.05, -0.015),
                    (0.16, 0.058, 0.065, -0.025), (0.21, 0.025, 0.03, -0.02)], 6), "gold")
    mesh.add(tube([(0, -0.07, 0.165, 0.026), (0, -0.125, 0.16, 0.018), (0, -0.135, 0.12, 0)], 4),
             "autumn")
    mesh.add_pair(ball((0.04, -0.06, 0.172), (0.015,) * 3, 4, 2), "spirit")
    for index, length in enumerate((0.3, 0.28, 0.23, 0.17)):
        feather = tube([(0, 0, 0, 0.03), (0, 0, 0.7 * length, 0.045), (0, 0, length, 0)], 4, 0.4)
        mesh.add_pair(placed(feather, (0.055, 0.02, 0.04 - 0.02 * index), (0, 26 + 22 * index, 0)),
                      "autumn" if index % 2 else "gold")
    return mesh


def relief() -> Facets:
    """A tablet with the horned god's face on both sides."""
    mesh = Facets()
    tablet = plate([(-0.2, -0.3), (0.2, -0.3), (0.23, 0.14), (0.13, 0.27), (0, 0.31), (-0.13, 0.27),
                    (-0.23, 0.14)], 0.1, 0.14)
    mesh.add(placed(tablet, (0, 0, 0), (0, 0, 90)),
             lambda _band, side: "violet" if side == 0 else "stone_light")
    mesh.add(stack([(-0.22, 0.015, 0.055, 0), (-0.1, 0.085, 0.085, 0), (0.03, 0.095, 0.09, 0),
                    (0.08, 0.05, 0.07, 0)], 6), "gold")
    for facing in (-1, 1):
        y = 0.055 * facing
        mesh.add_pair(mesh.patch(oval(0.04, -0.02, 0.024, 0.014, 4), facing=facing), "ink")
        mesh.add_pair(tube([(0.04, y, 0.05, 0.024), (0.13, y, 0.11, 0.02), (0.1, y, 0.23, 0)], 4),
                      "bone")
        mesh.add_pair(spike((0.08, y, 0.08), (0.04, y, 0.19), 0.016), "bone")
    return mesh


def stone() -> Facets:
    mesh = Facets()
    mesh.add(boulder((0.27, 0.24, 0.21), random.Random(4), 7, 5),
             lambda band, side: "stone_light" if band > 2 and side % 3 else "stone")
    return mesh


def torch() -> Facets:
    mesh = Facets()
    mesh.add(lathe([(-0.32, 0.018), (0.08, 0.032), (0.08, 0.055), (0.12, 0.062), (0.15, 0.056),
                    (0.21, 0.068), (0.22, 0.04)], 6),
             ["wood", "iron", "straw", "iron", "straw", "ink"])
    mesh.add(tube([(0, 0, 0.21, 0.04), (0.005, 0, 0.26, 0.062), (-0.012, 0, 0.33, 0.034),
                   (0.012, 0, 0.41, 0)], 5), ["gold", "flame"])
    return mesh


def crate() -> Facets:
    mesh = Facets()
    for index in range(4):
        mesh.add(placed(box(0.82, 0.82, 0.195), (0, 0, 0.025 + 0.207 * index)),
                 "wood" if index % 2 else "sand")
        mesh.add(placed(box(0.19, 0.78, 0.04), (0.2 * index - 0.3, 0, 0.835)),
                 "sand" if index % 2 else "wood")
    for degrees in range(0, 360, 90):
        parts = [(placed(box(0.12, 0.12, 0.9), (0.39, 0.39, 0)), "bark"),
                 (placed(box(0.68, 0.09, 0.1), (0, 0.395, 0.005)), "bark"),
                 (placed(box(0.68, 0.09, 0.1), (0, 0.395, 0.79)), "bark"),
                 (placed(box(0.11, 0.04, 1), (-0.35, 0.415, 0.1), (0, 45, 0)), "wood_cut")]
        parts += [(spike((0.39, 0.44, z), (0.39, 0.475, z), 0.032), "iron") for z in (0.07, 0.83)]
        for rings, paint in parts:
            mesh.add(placed(rings, (0, 0, 0), (0, 0, degrees)), paint)
    return mesh


def barrel() -> Facets:
    def radius(z: float) -> float:
        return 0.29 + 0.08 * math.sin(math.pi * z / 0.9)

    mesh = Facets()
    staves = [(z, radius(z)) for z in (0, 0.2, 0.45, 0.7, 0.9)]
    mesh.add(lathe([*staves, (0.9, 0.255), (0.85, 0.255), (0.85, 0)], 12), lambda band, side: (
        ("wood", "leather", "wood", "earth")[side % 4] if band < 4 else
        ("wood_cut", "bark", "sand")[band - 4]))
    for z in (0.14, 0.69):
        mesh.add(lathe([(height, radius(height) + 0.014) for height in (z, z + 0.07)], 12), "iron")
    mesh.add(placed(torus(0.04, 0.014, 6, 3), (0.12, 0, 0.855)), "bark_dark")
    return mesh
