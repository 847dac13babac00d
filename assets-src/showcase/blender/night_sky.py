"""A night sky with stars, a moon and thin clouds, as a strip of six cube faces."""

import math

import numpy as np

from fields import clouds, ramp
from painting import Field, rgb

SIDE = 512
MOON_HEADING, MOON_HEIGHT = math.radians(196), math.radians(13.5)
HORIZON, ZENITH = 0x1C2C48, 0x060A1A
STAR_COUNT = 5000


def cube_directions() -> Field:
    """Of each pixel in the world, bottom row first."""
    up, right = np.mgrid[0:SIDE, 0:SIDE] * 2 / SIDE + 1 / SIDE - 1
    one = np.ones_like(up)
    faces = [(-one, up, -right), (one, up, right), (-right, one, -up), (-right, -one, up),
             (-right, up, one), (right, up, -one)]
    strip = np.concatenate([np.stack(face, axis=-1) for face in faces], axis=1)
    unit: Field = strip / np.linalg.norm(strip, axis=-1, keepdims=True)
    return unit


def _stars(directions: Field) -> Field:
    random = np.random.RandomState(7)
    light = np.zeros_like(directions)
    cell = 16
    coarse = directions[cell // 2::cell, cell // 2::cell]
    for star in random.normal(size=(STAR_COUNT, 3)):
        star /= np.linalg.norm(star)
        brightness = 0.1 + random.uniform() ** 9
        colour = brightness * (1 + np.array([1, 0, -1]) * random.uniform(-0.25, 0.15))
        for row, column in np.argwhere(coarse @ star > 0.998) * cell:
            near = np.s_[row:row + cell, column:column + cell]
            gap = np.linalg.norm(directions[near] - star, axis=-1, keepdims=True)
            light[near] += colour * np.exp(-(gap * SIDE * 0.85) ** 2)
    return light


def paint() -> Field:
    directions = cube_directions()
    x, y, z = directions[..., 0:1], directions[..., 1:2], directions[..., 2:3]
    moon = np.array([math.sin(MOON_HEADING) * math.cos(MOON_HEIGHT), math.sin(MOON_HEIGHT),
                     math.cos(MOON_HEADING) * math.cos(MOON_HEIGHT)])
    from_moon = np.linalg.norm(directions - moon, axis=-1, keepdims=True)
    sky = rgb(ZENITH) + (rgb(HORIZON) - rgb(ZENITH)) * (1 - np.maximum(y, 0)) ** 3
    sky += _stars(directions) * ramp(0.03, 0.3, y)
    halo = 0.55 * np.exp(-from_moon * 14) + 0.3 * np.exp(-from_moon * 3.5)
    sky += rgb(0x4A6490) * halo * ramp(0, 0.1, y)
    seas = 1 - 0.16 * ramp(-0.1, 0.5, clouds(x, y, 0.028, 3))
    sky += (rgb(0xF4F6FF) * seas - sky) * ramp(0.036, 0.032, from_moon)
    overhead = np.maximum(y, 0) + 0.15
    cover = ramp(0.15, 0.9, clouds(x / overhead / 2, z / overhead, 0.9, 5, 5)) * ramp(0.02, 0.15, y)
    lit = rgb(0x1A2540) + rgb(0x7080A0) * np.exp(-from_moon * 4)
    painted: Field = sky + (lit - sky) * cover * 0.8 * ramp(0.02, 0.1, from_moon)
    return painted
