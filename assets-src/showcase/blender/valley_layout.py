"""Where things lie in the valley, in the game's axes: metres, with Y up."""

import numpy as np

from painting import Field

SIZE = 256
MAX_HEIGHT = 60.0
CAMP_X, CAMP_Z, CAMP_HEIGHT, CAMP_RADIUS = 100.0, 140.0, 8.0, 14.0
RUIN_X, RUIN_Z, RUIN_HEIGHT, RUIN_HALF_SIZE = 156.0, 104.0, 12.0, 15.0
# The loop passes outside the ruin, so that nothing which follows it meets a wall.
LOOP = ((100, 140), (104, 121), (119, 117), (125, 105), (137, 106), (142, 120), (157, 124),
        (174, 131), (178, 148), (167, 160), (163, 177), (145, 180), (131, 169), (113, 177),
        (95, 173), (90, 157))
DOORWAY_SPURS = (((133, 104), (146, 104)), ((156, 124), (156, 114)))
POINTS_PER_SPAN = 40


def _trail_points() -> Field:
    """A closed Catmull-Rom spline through the loop's points, then the spurs."""
    t = np.linspace(0, 1, POINTS_PER_SPAN, endpoint=False)[:, None, None]
    a, b, c, d = (np.roll(np.array(LOOP, float), 1 - shift, axis=0) for shift in range(4))
    loop = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    spurs = [np.linspace(start, end, POINTS_PER_SPAN) for start, end in DOORWAY_SPURS]
    return np.vstack([loop.reshape(-1, 2), *spurs])


def from_trail(x: Field, z: Field) -> Field:
    distance = np.full_like(x, np.inf)
    for point_x, point_z in _trail_points():
        np.minimum(distance, np.hypot(x - point_x, z - point_z), out=distance)
    return distance


def from_camp(x: Field, z: Field) -> Field:
    """The distance from the clearing's edge, negative inside."""
    distance: Field = np.hypot(x - CAMP_X, z - CAMP_Z) - CAMP_RADIUS
    return distance


def from_ruin(x: Field, z: Field) -> Field:
    """The distance from the edge of the levelled square, negative inside."""
    across, along = np.abs(x - RUIN_X) - RUIN_HALF_SIZE, np.abs(z - RUIN_Z) - RUIN_HALF_SIZE
    outside = np.hypot(np.maximum(across, 0), np.maximum(along, 0))
    distance: Field = outside + np.minimum(np.maximum(across, along), 0)
    return distance
