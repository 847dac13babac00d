"""Painters that several of the valley's models share."""

import numpy as np

from painting import Canvas, Field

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
