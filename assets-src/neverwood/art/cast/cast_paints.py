"""Skins: textures with a column for each paint, which runs from its shadow up to its light."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from palette import PALETTE
from png_writer import write_png

Colour = NDArray[np.float64]
Paints = dict[str, str]

# A column is two whole blocks of a compressed texture, so its colours survive the bake.
COLUMN_WIDTH = 8
ROWS = 4


def colour(recipe: str) -> Colour:
    """An even mix of the palette's colours, such as "leaf leaf ink"."""
    parts = [list(bytes.fromhex(PALETTE[name][1:])) for name in recipe.split()]
    return np.array(np.mean(parts, axis=0) / 255)


def shaded(recipe: str, light: float) -> Colour:
    lit = colour(recipe)
    shadow = 0.52 * lit + 0.07 * colour("violet")
    return np.array(shadow + (lit - shadow) * light)


def paint_uv(paints: Paints, paint: str, light: float) -> tuple[float, float]:
    return (list(paints).index(paint) + 0.5) / len(paints), (0.5 + light * (ROWS - 1)) / ROWS


def write_skin(path: Path, paints: Paints) -> None:
    rows = [[shaded(recipe, row / (ROWS - 1)) for recipe in paints.values()] for row in range(ROWS)]
    write_png(path, np.repeat(np.array(rows), COLUMN_WIDTH, axis=1))


TEMPEST = {
    "skin": "skin", "lips": "skin horde_red hair", "white": "bone steel bone", "iris": "leaf cloak",
    "lash": "ink bark_dark", "hair": "hair", "hair_light": "hair hair flame gold",
    "hair_dark": "hair hair horde_red bark", "cloak": "cloak", "lining": "cloak leaf_dark ink",
    "fold": "cloak cloak cloak leaf_dark",
    "hood": "cloak cloak cloak cloak spirit", "trim": "gold bone straw", "shirt": "bone",
    "jerkin": "leather wood", "skirt": "leaf leaf_dark", "leggings": "stone_dark bark_dark",
    "leather": "leather", "strap": "bark_dark bark", "cuff": "sand wood", "metal": "gold",
}
ORC = {
    "skin": "orc_skin", "belly": "orc_skin orc_skin straw", "lip": "orc_skin bark",
    "stripe": "horde_red", "vest": "leather bark", "sleeve": "orc_skin", "cloth": "horde_red",
    "hem": "horde_dark", "trousers": "bark bark_dark", "leather": "leather", "strap": "bark_dark",
    "fur": "sand earth", "metal": "stone", "tusk": "bone", "eye": "gold", "dark": "ink",
}
FALCON = {
    "back": "autumn hair autumn", "breast": "bone", "hood": "bark hair bark_dark",
    "cheek": "bone", "covert": "autumn gold", "feather": "autumn hair wood",
    "bar": "bone straw", "tip": "bark_dark", "beak": "stone_dark", "foot": "gold", "eye": "gold",
    "dark": "ink",
}
GEAR = {name: name for name in PALETTE}

SKINS: dict[str, Paints] = {
    "tempest_ranger": TEMPEST,
    "tempest_winter": TEMPEST | {
        "cloak": "steel bone steel", "lining": "water stone_dark", "hood": "bone",
        "trim": "water spirit", "shirt": "steel water", "jerkin": "stone_dark water",
        "skirt": "steel stone_light", "leather": "stone stone_dark", "cuff": "bone",
        "metal": "steel", "fold": "steel",
    },
    "tempest_ember": TEMPEST | {
        "cloak": "ink iron horde_dark", "lining": "flame horde_red", "hood": "horde_dark iron",
        "trim": "flame", "shirt": "horde_red", "jerkin": "iron", "skirt": "horde_red horde_dark",
        "leggings": "ink", "leather": "bark_dark iron", "cuff": "gold autumn",
        "fold": "ink horde_dark",
    },
    "orc_scout": ORC,
    "orc_woodcutter": ORC | {
        "skin": "orc_skin orc_skin autumn", "belly": "orc_skin straw", "stripe": "bone",
        "vest": "orc_skin orc_skin autumn", "sleeve": "orc_skin orc_skin autumn",
        "cloth": "autumn hair", "hem": "leather", "trousers": "horde_dark horde_red bark",
    },
    "orc_lieutenant": ORC | {
        "skin": "orc_grey", "belly": "iron stone", "lip": "orc_grey iron", "vest": "stone_dark",
        "sleeve": "iron", "trousers": "horde_dark", "leather": "iron stone_dark",
        "fur": "horde_red horde_dark", "metal": "steel", "eye": "flame",
    },
    "orc_karatok": ORC | {
        "skin": "horde_red horde_red earth", "belly": "horde_red wood", "lip": "horde_dark",
        "stripe": "bone", "vest": "iron iron ink", "sleeve": "horde_red horde_red earth",
        "cloth": "ink horde_dark", "hem": "gold", "trousers": "ink iron", "leather": "iron",
        "fur": "bone stone_light", "metal": "gold",
    },
    "falcon": FALCON,
    "raven": FALCON | {
        "back": "ink iron", "breast": "iron violet ink", "hood": "iron ink", "cheek": "iron",
        "covert": "ink violet", "feather": "ink iron", "bar": "violet violet iron",
        "tip": "horde_red", "beak": "stone_light", "foot": "stone", "eye": "horde_red flame",
    },
    "buzzard": FALCON | {
        "back": "bark_dark bark", "breast": "bark", "hood": "horde_red skin",
        "cheek": "horde_red skin skin", "covert": "bark earth", "feather": "bark_dark",
        "bar": "bone stone_light", "tip": "ink bark_dark", "beak": "bone straw",
        "foot": "skin stone",
    },
    "gear": GEAR,
}
