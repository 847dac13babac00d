"""Reads tunes and chords from text. Times are in quavers, and keys are MIDI's numbers.

A tune is bars between "|". A note is a name such as F#4, with ":3" if it lasts three quavers,
and "~" before it for a grace note. "r" is a rest.
"""

from typing import NamedTuple

from signals import SEMITONES

ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORD_STEPS = {"": (0, 4, 7), "m": (0, 3, 7), "5": (0, 7, 12), "sus": (0, 5, 7)}


class Note(NamedTuple):
    start: float
    length: float
    key: int
    force: float = 1
    graced: bool = False


def key_of(name: str) -> int:
    return SEMITONES[name[0]] + ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) + 1)


def pitch_of(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def tune(text: str, bar_length: int) -> list[Note]:
    """Notes on the bar line are stressed, and each four bars swell and fall as a breath does."""
    notes = []
    for bar, words in enumerate(text.split("|")):
        place = 0.0
        for word in words.split():
            name, _, written = word.lstrip("~").partition(":")
            length = float(written or 1)
            if name != "r":
                stress = 1 if place == 0 else 0.92 if length > 1 else 0.82
                notes.append(Note(bar * bar_length + place, length, key_of(name),
                                  stress * (0.88, 0.96, 1, 0.9)[bar % 4], word[0] == "~"))
            place += length
        if place != bar_length:
            raise ValueError(f"The bar '{words.strip()}' has {place} quavers, not {bar_length}")
    return notes


def shifted(notes: list[Note], semitones: int) -> list[Note]:
    return [note._replace(key=note.key + semitones) for note in notes]


def _chord_keys(chord: str, lowest: str) -> list[int]:
    """Its root, at or above the lowest note, and then its other notes upward for three octaves."""
    split = 2 if chord[1:2] in ("#", "b") else 1
    floor = key_of(lowest)
    root = floor + (key_of(chord[:split] + "0") - floor) % 12
    return [root + 12 * octave + step for octave in range(3) for step in CHORD_STEPS[chord[split:]]]


def figure(chords: str, pattern: str, bar_length: int, lowest: str) -> list[Note]:
    """Plays a pattern in each chord's bar. A digit counts up the chord from its root at 0, "-"
    holds the last note, and "." is a rest."""
    step = bar_length / len(pattern)
    notes = []
    for bar, chord in enumerate(chords.split()):
        keys = _chord_keys(chord, lowest)
        for index, sign in enumerate(pattern):
            if sign.isdigit():
                after = pattern[index + 1:]
                force = 1 if index == 0 else 0.85 if 2 * index == len(pattern) else 0.7
                notes.append(Note(bar * bar_length + index * step,
                                  step * (1 + len(after) - len(after.lstrip("-"))),
                                  keys[int(sign)], force))
    return notes


def held(chords: str, bar_length: int, lowest: str) -> list[Note]:
    """Each chord within one octave, so that voices move little. Shared notes are tied over."""
    floor = key_of(lowest)
    notes: list[Note] = []
    for bar, chord in enumerate(chords.split()):
        start = bar * bar_length
        for key in sorted({floor + (key - floor) % 12 for key in _chord_keys(chord, lowest)}):
            tied = next((note for note in notes
                         if note.key == key and note.start + note.length == start), None)
            if tied:
                notes[notes.index(tied)] = tied._replace(length=tied.length + bar_length)
            else:
                notes.append(Note(start, bar_length, key))
    return notes


def beats(pattern: str, bar_length: int, bars: int, key: int = 0) -> list[Note]:
    """Repeats a drum's pattern of one or more bars. A digit is a stroke's force, out of 9."""
    written = pattern.split("|")
    notes = []
    for bar in range(bars):
        strokes = written[bar % len(written)]
        step = bar_length / len(strokes)
        notes += [Note(bar * bar_length + index * step, step, key, int(sign) / 9)
                  for index, sign in enumerate(strokes) if sign != "."]
    return notes
