"""What tells the orcs apart. Each piece lies about its socket, in the axes of the orc at rest."""

import math

from cast_facets import Facets
from cast_forms import ball, drape, oval, ragged, spike, tube
from shapes import lathe, placed, stack


def scout_hood() -> Facets:
    mesh = Facets()
    arches = []
    for y, width, top in ((-0.135, 0.15, 0.105), (-0.165, 0.168, 0.15), (-0.12, 0.18, 0.17),
                          (0.04, 0.19, 0.2), (0.19, 0.13, 0.17), (0.3, 0.04, 0.15)):
        arch = stack([(0, width, (top + 0.17) / 2, (top - 0.17) / 2)], 8)[0]
        # The lower part of the opening is cut back, to clear the jaw.
        arches.append([point.xzy.copy() for point in arch])
        for point in arches[-1]:
            point.y = max(y, y + 0.75 * (0.06 - point.z) * (y < 0))
    arches[0] = [point.lerp(arches[3][index], 0.6) for index, point in enumerate(arches[0])]
    mesh.add(arches, ["ink", "horde_dark", "horde_red"])
    mesh.add(tube([(0, 0.2, 0.08, 0.085), (0, 0.34, 0.09, 0.055), (0, 0.44, -0.04, 0)], 5),
             "horde_red")
    return mesh


def scout_quiver() -> Facets:
    """With the cowl that his hood ends in."""
    mesh = Facets()
    cowl = stack([(0.13, 0.3, 0.255, -0.205), (0.27, 0.27, 0.2, -0.215), (0.36, 0.13, 0.13, -0.24)],
                 14)
    mesh.add([ragged(cowl[0], 0.1, 0.05), *cowl[1:]], "horde_red")
    lean = ((0, 0.07, 0), (-4, -28, 0))
    mesh.add(placed(lathe([(-0.34, 0.055), (-0.28, 0.075), (0.22, 0.088), (0.22, 0.105),
                           (0.3, 0.105)], 6), *lean), ["iron", "leather", "sand"])
    for index in range(5):
        x, y = 0.055 * math.sin(index * 1.26), 0.055 * math.cos(index * 1.26)
        fletching = tube([(x, y, 0.28, 0.01), (1.2 * x, 1.2 * y, 0.42, 0.01),
                          (1.4 * x, 1.4 * y, 0.48, 0.036), (1.7 * x, 1.7 * y, 0.6, 0.02)], 3)
        mesh.add(placed(fletching, *lean), ["wood_cut", "bone" if index % 2 else "ink"])
    return mesh


def woodcutter_mane() -> Facets:
    mesh = Facets()
    for y, z, lean, length in ((-0.07, 0.1, -0.04, 0.17), (0, 0.13, 0.04, 0.21),
                               (0.07, 0.12, 0.12, 0.18), (0.13, 0.06, 0.18, 0.11),
                               (0.16, -0.02, 0.2, 0.04)):
        mesh.add(tube([(0, y, z - 0.03, 0.065), (0, y + 0.45 * lean, z + 0.45 * length, 0.06),
                       (0, y + 1.3 * lean, z + length, 0)], 4, 0.6, (0, 1, 0.01)),
                 ["bark_dark", "hair"])
    mesh.add(stack([(0.068, 0.138, 0.146, 0.008), (0.105, 0.118, 0.128, 0.016)], 10), "bone")
    return mesh


def log_pack() -> Facets:
    mesh = Facets()
    for y, z, half, radius in ((0.09, -0.14, 0.4, 0.095), (0.1, 0.045, 0.46, 0.1),
                               (0.06, 0.22, 0.38, 0.085), (0.24, -0.04, 0.35, 0.08)):
        log = lathe([(-half, 0), (-half, 0.8 * radius), (0.01 - half, radius),
                     (half - 0.01, radius), (half, 0.8 * radius), (half, 0)], 7)
        mesh.add(placed(log, (0.1 * z, y, z), (0, 90, 0)), ["wood_cut", "wood", "bark", "wood",
                                                            "wood_cut"])
    rope = [(-0.02, -0.2), (0.12, -0.24), (0.31, -0.09), (0.3, 0.03), (0.13, 0.29), (-0.06, 0.3)]
    mesh.add_pair(tube([(0.19, y, z, 0.02) for y, z in rope], 4), "straw")
    return mesh


def horned_helmet() -> Facets:
    mesh = Facets()
    mesh.add(stack([(0.05, 0.16, 0.172, 0), (0.09, 0.156, 0.168, 0), (0.09, 0.145, 0.156, 0),
                    (0.17, 0.11, 0.122, 0.008), (0.215, 0.03, 0.035, 0.012), (0.33, 0, 0, 0.012)],
                   10), ["steel", "steel", "stone", "stone", "steel"])
    mesh.add(tube([(0, -0.174, 0.1, 0.03), (0, -0.18, 0.02, 0.02), (0, -0.175, -0.03, 0)], 4, 0.5),
             "steel")
    guard = drape([(0.06, 0.152, 0.16, 0, 75), (-0.02, 0.168, 0.18, 0, 70),
                   (-0.07, 0.18, 0.2, 0, 70)], 4, 0, 0.01)
    mesh.add(guard, "iron")
    mesh.add_pair(tube([(0.11, 0, 0.11, 0.058), (0.17, 0, 0.125, 0.055), (0.28, -0.02, 0.17, 0.045),
                        (0.33, -0.06, 0.28, 0.03), (0.29, -0.1, 0.41, 0)], 5, across=(0, 1, 0)),
                  ["iron", "bone"])
    return mesh


def _pauldron(size: float, plates: str, rim: str) -> Facets:
    mesh = Facets()
    for step in (0, 1):
        radius = size * (1 - 0.2 * step)
        shell = lathe([(0, radius), (0.03, radius), (0.11, 0.76 * radius), (0.16, radius / 4)], 8)
        mesh.add(placed(shell, (0.02 + 0.085 * step, 0, 0.015 - 0.095 * step),
                        (0, 32 + 14 * step, 0)), [rim, plates])
    return mesh


def pauldron() -> Facets:
    mesh = _pauldron(0.19, "horde_red", "steel")
    for y in (-0.07, 0.07):
        mesh.add(spike((0.1, y, 0.11), (0.21, 1.5 * y, 0.26), 0.04), "steel")
    return mesh


def tusked_pauldron() -> Facets:
    mesh = _pauldron(0.225, "iron", "gold")
    for y, size in ((-0.11, 0.7), (0, 1.0), (0.11, 0.7)):
        mesh.add(tube([(0.1, y, 0.09, 0.052), (0.1 + 0.16 * size, 1.3 * y, 0.1 + 0.12 * size, 0.04),
                       (0.1 + 0.22 * size, 1.5 * y, 0.1 + 0.32 * size, 0)], 5, across=(0, 1, 0)),
                 "bone")
    return mesh


def war_banner() -> Facets:
    """A lieutenant's rank, which shows over a crowd."""
    mesh = Facets()
    mesh.add(placed(lathe([(-0.3, 0.02), (0.98, 0.018), (1, 0.035), (1.14, 0)], 5), (0, 0.03, 0),
                    (-8, 0, 0)), ["bark_dark", "steel"])
    mesh.add(tube([(-0.19, 0.165, 0.92, 0.016), (0.19, 0.165, 0.92, 0.016)], 4, across=(0, 1, 0)),
             "bark_dark")
    mesh.add(tube([(0, 0.185, 0.92, 0.16), (0, 0.21, 0.58, 0.15), (0, 0.21, 0.53, 0.15),
                   (0, 0.2, 0.38, 0)], 4, 0.08), ["horde_red", "ink", "horde_red"])
    for facing in (-1, 1):
        mesh.add_pair(mesh.patch([(0.025, 0.64), (0.04, 0.74), (0.1, 0.86), (0.1, 0.72)], 0.004,
                                 facing), "bone")
    return mesh


def antler_crown() -> Facets:
    mesh = Facets()
    mesh.add(stack([(0.055, 0.155, 0.172, -0.005), (0.1, 0.15, 0.168, -0.005),
                    (0.17, 0.11, 0.125, 0.005), (0.2, 0.04, 0.05, 0.01)], 10), ["gold", "ink"])
    mesh.add(tube([(0, -0.04, 0.16, 0.07), (0, -0.13, 0.145, 0.095), (0, -0.21, 0.1, 0.055),
                   (0, -0.265, 0.06, 0.03)], 6, 0.65), "bone")
    mesh.add_pair(mesh.patch(oval(0.048, 0.135, 0.018, 0.016, 5)), "ink")
    mesh.add_pair(tube([(0.08, -0.03, 0.14, 0.042), (0.21, 0.01, 0.22, 0.036),
                        (0.33, 0.05, 0.34, 0.03), (0.36, 0.04, 0.5, 0.022), (0.3, 0, 0.66, 0)], 5,
                       across=(0, 1, 0)), "bone")
    for base, tip in (((0.19, 0, 0.2), (0.17, -0.1, 0.42)), ((0.31, 0.04, 0.31), (0.52, 0, 0.42)),
                      ((0.355, 0.04, 0.45), (0.48, 0.08, 0.62))):
        mesh.add_pair(spike(base, tip, 0.028), "bone")
    return mesh


def fur_mantle() -> Facets:
    mesh = Facets()
    folds = 8
    cape = drape([(0.24, 0.28, 0.2, -0.21, 65), (0.02, 0.37, 0.27, -0.23, 58),
                  (-0.35, 0.42, 0.33, -0.22, 52), (-0.56, 0.45, 0.38, -0.2, 50),
                  (-0.61, 0.455, 0.385, -0.2, 50)], folds, 0.12, 0.09)
    mesh.add(cape, lambda band, side: ("ink" if side > folds else
                                       "gold" if band == 3 else "horde_dark"))
    for z, radius, paint in ((0.13, 0.33, "stone"), (0.24, 0.27, "stone_light")):
        fur = stack([(z, radius, 0.82 * radius, -0.17),
                     (z + 0.1, 0.75 * radius, 0.62 * radius, -0.19),
                     (z + 0.14, 0.1, 0.1, -0.2)], 14)
        mesh.add([ragged(fur[0], 0.11, 0.12), *fur[1:]], paint)
    mesh.add_pair(ball((0.2, -0.43, 0.13), (0.05, 0.03, 0.05), 6, 2), "gold")
    return mesh
