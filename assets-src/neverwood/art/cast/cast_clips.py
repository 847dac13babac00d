"""Poses as named groups of numbers, and clips that run smoothly through them."""

from typing import Callable, NamedTuple, Optional, Sequence

import numpy as np

Stance = dict[str, Sequence[float]]
Motion = Callable[[float], Stance]
Key = tuple[float, Stance]


class Move(NamedTuple):
    name: str
    frames: int
    motion: Motion
    loops: bool = False
    events: Sequence[tuple[str, int]] = ()


def but(stance: Stance, **changes: Sequence[float]) -> Stance:
    return stance | changes


def key(phase: float, start: Optional[Stance] = None, **changes: Sequence[float]) -> Key:
    """What a key leaves out stays as in the key before."""
    return phase, (start or {}) | changes


def keyed(*keys: Key) -> Motion:
    """A cubic through the keys that never overshoots, and rests at both ends."""
    phases = np.array([phase for phase, _ in keys])
    stances = [keys[0][1]]
    for _, changes in keys[1:]:
        stances.append(stances[-1] | changes)

    def channel(name: str, phase: float) -> Sequence[float]:
        values = np.array([stance[name] for stance in stances], dtype=float)
        slopes = np.diff(values, axis=0) / np.diff(phases)[:, None]
        products = np.maximum(slopes[:-1] * slopes[1:], 0)
        tangents = np.zeros_like(values)
        tangents[1:-1] = 2 * products / np.where(products > 0, slopes[:-1] + slopes[1:], 1)
        index = min(int(np.searchsorted(phases, phase, side="right")) - 1, len(keys) - 2)
        span = phases[index + 1] - phases[index]
        t = (phase - phases[index]) / span
        return list(values[index] + (values[index + 1] - values[index]) * t * t * (3 - 2 * t)
                    + span * t * (1 - t) * (tangents[index] * (1 - t) - tangents[index + 1] * t))

    return lambda phase: {name: channel(name, phase) for name in stances[0]}
