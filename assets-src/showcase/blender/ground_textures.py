"""Seamless terrain textures. Their features are small and even, as large ones show the repeat."""

import math
import random
from pathlib import Path
from typing import Sequence

import numpy as np

from fields import cells, ramp
from painting import Canvas, rgb
from png_writer import write_png

PIXELS = 256


class Ground(Canvas):
    """A canvas whose brush wraps round the edges."""

    def __init__(self) -> None:
        super().__init__(PIXELS, PIXELS)
        # A canvas runs to 1 inclusive, which would repeat its first row and column.
        self.u = self.u * (PIXELS - 1) / PIXELS
        self.v = self.v * (PIXELS - 1) / PIXELS
        self._jitter = random.Random(7)

    def dabs(
        self, count: int, colours: Sequence[int], length: float, width: float, opacity: float,
        spread_degrees: float = 180, shadow: float = 0.0,
    ) -> None:
        """Scatters oval strokes, with radii in pixels, that lean up to the spread from level."""
        reach = math.ceil(1.3 * length) + 3
        offsets = np.arange(-reach, reach + 1)
        plane = offsets + 1j * offsets[:, None]
        for _ in range(count):
            rows, columns = ((offsets + self._jitter.randrange(PIXELS)) % PIXELS for _ in "vu")
            angle = math.radians(self._jitter.uniform(-spread_degrees, spread_degrees))
            turn = np.exp(1j * angle) / self._jitter.uniform(0.6, 1.3)
            patch = self.colour[np.ix_(rows, columns)]
            strokes = ((plane + 1.3j, patch * 0.6, shadow),
                       (plane, rgb(self._jitter.choice(colours)), opacity))
            for points, colour, strength in strokes:
                turned = points * turn
                radius = np.hypot(turned.real / length, turned.imag / width)
                mask = np.clip((1 - radius) * width * 0.8 + 0.5, 0, 1)
                patch += (colour - patch) * mask[..., None] * strength
            self.colour[np.ix_(rows, columns)] = patch


def _paint_grass(ground: Ground) -> None:
    ground.colour[:] = rgb(0x6C9848)
    ground.dabs(1100, (0x5E8E44, 0x76A04C, 0x80A44E, 0x649248), 12, 6, opacity=0.35)
    ground.dabs(3200, (0x558440, 0x86AC54, 0x709E4C), 5, 1.2, opacity=0.45)
    ground.dabs(260, (0xA0BC62,), 3, 0.9, opacity=0.45)


def _paint_dirt(ground: Ground) -> None:
    ground.colour[:] = rgb(0xA8885E)
    ground.dabs(1100, (0x9C7E56, 0xB4946A, 0xA4845A, 0xAF8F62), 12, 6, opacity=0.4)
    ground.dabs(900, (0x94714A, 0xC2A070), 3.5, 1.4, opacity=0.3)
    ground.dabs(130, (0xC4AC86, 0xAC9C84, 0xB89C74), 2.8, 2, opacity=0.8, shadow=0.5)


def _paint_rock(ground: Ground) -> None:
    ground.colour[:] = rgb(0x8C8880)
    ground.dabs(800, (0x82817F, 0x999285, 0x918A7E, 0x868683), 15, 5, 0.4, spread_degrees=25)
    u, v = ground.u + 0.008 * ground.noise(17, 17), ground.v + 0.008 * ground.noise(13, 13)
    for count, shade in ((6.0, 0.045), (11.0, 0.055)):
        nearest, second, tone = cells(u * count, v * count, seed=3, period=int(count))
        ground.emboss(tone, shade, relief=0)
        # Cracks that fade in and out read as a cliff; whole ones would read as paving.
        crack = ramp(0.012 * count, 0, second - nearest) * ramp(-0.2, 0.6, ground.noise(9, 9))
        ground.paint(0.3 * np.roll(crack, -2, axis=0), 0xABA69A)
        ground.paint(0.45 * crack, 0x56575C)
    ground.dabs(160, (0x8C9470, 0xA09C90), 3.5, 2, opacity=0.3)


def _paint_forest(ground: Ground) -> None:
    ground.colour[:] = rgb(0x526838)
    ground.dabs(1000, (0x446636, 0x5E623A, 0x64603A, 0x4C743C), 11, 6, opacity=0.4)
    ground.dabs(1500, (0x7E6C40, 0x3E5430, 0x74683C), 5, 0.7, opacity=0.45)
    ground.dabs(220, (0x62883F, 0x8A7040), 2.6, 1.6, opacity=0.6, shadow=0.3)


def _paint_scree(ground: Ground) -> None:
    ground.colour[:] = rgb(0xC8C6BE)
    ground.dabs(800, (0xBCBCB8, 0xD4D1C8, 0xC4C6C6), 12, 6, opacity=0.4)
    ground.dabs(900, (0xD8D5CC, 0xBDBCB8, 0xCCC8BE), 4, 2.6, opacity=0.7, shadow=0.22)
    ground.dabs(90, (0xDEDBD2, 0xC2C2BE), 6.5, 4.4, opacity=0.8, shadow=0.28)


def save(terrain_dir: Path) -> None:
    painters = {"grass": _paint_grass, "dirt": _paint_dirt, "rock": _paint_rock,
                "forest": _paint_forest, "scree": _paint_scree}
    for name, painter in painters.items():
        ground = Ground()
        painter(ground)
        write_png(terrain_dir / f"{name}.png", ground.colour)
