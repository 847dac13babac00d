"""Paints the ranger's face, in metres from the middle of the face and from the ground."""

import math

import numpy as np

from painting import Canvas, Field, inside

CHIN_Z = 1.342
CROWN_Z = 1.63
HEAD_CIRCUMFERENCE = math.tau * 0.124
SKIN = 0xF0B98E
LASH = 0x2E1A12
EYE_X = 0.051
EYE_Z = 1.488
EDGE = 0.0016


def _oval(x: Field, z: Field, radius_x: float, radius_z: float, softness: float = EDGE) -> Field:
    return inside(np.hypot(x, z * (radius_x / radius_z)), radius_x, softness)


def paint_face(canvas: Canvas) -> None:
    x = (canvas.u - 0.5) * HEAD_CIRCUMFERENCE
    z = CHIN_Z + canvas.v * (CROWN_Z - CHIN_Z)
    canvas.gradient(SKIN, SKIN)
    canvas.paint(0.5 * _oval(np.abs(x) - 0.072, z - 1.442, 0.024, 0.016, 0.03), 0xE8806A)
    for freckle_x, freckle_z in ((0.046, 1.449), (0.060, 1.443), (0.069, 1.452)):
        freckle = _oval(np.abs(x) - freckle_x, z - freckle_z, 0.0018, 0.0018)
        canvas.paint(0.6 * freckle, 0xB06A42)
    for side in (-1, 1):
        _paint_eye(canvas, x - side * EYE_X, z - EYE_Z, side)

    smile = z - (1.405 + 9 * x * x + 0.06 * x)
    canvas.paint(0.45 * _oval(x, smile + 0.006, 0.019, 0.005, 0.01), 0xD9806A, relief=0.8)
    canvas.paint(_oval(x, smile, 0.036, 0.0028, 0.014), 0x7A3528, relief=-0.6)


def _paint_eye(canvas: Canvas, x: Field, z: Field, side: int) -> None:
    outward = x * side
    canvas.paint(_oval(outward - 0.0015, z - 0.0035 - 0.1 * outward, 0.0265, 0.0215), LASH)
    white = _oval(x, z, 0.0235, 0.0205)
    canvas.paint(white, 0xFFFAF0)
    for radius, colour in ((0.0155, 0x1F4028), (0.013, 0x4A9150), (0.0085, 0x14100E)):
        canvas.paint(white * _oval(outward + 0.003, z - 0.001, radius, radius * 1.2), colour)
    canvas.paint(_oval(x + 0.003 * side + 0.005, z - 0.008, 0.004, 0.004), 0xFFFFFF)
    brow = z - (0.039 - 8 * x * x + 0.04 * outward)
    canvas.paint(_oval(outward - 0.002, brow, 0.027, 0.0045, 0.008), 0x6E3316, relief=0.8)
