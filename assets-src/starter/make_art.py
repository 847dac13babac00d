"""Writes the starter project's terrain maps and the images of its screens."""

import math
import struct
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).parent
SIZE = 129
CLEARING = 0.125

Colour = tuple[float, float, float]
Paint = tuple[Colour, float]  # With how many pixels inside the shape's edge the point is.


def ease(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def from_middle(x: float, z: float) -> float:
    """1 at the edge of the clearing."""
    return math.hypot(x / 19, (z + 8) / 29)


def from_lake(x: float, z: float) -> float:
    """Metres from the shore, and below 0 in the water."""
    ripple = 0.7 * math.sin(x * 0.35) + 0.4 * math.sin(x * 0.8 + z * 0.3)
    return math.hypot(max(abs(x) - 26, 0), z + 8) - 10.5 + ripple * ease(abs(x) / 8)


def height(x: float, z: float) -> float:
    """From 0 to 1: a level clearing in a ring of hills, with a long lake across it."""
    lumps = math.sin(x * 0.13 + 2 * math.sin(z * 0.07)) * math.cos(
        z * 0.11 + 1.5 * math.sin(x * 0.09)
    )
    hills = ease((from_middle(x, z) - 1) / 1.1) * (0.6 + 0.25 * lumps) * ease(from_lake(x, z) / 16)
    return CLEARING * (1 - ease((0.6 - from_lake(x, z)) / 2.5)) + hills


def write_tga(path: Path, values: list[float], blue_green_red: tuple[int, int, int]) -> None:
    header = struct.pack("<BBBHHBHHHHBB", 0, 0, 2, 0, 0, 0, 0, 0, SIZE, SIZE, 24, 0x20)
    shares = (min(max(value, 0.0), 1.0) for value in values)
    path.write_bytes(
        header + bytes(round(full * share) for share in shares for full in blue_green_red)
    )


def write_terrain() -> None:
    points = [(column - 64, row - 64) for row in range(SIZE) for column in range(SIZE)]
    heights = b"".join(struct.pack(">H", round(65535 * height(x, z))) for x, z in points)
    (HERE / "terrain/heights.pgm").write_bytes(f"P5 {SIZE} {SIZE} 65535\n".encode() + heights)
    dirt = [
        max(1.4 - from_lake(x, z), 1.7 - abs(x - 0.5 * math.sin(z * 0.4)) - max(abs(z + 5) - 23, 0))
        for x, z in points
    ]
    write_tga(HERE / "terrain/blend.tga", dirt, (0, 0, 255))
    woods = [
        min(3 * (from_middle(x, z) - 1), from_lake(x, z) / 3 - 1, 0.8 + math.sin(x * 0.2 + z) / 2)
        for x, z in points
    ]
    write_tga(HERE / "terrain/trees.tga", woods, (255, 255, 255))
    meadow = [min(1 - bare, 2 * (1.2 - from_middle(x, z))) for (x, z), bare in zip(points, dirt)]
    write_tga(HERE / "terrain/tufts.tga", meadow, (255, 255, 255))


def blend(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * ease(share) for a, b in zip(first, second))
    return red, green, blue


def wood(x: float, y: float) -> Paint:
    """A plank with a bevel and four nails."""
    across, down = abs(x) - 78, abs(y) - 78
    inside = 17 - math.hypot(max(across, 0), max(down, 0)) - min(max(across, down), 0)
    grain = math.sin(y * 0.42 + 2 * math.sin(x * 0.021 + y * 0.09)) + math.sin(y * 1.3 + x * 0.012)
    colour = blend((104, 64, 34), (126, 82, 44), 0.5 + grain / 4)
    colour = blend(blend((176, 126, 72), (86, 50, 26), 0.5 + y / 180), colour, (inside - 6) / 4)
    nail = math.hypot(abs(x) - 78, abs(y) - 78)
    colour = blend(blend((222, 200, 150), (52, 32, 18), nail / 4), colour, nail - 3.5)
    return blend((44, 25, 12), colour, (inside - 2.5) / 1.5), inside


def coin(x: float, y: float) -> Paint:
    radius = math.hypot(x, y)
    turn = abs((math.atan2(x, -y) + math.pi / 5) % (2 * math.pi / 5) - math.pi / 5)
    beyond_star = radius * math.sin(turn + 0.42) - 10.5
    colour = blend((255, 246, 190), (236, 164, 24), beyond_star / 1.5 + 0.5)
    colour = blend(colour, blend((255, 226, 110), (240, 170, 30), 0.5 + y / 80), (radius - 32) / 2)
    return blend(colour, (92, 52, 8), (radius - 42) / 1.5), 46 - radius


def write_image(path: Path, size: int, paint: Callable[[float, float], Paint]) -> None:
    pixels = bytearray(struct.pack("<BBBHHBHHHHBB", 0, 0, 2, 0, 0, 0, 0, 0, size, size, 32, 0x28))
    for row in range(size):
        for column in range(size):
            colour, inside = paint(column + 0.5 - size / 2, row + 0.5 - size / 2)
            pixels += bytes(round(part) for part in (*reversed(colour), 255 * ease(inside + 0.5)))
    path.write_bytes(pixels)


if __name__ == "__main__":
    write_terrain()
    write_image(HERE / "ui/wood.tga", 192, wood)
    write_image(HERE / "ui/coin.tga", 96, coin)
