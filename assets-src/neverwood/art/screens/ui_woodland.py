"""The picture behind the loading screen: ranks of trees in a mist."""

import numpy as np

from fields import cells, noise
from painting import Field
from ui_picture import Picture, blend, shade

RANKS = 4


def _rank(picture: Picture, nearness: float, seed: int) -> Field:
    """Trunks between a bank and a canopy. Nearer ranks leave more of the middle open."""
    x, y = picture.x, picture.y
    random = np.random.RandomState(seed)
    outward = (x / 480) ** 2
    shape: Field = y + 120 + 105 * nearness - 45 * outward + 14 * noise(x / 110, x * 0 + 0.5, seed)
    clump = 26 + 26 * nearness
    leaves = cells(x / clump, y / clump, seed)[0] * clump
    shape = np.minimum(shape, 95 + 125 * nearness - 90 * outward - y + leaves)
    for side in (-1, 1):
        for foot in np.arange(130 + 300 * nearness, 500, 85 + 90 * nearness):
            across = x - side * (foot + random.uniform(-22, 22)) - random.uniform(-0.07, 0.07) * y
            girth = (5 + 22 * nearness) * random.uniform(0.8, 1.2)
            flare = np.clip((-y - 40 - 70 * nearness) / 85, 0, None) ** 2
            shape = np.minimum(shape, np.abs(across) - girth * (1 + 0.9 * flare))
            for way in (-1, 1):
                rise = y - random.uniform(0, 90)
                bough = np.abs(across - way * 0.6 * rise) * 0.86 - girth * (0.5 - rise / 600)
                shape = np.minimum(shape, np.maximum(bough, -rise))
    return shape


def woodland() -> Picture:
    picture = Picture(960, 540)
    light = np.exp(-(picture.x / 420) ** 2 - ((picture.y + 20) / 260) ** 2)
    mist = blend(shade("leaf_dark", 0.8), blend(shade("cloak"), shade("leaf_light"), 0.45), light)
    picture.fill(picture.disc(1000), mist)
    night = blend(shade("ink", 0.6), shade("leaf_dark", 0.5), 0.45)
    for rank in range(RANKS):
        nearness = rank / (RANKS - 1)
        colour = blend(mist, night, 0.25 + 0.75 * nearness)
        picture.fill(_rank(picture, nearness, 20 + rank), colour)
    return picture


IMAGES = {"woodland": woodland}
