"""Collects what each player plays, and mixes it in a hall."""

from dataclasses import dataclass
from typing import Callable

import numpy as np
from scipy import signal as dsp

from loudness import gained, mean_loudness
from notation import Note
from shaping import Dice, hiss
from signals import RATE, Signal, clock, faded, frames

# Long enough for the last notes and their echoes to die.
TAIL = 5.0
# The hall's bands, in hertz, and how long each rings beside the middle one.
HALL_BANDS = ((130, 700, 1.1), (700, 2500, 0.9), (2500, 7000, 0.5))


@dataclass(frozen=True, eq=False)
class Player:
    """`level` is its loudness while it plays, in decibels beside the others. `place` is
    from left (-1) to right, and `echo` is the share that goes to the hall."""
    instrument: Callable[[Dice, Note, float], Signal]
    level: float
    place: float = 0
    echo: float = 0.4


# A player, its notes and how hard it plays them.
Part = tuple[Player, list[Note], float]


class Score:
    def __init__(self, quaver: float, bar_length: int, hall_seconds: float) -> None:
        self.quaver = quaver
        self.bar_length = bar_length
        self.hall_seconds = hall_seconds
        self.parts: dict[Player, list[Note]] = {}
        self.length = 0

    @property
    def seconds(self) -> float:
        return self.length * self.quaver

    def section(self, bars: int, *parts: Part) -> None:
        """Adds bars at the end."""
        for player, notes, force in parts:
            self.parts.setdefault(player, []).extend(
                note._replace(start=self.length + note.start, force=force * note.force)
                for note in notes)
        self.length += bars * self.bar_length

    def stem(self, player: Player) -> Signal:
        """One player alone, a little uneven in time and force."""
        notes = self.parts[player]
        dice = Dice(len(notes))
        stem = np.zeros(frames(self.seconds + TAIL))
        for note in notes:
            start = frames(note.start * self.quaver + dice.uniform(0, 0.012))
            sound = player.instrument(dice, note, note.length * self.quaver)[:len(stem) - start]
            stem[start:start + len(sound)] += note.force * dice.uniform(0.9, 1) * sound
        return gained(stem, player.level - mean_loudness(stem[None]))

    def render(self) -> Signal:
        """Left and right, with the tail."""
        dry = np.zeros((2, frames(self.seconds + TAIL)))
        send = np.zeros(dry.shape[1])
        for player in self.parts:
            stem = self.stem(player)
            dry += np.sqrt([[1 - player.place], [1 + player.place]]) * stem
            send += player.echo * stem
        return np.stack([faded(side + dsp.oaconvolve(send, self._hall(Dice(seed)))[:len(send)],
                               release=1.5) for seed, side in enumerate(dry)])

    def _hall(self, dice: Dice) -> Signal:
        seconds = self.hall_seconds
        response = np.zeros(frames(seconds))
        for low, high, share in HALL_BANDS:
            fall = 1000 ** (-clock(seconds) / (share * seconds))
            response += np.sqrt(high - low) * hiss(dice, seconds, low, high) * fall
        response = faded(response, 0.045, 0.3)
        pitches = np.fft.rfftfreq(len(response), 1 / RATE)
        middle = np.fft.rfft(response)[(pitches > 200) & (pitches < 2000)]
        return np.asarray(response / np.sqrt(np.mean(np.abs(middle) ** 2)))
