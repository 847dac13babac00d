"""Writes PNG files directly, so Blender's colour management cannot alter the values."""

import struct
import zlib
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from painting import Field

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_TYPE_BY_CHANNELS = {3: 2, 4: 6}
COLOUR_TYPE_GREY = 0
FILTER_UP = b"\x02"


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _write(path: Path, row_bytes: NDArray[np.uint8], width: int, bits: int, kind: int) -> None:
    differences = np.diff(row_bytes.astype(np.int16), axis=0, prepend=0).astype(np.uint8)
    scanlines = b"".join(FILTER_UP + row.tobytes() for row in differences)
    header = struct.pack(">IIBBBBB", width, len(row_bytes), bits, kind, 0, 0, 0)
    path.write_bytes(
        SIGNATURE
        + _chunk(b"IHDR", header)
        + _chunk(b"IDAT", zlib.compress(scanlines, 9))
        + _chunk(b"IEND", b"")
    )


def write_png(path: Path, pixels: Field) -> None:
    """Takes RGB or RGBA values from 0 to 1, bottom row first."""
    _, width, channels = pixels.shape
    rows = np.round(np.clip(pixels[::-1], 0, 1) * 255).astype(np.uint8)
    _write(path, rows, width, 8, COLOUR_TYPE_BY_CHANNELS[channels])


def write_grey_png(path: Path, values: Field, bits: Literal[8, 16]) -> None:
    """Takes values from 0 to 1, bottom row first."""
    rows = np.round(np.clip(values[::-1], 0, 1) * (2 ** bits - 1)).astype(f">u{bits // 8}")
    _write(path, rows.view(np.uint8), values.shape[1], bits, COLOUR_TYPE_GREY)
