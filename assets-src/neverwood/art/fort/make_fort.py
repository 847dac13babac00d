"""Writes the horde's works to models/fort, and the skies of levels/field and levels/heart.

    blender -b --python-exit-code 1 -P assets-src/neverwood/art/fort/make_fort.py [-- MODEL...]

Given names, it makes only those models.
"""

import sys
from pathlib import Path
from typing import Callable

ART = Path(__file__).resolve().parent.parent


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(folder) for folder
                 in (ART, ART / "kit", ART / "fort", ART.parent.parent / "showcase" / "blender")]
    import fort_camp as camp
    import fort_defences as defences
    import fort_halls as halls
    import fort_logs as logs
    import fort_lumberyard as yard
    import fort_meadow as meadow
    import fort_mines as mines
    import fort_skies as skies
    import fort_war as war
    from kit_export import export_models
    from kit_shape import Shape

    builders: list[Callable[[], Shape]] = [
        defences.palisade, defences.spiked_palisade, defences.barricade, defences.watchtower,
        defences.gateway, defences.portcullis, defences.wheel, defences.wheel_stand,
        defences.lever_post, defences.lever,
        logs.log_pile, logs.log_wall, logs.felled_log, logs.cut_stump, logs.great_stump,
        logs.hollow_trunk, logs.snag, logs.brushwood,
        yard.saw_frame, yard.crane, yard.cart, yard.chopping_block, yard.plank_stack,
        yard.rope_bridge,
        camp.tent, camp.war_tent, camp.banner, camp.totem, camp.brazier, camp.torch_post,
        camp.campfire, camp.weapon_rack, camp.war_drum, camp.cage, camp.bones, camp.forge,
        halls.longhouse, halls.great_hall,
        mines.boulder, mines.crag, mines.shaft_mouth, mines.rock_shelf, mines.shelf_prop,
        mines.cairn, mines.rails, mines.ore_cart,
        war.beacon, war.war_idol, war.catapult, war.stores, war.bunting,
        meadow.tall_grass, meadow.poppies,
    ]
    export_models(ART.parent / "models" / "fort", {build.__name__: build for build in builders})
    if "--" not in sys.argv:
        skies.save(ART.parent / "levels")


if __name__ == "__main__":
    main()
