"""Remakes the night camp's own terrain, textures and torch. It needs NumPy, but not Blender."""

import math
from pathlib import Path

import numpy as np

import night_sky
from fields import clouds, noise, ramp
from painting import Field, rgb
from png_writer import write_grey_png, write_png

CAMP = Path(__file__).resolve().parents[2] / "nightcamp"
SAMPLES = 129
# The level has the same two figures.
LOWEST, HEIGHT_RANGE = -3, 20


def write_terrain() -> None:
    """A lake with an islet lies north of the camp, and wooded hills ring both."""
    south, x = np.mgrid[0:SAMPLES, 0:SAMPLES].astype(float) - SAMPLES // 2
    z = -south
    from_lake = np.hypot(x / 1.35, z + 24) + 2.2 * clouds(x, z, 14, 1)
    from_islet = np.hypot(x + 7, z + 23) + 0.6 * clouds(x, z, 4, 6)
    from_camp = np.hypot(x, z - 1)
    hills = ramp(27, 60, np.hypot(x / 1.15, z + 12)) * (9 + 4 * clouds(x, z, 30, 2))
    bumps = 0.25 * clouds(x, z, 7, 3) * ramp(7, 14, from_camp)
    height = hills + bumps - 2.4 * ramp(18.5, 11, from_lake)
    height += (0.25 - height) * ramp(6, 2.6, from_islet)
    write_grey_png(CAMP / "terrain/heights.png", (height - LOWEST) / HEIGHT_RANGE, 16)

    ragged = clouds(x, z, 3, 4)
    trail = ramp(1.8, 0.6, np.abs(x - 0.012 * (z + 8) ** 2 - 1.5) + 0.5 * ragged) * ramp(-12, -8, z)
    dirt = np.maximum(ramp(5.6, 3.4, from_camp + ragged), trail)
    shore = ramp(-0.15, -0.5, height) * ramp(20, 18, from_lake)
    write_png(CAMP / "terrain/blend.png", np.stack([dirt * (1 - shore), shore, 0 * dirt], axis=-1))
    free = ramp(0.4, 0.1, dirt) * ramp(0.5, 0.1, shore)
    woods = free * ramp(11, 16, from_camp) * ramp(20, 24, from_lake)
    write_grey_png(CAMP / "terrain/trees.png", woods, 8)
    write_grey_png(CAMP / "terrain/grass_tufts.png", free * ramp(45, 25, from_camp), 8)
    ferns = free * ramp(7, 10, from_camp) * ramp(40, 25, from_camp)
    write_grey_png(CAMP / "terrain/ferns.png", ferns, 8)


def with_alpha(colour: int, alpha: Field) -> Field:
    return np.dstack([np.broadcast_to(rgb(colour), (*alpha.shape, 3)), np.clip(alpha, 0, 1)])


def write_textures() -> None:
    v, u = np.mgrid[0:256, 0:256] / 256 + 0.5 / 256
    radius, angle = np.hypot(u - 0.5, v - 0.5) * 2, np.arctan2(v - 0.5, u - 0.5)
    ash = ramp(0.95, 0.35, radius + 0.16 * clouds(u, v, 0.12, 8, 4)) * 0.9 * ramp(1, 0.9, radius)
    write_png(CAMP / "textures/ash.png", with_alpha(0x17120F, ash))

    rings = sum(ramp(0.022, 0.008, np.abs(radius - at)) for at in (0.93, 0.7))
    star = ramp(0.02, 0.006, np.abs(radius * np.cos(angle % (math.tau / 3) - math.pi / 3) - 0.35))
    marks = ramp(0.22, 0.1, np.abs(noise(angle * 36 / math.tau, radius * 7, 9, 36)))
    runes = rings + star * (radius < 0.7) + marks * ramp(0.075, 0.06, np.abs(radius - 0.815))
    write_png(CAMP / "textures/runes.png", with_alpha(0xFFFFFF, runes))

    plank = np.floor(v * 4)
    grain = noise(u * 2 + plank * 0.37, v * 48, 10, 2 * 24) * 0.09 + np.sin(plank * 2.4) * 0.07
    seamless = grain + (grain[:, ::-1] - grain) * ramp(0.8, 1, u)
    gaps = 0.3 + 0.7 * ramp(0.49, 0.45, np.abs(v * 4 - plank - 0.5))
    write_png(CAMP / "textures/planks.png", rgb(0x8A6844) * ((1 + seamless) * gaps)[..., None])
    write_png(CAMP / "textures/sky.png", night_sky.paint())


def write_torch() -> None:
    """A pole with an iron bowl of embers, turned like a chair leg."""
    profiles = {"pole": [(-0.3, 0.04), (0.8, 0.033), (1.55, 0.04)],
                "iron": [(1.45, 0.045), (1.56, 0.05), (1.68, 0.12), (1.72, 0.125), (1.7, 0.1)],
                "embers": [(1.7, 0.1), (1.75, 0.06), (1.77, 0.001)]}
    sides = 7
    lines, count = ["mtllib torch.mtl"], 0
    for material, profile in profiles.items():
        lines.append(f"usemtl {material}")
        turns = [math.tau * side / sides for side in range(sides)]
        lines += [f"v {r * math.sin(turn):.4f} {y} {r * math.cos(turn):.4f}"
                  for y, r in profile for turn in turns]
        for ring in range(len(profile) - 1):
            for side in range(sides):
                here, beside = (count + 1 + ring * sides + at % sides for at in (side, side + 1))
                lines.append(f"f {here} {beside} {beside + sides} {here + sides}")
        count += len(profile) * sides
    (CAMP / "models/torch.obj").write_text("\n".join(lines) + "\n")
    (CAMP / "models/torch.mtl").write_text("newmtl pole\nKd 0.42 0.29 0.17\n"
                                           "newmtl iron\nKd 0.16 0.15 0.16\n"
                                           "newmtl embers\nKd 0.1 0.05 0\nKe 1 0.45 0.1\n")


if __name__ == "__main__":
    write_terrain()
    write_textures()
    write_torch()
