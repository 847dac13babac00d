"""Remakes the game's sounds and music, or only the cues that are named.

    /usr/bin/python3 assets-src/bontago/art/make_bontago_sounds.py [CUE ...]

It needs numpy, scipy and soundfile. sounds/bank.xml sets the mix, and is not generated.
"""

import sys
from functools import partial
from pathlib import Path
from typing import Callable

GAME = Path(__file__).resolve().parent.parent


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(GAME.parent / folder) for folder in ("synth", "neverwood/art/sound")]
    import bontago_foley as foley
    import bontago_music as music
    import recording
    from foley_ambience import wind
    from foley_weapons import explosion, freeze

    recording.SOUND_DIR = GAME / "sounds"
    effects = (foley.drop, foley.hurl, foley.tip, foley.refused, foley.clang, foley.fuse,
               foley.dissolve, foley.turn, foley.tick, foley.claimed, foley.contested, foley.hold,
               foley.gift_falls, foley.gift_taken, foley.firework, foley.groan,
               foley.ui_press, explosion, freeze)
    recorders: dict[str, Callable[[], None]] = {
        **{make.__name__: partial(recording.record_effect, make, 1) for make in effects},
        "knock": partial(recording.record_effect, foley.knock, 4),
        "wind": partial(recording.record_ambience, wind),
        "victory": partial(recording.record_stinger, music.victory),
        "music_title": partial(recording.record_music, music.music_title),
        "music_match": partial(recording.record_music, music.music_match)}
    if unknown := set(sys.argv[1:]) - set(recorders):
        sys.exit(f"No cue is called {', '.join(unknown)}. There are: {', '.join(recorders)}")
    for name in sys.argv[1:] or recorders:
        recorders[name]()


if __name__ == "__main__":
    main()
