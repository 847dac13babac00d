"""The skies of the second and third levels, with flat, banded clouds."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fields import clouds, ramp
from night_sky import cube_directions
from painting import Field, rgb
from png_writer import write_png


@dataclass(frozen=True)
class Sky:
    """`horizon` is the level's horizonColor, and `heading` its sunHeading."""

    horizon: int
    zenith: int
    cloud: int
    lining: int
    disc: int
    heading: float
    disc_radius: float


SKIES = {
    "field": Sky(0xEFCF96, 0x6F8FB4, 0xC0A39C, 0xFFE6B4, 0xFFFBE6, -65, 0.05),
    "heart": Sky(0x6A2C3C, 0x12142E, 0x261A36, 0xB8453C, 0xFFB890, -60, 0.085),
}
DISC_HEIGHT = math.radians(13)


def _paint(sky: Sky) -> Field:
    directions = cube_directions()
    x, y, z = directions[..., 0:1], directions[..., 1:2], directions[..., 2:3]
    heading, level = math.radians(sky.heading), math.cos(DISC_HEIGHT)
    centre = np.array([math.sin(heading) * level, math.sin(DISC_HEIGHT), math.cos(heading) * level])
    from_disc = np.linalg.norm(directions - centre, axis=-1, keepdims=True)
    # Fogged ground has to meet the sky unseen, so nothing is painted near the horizon.
    clear = ramp(0.03, 0.12, y)

    air = rgb(sky.horizon) + (rgb(sky.zenith) - rgb(sky.horizon)) * (
        1 - np.exp(-np.maximum(y - 0.03, 0) * 4.5))
    air += (rgb(sky.lining) - air) * np.exp(-from_disc * 3.5) * clear
    air += (rgb(sky.disc) - air) * ramp(sky.disc_radius + 0.004, sky.disc_radius, from_disc)

    def cover(lowered: float) -> Field:
        overhead = np.maximum(y, 0) + 0.1 + lowered
        return ramp(0.2, 0.25, clouds(x / overhead, z / overhead, 1.7, 3, 3)) * clear

    # A lower copy of each cloud shows as its lit underside.
    air += (rgb(sky.lining) - air) * cover(0.012) * (0.25 + 0.6 * np.exp(-from_disc))
    painted: Field = air + (rgb(sky.cloud) - air) * cover(0) * 0.85
    return painted


def save(levels: Path) -> None:
    for name, sky in SKIES.items():
        write_png(levels / name / "sky.png", _paint(sky))
