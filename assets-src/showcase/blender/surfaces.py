"""Painters that several of the valley's models share."""

import numpy as np

from painting import Canvas, Field, inside, repeat

SCARLET = 0xC43C2C
GOLD = 0xE0B75A


def from_border(canvas: Canvas) -> Field:
    distance: Field = 0.5 - np.maximum(np.abs(canvas.u - 0.5), np.abs(canvas.v - 0.5))
    return distance


def mottle(canvas: Canvas, cells: int) -> Field:
    """Noise with enough fine detail to give ragged edges when it is cut at a level."""
    total = canvas.noise(cells, cells)
    for count, strength in ((2 * cells + 1, 0.5), (5 * cells, 0.3)):
        total += strength * canvas.noise(count, count)
    return total


def paint_pole(canvas: Canvas) -> None:
    canvas.gradient(0x7C5230, 0xA06C3A)
    canvas.emboss(canvas.noise(18, 4), shade=0.16, relief=0)


def paint_stone(canvas: Canvas) -> None:
    canvas.gradient(0x6C6C6E, 0xA09C92)
    canvas.emboss(mottle(canvas, 5), shade=0.06, relief=0)


def paint_timber(canvas: Canvas, colour: int) -> None:
    canvas.gradient(colour, colour)
    canvas.emboss(canvas.noise(5, 14), shade=0.1, relief=0)
    canvas.paint(0.7 * inside(np.abs(canvas.v - 0.5) - 0.5, 0.05, 0.08), 0x40260F)
    # The tile is squeezed across the plank, so a round nail is painted tall.
    to_nail = np.hypot(np.abs(canvas.u - 0.5) - 0.455, repeat(canvas.v, 2) * 0.07)
    canvas.paint(inside(to_nail, 0.008, 0.004), 0x45464C)


def paint_gold(canvas: Canvas) -> None:
    canvas.gradient(0xF2AE24, 0xFFD84E)


def paint_wrought_iron(canvas: Canvas) -> None:
    canvas.gradient(0x4A4C56, 0x626672)
    canvas.paint(0.35 * inside(canvas.noise(5, 9) - 1, 0.4, 0.6), 0x8A5A36)
