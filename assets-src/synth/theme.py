"""The starter game's music: twenty bars in C major for ocarina, lute, marimba and bass."""

from typing import Callable

import numpy as np

from instruments import bass, bell, knock, lute, marimba, ocarina, rustle, thump
from signals import Signal, frames, hertz, mix, reverberation

Notes = list[tuple[float, Signal]]

BEAT = 0.5
SWING = 0.57  # The share of a beat that its first quaver takes.
REST = ". . . . . . . ."
# A chord, and eight quavers of melody in which "-" holds a note and "." is silent.
OPENING = (("C", REST), ("F", REST), ("C", REST), ("G", ". . . . . . B4 D5"))
VERSE = (
    ("C", "E5 - G5 G5 C6 - G5 -"), ("F", "A5 - C6 A5 F5 - - ."),
    ("C", "G5 - E5 C5 E5 - G5 -"), ("G", "D5 - - E5 D5 - . ."),
    ("C", "E5 - G5 G5 C6 - G5 -"), ("F", "A5 - C6 A5 F5 - A5 -"),
    ("G", "G5 - B5 - D6 - C6 B5"), ("C", "C6 - - - - . E5 G5"),
)
BRIDGE = (
    ("F", "A5 - - G5 F5 - A5 -"), ("G", "B5 - - A5 G5 - D5 -"),
    ("Em", "G5 - - F5 E5 - G5 -"), ("Am", "A5 - - G5 E5 - C5 -"),
    ("Dm", "D5 - F5 - A5 - F5 -"), ("F", "C6 - - A5 F5 - A5 -"),
    ("G", "G5 - - A5 B5 - G5 -"), ("G", "D6 - - - B5 - G5 -"),
)
BARS = OPENING + VERSE + BRIDGE
# The bass's root and fifth, then three notes that move little from chord to chord.
CHORDS = {
    "C": "C3 G2 G3 C4 E4", "F": "F2 C3 A3 C4 F4", "G": "G2 D3 G3 B3 D4",
    "Em": "E2 B2 G3 B3 E4", "Am": "A2 E2 A3 C4 E4", "Dm": "D3 A2 A3 D4 F4",
}
LOOP_SECONDS = 4 * BEAT * len(BARS)
# The loop starts once the last bar's echoes have died, so the first play has none of them.
LOOP_START = 2.2


def _time(quaver: int) -> float:
    return BEAT * (quaver // 2 + SWING * (quaver % 2))


def _melody(voice: Callable[[float, float], Signal], first_bar: int = 0) -> Notes:
    steps = [step for _, bar in BARS for step in bar.split()] + ["."]
    notes = []
    for start, step in enumerate(steps):
        if start >= 8 * first_bar and step not in ("-", "."):
            end = next(later for later in range(start + 1, len(steps)) if steps[later] != "-")
            accent = 0.85 if start % 2 else 1.0
            notes.append((_time(start),
                          accent * voice(hertz(step), 0.92 * (_time(end) - _time(start)))))
    return notes


def _accompaniment() -> tuple[Notes, Notes, Notes]:
    low: Notes = []
    strums: Notes = []
    figures: Notes = []
    for bar, (chord, _) in enumerate(BARS):
        root, fifth, *triad = (hertz(note) for note in CHORDS[chord].split())
        for quaver, pitch, beats in ((0, root, 1.4), (3, root, 0.4), (4, fifth, 1), (6, root, 0.8)):
            low.append((_time(8 * bar + quaver), bass(pitch, beats * BEAT)))
        for quaver, level, beats in ((2, 1.0, 1.2), (5, 0.55, 0.45), (6, 0.9, 1.2)):
            strums += [(_time(8 * bar + quaver) + 0.011 * string, level * lute(pitch, beats * BEAT))
                       for string, pitch in enumerate(triad)]
        # The marimba leads the opening, and then keeps under the tune.
        scale, level = (2, 1.0) if bar < len(OPENING) else (1, 0.6)
        for quaver, note in enumerate((2, 0, 1, 2, 0, 1, 2, 1)):
            accent = 1.0 if quaver % 3 == 0 else 0.6
            figures.append((_time(8 * bar + quaver),
                            level * accent * marimba(scale * triad[note], 0.45)))
    return low, strums, figures


def _percussion() -> tuple[Notes, Notes]:
    quavers = range(8 * len(BARS))
    shaker = [(_time(quaver), (1 if quaver % 2 else 0.55) * rustle(0.1, 4000, 7000, quaver, 0.012))
              for quaver in quavers]
    drums = [(_time(quaver), 0.55 * knock(hertz("G5")) if quaver % 4 else thump(62, 0.2))
             for quaver in quavers[8 * len(OPENING)::2]]
    return shaker, drums


def render() -> list[Signal]:
    """The left and right channels, which run a little past the loop's end."""
    low, strums, figures = _accompaniment()
    shaker, drums = _percussion()
    bells = _melody(lambda pitch, _: bell(2 * pitch, 0.7), len(OPENING + VERSE))
    # Notes, level, place from left (-1) to right, and share of reverberation.
    tracks = ((_melody(ocarina), 0.3, 0.0, 1.0), (bells, 0.07, 0.4, 1.5), (low, 0.26, 0.0, 0.1),
              (strums, 0.2, -0.45, 0.7), (figures, 0.22, 0.4, 0.8), (shaker, 0.03, -0.3, 0.4),
              (drums, 0.18, 0.1, 0.4))
    stems = [(level * mix(notes), place, share) for notes, level, place, share in tracks]
    room = mix([(0, share * stem) for stem, _, share in stems])
    channels = []
    for seed, side in enumerate((-1, 1)):
        once = mix([(0, np.sqrt(1 + side * place) * stem) for stem, place, _ in stems]
                   + [(0, 0.25 * reverberation(room, 1.4, seed))])
        twice = mix([(0, once), (LOOP_SECONDS, once)])
        channels.append(twice[:frames(LOOP_START + LOOP_SECONDS + 0.1)])
    return channels
