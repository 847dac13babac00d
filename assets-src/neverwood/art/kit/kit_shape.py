"""A faceted, vertex-coloured mesh in the game's axes: metres, +Y up, facing +Z.

Every method gives a new shape, and `a + b` or `join(shapes)` puts shapes together.
"""

import math
import random
from dataclasses import dataclass, replace
from typing import Callable, Iterable, Optional, Sequence, Union

from mathutils import Euler, Vector, geometry

from kit_colour import Colour, Rgb, mix, rgb, shade

Point = Union[Sequence[float], Vector]
# Takes a corner's position, its face's normal and its colour so far.
Painter = Callable[[Vector, Vector, Rgb], Colour]


@dataclass(frozen=True)
class Face:
    """Its corners run counter-clockwise, seen from outside."""

    corners: tuple[Vector, ...]
    colours: tuple[Rgb, ...]
    glow: Optional[Rgb] = None
    lit_as_ground: bool = False

    @property
    def normal(self) -> Vector:
        return geometry.normal(self.corners)

    @property
    def centre(self) -> Vector:
        return sum(self.corners, Vector()) / len(self.corners)

    def flipped(self) -> "Face":
        return replace(self, corners=self.corners[::-1], colours=self.colours[::-1])


@dataclass(frozen=True)
class Shape:
    faces: tuple[Face, ...] = ()
    # The points of each convex collision shape.
    hulls: tuple[tuple[Vector, ...], ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.faces + other.faces, self.hulls + other.hulls)

    def warped(self, move: Callable[[Vector], Point]) -> "Shape":
        def moved(points: tuple[Vector, ...]) -> tuple[Vector, ...]:
            return tuple(Vector(move(point)) for point in points)

        return Shape(tuple(replace(face, corners=moved(face.corners)) for face in self.faces),
                     tuple(moved(hull) for hull in self.hulls))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self.warped(lambda point: point + Vector((x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Degrees about X, then Y, then Z, as in a level."""
        matrix = Euler([math.radians(angle) for angle in (x, y, z)]).to_matrix()
        return self.warped(lambda point: matrix @ point)

    def scaled(self, x: float, y: Optional[float] = None, z: Optional[float] = None) -> "Shape":
        """One factor or three. A negative one mirrors."""
        factors = Vector((x, x if y is None else y, x if z is None else z))
        shape = self.warped(lambda point: point * factors)
        if math.prod(factors) > 0:
            return shape
        return replace(shape, faces=tuple(face.flipped() for face in shape.faces))

    def jittered(self, metres: float, seed: int = 0) -> "Shape":
        """Shifts each corner at random. Those in one place stay together."""
        def shift(point: Vector) -> Vector:
            dice = random.Random(str([seed] + [round(value * 997) for value in point]))
            return point + Vector([dice.uniform(-metres, metres) for _ in range(3)])

        return self.warped(shift).triangulated()

    def triangulated(self) -> "Shape":
        """Cuts each convex face into a fan, so that a bent one shows its facets."""
        return replace(self, faces=tuple(
            replace(face, corners=face.corners[:1] + face.corners[at:at + 2],
                    colours=face.colours[:1] + face.colours[at:at + 2])
            for face in self.faces for at in range(1, len(face.corners) - 1)))

    def without(self, hidden: Callable[[Face], bool]) -> "Shape":
        return replace(self, faces=tuple(face for face in self.faces if not hidden(face)))

    def two_sided(self) -> "Shape":
        """For leaves and cloth, since only the front of a face is drawn."""
        return self + Shape(tuple(face.flipped() for face in self.faces))

    def painted(self, painter: Painter) -> "Shape":
        return replace(self, faces=tuple(
            replace(face, colours=tuple(rgb(painter(corner, face.normal, colour))
                                        for corner, colour in zip(face.corners, face.colours)))
            for face in self.faces))

    def gradient(self, bottom: Colour, top: Colour) -> "Shape":
        heights = [corner.y for face in self.faces for corner in face.corners]
        low, span = min(heights), max(max(heights) - min(heights), 1e-6)
        return self.painted(lambda point, _normal, _old: mix(bottom, top, (point.y - low) / span))

    def topped(self, colour: Colour, flatter_than: float = 0.6) -> "Shape":
        """Lays moss, snow or light on faces whose normal's y is over `flatter_than`."""
        return self.painted(
            lambda _point, normal, old: mix(old, colour, (normal.y - flatter_than) * 5))

    def grounded(self, height: float = 0.6, darkest: float = 0.6) -> "Shape":
        """Darkens what is within `height` of y = 0, in place of a contact shadow."""
        return self.painted(
            lambda point, _normal, old: mix(shade(old, darkest), old, point.y / height))

    def mottled(self, amount: float = 0.07, seed: int = 0) -> "Shape":
        """Makes each face a little lighter or darker."""
        dice = random.Random(seed)
        factors = [1 + dice.uniform(-amount, amount) for _ in self.faces]
        return replace(self, faces=tuple(
            replace(face, colours=tuple(shade(colour, factor) for colour in face.colours))
            for face, factor in zip(self.faces, factors)))

    def glowing(self, colour: Colour) -> "Shape":
        """Each colour of glow costs the model a material."""
        # Light adds to the glow, and would bleach it if the paint stayed bright.
        dimmed = self.painted(lambda _point, _normal, old: shade(old, 0.5))
        return replace(self, faces=tuple(replace(face, glow=rgb(colour)) for face in dimmed.faces))

    def lit_as_ground(self) -> "Shape":
        """Points its normals up, so that thin leaves do not turn dark against the sun."""
        return replace(self, faces=tuple(replace(face, lit_as_ground=True) for face in self.faces))

    def collider(self) -> "Shape":
        """Only its convex hull, as a UCX_ shape. A model with none collides by its triangles."""
        points = {corner.to_tuple(4) for face in self.faces for corner in face.corners}
        return Shape(hulls=(tuple(Vector(point) for point in sorted(points)),))

    def solid(self) -> "Shape":
        """Itself and its collider."""
        return self + self.collider()


def join(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())
