"""Paints the ranger's atlas. On each tile u runs around a part, with the front at 0.5."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from atlas import Atlas, Tile
from painting import Canvas, inside, repeat
from ranger_face import SKIN, paint_face

GOLD_THREAD = 0xE0B75A
PALE_THREAD = 0xD9BC8A


@dataclass(frozen=True)
class RangerTiles:
    face: Tile
    tunic: Tile
    cape: Tile
    cap: Tile
    linen: Tile
    trousers: Tile
    boot: Tile
    leather: Tile
    strap: Tile
    skin: Tile
    hair: Tile
    brass: Tile
    scarlet: Tile


def paint_tiles(atlas: Atlas) -> RangerTiles:
    return RangerTiles(
        face=atlas.add(paint_face, cells_wide=2),
        tunic=atlas.add(_paint_tunic, cells_wide=2),
        cape=atlas.add(_paint_cape, cells_wide=2),
        cap=atlas.add(partial(_paint_cloth, bottom=0x3F7535, top=0x69A345)),
        linen=atlas.add(partial(_paint_cloth, bottom=0xF0E2C0, top=0xCDBB94)),
        trousers=atlas.add(partial(_paint_cloth, bottom=0x5E5648, top=0x3A352E)),
        boot=atlas.add(_paint_boot),
        leather=atlas.add(partial(_paint_stitched_leather, bottom=0x935A2E, top=0xB57A42)),
        strap=atlas.add(partial(_paint_stitched_leather, bottom=0x53311C, top=0x663D22)),
        skin=atlas.add(lambda canvas: canvas.gradient(0xECA982, SKIN)),
        hair=atlas.add(_paint_hair),
        brass=atlas.add(lambda canvas: canvas.gradient(0xD19A32, 0xF7D774)),
        scarlet=atlas.add(partial(_paint_cloth, bottom=0xA82A22, top=0xE8583A)),
    )


def _paint_cloth(canvas: Canvas, bottom: int, top: int) -> None:
    canvas.gradient(bottom, top)
    canvas.emboss(canvas.noise(14, 3), shade=0.05, relief=2.5)
    canvas.emboss(canvas.noise(40, 30), shade=0.015, relief=0.15)


def _stitch(canvas: Canvas, v: float, count: int, colour: int) -> None:
    dashes = inside(repeat(canvas.u, count), 0.3, 0.15)
    canvas.paint(inside(canvas.v - v, 0.007) * dashes, colour, relief=0.8)


def _paint_tunic(canvas: Canvas) -> None:
    _paint_cloth(canvas, 0x5C9440, 0x74AC4C)
    near_belt = inside(canvas.v - 0.38, 0.13, 0.22)
    canvas.emboss(near_belt * (canvas.noise(44, 2) - 0.5), shade=0.16, relief=3.5)
    canvas.paint(0.5 * inside(canvas.v - 0.85, 0.17, 0.14), 0x27482A)
    canvas.paint(inside(canvas.v, 0.045), 0x35602F, relief=1.2)
    canvas.paint(inside(canvas.v - 0.052, 0.008), GOLD_THREAD, relief=1.0)
    _stitch(canvas, 0.08, 80, GOLD_THREAD)
    canvas.paint(inside(canvas.u - 0.5, 0.003, 0.003), 0x35602F, relief=-1.2)


def _paint_cape(canvas: Canvas) -> None:
    _paint_cloth(canvas, 0x27553A, 0x3A7448)
    canvas.paint(inside(canvas.v - 0.03, 0.018), GOLD_THREAD, relief=1.2)
    _stitch(canvas, 0.1, 72, 0x8FB56A)


def _paint_leather(canvas: Canvas, bottom: int, top: int) -> None:
    canvas.gradient(bottom, top)
    canvas.emboss(canvas.noise(7, 7), shade=0.07, relief=1.2)
    canvas.emboss(canvas.noise(36, 36), shade=0.025, relief=0.25)


def _paint_stitched_leather(canvas: Canvas, bottom: int, top: int) -> None:
    _paint_leather(canvas, bottom, top)
    for v in (0.28, 0.7):
        _stitch(canvas, v, 28, PALE_THREAD)


def _paint_boot(canvas: Canvas) -> None:
    _paint_leather(canvas, 0x82502B, 0x5C361E)
    canvas.paint(inside(canvas.v, 0.27), 0x2E2119, relief=2.0)
    _stitch(canvas, 0.29, 40, PALE_THREAD)
    lacing = inside(canvas.v - 0.73, 0.2) * inside(canvas.u - 0.5, 0.06)
    canvas.paint(0.6 * lacing, 0x3A2213, relief=-1.0)
    crosses = np.abs(repeat(canvas.v, 12)) - np.abs(canvas.u - 0.5) * 7
    canvas.paint(lacing * inside(crosses, 0.08, 0.06), PALE_THREAD, relief=1.5)


def _paint_hair(canvas: Canvas) -> None:
    canvas.gradient(0xB45E26, 0x7A3818)
    canvas.emboss(canvas.noise(56, 2), shade=0.16, relief=1.6)
