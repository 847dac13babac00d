"""Writes the game's models. Given names, it makes only those.

    blender -b --python-exit-code 1 -P assets-src/bontago/art/make_bontago_models.py [-- MODEL...]
"""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parent
SOURCES = ART.parent.parent


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(folder) for folder in (ART, SOURCES / "neverwood/art",
                 SOURCES / "neverwood/art/kit", SOURCES / "showcase/blender")]
    import bontago_pieces as pieces
    import bontago_scenery as scenery
    from kit_export import export_models

    builders = (pieces.pole, pieces.home, pieces.cloth, pieces.arrow, pieces.bomb, pieces.ice,
                pieces.anvil, pieces.gift, pieces.parachute, scenery.disc, scenery.hub,
                scenery.pivot, scenery.peak, scenery.cloud, scenery.balloon)
    export_models(ART.parent / "models", {build.__name__: build for build in builders})


if __name__ == "__main__":
    main()
