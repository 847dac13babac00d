"""Writes the drawings as prefabs, which the game's own prefabs take as their bases."""

import textwrap

from ship_shapes import Shape
from strokes import Drawing


def _metres(number: float) -> str:
    return f"{round(number, 3) + 0:g}"


def _points(drawing: Drawing, indent: str) -> str:
    """Seen from above with +Z ahead, +X is on the left. A point given twice ends a stroke."""
    points = [point for stroke in drawing for point in [*stroke, stroke[-1]]][:-1]
    items = (f'<item~value="{_metres(-point.real)}~0~{_metres(point.imag)}"/>' for point in points)
    filled = textwrap.fill(" ".join(items), 110, break_on_hyphens=False)
    rows = textwrap.indent(filled, indent + "  ")
    return f'{indent}<set field="linePoints">\n{rows.replace("~", " ")}\n{indent}</set>\n'


def _set(name: str, value: str) -> str:
    return f'<set field="{name}" value="{value}"/>'


def paler(color: str) -> str:
    return "#" + "".join(f"{(2 * part + 255) // 3:02x}" for part in bytes.fromhex(color[1:]))


def prefab(name: str, shape: Shape) -> str:
    text = f'  <prefab name="{name}_shape" class="{shape.kind}">\n    {_set("tint", shape.color)}\n'
    text += _points(shape.hull, "    ")
    if shape.trim:
        text += f'    <entity id="trim" class="Trim">\n      {_set("tint", paler(shape.color))}\n'
        text += f'{_points(shape.trim, "      ")}    </entity>\n'
    if shape.flame:
        # It grows from its nozzles, so its origin lies there.
        nozzle = shape.flame[0][0].imag
        flame = [[point - 1j * nozzle for point in stroke] for stroke in shape.flame]
        text += f'    <entity id="flame" class="Flame" position="0 0 {nozzle:g}">\n'
        text += f'{_points(flame, "      ")}    </entity>\n'
    if shape.aura:
        size = _set("drawSize", f"{shape.aura:g} {shape.aura:g} {shape.aura:g}")
        tint = _set("tint", shape.color + "0e")
        text += f'    <entity id="aura" class="Aura">{tint}{size}</entity>\n'
    return text + "  </prefab>\n"


def prefabs(shapes: dict[str, Shape]) -> str:
    body = "".join(prefab(name, shape) for name, shape in shapes.items())
    return f"<!-- Made by art/make_shapes.py. -->\n<prefabs>\n{body}</prefabs>\n"
