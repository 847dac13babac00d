"""The fort's roofed buildings. Their doors face +Z."""

from fort_parts import (CLOTH_FOOT, EMBER, TIMBER, block, hanging, paired, pole, shield, skull,
                        spike, stake, trunk, tusk)
from kit_colour import Colour, mix, shade
from kit_shape import Shape, join
from kit_solids import beam, blob, box, polygon, prism


def _roof(half_width: float, eaves: float, ridge: float, length: float, low: Colour,
          high: Colour) -> Shape:
    """Lapped courses on a hollow curve, with crossed spars along the ridge."""
    def edge(share: float, lift: float, z: float) -> tuple[float, float, float]:
        return half_width * (1 - share), eaves + (ridge - eaves) * share ** 1.35 + lift, z

    courses, bays = 4, round(length / 3)
    bay = length / bays
    slabs = join(beam(edge(row / courses - 0.03 * (row > 0), 0.25, z),
                      edge((row + 1) / courses, 0, z),
                      bay, 0.22, mix(low, high, row / 3 + 0.15 * ((row + index) % 2)))
                 for row in range(courses) for index, z
                 in enumerate((index + 0.5) * bay - length / 2 for index in range(bays)))
    spars = join(spike(edge(0.45, 0.2, z), (-half_width * 0.22, ridge * 1.2, z), half_width * 0.028)
                 for z in (index * bay - length / 2 for index in range(bays + 1)))
    shell = prism([(-half_width, eaves), (half_width, eaves), (0, ridge)], length, "ink")
    return (paired(slabs + spars) + shell.collider()
            + pole((0, ridge, -length / 2 - 0.6), (0, ridge, length / 2 + 0.6), 0.3, "bark"))


def _gable(half_width: float, foot: float, ridge: float) -> Shape:
    """Upright boards that stay under the roof's curve."""
    boards = round(half_width / 0.8)
    width = half_width / boards

    def top(x: float) -> float:
        return foot + (ridge - foot) * float(max(1 - x / half_width, 0) ** 1.35)

    return paired(join(
        polygon([(x, foot, 0), (x + width, foot, 0), (x + width, top(x + width), 0),
                 (x, top(x), 0)],
                shade(TIMBER, 0.75 + 0.2 * (index % 2)))
        for index, x in enumerate(index * width for index in range(boards))))


def _log_courses(length: float, height: float, radius: float) -> Shape:
    count = round(height / (radius * 1.7))
    return join(trunk(length, radius, row, 5).at(y=(row + 0.3) * height / count)
                for row in range(count))


def longhouse() -> Shape:
    """Barracks, 7 m by 11 m."""
    side = _log_courses(10.8, 2.8, 0.36).turned(y=90).at(3)
    end = (_log_courses(6.8, 2.8, 0.36) + _gable(4, 2.55, 6.4)).at(z=5)
    door = (box(1.9, 2.4, 0.2, "bark_dark").at(z=5.35)
            + box(1.3, 2.1, 0.2, EMBER).glowing(shade(EMBER, 0.75)).at(z=5.38))
    return ((paired(side) + end + end.turned(y=180)).grounded(1.2) + door
            + _roof(4, 2.4, 6.3, 11.6, mix("leather", "bark", 0.5), mix("straw", "wood", 0.6))
            + skull(1).at(0, 3.8, 5.25) + paired(shield(0.5).at(2, 1.5, 5.36))
            + block(6.8, 4, 10.8).at(y=-1))


def great_hall() -> Shape:
    """20 m wide and 24 m deep behind the origin. A portcullis fits its 5 m deep porch."""
    front = _log_courses(6.4, 5.2, 0.5).at(5.9)
    side = _log_courses(23, 5.2, 0.5).turned(y=90).at(8.5, 0, -11)
    footing = join(blob(1.3, 0.9, 1, "stone", 9, index).at(x, 0.1, 0.4)
                   for index, x in enumerate((4.6, 6.7, 8.8))).mottled()
    porch = box(0.3, 5.2, 5, "bark_dark").at(2.7, 0, -2.5)
    glow = polygon([(-2.6, 0, -4.9), (2.6, 0, -4.9), (2.6, 5.2, -4.9), (-2.6, 5.2, -4.9)],
                   EMBER).glowing(shade(EMBER, 0.8))
    dressing = (stake(8, 0.55, 1).at(3, 0, 0.5) + hanging(2, 4.4).at(5.8, 5.6, 0.62)
                + tusk(5).scaled(0.55, 1.35, 0.8).turned(y=-30).at(3.7, 0.2, 1.2))
    gable = _gable(10.5, 5.3, 15.4)
    eye = polygon([(0.3, 0.2, 0), (1, 0.12, 0), (1.2, 0.9, 0)], EMBER).glowing("flame")
    return (paired((front + side + footing).grounded(2) + porch + dressing
                   + block(6.6, 7, 6).at(5.8, -1, -2.4) + block(1.2, 7, 1.2).at(3.2, -1, 0.6))
            + glow + trunk(19, 0.6, 2).at(0, 5.5, 0.1) + box(5.4, 0.3, 5, "ink").at(0, 5, -2.5)
            + gable + (gable + _log_courses(18, 5.2, 0.5)).turned(y=180).at(z=-22)
            + _roof(10.5, 5, 15.2, 25, CLOTH_FOOT, "horde_red").at(z=-11)
            + (skull(4.4) + paired(eye).at(z=0.93)).at(0, 9.2, 1.6)
            + block(18, 7, 17.5).at(0, -1, -13.7))
