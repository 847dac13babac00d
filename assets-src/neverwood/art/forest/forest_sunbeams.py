"""A picture of slanting rays, for a billboard under a gap in the leaves."""

from pathlib import Path

import numpy as np

from fields import ramp
from png_writer import write_png

# The middle, half width and strength of each ray.
RAYS = ((0.2, 0.07, 0.6), (0.38, 0.12, 1), (0.56, 0.06, 0.7))


def save(path: Path) -> None:
    up, across = np.meshgrid(np.linspace(0, 1, 128), np.linspace(0, 1, 64), indexing="ij")
    slanted = across - 0.3 * (1 - up)
    alpha = np.zeros_like(up)
    for middle, width, strength in RAYS:
        alpha += strength * ramp(width, width * 0.3, np.abs(slanted - middle))
    alpha *= ramp(0, 0.55, up) * ramp(1, 0.75, up)
    write_png(path, np.dstack([np.ones((*alpha.shape, 3)), alpha]))
    path.with_suffix(".png.xml").write_text('<texture cutout="0" format="rgba8"/>\n')
