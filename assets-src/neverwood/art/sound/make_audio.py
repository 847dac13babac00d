"""Remakes the game's sounds and music, or only the cues that are named. Run it from any folder:

    /usr/bin/python3 assets-src/neverwood/art/sound/make_audio.py [CUE ...]

It needs numpy, scipy and soundfile. sounds/bank.xml sets the mix, and is not generated.
"""

import sys
from pathlib import Path

SYNTH_DIR = Path(__file__).resolve().parents[3] / "synth"


def main() -> None:
    # The sounds build on the starter project's synthesiser, so their import has to wait.
    sys.path.insert(0, str(SYNTH_DIR))
    sys.dont_write_bytecode = True
    from sound_list import RECORDERS

    names = sys.argv[1:] or list(RECORDERS)
    if unknown := [name for name in names if name not in RECORDERS]:
        sys.exit(f"No cue is called {', '.join(unknown)}. There are: {', '.join(RECORDERS)}")
    for name in names:
        RECORDERS[name]()


if __name__ == "__main__":
    main()
