"""The crosshair, and the marks that float over things in the world."""

import numpy as np

from painting import Field
from ui_picture import Picture, shade


def badge(picture: Picture, shape: Field, colour: str) -> None:
    picture.fill(shape - 4, shade("ink"), 0.9)
    picture.bevel(shape, shade(colour), 4, 0.3)


def crosshair() -> Picture:
    picture = Picture(96, 96)
    gaps = 9 - np.minimum(np.abs(picture.x), np.abs(picture.y))
    shape = np.minimum(np.maximum(np.abs(picture.disc(34)) - 2.5, gaps), picture.disc(4))
    picture.fill(shape - 2.5, shade("ink"), 0.7)
    picture.fill(shape, shade("bone"))
    return picture


def alert() -> Picture:
    picture = Picture(48, 96)
    stroke = picture.polygon([(-6, -10), (6, -10), (15, 41), (-15, 41)])
    badge(picture, np.minimum(stroke, picture.disc(10, (0, -31))), "flame")
    return picture


def eye() -> Picture:
    picture = Picture(96, 64)
    lens = np.maximum(picture.disc(48, (0, -25)), picture.disc(48, (0, 25)))
    badge(picture, lens, "bone")
    picture.fill(picture.disc(18), shade("horde_red", 1.15))
    picture.fill(picture.disc(8), shade("ink"))
    return picture


def goal() -> Picture:
    picture = Picture(64, 96)
    kite = picture.polygon([(0, -38), (25, 12), (0, 41), (-25, 12)])
    badge(picture, kite, "spirit")
    picture.fill(kite + 13, shade("cloak"))
    return picture


IMAGES = {"crosshair": crosshair, "alert": alert, "eye": eye, "goal": goal}
