"""The planks, panels and medallions. Their grain runs across, so they can be stretched."""

import numpy as np

from fields import noise
from painting import Field
from ui_knots import triquetra, weave
from ui_picture import Picture, Point, blend, shade

OUTLINE = shade("bark_dark", 0.5)


def grained(colour: Field, along: Field, across: Field, seed: int) -> Field:
    """Flat bands of three tones."""
    bands = noise(along / 190, across / 11 + 0.5 * noise(along / 70, across / 50, seed), seed + 1)
    tone = np.clip((bands - 0.25) * 14, 0, 1) * 0.07 - np.clip((-bands - 0.3) * 14, 0, 1) * 0.1
    result: Field = colour * (1 + tone)[..., None]
    return result


def nail(picture: Picture, centre: Point) -> None:
    picture.fill(picture.disc(5.5, centre), OUTLINE, 0.7)
    picture.bevel(picture.disc(4, centre), shade("stone"), 2.5, 0.6)


def plank(colour: Field) -> Picture:
    picture = Picture(384, 80)
    shape = picture.slab(188, 36, 11)
    for side, level in ((-1, 15), (1, -14)):
        split = np.abs(picture.y - level) * 0.95 - (side * picture.x - 171) * 0.22
        shape = np.maximum(shape, -split)
    picture.fill(np.maximum(shape - 3, picture.slab(191, 39, 13)), OUTLINE)
    picture.bevel(shape, grained(colour, picture.x, picture.y, 3), 4.5)
    nail(picture, (-169, -3))
    nail(picture, (169, 3))
    return picture


def panel() -> Picture:
    """Dark boards in a frame, with a knot on each corner."""
    picture = Picture(512, 512)
    outer = picture.slab(242, 242, 14)
    picture.fill(outer - 3, OUTLINE)
    board = np.floor((picture.y + 222) / 74)
    tone = blend(shade("bark_dark"), shade("bark"), 0.16 + 0.1 * np.sin(board * 2.4))
    picture.fill(outer, grained(tone, picture.x + 300 * board, picture.y, 7))
    seam = np.abs((picture.y + 37) % 74 - 37) - 1
    picture.fill(np.maximum(seam, outer), OUTLINE, 0.45)
    rim = np.abs(outer + 11) - 11
    picture.fill(np.maximum(rim - 6, outer), OUTLINE, 0.7, 14)
    upright = np.abs(picture.x) > np.abs(picture.y)
    along, across = np.where(upright, picture.y, picture.x), np.where(upright, picture.x, picture.y)
    picture.bevel(rim, grained(shade("wood", 0.9), along, across, 11), 4)
    for centre in ((-225, -225), (225, -225), (-225, 225), (225, 225)):
        picture.fill(picture.disc(30, centre), OUTLINE)
        picture.bevel(picture.disc(27.5, centre), shade("bark"), 3)
        weave(picture, triquetra(20, centre)[:3], 2.2)
    return picture


def medallion() -> Picture:
    """A ring of wood, behind an icon."""
    picture = Picture(144, 144)
    picture.fill(picture.disc(71), OUTLINE)
    glade = blend(shade("leaf_dark", 0.55), shade("leaf"), np.clip(0.4 + picture.y / 130, 0, 1))
    picture.fill(picture.disc(60), glade)
    ring = np.abs(picture.disc(62)) - 6.0
    picture.fill(ring - 2, OUTLINE)
    picture.bevel(ring, grained(shade("wood", 1.1), picture.x, picture.y, 5), 3.5)
    return picture


def frame() -> Picture:
    """It lies over the edges of a portrait."""
    picture = Picture(144, 144)
    rim = np.abs(picture.slab(63, 63, 12)) - 6.0
    picture.fill(rim - 2.5, OUTLINE)
    picture.bevel(rim, grained(shade("wood", 1.1), picture.x, picture.y, 5), 3.5)
    return picture


IMAGES = {
    "plank": lambda: plank(blend(shade("bark"), shade("wood"), 0.45)),
    "plank_lit": lambda: plank(blend(shade("wood_cut"), shade("gold"), 0.55)),
    "panel": panel,
    "medallion": medallion,
    "frame": frame,
}
