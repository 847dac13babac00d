"""Celtic knotwork in gold."""

import math

import numpy as np
from scipy.spatial import cKDTree

from painting import Field
from ui_picture import Picture, Point, blend, shade

EDGE = 2.5


def weave(picture: Picture, strands: list[Field], width: float) -> None:
    """A strand has rows of x, y and a height, which says what lies on top at a crossing."""
    shape = np.full_like(picture.x, 99)
    best = np.full_like(picture.x, -99)
    height = np.zeros_like(picture.x)
    for strand in strands:
        away, row = cKDTree(strand[:, :2]).query(np.stack([picture.x, picture.y], axis=-1))
        nearest, level = away - width, strand[row, 2]
        rank = np.where(nearest < EDGE, level, -50) - nearest / (4 * width)
        shape = np.where(rank > best, nearest, shape)
        height = np.where(rank > best, level, height)
        best = np.maximum(best, rank)
    picture.fill(shape - EDGE, shade("bark_dark", 0.6))
    gold = blend(shade("autumn", 0.85), shade("gold", 1.04), np.clip(0.75 + 0.5 * height, 0, 1))
    picture.bevel(shape, gold, width * 0.5, 0.25)


def triquetra(radius: float, centre: Point = (0, 0)) -> list[Field]:
    """Three half circles and a ring. The tips lie at `radius`."""
    turn = np.linspace(0, math.pi, 300)
    span = radius * math.sqrt(3) / 2
    height = np.interp(np.degrees(turn), [10, 38, 60, 120, 142, 170], [0, -1, 1, -1, 1, 0])
    arc = span * np.exp(1j * turn) - 0.5j * radius
    curves = [(arc * np.exp(1j * math.tau * third / 3), height) for third in range(3)]
    curves.append((0.69 * radius * np.exp(2j * turn), np.zeros_like(turn)))
    return [np.stack([curve.real + centre[0], curve.imag + centre[1], level], axis=1)
            for curve, level in curves]


def emblem() -> Picture:
    picture = Picture(208, 192)
    weave(picture, triquetra(102, (0, -15)), 4.8)
    return picture


def braid() -> Picture:
    """A rule that swells toward its middle."""
    picture = Picture(512, 48)
    along = np.linspace(-1, 1, 500)
    phase = along * 4.5 * math.pi
    swell = 15 * np.clip(1 - np.abs(along) / 0.78, 0, 1) ** 0.55
    weave(picture, [np.stack([248 * along, side * swell * np.cos(phase),
                              side * np.sin(phase) * np.minimum(swell / 5, 1)], axis=1)
                    for side in (1, -1)], 3.2)
    return picture


IMAGES = {"emblem": emblem, "braid": braid}
