"""Flat drawings of lines. A point is a complex number: to the right, and ahead."""

import cmath
import math
from typing import Iterable

Stroke = list[complex]
Drawing = list[Stroke]


def line(*numbers: float) -> Drawing:
    return [[complex(x, y) for x, y in zip(numbers[::2], numbers[1::2])]]


def loop(*numbers: float) -> Drawing:
    return line(*numbers, *numbers[:2])


def paired(drawing: Drawing) -> Drawing:
    """With its mirror image."""
    return drawing + [[-point.conjugate() for point in stroke] for stroke in drawing]


def outline(*numbers: float) -> Drawing:
    """Takes the right half, from nose to tail."""
    right, left = paired(line(*numbers))
    return [right + left[-2::-1]]


def placed(drawing: Drawing, at: complex = 0, size: float = 1, degrees: float = 0) -> Drawing:
    turn = cmath.rect(size, math.radians(degrees))
    return [[at + turn * point for point in stroke] for stroke in drawing]


def around(count: int, drawing: Drawing) -> Drawing:
    return joined(placed(drawing, degrees=360 * index / count) for index in range(count))


def joined(drawings: Iterable[Drawing]) -> Drawing:
    return [stroke for drawing in drawings for stroke in drawing]


def arc(radius: float, start: float, end: float, sides: int, flatness: float = 1) -> Drawing:
    angles = (math.radians(start + (end - start) * index / sides) for index in range(sides + 1))
    return [[radius * complex(math.cos(angle), flatness * math.sin(angle)) for angle in angles]]


def ring(radius: float, sides: int) -> Drawing:
    return arc(radius, 90, 450, sides)


def star(points: int, outer: float, inner: float) -> Drawing:
    corners = ring(1, 2 * points)[0]
    return [[corner * (inner if index % 2 else outer) for index, corner in enumerate(corners)]]
