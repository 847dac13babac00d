"""Remakes the starter project's effects and music. Run it from any folder."""

from pathlib import Path

import numpy as np
import soundfile

import sound_effects as effects
import theme
from signals import RATE, Signal, at_half_rate, faded

SOUND_DIR = Path(__file__).resolve().parent.parent / "starter/sounds"
STORED_RATE = RATE // 2
PEAK = 0.7


def _mastered(channels: list[Signal]) -> Signal:
    samples = np.stack([at_half_rate(faded(channel)) for channel in channels], axis=1)
    result: Signal = samples * PEAK / np.abs(samples).max()
    return result


def _write_theme() -> None:
    music = _mastered(theme.render())
    with soundfile.SoundFile(SOUND_DIR / "theme.ogg", "w", STORED_RATE, channels=2) as file:
        # One long write overflows the stack in libvorbis.
        for block in np.array_split(music, 100):
            file.write(block)
    start = round(theme.LOOP_START * STORED_RATE)
    end = start + round(theme.LOOP_SECONDS * STORED_RATE)
    (SOUND_DIR / "theme.ogg.xml").write_text(
        f'<sound loop-start="{start}" loop-end="{end}" bitrate="64"/>\n')


def main() -> None:
    sounds = {make.__name__: make() for make in (
        effects.jump, effects.land, effects.coin, effects.switch, effects.gate, effects.checkpoint,
        effects.splash, effects.win, effects.tick, effects.confirm)}
    sounds.update({f"step{variant}": effects.footstep(variant) for variant in (1, 2, 3)})
    for name, signal in sounds.items():
        soundfile.write(SOUND_DIR / f"{name}.wav", _mastered([signal]), STORED_RATE, "PCM_16")
    _write_theme()


if __name__ == "__main__":
    main()
