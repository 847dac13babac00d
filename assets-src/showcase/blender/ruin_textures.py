"""The ruin's stonework, painted one stone to a tile."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import bpy
import numpy as np

import materials
from atlas import Atlas, Tile
from fields import ramp
from painting import Canvas, inside, repeat
from surfaces import from_border, mottle

FLUTES = 12
MOSS = 0x5A7A3E


class Tiles(NamedTuple):
    plain: list[Tile]
    mossy: list[Tile]
    paving: list[Tile]
    overgrown: list[Tile]
    dressed: Tile
    fluted: Tile


def _weather(canvas: Canvas, colour: int, variant: int) -> None:
    # Every canvas starts from the same seed, so draw on it a different number of times.
    canvas.noise(variant + 1, 1)
    canvas.gradient(colour, colour)
    canvas.emboss(mottle(canvas, 3), shade=0.045, relief=0)


def _paint_stone(
    canvas: Canvas, colour: int, variant: int, joint: int = 0x5C574E, moss: float = 0.0,
    moss_on_top: bool = False,
) -> None:
    _weather(canvas, colour, variant)
    corner = np.hypot(*(np.maximum(np.abs(axis - 0.5) - 0.38, 0) for axis in (canvas.u, canvas.v)))
    edge = 0.12 - corner + 0.008 * mottle(canvas, 5)
    canvas.emboss(ramp(0.1, 0.05, edge) * (canvas.v - 0.45), shade=0.26, relief=0)
    canvas.paint(0.85 * ramp(0.035, 0.008, edge), joint)
    if moss:
        dryness = 0.5 * (1 - canvas.v) if moss_on_top else from_border(canvas)
        growth = moss - dryness + 0.13 * mottle(canvas, 3)
        canvas.paint(0.8 * ramp(-0.02, 0.03, growth), MOSS)
        canvas.paint(0.5 * ramp(0.05, 0.25, growth), 0x6C9444)


def _paint_fluting(canvas: Canvas) -> None:
    _weather(canvas, 0xCCC2A8, variant=0)
    canvas.emboss(-np.cos(repeat(canvas.u, FLUTES) * 2 * np.pi), shade=0.09, relief=0)
    canvas.paint(0.7 * inside(np.abs(canvas.v - 0.5) - 0.5, 0.02, 0.02), 0x6C665A)


def _paint_tiles(atlas: Atlas) -> Tiles:
    def stones(colours: tuple[int, ...], joint: int = 0x5C574E, moss: float = 0.0,
               moss_on_top: bool = False) -> list[Tile]:
        return [atlas.add(partial(_paint_stone, colour=colour, variant=variant, joint=joint,
                                  moss=moss, moss_on_top=moss_on_top))
                for variant, colour in enumerate(colours)]

    return Tiles(
        plain=stones((0xB0A894, 0xA29C8E, 0xBAB098, 0x98958C)),
        mossy=stones((0xA8A28E, 0x9C988A), moss=0.12, moss_on_top=True),
        paving=stones((0xAAA28E, 0xA09A8A, 0xB2A992, 0xA59C86), joint=0x626848),
        overgrown=(stones((0xA6A08A, 0x9E9A86), joint=0x566840, moss=0.05)
                   + stones((0xA29E88, 0x9C9A84), joint=0x566840, moss=0.17)),
        dressed=stones((0xCCC2A8,), joint=0x7C7464)[0],
        fluted=atlas.add(_paint_fluting),
    )


def stonework(texture_dir: Path) -> tuple[Tiles, bpy.types.Material]:
    atlas = Atlas(columns=4, rows=4, cell_size=128)
    tiles = _paint_tiles(atlas)
    colour_path = atlas.save_colour(texture_dir / "ruin_color.png")
    return tiles, materials.textured("ruin", colour_path, roughness=0.95).material
