"""Masters each sound and writes its file."""

import zlib
from pathlib import Path
from typing import Callable

import numpy as np
import soundfile
from scipy import signal as dsp

from loudness import CEILING, gained, limited, mean_loudness, top_loudness
from score import TAIL, Score
from shaping import Dice, high_passed
from signals import RATE, Signal, faded, frames

SOUND_DIR = Path(__file__).resolve().parents[2] / "sounds"
# Opus takes 48 kHz as it is, which spares the bake from resampling.
OGG_RATE = 48000
FLAC_RATE = 32000
# In LUFS. Sounds of a kind are stored alike, so that the bank's volumes say how they compare.
EFFECT_LOUDNESS = -14
AMBIENCE_LOUDNESS = -22
MUSIC_LOUDNESS = -17
# Vorbis is inexact at a file's ends, so a loop keeps this many seconds clear of them.
MARGIN = 0.1


def _dice(name: str) -> Dice:
    return Dice(zlib.crc32(name.encode()))


def _trimmed(recording: Signal) -> Signal:
    level = np.abs(recording).max(axis=0)
    end = np.flatnonzero(level > 0.002 * level.max())[-1]
    return np.stack([faded(channel[:end], 0.0003) for channel in recording])


def _write(path: Path, recording: Signal, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", rate, len(recording)) as file:
        # One long write overflows the stack in libvorbis.
        for block in np.array_split(dsp.resample_poly(recording.T, rate, RATE), 100):
            file.write(block)


def _write_loop(path: Path, recording: Signal, start: float, seconds: float) -> None:
    _write(path, recording[:, :frames(start + seconds + MARGIN)], OGG_RATE)
    first = round(start * OGG_RATE)
    path.with_suffix(".ogg.xml").write_text(
        f'<sound loop-start="{first}" loop-end="{first + round(seconds * OGG_RATE)}"'
        f' bitrate="{40 * len(recording)}"/>\n')


def record_effect(make: Callable[[Dice], Signal], variations: int) -> None:
    for number in range(1, variations + 1):
        name = make.__name__ + (str(number) if variations > 1 else "")
        sound = _trimmed(high_passed(np.pad(make(_dice(name)), (0, frames(0.05))), 35)[None])
        # A sharp sound stays quieter rather than lose over 4 dB of its attack.
        headroom = 20 * np.log10(CEILING / np.abs(sound).max())
        sound = gained(sound, min(EFFECT_LOUDNESS - top_loudness(sound), headroom + 4))
        _write(SOUND_DIR / f"effects/{name}.flac", limited(sound, 0.004), FLAC_RATE)


def record_ambience(make: Callable[[Dice], Signal]) -> None:
    once = make(_dice(make.__name__))
    twice = np.tile(gained(once, AMBIENCE_LOUDNESS - mean_loudness(once)), 2)
    _write_loop(SOUND_DIR / f"ambience/{make.__name__}.ogg", limited(twice, 0.004), MARGIN,
                once.shape[1] / RATE)


def _performed(score: Score) -> Signal:
    music = high_passed(score.render(), 32)
    return gained(music, MUSIC_LOUDNESS - mean_loudness(music))


def record_stinger(compose: Callable[[], Score]) -> None:
    _write(SOUND_DIR / f"music/{compose.__name__}.ogg",
           limited(_trimmed(_performed(compose())), 0.02), OGG_RATE)


def record_music(compose: Callable[[], Score]) -> None:
    """The loop starts once the last bar's echoes have died, so the first play has none of them."""
    score = compose()
    once = _performed(score)
    music = np.pad(once, ((0, 0), (0, frames(1))))
    music[:, frames(score.seconds):] += once[:, :music.shape[1] - frames(score.seconds)]
    _write_loop(SOUND_DIR / f"music/{compose.__name__}.ogg", limited(music, 0.02), TAIL,
                score.seconds)
