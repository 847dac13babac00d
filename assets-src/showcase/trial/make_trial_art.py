"""Remakes the trial yard's ground, sword and arrow. Run it from any folder."""

import math
import struct
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
COLUMNS, ROWS, SPACING = 41, 71, 2
COLOURS = {"steel": "0.72 0.76 0.82", "brass": "0.75 0.5 0.12", "wood": "0.33 0.18 0.07",
           "feather": "0.8 0.08 0.05"}

# A distance along the piece, and its half width and half thickness there.
Ring = tuple[float, float, float]
Piece = tuple[str, list[Ring]]

SWORD: list[Piece] = [
    ("brass", [(-0.15, 0, 0), (-0.12, 0.03, 0.03), (-0.09, 0, 0)]),
    ("wood", [(-0.11, 0.018, 0.018), (0.08, 0.022, 0.018)]),
    ("brass", [(0.07, 0, 0), (0.07, 0.13, 0.03), (0.1, 0.13, 0.03), (0.1, 0, 0)]),
    ("steel", [(0.1, 0.042, 0.012), (0.78, 0.034, 0.009), (0.9, 0, 0)]),
]
ARROW: list[Piece] = [
    ("wood", [(-0.4, 0, 0), (-0.4, 0.014, 0.014), (0.3, 0.014, 0.014)]),
    ("steel", [(0.28, 0, 0), (0.3, 0.035, 0.015), (0.4, 0, 0)]),
    ("feather", [(-0.39, 0, 0), (-0.38, 0.06, 0.003), (-0.2, 0, 0)]),
    ("feather", [(-0.39, 0, 0), (-0.38, 0.003, 0.06), (-0.2, 0, 0)]),
]


def _write_model(name: str, pieces: list[Piece], lies_along_z: bool) -> None:
    lines = ["mtllib arms.mtl", "s off"]
    count = 0
    for colour, rings in pieces:
        lines.append(f"usemtl {colour}")
        for index, (along, width, depth) in enumerate(rings):
            for x, z in ((width, 0.0), (0.0, -depth), (-width, 0.0), (0.0, depth)):
                lines.append(f"v {x:g} {-z:g} {along:g}" if lies_along_z
                             else f"v {x:g} {along:g} {z:g}")
            for side in range(4 if index > 0 else 0):
                near, far = count + side + 1, count + (side + 1) % 4 + 1
                if rings[index - 1][1] > 0:
                    lines.append(f"f {near - 4} {far - 4} {far}")
                if width > 0:
                    lines.append(f"f {near - 4} {far} {near}")
            count += 4
    (FOLDER / f"{name}.obj").write_text("\n".join(lines) + "\n")


def _bank(x: float, z: float) -> float:
    """0 in the yard, and up to 1 on the banks around it."""
    beyond = math.hypot(max(abs(x) - 12, 0), max(abs(z - 45) - 52, 0))
    rise = min(beyond / 18, 1)
    return rise * rise * (3 - 2 * rise) * (0.8 + 0.2 * math.sin(z / 9) * math.cos(x / 7))


def _write_ground() -> None:
    banks = [_bank(column * SPACING - 40, row * SPACING - 25)
             for row in range(ROWS) for column in range(COLUMNS)]
    heights = struct.pack(f">{len(banks)}H", *(round(65535 * bank) for bank in banks))
    (FOLDER / "heights.pgm").write_bytes(f"P5 {COLUMNS} {ROWS} 65535\n".encode() + heights)
    grey_from_top = struct.pack("<2xB9xHHBB", 3, COLUMNS, ROWS, 8, 0x20)
    (FOLDER / "pines.tga").write_bytes(grey_from_top + bytes(255 * (bank > 0.03) for bank in banks))


def main() -> None:
    (FOLDER / "arms.mtl").write_text(
        "".join(f"newmtl {name}\nKd {colour}\n" for name, colour in COLOURS.items()))
    _write_model("sword", SWORD, lies_along_z=False)
    _write_model("arrow", ARROW, lies_along_z=True)
    _write_ground()


if __name__ == "__main__":
    main()
