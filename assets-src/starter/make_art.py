"""Writes the starter project's terrain maps and chime. Run it from any folder."""

import math
import struct
import wave
from pathlib import Path

HERE = Path(__file__).parent
SIZE = 129
RATE = 22050


def height(x: float, z: float) -> float:
    """From 0 to 1: a level clearing in a ring of hills."""
    away = math.hypot(x - 64, z - 64)
    rim = min(max((away - 16) / 42, 0.0), 1.0)
    lumps = math.sin(x * 0.13 + 2 * math.sin(z * 0.07)) * math.cos(
        z * 0.11 + 1.5 * math.sin(x * 0.09)
    )
    return rim * rim * (3 - 2 * rim) * (0.68 + 0.3 * lumps)


def write_tga(path: Path, values: list[float], blue_green_red: tuple[int, int, int]) -> None:
    header = struct.pack("<BBBHHBHHHHBB", 0, 0, 2, 0, 0, 0, 0, 0, SIZE, SIZE, 24, 0x20)
    shares = (min(max(value, 0.0), 1.0) for value in values)
    path.write_bytes(
        header + bytes(round(full * share) for share in shares for full in blue_green_red)
    )


def write_terrain() -> None:
    points = [(column, row) for row in range(SIZE) for column in range(SIZE)]
    heights = b"".join(struct.pack(">H", round(65535 * height(x, z))) for x, z in points)
    (HERE / "terrain/heights.pgm").write_bytes(f"P5 {SIZE} {SIZE} 65535\n".encode() + heights)
    ring = [
        abs(math.hypot(x - 64, z - 64) - 7 - 0.5 * math.sin(x * 0.9) * math.cos(z * 0.7))
        for x, z in points
    ]
    write_tga(HERE / "terrain/blend.tga", [1.8 - away for away in ring], (0, 0, 255))
    woods = [
        (math.hypot(x - 64, z - 64) - 19) / 10 + math.sin(x * 0.2) * math.cos(z * 0.17) / 2
        for x, z in points
    ]
    write_tga(HERE / "terrain/trees.tga", woods, (255, 255, 255))


def write_chime() -> None:
    def sample(seconds: float) -> float:
        notes = ((0.0, 880.0), (0.09, 1318.5))
        return sum(
            math.sin(math.tau * pitch * (seconds - start)) * math.exp(-11 * (seconds - start))
            for start, pitch in notes
            if seconds >= start
        )

    with wave.open(str(HERE / "sounds/chime.wav"), "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        frames = range(RATE * 7 // 10)
        sound.writeframes(
            b"".join(struct.pack("<h", round(14000 * sample(at / RATE))) for at in frames)
        )


if __name__ == "__main__":
    write_terrain()
    write_chime()
