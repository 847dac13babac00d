"""Tiling ground textures, painted as layers of flat brush marks."""

import math
import random
from pathlib import Path

import numpy as np

from fields import cells, ramp
from kit_colour import Colour, mix, rgb, shade
from painting import Field
from png_writer import write_png

SIZE = 512


class Ground:
    def __init__(self, colour: Colour, seed: int) -> None:
        self.pixels: Field = np.zeros((SIZE, SIZE, 3)) + rgb(colour)
        self._dice = random.Random(seed)

    def _dab(self, x: int, y: int, length: float, width: float, angle: float, colour: Colour,
             opacity: float) -> None:
        """An oval mark, which wraps round the edges."""
        steps = np.arange(-math.ceil(max(length, width)), math.ceil(max(length, width)) + 1)
        turned = (steps + 1j * steps[:, None]) * np.exp(-1j * angle)
        depth = width * (1 - np.hypot(turned.real / length, turned.imag / width))
        cover = np.clip(depth, 0, 1)[..., None] * opacity
        patch = np.ix_((y + steps) % SIZE, (x + steps) % SIZE)
        self.pixels[patch] += (np.array(rgb(colour)) - self.pixels[patch]) * cover

    def brush(self, count: int, length: float, width: float, colours: tuple[Colour, Colour],
              opacity: float, fan: int = 1, shadow: bool = False) -> "Ground":
        """With a `fan`, each mark is that many strokes from one root."""
        dice = self._dice
        for _ in range(count):
            x, y, angle = dice.randrange(SIZE), dice.randrange(SIZE), dice.uniform(0, math.tau)
            size, colour = dice.uniform(0.6, 1.2), mix(*colours, dice.random())
            for stroke in range(fan):
                turn = angle + stroke * 0.55
                at = (round(x + length * size * math.cos(turn)),
                      round(y + length * size * math.sin(turn)))
                if shadow:
                    self._dab(at[0] + 1, at[1] - 2, length * size + 1, width * size + 1, turn,
                              "ink", 0.2)
                self._dab(*at, length * size, width * size, turn, colour, opacity)
        return self


def _turf(dark: Colour, light: Colour, seed: int) -> Ground:
    return (Ground(mix(dark, light), seed).brush(150, 55, 30, (dark, light), 0.35)
            .brush(500, 18, 8, (dark, light), 0.4)
            .brush(260, 8, 2.6, (shade(dark, 0.92), dark), 0.45, fan=2)
            .brush(300, 8, 2.6, (light, shade(light, 1.1)), 0.5, fan=2))


def _soil(dark: Colour, light: Colour, stones: Colour, seed: int) -> Ground:
    return (Ground(mix(dark, light), seed).brush(150, 60, 26, (dark, light), 0.35)
            .brush(420, 20, 7, (dark, light), 0.35)
            .brush(110, 5, 3.6, (light, stones), 0.8, shadow=True)
            .brush(14, 11, 8, (light, mix(light, stones)), 0.9, shadow=True))


def _moss() -> Ground:
    dark, light = mix("leaf_dark", "leaf", 0.3), mix("leaf", "cloak", 0.12)
    return (Ground(mix(dark, light), 2).brush(170, 50, 32, (dark, light), 0.4)
            .brush(700, 11, 8, (dark, shade(light, 1.08)), 0.45)
            .brush(70, 8, 4, (mix("earth", "leaf", 0.3), mix("autumn", "leaf", 0.4)), 0.75,
                   shadow=True))


def _rock() -> Ground:
    ground = Ground("stone", 4)
    y, x = np.mgrid[0:SIZE, 0:SIZE] * 5 / SIZE
    nearest, second, value = cells(x, y, 4, 5)
    edge = second - nearest
    ground.pixels *= (0.9 + 0.08 * value - 0.12 * ramp(0.12, 0.02, edge))[..., None]
    greys = (mix("stone_dark", "stone"), mix("stone", "stone_light"))
    return ground.brush(320, 34, 14, greys, 0.2).brush(50, 12, 8, ("leaf", "moss"), 0.25)


def save(folder: Path) -> None:
    grounds = {
        "grass": _turf(mix("leaf", "leaf_light", 0.12), mix("leaf", "leaf_light", 0.7), 1),
        "moss": _moss(),
        "path": _soil(mix("earth", "sand", 0.15), mix("earth", "sand", 0.65), "stone_light", 3),
        "rock": _rock(),
        "dry_grass": _turf(shade(mix("sand", "leaf_light", 0.3), 0.85), shade("straw", 0.92), 5),
        "mud": _soil(mix("bark_dark", "earth", 0.35), mix("earth", "stone_dark", 0.25), "stone", 6),
    }
    folder.mkdir(exist_ok=True)
    for name, ground in grounds.items():
        write_png(folder / f"{name}.png", ground.pixels)
        (folder / f"{name}.png.xml").write_text('<texture tiling="true"/>\n')
