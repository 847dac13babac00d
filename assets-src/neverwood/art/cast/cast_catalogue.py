"""Every file of the cast, by name, with what makes it."""

from functools import partial
from pathlib import Path
from typing import Callable

from mathutils import Matrix

import cast_armour as armour
import cast_props as props
import cast_weapons as weapons
from cast_biped import place
from cast_birds import FALCON, buzzard, falcon, falcon_bust
from cast_facets import Facets
from cast_figure import Figure, write_figure, write_prop
from cast_forms import tube
from cast_orc import SOCKETS as ORC_SOCKETS, orc
from cast_paints import SKINS, write_skin
from cast_pictures import Part, write_icon, write_portrait
from cast_tempest import tempest
from shapes import placed

FIGURES: tuple[Callable[[], Figure], ...] = (tempest, orc, falcon, buzzard)
PROPS: tuple[Callable[[], Facets], ...] = (
    weapons.sword, weapons.scabbard, weapons.claymore, weapons.felling_axe, weapons.war_axe,
    weapons.bow, weapons.drawn_bow, weapons.orc_bow, weapons.buckler, weapons.horn, weapons.arrow,
    armour.scout_hood, armour.scout_quiver, armour.woodcutter_mane, armour.log_pack,
    armour.horned_helmet, armour.pauldron, armour.war_banner, armour.antler_crown,
    armour.tusked_pauldron, armour.fur_mantle,
    props.inju, props.freeze_arrow, props.exploding_arrow, props.power_statue, props.relief,
    props.stone, props.torch, props.crate, props.barrel,
)


def _talons() -> Facets:
    mesh = Facets()
    mesh.add(tube([(0, 0, 0.5, 0.17), (0, 0, 0.28, 0.13), (0, 0, 0.26, 0.07), (0, 0, -0.05, 0.08)]),
             ["bone", "bone", "gold"])
    toe = tube([(0, 0, 0.02, 0.06), (0.2, 0, -0.06, 0.06), (0.3, 0, -0.2, 0.055),
                (0.31, 0, -0.34, 0.035), (0.22, 0, -0.5, 0)], 5, across=(0, 1, 0))
    for degrees in (0, -75, 180):
        mesh.add(placed(toe, (0, 0, 0), (0, 0, degrees)), ["gold", "gold", "steel"])
    return mesh


def _write_icons(folder: Path) -> None:
    # Thin things are fattened, or they would be a pixel wide.
    def aslant(fatten: float) -> Matrix:
        return (place((0, 0, 0), roll=45) @ place((0, 0, 0), yaw=-80)
                @ Matrix.Diagonal((fatten, fatten, 1, 1)))

    plain = Facets()
    weapons.add_arrow(plain, 0.6, 0.018, "bone")
    tilt = place((0, 0, 0), roll=20)
    icons = {
        "sword": Part(weapons.sword(), place=aslant(1.6)),
        "bow": Part(weapons.bow(), place=aslant(2.2)),
        "claymore": Part(weapons.claymore(), place=aslant(1.4)),
        "axe": Part(weapons.war_axe(), place=aslant(1.2)),
        "talons": Part(_talons(), place=tilt),
        "plain": Part(plain, place=place((0, 0, 0), pitch=-45, yaw=90)),
        "freeze": Part(props.freeze_arrow(), place=tilt),
        "exploding": Part(props.exploding_arrow(), place=tilt),
    }
    for name, part in icons.items():
        write_icon(folder / f"{name}.png", part)


def _write_portraits(folder: Path) -> None:
    write_portrait(folder / "tempest.png", [Part(tempest().mesh, "tempest_ranger")],
                   (0, 0.05, 1.57), 0.46, -24)
    worn = (("head", armour.antler_crown), ("back", armour.fur_mantle),
            ("arm_left", armour.tusked_pauldron), ("arm_right", armour.tusked_pauldron))
    karatok = [Part(make(), place=ORC_SOCKETS[socket].place) for socket, make in worn]
    write_portrait(folder / "karatok.png", [Part(orc().mesh, "orc_karatok"), *karatok],
                   (0, -0.18, 1.77), 0.72, -20)
    bird = falcon_bust()
    for name, skin in (("aurexis", "falcon"), ("sultalan", "raven")):
        write_portrait(folder / f"{name}.png", [Part(bird, skin)],
                       (0, FALCON.head[1] + 0.012, FALCON.head[2] - 0.035), 0.28, -55)


def _write_skins(folder: Path) -> None:
    for name, paints in SKINS.items():
        write_skin(folder / f"{name}.png", paints)


def makers(game: Path) -> dict[str, Callable[[], None]]:
    """The skins come first, since the models name them."""
    models = game / "models" / "cast"
    folders = {"skins": (_write_skins, models / "skins"),
               "icons": (_write_icons, game / "ui" / "icons"),
               "portraits": (_write_portraits, game / "ui" / "portraits")}

    def fill(name: str) -> None:
        write, folder = folders[name]
        folder.mkdir(parents=True, exist_ok=True)
        write(folder)

    def figure(make: Callable[[], Figure]) -> None:
        write_figure(models / f"{make.__name__}.fbx", make())

    def prop(make: Callable[[], Facets]) -> None:
        write_prop(models / f"{make.__name__}.fbx", make())

    return {**{name: partial(fill, name) for name in folders},
            **{make.__name__: partial(figure, make) for make in FIGURES},
            **{make.__name__: partial(prop, make) for make in PROPS}}
