"""The ruin's measurements. Blender's (x, y, z) is exported as (x, z, -y)."""

HALF_SIZE = 11.0
FLOOR = 0.15
FOUNDATION = -1.0
COURSE = 0.5

WALL_LINE = 9.8
WALL_THICKNESS = 0.9
DOOR_RADIUS = 1.3
ARCH_RADIUS = 2.0
ARCH_SPRING = 2.0

TOWER_CENTRE = 7.4
TOWER_HALF_SIZE = 3.0
TOWER_TOP = FLOOR + 4.0
# The top overhangs the tower's walls, so the stairs and the lift meet this line.
TOWER_EDGE = TOWER_CENTRE - TOWER_HALF_SIZE - 0.15

STEPS = 20
TREAD = 0.4
STAIR_WIDTH = 2.4
STAIR_Y = WALL_LINE - (WALL_THICKNESS + STAIR_WIDTH) / 2 + 0.05

PEDESTAL_HEIGHT = 1.1
PEDESTALS = ((-10.62, -2.5), (2.5, -10.62))
