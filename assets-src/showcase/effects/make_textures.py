"""Draws butterfly.png, a flip-book of one wing beat. Needs only Python."""

import math
import struct
import zlib
from pathlib import Path

CELL = 64
COLUMNS = 4
ROWS = 2
SAMPLES = 3

Pair = tuple[float, float]


def in_ellipse(x: float, y: float, centre: Pair, radii: Pair, tilt: float) -> float:
    """Returns 0 at the centre and 1 on the outline."""
    x, y = x - centre[0], y - centre[1]
    along = x * math.cos(tilt) + y * math.sin(tilt)
    across = y * math.cos(tilt) - x * math.sin(tilt)
    return math.hypot(along / radii[0], across / radii[1])


def shade(x: float, y: float, openness: float) -> float | None:
    """Returns a grey for the effect to tint, or None outside the butterfly."""
    if in_ellipse(x, y, (0, -0.02), (0.055, 0.4), 0) < 1:
        return 0.3
    x = abs(x) / openness
    front = in_ellipse(x, y, (0.47, 0.32), (0.54, 0.3), 0.65)
    wing = min(front, in_ellipse(x, y, (0.32, -0.3), (0.41, 0.27), -0.8))
    if wing > 1:
        return None
    turn = math.atan2(y, x)
    if wing > 0.8:
        return 1.0 if 0.85 < wing < 0.94 and math.sin(turn * 24) > 0.3 else 0.28
    return 0.6 if math.sin(turn * 13) > 0.9 else 0.75 + 0.25 * min(math.hypot(x, y) * 2, 1)


def pixel(column: int, row: int) -> bytes:
    frame = row // CELL * COLUMNS + column // CELL
    openness = 0.64 + 0.36 * math.cos(frame / (COLUMNS * ROWS) * math.tau)
    steps = [(step + 0.5) / SAMPLES for step in range(SAMPLES)]
    shades = [
        shade((column % CELL + right) / CELL * 2 - 1, 1 - (row % CELL + down) / CELL * 2, openness)
        for right in steps
        for down in steps
    ]
    inside = [grey for grey in shades if grey is not None]
    level = round(255 * sum(inside) / len(inside)) if inside else 70
    return bytes([level, level, level, round(255 * len(inside) / len(shades))])


def chunk(tag: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))


def main() -> None:
    width, height = COLUMNS * CELL, ROWS * CELL
    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(width)) for y in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    png = b"\x89PNG\r\n\x1a\n" + header + body
    Path(__file__).with_name("butterfly.png").write_bytes(png)


if __name__ == "__main__":
    main()
