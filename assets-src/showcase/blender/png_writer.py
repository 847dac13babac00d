"""Writes PNG files directly, so Blender's colour management cannot alter the values."""

import struct
import zlib
from pathlib import Path

import numpy as np

from painting import Field

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_TYPE_BY_CHANNELS = {3: 2, 4: 6}
FILTER_UP = b"\x02"


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def write_png(path: Path, pixels: Field) -> None:
    """Takes RGB or RGBA values from 0 to 1, bottom row first."""
    height, width, channels = pixels.shape
    rows = np.round(np.clip(pixels[::-1], 0, 1) * 255).astype(np.int16)
    differences = np.diff(rows, axis=0, prepend=0).astype(np.uint8)
    scanlines = b"".join(FILTER_UP + row.tobytes() for row in differences)
    header = struct.pack(">IIBBBBB", width, height, 8, COLOUR_TYPE_BY_CHANNELS[channels], 0, 0, 0)
    path.write_bytes(
        SIGNATURE
        + _chunk(b"IHDR", header)
        + _chunk(b"IDAT", zlib.compress(scanlines, 9))
        + _chunk(b"IEND", b"")
    )
