"""Scalar easing and oscillation."""

import math
from typing import Sequence

Keys = Sequence[tuple[float, float]]


def ease(start: float, end: float, value: float) -> float:
    """Goes smoothly from 0 at `start` to 1 at `end`, which may lie on either side."""
    fraction = min(max((value - start) / (end - start), 0.0), 1.0)
    return fraction * fraction * (3 - 2 * fraction)


def ease_through(keys: Keys, time: float) -> float:
    """Interpolates (time, value) keys, coming to rest at each."""
    return keys[0][1] + sum(
        (after - before) * ease(start, end, time)
        for (start, before), (end, after) in zip(keys, keys[1:])
    )


def wave(phase: float, peak: float = 0.0, cycles: int = 1) -> float:
    """A cosine that is 1 at phase `peak` and repeats `cycles` times per unit of phase."""
    return math.cos(math.tau * cycles * (phase - peak))
