"""What is held in a fist. Each is gripped at the origin, along +Z, with its edge toward -Y."""

from typing import Sequence

from cast_facets import Facets
from cast_forms import ball, plate, spike, tube
from shapes import Point, Ring, lathe, placed, stack

ALONG_Y = (0, 1, 0)
# From one of Tempest's hands to the other when she aims.
DRAW_LENGTH = 0.64


def _blade(profile: Sequence[tuple[float, float]], thickness: float) -> list[Ring]:
    """From (z, half its width). Sides 0, 2, 3 and 5 are the edges."""
    return tube([(0, 0, z, width) for z, width in profile], 6, thickness, ALONG_Y)


def _add_axe_head(mesh: Facets, outline: Sequence[tuple[float, float]], edge: range) -> None:
    mesh.add(plate(outline, 0.05, 0.3), lambda _band, side: "steel" if side in edge else "stone")


def _add_haft(mesh: Facets, bottom: float, top: float, wood: str) -> None:
    mesh.add(lathe([(bottom, 0.022), (bottom + 0.03, 0.042), (bottom + 0.06, 0.03), (0.14, 0.03),
                    (0.14, 0.026), (top, 0.03)], 6), ["iron", "iron", "horde_red", "iron", wood])


def sword() -> Facets:
    mesh = Facets()
    mesh.add(lathe([(-0.135, 0), (-0.105, 0.03), (-0.08, 0.016), (0.07, 0.018)], 6),
             ["gold", "gold", "bark_dark"])
    mesh.add(tube([(0, -0.115, 0.115, 0), (0, -0.075, 0.078, 0.017), (0, 0, 0.07, 0.026),
                   (0, 0.075, 0.078, 0.017), (0, 0.115, 0.115, 0)], 4), "gold")
    mesh.add(ball((0, 0, 0.075), (0.034, 0.018, 0.018), 4, 2), "spirit")
    mesh.add(_blade([(0.08, 0.034), (0.26, 0.028), (0.58, 0.046), (0.72, 0.032), (0.84, 0)], 0.26),
             lambda _band, side: "stone_light" if side in (1, 4) else "steel")
    return mesh


def claymore() -> Facets:
    mesh = Facets()
    mesh.add(lathe([(-0.36, 0), (-0.3, 0.055), (-0.255, 0.028), (0.12, 0.03)], 6),
             ["gold", "gold", "horde_dark"])
    mesh.add(tube([(0, -0.26, 0.27, 0), (0, -0.17, 0.15, 0.034), (0, 0, 0.125, 0.055),
                   (0, 0.17, 0.15, 0.034), (0, 0.26, 0.27, 0)], 4), "gold")
    mesh.add(ball((0, 0, 0.135), (0.068, 0.036, 0.04), 4, 2), "horde_red")
    mesh.add(_blade([(0.14, 0.06), (0.32, 0.055), (0.37, 0.11), (0.43, 0.07), (1.12, 0.09),
                     (1.2, 0.115), (1.46, 0)], 0.22),
             lambda _band, side: "iron" if side in (1, 4) else "steel")
    return mesh


def felling_axe() -> Facets:
    mesh = Facets()
    _add_haft(mesh, -0.28, 0.92, "wood")
    _add_axe_head(mesh, [(0.1, 0.72), (0.1, 0.86), (-0.08, 0.85), (-0.27, 0.94), (-0.32, 0.8),
                         (-0.31, 0.66), (-0.23, 0.54), (-0.09, 0.7)], range(3, 6))
    mesh.add(lathe([(0.7, 0.046), (0.87, 0.046)], 6), "iron")
    return mesh


def war_axe() -> Facets:
    mesh = Facets()
    _add_haft(mesh, -0.17, 0.7, "bark_dark")
    for sign, size in ((-1, 1.0), (1, 0.72)):
        crescent = [(0, -0.05), (0, 0.05), (0.11, 0.08), (0.17, 0.21), (0.27, 0.1), (0.29, 0),
                    (0.27, -0.1), (0.17, -0.21), (0.11, -0.08)]
        _add_axe_head(mesh, [(sign * size * y, 0.58 + size * z) for y, z in crescent], range(3, 7))
    mesh.add(lathe([(0.5, 0.044), (0.66, 0.044), (0.68, 0.03), (0.85, 0)], 6),
             ["horde_red", "iron", "steel"])
    return mesh


def _bow(limb: Sequence[tuple[float, float, float]], paints: Sequence[str],
         pull: float = 0) -> Facets:
    """`limb` is the upper one's (y, z, radius). The string runs from its last point but one."""
    mesh = Facets()
    for sign in (1, -1):
        mesh.add(tube([(0, y, sign * z, radius) for y, z, radius in limb], 5), paints)
    y, z, _ = limb[-2]
    mesh.add(tube([(0, y, -z, 0.004), (0, max(y, pull), 0, 0.004), (0, y, z, 0.004)], 3), "bone")
    return mesh


def _recurve(pull: float) -> Facets:
    limb = [(0, 0, 0.02), (0, 0.06, 0.02), (-0.012, 0.09, 0.028), (-0.016, 0.24, 0.023),
            (0.04, 0.42, 0.018), (0.115, 0.54, 0.014), (0.125, 0.6, 0.013), (0.075, 0.68, 0)]
    bent = [(y + 0.6 * pull * z * z, z - 0.3 * pull * z * z, radius) for y, z, radius in limb]
    return _bow(bent, ["bark_dark", "gold", "wood_cut", "wood_cut", "wood", "gold"], pull)


def bow() -> Facets:
    return _recurve(0)


def drawn_bow() -> Facets:
    mesh = _recurve(DRAW_LENGTH)
    add_arrow(mesh, 0.86, 0.009, "bone", tip=(0.022, DRAW_LENGTH - 0.86, 0.02))
    return mesh


def orc_bow() -> Facets:
    mesh = _bow([(0, 0, 0.028), (0, 0.11, 0.03), (-0.04, 0.27, 0.036), (0.05, 0.46, 0.028),
                 (0.17, 0.62, 0.024), (0.12, 0.76, 0)],
                ["horde_red", "bark_dark", "bark", "bark_dark", "bone"])
    for sign in (1, -1):
        mesh.add(spike((0, -0.04, sign * 0.27), (0, -0.18, sign * 0.36), 0.028), "bone")
    return mesh


def buckler() -> Facets:
    """It covers the back of the left hand."""
    mesh = Facets()
    disc = lathe([(0.01, 0), (0, 0.25), (0.04, 0.29), (0.045, 0.245), (0.03, 0.245), (0.065, 0.1),
                  (0.115, 0.075), (0.125, 0.035), (0.23, 0)], 12)
    mesh.add(placed(disc, (0.07, 0.08, 0), (0, 90, 0)), lambda band, side: (
        "wood" if side % 2 else "leather", "iron", "stone", "iron",
        "bone" if side % 3 == 1 else "horde_red", "stone", "iron", "steel")[band])
    return mesh


def horn() -> Facets:
    """Its mouthpiece is toward the wrist."""
    mesh = Facets()
    mesh.add(tube([(0, 0.26, 0.06, 0.016), (0, 0.2, 0.03, 0.02), (0, 0, 0, 0.036),
                   (0, -0.16, 0.05, 0.055), (0, -0.19, 0.07, 0.062), (0, -0.29, 0.19, 0.085),
                   (0, -0.315, 0.24, 0.115), (0, -0.3, 0.205, 0.06)], 7),
             ["iron", "bone", "bone", "horde_red", "bone", "gold", "ink"])
    return mesh


def add_arrow(mesh: Facets, length: float, girth: float, fletching: str,
              tip: Point = (0, 0, 0)) -> None:
    """It points to -Y."""
    head = tube([(0, 0, 0, 0), (0, 7 * girth, 0, 3 * girth), (0, 9 * girth, 0, girth)], 4, 0.45)
    mesh.add(placed(head, tip), "steel")
    mesh.add(placed(tube([(0, 8 * girth, 0, girth), (0, length, 0, girth)], 4), tip), "wood_cut")
    vane = plate([(length - 17 * girth, 0), (length - 9 * girth, 4.5 * girth),
                  (length + girth, 5 * girth), (length - 3 * girth, 0)], 0.5 * girth)
    for degrees in (0, 120, 240):
        mesh.add(placed(vane, tip, (0, degrees, 0)), fletching)


def arrow() -> Facets:
    mesh = Facets()
    add_arrow(mesh, 0.8, 0.01, "bone")
    return mesh


def scabbard() -> Facets:
    """The sword at rest: its own hilt, in a sheath."""
    mesh = sword()
    mesh.add(stack([(z, 0.018, width, 0) for z, width in
                    ((0.09, 0.052), (0.15, 0.052), (0.6, 0.056), (0.74, 0.042), (0.87, 0.008))], 6),
             ["gold", "bark_dark", "bark_dark", "gold"])
    return mesh
