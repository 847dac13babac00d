"""Remakes the game's sounds and music, or only those that are named. Run it from any folder:

    /usr/bin/python3 assets-src/swarmongers/art/make_arcade_audio.py [NAME ...]

It needs numpy, scipy and soundfile. sounds/bank.xml sets the mix, and is not generated.
"""

import sys
from functools import partial
from pathlib import Path

GAME = Path(__file__).resolve().parents[1]


def main() -> None:
    # Neverwood's notation, mixing and mastering serve here too, so these imports have to wait.
    sys.path[:0] = [str(GAME.parent / "synth"), str(GAME.parent / "neverwood/art/sound")]
    sys.dont_write_bytecode = True
    import arcade_effects as fx
    import arcade_pieces as pieces
    import recording

    recording.SOUND_DIR = GAME / "sounds"
    single = (fx.turret_fire, fx.hurt, fx.great_blast, fx.shatter, fx.warp, fx.hatch, fx.capsule,
              fx.collect, fx.scold, fx.alarm, fx.ready, fx.go, fx.ui_move, fx.ui_press)
    varied = (fx.fire, fx.swarm_fire, fx.hit, fx.bump, fx.blast, fx.crumble)
    loops = (pieces.music_title, pieces.music_patrol, pieces.music_deep, pieces.music_siege)
    jobs = [*(partial(recording.record_effect, make, 1) for make in single),
            *(partial(recording.record_effect, make, 2) for make in varied),
            partial(recording.record_ambience, fx.engine),
            *(partial(recording.record_music, compose) for compose in loops),
            *(partial(recording.record_stinger, compose)
              for compose in (pieces.cleared, pieces.defeat, pieces.victory))]
    recorders = {job.args[0].__name__: job for job in jobs}
    names = sys.argv[1:] or list(recorders)
    if unknown := [name for name in names if name not in recorders]:
        sys.exit(f"No sound is called {', '.join(unknown)}. There are: {', '.join(recorders)}")
    for name in names:
        recorders[name]()


if __name__ == "__main__":
    main()
