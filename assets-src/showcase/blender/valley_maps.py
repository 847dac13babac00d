"""Writes the valley's height map, and the blend and density maps that follow from it."""

from pathlib import Path

import numpy as np

import valley_layout as layout
from fields import blurred, clouds, ramp, resampled
from painting import Field
from png_writer import write_grey_png, write_png
from valley_height import heights

BLEND_PIXELS = 512
DENSITY_PIXELS = 256
# Centre x and z and radius of the woods on the valley floor.
GROVES = ((143, 148, 15), (82, 100, 21), (122, 82, 14), (76, 176, 14), (128, 192, 11),
          (188, 172, 15), (186, 92, 11), (72, 134, 9))


class Survey:
    """The lie of the land at the centre of each pixel of a map that covers all of it."""

    def __init__(self, height: Field, pixels: int) -> None:
        centres = (np.arange(pixels) + 0.5) * layout.SIZE / pixels
        self.x, self.z = np.meshgrid(centres, centres)
        self.height = resampled(height, centres)
        self.degrees = resampled(np.degrees(np.arctan(np.hypot(*np.gradient(height)))), centres)
        self.hollow = resampled(blurred(height, 3) - height, centres)
        self.from_trail = layout.from_trail(self.x, self.z)
        self.from_camp = layout.from_camp(self.x, self.z)
        self.from_ruin = layout.from_ruin(self.x, self.z)
        self.from_cleared = np.minimum(self.from_trail - 2,
                                       np.minimum(self.from_camp, self.from_ruin))

    def patches(self, size: float, seed: int) -> Field:
        return clouds(self.x, self.z, size, seed)


def _dirt(land: Survey) -> Field:
    fray = 0.4 * land.patches(3, seed=11)
    trail = ramp(2.1, 1.0, land.from_trail + fray + 0.3 * land.patches(14, seed=12))
    hearth = ramp(-6.5, -10, land.from_camp + 2 * fray + 1.5 * land.patches(7, seed=13))
    footings = 0.6 * ramp(-2.2, -4.2, land.from_ruin + 3 * fray)
    return np.maximum(np.maximum(trail, hearth), footings)


def _rock(land: Survey) -> Field:
    exposure = land.degrees + 5 * land.patches(6, seed=14) + 24 * ramp(26, 44, land.height)
    return ramp(39, 48, exposure)


def _scree(land: Survey) -> Field:
    """Gathers high up, wherever the ground is flat or hollow enough to hold it."""
    high = ramp(37, 44, land.height + 5 * land.patches(16, seed=15) + 5 * land.hollow)
    return high * ramp(56, 42, land.degrees - 8 * land.hollow - 12 * ramp(46, 56, land.height))


def _woods(land: Survey) -> Field:
    cover = ramp(9.5, 13.5, land.height) * ramp(-0.5, 0.1, land.patches(30, seed=16))
    # Only the foothills are wooded throughout; the middle keeps its open views.
    middle = layout.SIZE / 2
    cover *= ramp(52, 72, np.hypot(land.x - middle, land.z - middle))
    ragged = 4 * land.patches(11, seed=17) + 6 * land.patches(24, seed=22)
    for x, z, radius in GROVES:
        from_centre: Field = np.hypot(land.x - x, land.z - z)
        cover = np.maximum(cover, ramp(radius + 5, radius - 5, from_centre + ragged))
    return cover * ramp(37, 27, land.height) * ramp(1.5, 6, land.from_cleared + 0.3 * ragged)


def _blend(land: Survey) -> Field:
    litter = 0.85 * ramp(0.1, 1.1, _woods(land) + 0.25 * land.patches(4, seed=18))
    # Thin washes of other layers vary the meadow, and hide the repeat of its texture.
    litter = np.maximum(litter, 0.36 * ramp(-0.2, 0.9, land.patches(17, seed=23)))
    dry = 0.24 * ramp(0, 0.9, land.patches(21, seed=24)) * ramp(22, 14, land.height)
    dirt = np.maximum(_dirt(land), dry)
    # Each layer takes its share of what those above it left, so the sum cannot pass 255.
    left = np.full_like(land.height, 255)
    weights = np.zeros((*left.shape, 4))
    for channel, cover in ((0, dirt), (3, _scree(land)), (1, _rock(land)), (2, litter)):
        weights[..., channel] = np.round(left * cover)
        left -= weights[..., channel]
    return weights / 255


def _densities(land: Survey) -> dict[str, Field]:
    woods = _woods(land)
    soil = (1 - _rock(land)) * (1 - _scree(land))
    clear = ramp(1.5, 4, land.from_cleared)
    lone_pines = 0.05 * ramp(38, 30, land.height) * ramp(8, 18, land.from_cleared)
    under_cliffs = ramp(0.05, 0.35, blurred(_rock(land), 4))
    outcrops = 0.6 * ramp(0.45, 0.8, land.patches(15, seed=19))
    wood_edges = 4 * woods * (1 - woods)
    fern_beds = ramp(-0.5, 0.3, land.patches(8, seed=20))
    meadow = (0.35 + 0.65 * ramp(-0.3, 0.4, land.patches(10, seed=21))) * (1 - 0.85 * woods)
    untrodden = ramp(0.3, 0, _dirt(land)) * (0.4 + 0.6 * ramp(-4, 1, land.from_camp))
    return {
        "pines": np.maximum(woods, lone_pines) * soil * clear,
        "ferns": np.maximum(0.7 * woods, wood_edges) * fern_beds * soil
        * ramp(0.5, 2.5, land.from_cleared),
        "rocks": (0.1 + 0.9 * np.maximum(under_cliffs, outcrops))
        * ramp(32, 22, land.degrees) * ramp(30, 22, land.height) * clear,
        "grass_tufts": meadow * untrodden * soil * ramp(-3.5, -2.5, land.from_ruin),
    }


def save(terrain_dir: Path) -> None:
    # The writer takes the bottom row first, but z = 0 belongs at the top.
    height = heights()
    write_grey_png(terrain_dir / "valley_height.png", height[::-1] / layout.MAX_HEIGHT, bits=16)
    write_png(terrain_dir / "valley_blend.png", _blend(Survey(height, BLEND_PIXELS))[::-1])
    for name, density in _densities(Survey(height, DENSITY_PIXELS)).items():
        write_grey_png(terrain_dir / f"{name}.png", density[::-1], bits=8)
