"""The ground behind the front end: a level glade in a bowl of woods, with a pond under a cliff."""

from pathlib import Path

import numpy as np

from fields import clouds, ramp
from painting import Field
from png_writer import write_grey_png, write_png

# These agree with <terrain> in levels/title.xml.
HALF_WIDTH = 48
DEPTH = 2
HEIGHT = 20

TRAIL = ((-26, -10), (-14, -1), (-7, 6.5), (-2, 10.5), (5, 13), (9, 19), (13, 20))
# Where the cameras and boards are, with a radius. Only grass and flowers grow there.
CLEARINGS = ((0, 11, 6), (-6, 6, 4), (7, 10, 4.5), (-8, 12, 4), (11, 20, 6), (5, 23, 4),
             (4, 17, 6))


def _from_trail(x: Field, z: Field) -> Field:
    place = x + 1j * z
    ends = [complex(*point) for point in TRAIL]
    away: Field = np.min([np.abs(place - a - (b - a) * np.clip(((place - a) / (b - a)).real, 0, 1))
                          for a, b in zip(ends, ends[1:])], axis=0)
    return away


def save(folder: Path) -> None:
    metres = np.arange(-HALF_WIDTH, HALF_WIDTH + 1, dtype=np.float64)
    # The writer takes the bottom row first, which is the one furthest along +Z.
    x, z = np.meshgrid(metres, metres[::-1])
    lumps, patches = clouds(x, z, 14, 1), clouds(x, z, 5, 2)
    from_glade = np.hypot(x - 1, (z - 9) * 0.9) - 17.0
    from_pond = np.hypot((x + 2.5) * 0.9, (z + 5) * 0.8) - 5.8 + 0.5 * patches
    from_trail = _from_trail(x, z)
    cliff = ramp(-12.5, -15, z) * ramp(19, 10, np.fabs(x + 1))
    hills = ramp(1, 30, from_glade) * (11 + 3 * lumps)
    height = np.maximum(hills, 6.2 * cliff) - 1.2 * ramp(1, -2, from_pond)
    write_grey_png(folder / "heights.png", (height + DEPTH) / HEIGHT, 16)

    path = np.maximum(ramp(1.2, 0.4, from_trail + 0.3 * patches), ramp(1.1, 0.2, from_pond))
    moss = ramp(-3, 5, from_glade + 5 * patches) * (1 - path)
    write_png(folder / "blend.png", np.stack([moss, path, np.zeros_like(x)], axis=-1))

    free = ramp(0.8, 1.6, from_trail) * ramp(0.5, 1.5, from_pond)
    cleared = np.min([np.hypot(x - cx, z - cz) - radius for cx, cz, radius in CLEARINGS], axis=0)
    before_elder = ramp(7, 11, np.hypot(x + 1, (z + 22) * 0.6))
    densities = {
        "trees": ramp(1, 4, from_glade) * ramp(2.5, 4, from_trail) * before_elder,
        "undergrowth": free * ramp(0, 1.5, cleared) * (0.25 + 0.75 * ramp(-6, 0, from_glade)),
        "meadow": free * ramp(4, -2, from_glade) * ramp(-0.7, 0.4, patches),
    }
    for name, density in densities.items():
        write_grey_png(folder / f"{name}.png", density, 8)
