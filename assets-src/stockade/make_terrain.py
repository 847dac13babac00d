"""Writes the stockade's terrain maps. Run it from any folder."""

import math
import struct
from pathlib import Path

HERE = Path(__file__).parent / "terrain"
SIZE = 129
POINTS = [(column - 64, row - 64) for row in range(SIZE) for column in range(SIZE)]


def share(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def height(x: float, z: float) -> float:
    """From 0 to 1: level ground in a ring of hills."""
    rim = share((math.hypot(x, z) - 26) / 36)
    return rim * rim * (3 - 2 * rim) * (0.7 + 0.28 * math.sin(x * 0.12) * math.cos(z * 0.1))


def dirt(x: float, z: float) -> float:
    """The yard, the track round its wall, and the road to its arch."""
    from_middle = max(abs(x), abs(z + 6)) + 0.4 * math.sin(x * 0.9) * math.cos(z * 0.7)
    road = 2 - abs(x - math.sin(z * 0.3)) if 0 < z < 27 else 0
    return max((9 - from_middle) / 3, 1.4 - abs(from_middle - 13), road)


def trees(x: float, z: float) -> float:
    return (math.hypot(x, z) - 29) / 8


def write_tga(name: str, values: list[float], blue_green_red: tuple[int, int, int]) -> None:
    header = struct.pack("<BBBHHBHHHHBB", 0, 0, 2, 0, 0, 0, 0, 0, SIZE, SIZE, 24, 0x20)
    pixels = bytes(round(full * share(value)) for value in values for full in blue_green_red)
    (HERE / name).write_bytes(header + pixels)


if __name__ == "__main__":
    heights = b"".join(struct.pack(">H", round(65535 * height(x, z))) for x, z in POINTS)
    (HERE / "heights.pgm").write_bytes(f"P5 {SIZE} {SIZE} 65535\n".encode() + heights)
    write_tga("blend.tga", [dirt(x, z) for x, z in POINTS], (0, 0, 255))
    write_tga("trees.tga", [trees(x, z) for x, z in POINTS], (255, 255, 255))
