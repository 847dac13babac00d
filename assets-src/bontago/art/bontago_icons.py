"""The screens' icons, and the pictures that teach the rules."""

import math

import numpy as np

from painting import Field, rgb
from ui_picture import Picture, Point

WHITE, BRASS, RED, BLUE = rgb(0xFFFFFF), rgb(0xF0BE62), rgb(0xFF5A4D), rgb(0x38B6FF)
SLATE, STEEL, GREY = rgb(0x3D4578), rgb(0xAAB3D2), rgb(0x8A8498)


def _box(picture: Picture, left: float, bottom: float, wide: float, high: float) -> Field:
    return picture.polygon([(left, bottom), (left + wide, bottom), (left + wide, bottom + high),
                            (left, bottom + high)])


def bomb() -> Picture:
    picture = Picture(96, 96)
    picture.fill(picture.polygon([(4, 20), (18, 6), (30, 18), (16, 32)]), BRASS)
    picture.fill(picture.disc(34, (-8, -9)), STEEL)
    picture.fill(picture.disc(31, (-8, -9)), rgb(0x2B2D48))
    picture.fill(picture.disc(8, (-20, 4)), WHITE, 0.7, 4)
    picture.fill(picture.disc(11, (31, 33)), rgb(0xFF8A2A), softness=4)
    picture.fill(picture.disc(5, (31, 33)), rgb(0xFFF6D0))
    return picture


def ice() -> Picture:
    picture = Picture(96, 96)
    picture.fill(picture.polygon([(0, 2), (38, 22), (0, 42), (-38, 22)]), rgb(0xE6FAFF))
    picture.fill(picture.polygon([(-38, -22), (0, -44), (0, 2), (-38, 22)]), rgb(0x9CDCFF))
    picture.fill(picture.polygon([(0, -44), (38, -22), (38, 22), (0, 2)]), rgb(0x58B4F5))
    return picture


def anvil() -> Picture:
    picture = Picture(96, 96)
    parts = ([(-42, 14), (-24, 4), (14, 4), (45, 26), (-42, 26)],
             [(-20, -18), (8, -18), (8, 10), (-20, 10)],
             [(-36, -32), (24, -32), (20, -20), (6, -12), (-18, -12), (-32, -20)])
    picture.bevel(np.minimum.reduce([picture.polygon(part) for part in parts]), STEEL, 4)
    return picture


def gift() -> Picture:
    picture = Picture(96, 96)
    for side in (-1, 1):
        picture.fill(np.abs(picture.disc(10, (12 * side, 28))) - 3.5, BRASS)
    picture.bevel(_box(picture, -30, -40, 60, 46), rgb(0xF2479B), 3)
    picture.bevel(_box(picture, -35, 4, 70, 16), rgb(0xFF6CB4), 3)
    picture.fill(_box(picture, -7, -40, 14, 60), BRASS)
    return picture


def _plant(picture: Picture, foot: Point, height: float, colour: Field) -> None:
    x, y = foot
    top = y + height
    picture.fill(picture.polygon([(x, top - 0.5 * height), (x + 0.7 * height, top - 0.25 * height),
                                  (x, top)]), colour)
    picture.fill(_box(picture, x - 0.04 * height, y, 0.08 * height, height), WHITE)


def flag() -> Picture:
    picture = Picture(64, 64)
    _plant(picture, (-17, -28), 56, WHITE)
    return picture


def _ground(picture: Picture, x: float, radius: float) -> Field:
    """A circle on the floor, seen from a little above."""
    distance: Field = (np.hypot(picture.x - x, (picture.y + 50) * 2.6) - radius) / 1.6
    return distance


def _territory(picture: Picture, circles: list[Point], colour: Field) -> None:
    shape = np.minimum.reduce([_ground(picture, x, radius) for x, radius in circles])
    picture.fill(shape, colour, 0.3)
    picture.fill(np.abs(shape) - 1.2, colour)


def _stack(picture: Picture, x: float, sizes: list[Point], colour: Field) -> None:
    bottom = -52.0
    for wide, high in sizes:
        picture.bevel(_box(picture, x - wide / 2, bottom, wide, high), colour, 4)
        bottom += high


def lesson_area() -> Picture:
    picture = Picture(400, 220)
    _territory(picture, [(-130, 62), (-72, 44), (-30, 44), (12, 62)], RED)
    _plant(picture, (-140, -50), 84, RED)
    for x, size in ((-72, (30, 30)), (-30, (36, 26)), (14, (24, 72))):
        _stack(picture, x, [size], RED)
    _stack(picture, 150, [(30, 30)], GREY)
    return picture


def lesson_tower() -> Picture:
    picture = Picture(400, 220)
    _territory(picture, [(-45, 142)], RED)
    picture.fill(np.abs(_ground(picture, 80, 92)) - 1.2, WHITE)
    _stack(picture, -45, [(58, 36), (38, 54), (24, 60)], RED)
    _plant(picture, (80, -50), 110, RED)
    return picture


def lesson_tilt() -> Picture:
    picture = Picture(400, 220)
    picture.bevel(picture.polygon([(-30, -100), (30, -100), (0, -56)]), GREY, 4)

    def turn(degrees: float) -> None:
        turned = (picture.x + 1j * (picture.y + 50)) * np.exp(1j * math.radians(degrees))
        picture.x, picture.y = turned.real, turned.imag - 50

    turn(9)
    picture.bevel(_box(picture, -180, -62, 360, 10), BRASS, 3)
    _stack(picture, 135, [(60, 36), (44, 36)], RED)
    _stack(picture, 75, [(50, 40)], RED)
    _stack(picture, -100, [(40, 34), (24, 50)], BLUE)
    turn(24)
    picture.bevel(_box(picture, -104, -12, 22, 50), BLUE, 4)
    return picture
