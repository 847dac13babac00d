"""The sky, the blocks' skin and the marks on the disc. What is white takes a tint."""

import math

import numpy as np

from fields import cells, clouds, ramp
from night_sky import cube_directions
from painting import Field, rgb

# As in the class Sky.
SUN_HEADING, HORIZON = math.radians(100), 0xF6C9B4


def _toward(colour: Field, other: int, share: Field) -> Field:
    mixed: Field = colour + (rgb(other) - colour) * share
    return mixed


def _billows(x: Field, z: Field) -> Field:
    """The height of a sea of round clouds."""
    height = 0.5 * clouds(x, z, 1.6, 2, 2)
    for seed, size in enumerate((0.5, 0.21, 0.09)):
        height += 1.5 * size * (1 - cells(x / size, z / size, seed)[0] ** 2)
    return height


def sky() -> Field:
    """Evening above the clouds."""
    directions = cube_directions()
    x, y, z = directions[..., 0:1], directions[..., 1:2], directions[..., 2:3]
    sunward = x * math.sin(SUN_HEADING) + z * math.cos(SUN_HEADING)
    air = _toward(rgb(HORIZON) + 0 * y, 0xC79BCB, ramp(0, 0.25, y))
    air = _toward(air, 0x4F63B8, ramp(0.08, 0.75, y))
    overhead = np.maximum(y, 0) + 0.14
    wisps = ramp(0.15, 0.9, clouds(x / overhead / 2.5, z / overhead, 0.9, 5, 4))
    air = _toward(air, 0xFFDCCB, 0.6 * wisps * ramp(0.01, 0.12, y) * ramp(0.8, 0.3, y))

    depth = np.maximum(-y, 0) + 0.1
    east, north = x[..., 0] / depth[..., 0], z[..., 0] / depth[..., 0]
    height = _billows(east, north)
    slope = height - _billows(east + 0.035 * math.sin(SUN_HEADING),
                              north + 0.035 * math.cos(SUN_HEADING))
    sea = _toward(rgb(0x7C74B8) + 0 * y, 0xD9B0D2, ramp(0.4, 1.3, height)[..., None])
    sea = _toward(sea, 0xFFE6D6, 0.8 * ramp(-0.1, 0.3, slope + 0.12 * (height - 1))[..., None])
    air += (sea - air) * ramp(-0.005, -0.3, y)
    return _toward(air, 0xFFF0C8, 0.75 * np.exp(4 * (sunward - 1) - 5 * np.abs(y)))


def _square(side: int) -> tuple[Field, Field]:
    """Each pixel's place, from -1 to 1."""
    y, x = (np.mgrid[0:side, 0:side] + 0.5) * 2 / side - 1
    return x, y


def _white(alpha: Field) -> Field:
    return np.stack([np.ones_like(alpha)] * 3 + [alpha], axis=-1)


def block() -> Field:
    """One cubic metre's face, with a bevel."""
    x, y = _square(128)
    edge = (x ** 24 + y ** 24) ** (1 / 24)
    light = 0.9 + 0.1 * ramp(0.62, 0.8, edge) - 0.36 * ramp(0.82, 0.98, edge)
    return np.stack([light] * 3, axis=-1)


def area() -> Field:
    distance = np.hypot(*_square(256))
    return _white((0.16 + 0.14 * ramp(0.6, 1, distance) + 0.6 * ramp(0.95, 0.965, distance))
                  * ramp(1, 0.985, distance))


def _dashes(x: Field, y: Field, count: int) -> Field:
    return ramp(-0.45, -0.25, np.sin(count * np.arctan2(y, x)))


def ring() -> Field:
    """Hatched, since nothing may be built there."""
    x, y = _square(512)
    distance = np.hypot(x, y)
    hatch = 0.16 * ramp(0.3, 0.5, np.sin(38 * (x + y))) * ramp(0.2, 1, distance)
    return _white(np.maximum(hatch, ramp(0.955, 0.965, distance)) * ramp(1, 0.99, distance))


def preview() -> Field:
    x, y = _square(256)
    distance = np.hypot(x, y)
    return _white((0.06 + 0.9 * ramp(0.945, 0.96, distance) * _dashes(x, y, 24))
                  * ramp(1, 0.985, distance))


def frost() -> Field:
    x, y = _square(256)
    nearest, second, value = cells(5 * x, 5 * y, 1)
    crack = ramp(0.08, 0, second - nearest)
    colour = _toward(rgb(0x8CCFF5) * (1 + 0.1 * value[..., None]), 0xFFFFFF, crack[..., None])
    alpha = 0.75 * ramp(0.98, 0.88, np.hypot(x, y) + 0.04 * (1 + value))
    return np.concatenate([colour, alpha[..., None]], axis=-1)
