"""Paints the icons, the title and the sky. Row 0 is the bottom."""

import numpy as np

from painting import Field, rgb
from ship_shapes import LETTERS, Shape
from strokes import Drawing, joined, line, placed


def _distance(drawing: Drawing, width: int, height: int) -> Field:
    """From each pixel to the nearest line. The drawing is in pixels from the middle."""
    rows, columns = np.mgrid[:height, :width]
    pixels = columns - (width - 1) / 2 + 1j * (rows - (height - 1) / 2)
    nearest = np.full((height, width), np.inf)
    for stroke in drawing:
        for start, end in zip(stroke, stroke[1:]):
            share = np.clip(((pixels - start) / (end - start)).real, 0, 1)
            nearest = np.minimum(nearest, np.abs(pixels - start - share * (end - start)))
    return nearest


def _neon(distance: Field, color: Field, width: float) -> Field:
    core = np.clip(width - distance + 0.5, 0, 1)
    halo = 0.5 * np.clip(1 - distance / (7 * width), 0, 1) ** 3
    heat = 0.6 * np.clip(0.6 * width - distance + 0.5, 0, 1)[..., None]
    return np.dstack([color + (1 - color) * heat, np.maximum(core, halo)])


def icon(shape: Shape) -> Field:
    side = 128
    reach = max(abs(point) for stroke in shape.hull for point in stroke)
    size = min(0.4 * side / reach, 48)
    hull, trim = (_distance(placed(part, size=size), side, side)
                  for part in (shape.hull, shape.trim))
    return _neon(np.minimum(hull, trim + 1), rgb(int(shape.color[1:], 16)), 2.4)


def title(word: str) -> Field:
    width, height, pitch = 1280, 232, 2.75
    letters = joined(placed(LETTERS[letter], pitch * (index - len(word) / 2) + 0.37 - 1.2j)
                     for index, letter in enumerate(word))
    slanted = [[point + 0.16 * point.imag for point in stroke] for stroke in letters]
    rule = line(-16.4, -1.9, -0.7, -1.9, 0, -2.3, 0.7, -1.9, 15.9, -1.9)
    distance = np.minimum(_distance(placed(slanted, size=36), width, height),
                          _distance(placed(rule, size=36), width, height) + 2.6)
    share = np.linspace(0, 1, width)[None, :, None]
    return _neon(distance, np.asarray(rgb(0x28d8ff) * (1 - share) + rgb(0xff3cb4) * share), 4)


def _clouds(dice: np.random.RandomState, side: int, roughness: float) -> Field:
    """Noise that tiles, with a deviation of 1."""
    waves = np.hypot(*np.meshgrid(*[np.fft.fftfreq(side, 1 / side)] * 2))
    gain = (waves > 0) / np.maximum(waves, 2) ** (2 - roughness)
    noise = np.fft.ifft2(np.fft.fft2(dice.normal(size=(side, side))) * gain).real
    return np.asarray(noise / noise.std())


def nebula() -> Field:
    side = 512
    dice = np.random.RandomState(4)
    body = np.clip(0.42 + 0.27 * _clouds(dice, side, 0.1), 0, 1)
    veins = np.exp(-np.abs(_clouds(dice, side, 0.2)))
    return np.dstack([np.ones((side, side, 3)), body ** 2.6 * (0.45 + 0.55 * veins)])
