"""Noise and filters over whole arrays of points."""

import math

import numpy as np

from painting import Field


def ramp(start: float, end: float, value: Field) -> Field:
    """Goes smoothly from 0 at `start` to 1 at `end`, which may lie on either side."""
    fraction = np.clip((value - start) / (end - start), 0, 1)
    eased: Field = fraction * fraction * (3 - 2 * fraction)
    return eased


def noise(x: Field, y: Field, seed: int, period: int = 64) -> Field:
    """Gradient noise from about -1 to 1. Unlike a canvas's, it takes warped coordinates."""
    angles = np.random.RandomState(seed).uniform(0, math.tau, (period, period))
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    total = np.zeros_like(x)
    for right, up in ((0, 0), (1, 0), (0, 1), (1, 1)):
        dx, dy = x - column - right, y - row - up
        angle = angles[(row + up) % period, (column + right) % period]
        weight = ramp(1, 0, np.abs(dx)) * ramp(1, 0, np.abs(dy))
        total += 1.6 * weight * (dx * np.cos(angle) + dy * np.sin(angle))
    return total


def clouds(x: Field, y: Field, size: float, seed: int, octaves: int = 3) -> Field:
    """Layers of noise whose largest features are `size` across."""
    total = np.zeros_like(x)
    for octave in range(octaves):
        # Turning each layer hides the lattice.
        turned = (x + 1j * y) * np.exp(1j * (octave + seed)) * 2 ** octave / size
        total += noise(turned.real, turned.imag, seed + 100 * octave) / 2 ** octave
    return total


def cells(x: Field, y: Field, seed: int, period: int = 64) -> tuple[Field, Field, Field]:
    """Voronoi cells: the distance to the nearest site, to the next, and a value from -1 to 1."""
    sites = np.random.RandomState(seed).uniform(0, 1, (period, period, 3))
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    nearest, second, value = np.full_like(x, 9), np.full_like(x, 9), np.zeros_like(x)
    for right, up in np.ndindex(5, 5):
        site_column, site_row = column + right - 2, row + up - 2
        site = sites[site_row % period, site_column % period]
        distance = np.hypot(site_column + site[..., 0] - x, site_row + site[..., 1] - y)
        value = np.where(distance < nearest, site[..., 2] * 2 - 1, value)
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
    return nearest, second, value


def blurred(values: Field, radius: float) -> Field:
    """A Gaussian blur of a square grid; `radius` is in samples."""
    indices = np.arange(len(values))
    kernel = np.exp(-0.5 * ((indices[:, None] - indices) / radius) ** 2)
    kernel /= kernel.sum(axis=1, keepdims=True)
    result: Field = kernel @ values @ kernel.T
    return result


def resampled(values: Field, positions: Field) -> Field:
    """Reads a square grid between its samples, at the same positions on both axes."""
    weights = np.clip(1 - np.abs(positions[:, None] - np.arange(len(values))), 0, 1)
    result: Field = weights @ values @ weights.T
    return result
