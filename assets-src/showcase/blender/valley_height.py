"""The shape of the land. Arrays are indexed [z, x], one sample a metre."""

import numpy as np

import valley_layout as layout
from fields import blurred, cells, clouds, ramp
from painting import Field

# Centre x and z, radius and height of the mounds that keep the floor from being seen all at once.
KNOLLS = ((141, 147, 15, 4.2), (84, 98, 17, 3.0), (120, 80, 14, 1.8), (118, 156, 11, -1.2))


def _floor(x: Field, z: Field) -> Field:
    height = 8.4 + 1.7 * clouds(x, z, 38, seed=1, octaves=2)
    for centre_x, centre_z, radius, rise in KNOLLS:
        height += rise * np.exp(-((x - centre_x) ** 2 + (z - centre_z) ** 2) / radius ** 2)
    return height


def _hills(x: Field, z: Field) -> Field:
    middle = layout.SIZE / 2
    outward = (np.abs(x - middle) ** 3.2 + np.abs(z - middle) ** 3.2) ** (1 / 3.2)
    warped_x, warped_z = x + 5 * clouds(x, z, 30, seed=2), z + 5 * clouds(x, z, 30, seed=3)
    spurs = 1 - 2 * np.abs(clouds(warped_x, warped_z, 52, seed=4, octaves=2))
    foothills = 13 * ramp(62, 102, outward + 7 * spurs)
    # Cones round Voronoi sites give separate summits, with saddles between them.
    to_summit, _, _ = cells(warped_x / 34, warped_z / 34, seed=5)
    upland = ramp(82, 120, outward + 9 * spurs)
    height = foothills + upland * (33 - 23 * to_summit + 4 * spurs)

    to_crag, to_next, lift = cells(warped_x / 10, warped_z / 10, seed=6)
    height += ramp(0.03, 0.45, upland) * (3.0 * (to_next - to_crag) * (1 + 0.6 * lift) - 1)
    gullies = np.abs(clouds(x, z, 13, seed=8, octaves=2))
    height += ramp(0.05, 0.4, upland) * (1.2 - 3.2 * gullies)
    # Tilted strata break the slopes into cliffs and ledges.
    strata = np.sin(0.75 * (height + 0.06 * x + 3 * clouds(x, z, 24, seed=7)))
    height += 0.85 * strata * ramp(0.03, 0.3, upland)
    # The land falls away behind the crest, so the skyline is never the map's cut edge.
    from_edge = middle - np.maximum(np.abs(x - middle), np.abs(z - middle))
    return blurred(height * (1 - 0.25 * ramp(12, -3, from_edge)), 0.45)


def _levelled(height: Field, x: Field, z: Field) -> Field:
    height = height + (layout.CAMP_HEIGHT - height) * ramp(12, 0.5, layout.from_camp(x, z))
    return height + (layout.RUIN_HEIGHT - height) * ramp(17, 0, layout.from_ruin(x, z))


def heights() -> Field:
    x, z = np.meshgrid(np.arange(layout.SIZE + 1.0), np.arange(layout.SIZE + 1.0))
    floor, hills = _floor(x, z), _hills(x, z)
    hills *= ((layout.MAX_HEIGHT - 1 - floor) / np.maximum(hills, 1)).min()
    height = _levelled(floor + hills, x, z)

    from_trail = layout.from_trail(x, z)
    worn = blurred(height, 3) - 0.18 * ramp(2.6, 0.6, from_trail)
    unlevelled = ramp(0.5, 6, np.minimum(layout.from_camp(x, z), layout.from_ruin(x, z)))
    return height + (worn - height) * ramp(6, 2, from_trail) * unlevelled
