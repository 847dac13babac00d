"""Bakes and plays a project at each limit of docs/limits.md, and one just past it.

past_limits.py BUILD [--no-caps]. The first must work, unless it would be slow. The second must
fail with the right message. Each run has 20 s of CPU, and 2 GB unless its limit says more.
"""

import os
import resource
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Files = dict[str, str | bytes]


@dataclass
class Limit:
    name: str
    most: int
    message: str
    project: Callable[[int], Files]
    is_slow_when_full: bool = False
    gigabytes: int = 2


def each(count: int, text: str) -> str:
    return "".join(text.format(i=index, next=index + 1) + "\n" for index in range(count))


def nested(depth: int, opening: str, closing: str) -> str:
    return each(depth, opening) + closing * depth


def xml(root: str, content: str) -> Files:
    return {"a.xml": f"<{root}>{content}</{root}>"}


def brain(content: str, state: str = "") -> Files:
    return xml("brain", f'{content}<plan name="p"><state name="s">{state}</state></plan>')


def script(code: str) -> Files:
    return {**xml("level", SCRIPTED), "a.lua": f"function onStart(self) {code} end"}


def wav(channels: int = 1, rate: int = 8000, frames: int = 100) -> Files:
    size = channels * frames
    header = struct.pack("<4sI8sIHHIIHH4sI", b"RIFF", 36 + size, b"WAVEfmt ", 16, 1, channels, rate,
                         rate * channels, channels, 8, b"data", size)
    return {"a.wav": header + b"\x80" * size}


def includes(count: int) -> Files:
    files: Files = {f"{i}.inc": f'<classes><include file="{i + 1}.inc"/></classes>'
                    for i in range(1, count)}
    return {**xml("classes", '<include file="1.inc"/>'), **files, f"{count}.inc": "<classes/>"}


def requires(count: int) -> Files:
    files: Files = {f"{i}.lua": f'require("{i + 1}")' for i in range(1, count)}
    return {**files, f"{count}.lua": ""}


def prefab_chain(depth: int, uses: int = 1) -> Files:
    parts = "".join(f'<entity id="e{use}" prefab="p{{next}}"/>' for use in range(uses))
    chain = each(depth - 1, f'<prefab name="p{{i}}">{parts}</prefab>')
    return xml("level", f'{chain}<prefab name="p{depth - 1}"/><entity id="a" prefab="p0"/>')


def fbx(objects: str, connections: str = "") -> Files:
    return {"a.fbx": "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
                     f"{objects}}}\nConnections: {{\n{connections}}}\n"}


def shapes(count: int) -> Files:
    return {"a.fbx": "FBXHeaderExtension: {\nFBXVersion: 6100\n}\nObjects: {\n"
                     f'Model: "Model::m", "Mesh" {{\n{POLYGON}'
                     + each(count, 'Shape: "s{i}" {{\nIndexes: 0\nVertices: 0,0,1\n}}')
                     + '}\n}\nConnections: {\nConnect: "OO", "Model::m", "Model::Scene"\n}\n'}


def skin(joints: int) -> Files:
    return fbx(
        'Model: -1, "Model::m", "Mesh" {\n}\n'
        f'Geometry: -2, "Geometry::", "Mesh" {{\n{POLYGON}}}\n'
        'Deformer: -3, "Deformer::", "Skin" {\n}\n' + each(joints, JOINT) + each(
            joints, 'Deformer: 9000{next}, "SubDeformer::", "Cluster" {{\nIndexes: 0\nWeights: 1\n'
                    "Transform: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1\n}}"),
        'C: "OO",-1,0\nC: "OO",-2,-1\nC: "OO",-3,-2\n' + each(
            joints, 'C: "OO",{next},0\nC: "OO",{next},9000{next}\nC: "OO",9000{next},-3'))


def take(keys: int = 2, nodes: int = 1, layers: int = 1, properties: int = 0) -> Files:
    """One curve, which moves the first node and works further properties of it in each layer."""
    times = ",".join(str(key * 46186158) for key in range(keys))
    return fbx(
        each(nodes, JOINT) + each(layers, 'AnimationLayer: 9000{next}, "AnimLayer::l", "" {{\n}}')
        + 'AnimationStack: -1, "AnimStack::t", "" {\n}\nAnimationCurveNode: -2, "::T", "" {\n}\n'
        f'AnimationCurve: -3, "AnimCurve::", "" {{\nKeyTime: {times}\n'
        f'KeyValueFloat: {",".join(str(key % 2) for key in range(keys))}\n}}\n',
        each(nodes, 'C: "OO",{next},0')
        + each(layers, 'C: "OO",9000{next},-1\nC: "OO",-2,9000{next}')
        + 'C: "OP",-2,1,"Lcl Translation"\nC: "OP",-3,-2,"d|X"\n'
        + each(properties, 'C: "OP",-2,1,"p{i}"'))


def lists(count: int, items: int) -> Files:
    """Each item takes 64 KB, and each list differs from the others."""
    first = '<item><set field="k0.f0" value="{next}"/></item>'
    return xml("classes", BIG_STRUCT.format(fields=each(64, KILOBYTE)) + each(
        count, '<struct name="L{i}"><field name="l" type="list" of="S">'
               + first + "<item/>" * (items - 1) + "</field></struct>"))


POLYGON = "Vertices: 0,0,0,1,0,0,0,1,0\nPolygonVertexIndex: 0,1,-3\n"
JOINT = 'Model: {next}, "Model::n{i}", "LimbNode" {{\n}}'
FIELD = '<field name="f{i}" type="int"/>'
KILOBYTE = '<field name="k{i}" type="K"/>'
BIG_STRUCT = f'<struct name="K">{each(256, FIELD)}</struct><struct name="S">{{fields}}</struct>'
MOVER = '<entity id="e{next}" class="Entity" parent="e{i}"><set field="moves" value="1"/></entity>'
SCRIPTED = '<entity id="a" class="Entity"><set field="script" value="a.lua"/></entity>'
FLAT = {"a.pgm": "P2 2 2 999 0 0 0 0"}
TRIANGLE = {"a.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"}
BLACK = {"a.tga": struct.pack("<2xB9xHHBx", 2, 1, 1, 32) + bytes(4)}
NAVIGATION = '<terrain heightmap="a.pgm" spacing="9" height="1"/>' \
    '<navigation min="0 -1 0" max="9 9 9"/>'
EMITTER = '<emitter name="e"/>'
RULE = '<rule then="s{i}"/>'

LIMITS = [
    Limit("XML depth", 98, "nested about 100",
          lambda n: xml("level", nested(n - 1, '<entity id="e{i}" class="Group">', "</entity>"))),
    Limit("includes", 64, "over 64 deep", includes),
    Limit("FBX record depth", 64, "64",
          lambda n: fbx(each(1, JOINT) + nested(n - 1, "A: {{", "}\n"), 'C: "OO",1,0\n')),
    Limit("FBX node depth", 4097, "096",
          lambda n: fbx(each(n, JOINT), each(n, 'C: "OO",{next},{i}'))),
    Limit("nodes", 131072, "072", lambda n: fbx(each(n, JOINT), each(n, 'C: "OO",{next},0')), True),
    Limit("takes", 4096, "096", lambda n: fbx(
        each(1, JOINT) + each(n, 'AnimationStack: 9{next}, "AnimStack::t{i}", "" {{\n}}'),
        'C: "OO",1,0\n')),
    Limit("image width", 16384, "16384",
          lambda n: {"a.tga": struct.pack("<2xB9xHHBx", 3, n, 1, 8) + bytes(n)}),
    Limit("heightmap width", 8193, "8,193", lambda n: {
        **xml("level", '<terrain heightmap="a.pgm" spacing="1" height="1"/>'),
        "a.pgm": f"P2 {n} 2 999 " + "0 " * 2 * n}),
    Limit("terrain layers", 5, "five", lambda n: {**FLAT, **xml(
        "level", f'<terrain heightmap="a.pgm" spacing="1" height="1" blend="a.tga">'
                 f'{"<layer/>" * n}</terrain>'), **BLACK}),
    Limit("scattered models", 4_000_000, "a level holds", lambda n: {**FLAT, **xml(
        "level", '<terrain heightmap="a.pgm" spacing="1000" height="1">'
                 f'<scatter model="a.obj" per-square-metre="{n / 1e6}"/></terrain>'),
        **TRIANGLE}, True),
    Limit("channels", 8, "8", lambda n: wav(channels=n)),
    Limit("sample rate", 384000, "384", lambda n: wav(rate=n)),
    Limit("seconds of sound", 3600, "3600 seconds",
          lambda n: wav(rate=4000, frames=4000 * n), True),
    Limit("types", 16384, "16,384", lambda n: xml("classes", each(n, '<struct name="S{i}"/>')),
          True),
    Limit("fields", 1024, "1,024",
          lambda n: xml("classes", f'<struct name="S">{each(n, FIELD)}</struct>')),
    Limit("bases", 32, "over 32", lambda n: xml(
        "classes", each(n, '<class name="C{i}" base="C{next}"/>')
        + f'<class name="C{n}" base="none"/>')),
    Limit("enum values", 4096, "096", lambda n: xml(
        "classes", '<enum name="E">' + each(n, '<value name="v{i}"/>') + "</enum>")),
    Limit("flags", 32, "32", lambda n: xml(
        "classes", '<flags name="E">' + each(n, '<value name="v{i}"/>') + "</flags>")),
    Limit("name length", 100, "100", lambda n: xml("classes", f'<class name="{"a" * n}"/>')),
    Limit("prefab depth", 32, "over 32", prefab_chain),
    Limit("doublings of prefabs", 21, "4 million", lambda n: prefab_chain(n, uses=2), True),
    Limit("moving parents", 200, "over 200",
          lambda n: xml("level", '<entity id="e0" class="Entity"/>' + each(n + 1, MOVER))),
    Limit("grid cells a side", 256, "65,536", lambda n: {**FLAT, **xml(
        "level", f'<terrain heightmap="a.pgm" spacing="{n}" height="1"/><grid cell="1"/>')}, True),
    Limit("navmesh metres a side", 8000, "65,536",
          lambda n: xml("level", f'<navigation min="0 0 0" max="{n} 1 {n}"/>'), True),
    Limit("emitters", 64, "64", lambda n: xml("effect", each(n, '<emitter name="e{i}"/>'))),
    Limit("bursts", 16, "16", lambda n: xml(
        "effect", '<emitter name="e">' + '<burst count="1"/>' * n + "</emitter>")),
    Limit("particle life", 120, "120", lambda n: xml("effect", f'<emitter name="e" life="{n}"/>')),
    Limit("brain variables", 32, "32", lambda n: brain(each(n, '<variable name="v{i}"/>'))),
    Limit("transitions", 16, "16",
          lambda n: brain("", each(n, '<go to="s" when="time above {i}"/>'))),
    Limit("action values", 42, "42", lambda n: xml(
        "input", each(n, '<action name="a{i}" bind="J"/>'))),
    Limit("screen depth", 32, "over 32", lambda n: xml(
        "ui", '<screen name="s">' + nested(n - 1, "<panel>", "</panel>") + "</screen>")),
    Limit("screen elements", 100_000, "100000", lambda n: xml(
        "ui", '<screen name="s">' + "<panel/>" * n + "</screen>"), True),
    Limit("requires", 32, "over 32", requires),
    Limit("instructions", 50_000_000, "runs for too long",
          lambda n: script(f"for i = 1, {n} + 100000 do end"), True),
    Limit("depth of saved data", 32, "deep", lambda n: script(
        f"local t = self.data for i = 1, {n} do t.a = {{}} t = t.a end game.save()")),
    Limit("depth of a screen's value", 6, "too deep", lambda n: script(
        f"local t = 1 for i = 1, {n} do t = {{a = t}} end ui.set('v', t)")),
    Limit("text in a field", 65536, "too long", lambda n: script(f"self.tags = ('a'):rep({n})")),
    Limit("megabytes of XML", 256, "256 MB", lambda n: xml("level", " " * (n << 20)), True),
    Limit("megabytes of MIDI", 16, "16 MB", lambda n: {"a.mid": b"MThd" + bytes(n << 20)}, True),
    Limit("coordinate's digits", 11, "far too large",
          lambda n: {"a.obj": f"v 0 0 0\nv 2e{n} 0 0\nv 0 1 0\nf 1 2 3\n"}),
    Limit("brackets", 64, "64", lambda n: xml(
        "classes", f'<constant name="c" value="{"(" * n}1{")" * n}"/>')),
    Limit("kilobytes of a record", 64, "64 KB", lambda n: xml(
        "classes", BIG_STRUCT.format(fields=each(n, KILOBYTE)))),
    Limit("gates", 4095, "095", lambda n: {**FLAT, **xml("level", NAVIGATION + each(
        n, '<entity id="g{i}" class="NavGate" position="{i} 0 30"/>'))}),
    Limit("metres of air", 1000, "too many cells", lambda n: xml(
        "level", f'<entity id="a" class="AirVolume"><set field="size" value="{n} {n} {n}"/>'
                 '<set field="cell" value="0.5"/></entity>' + each(
                     40, '<entity id="b{i}" class="BlockedArea" rotation="{i} 33 9{i}">'
                         '<set field="size" value="900 1 900"/></entity>')), True),
    Limit("places of a scatter", 200_000_000, "200 million", lambda n: {**FLAT, **xml(
        "level", '<terrain heightmap="a.pgm" spacing="1000" height="1">'
                 f'<scatter model="a.obj" density="a.tga" per-square-metre="{n / 99e4}"/>'
                 "</terrain>"), **TRIANGLE, **BLACK}, True),
    Limit("particles", 4_000_000, "000", lambda n: xml(
        "effect", f'<emitter name="e" rate="0" life="0.5"><burst count="{n}"/></emitter>'), True),
    Limit("prewarm", 60, "60", lambda n: {"a.xml": f'<effect prewarm="{n}">{EMITTER}</effect>'}),
    Limit("spawns in a chain, of 120 s each", 5, "600", lambda n: xml("effect", each(
        n - 1, '<emitter name="e{i}" rate="0" life="120"><burst count="1"/>'
               '<spawn on="death" emitter="e{next}"/></emitter>')
        + f'<emitter name="e{n - 1}" life="120"/>'), True),
    Limit("triangles of a shape", 200_000, "200,000", lambda n: {
        **xml("effect", '<emitter name="e" shape="mesh" shapeModel="a.obj"/>'),
        "a.obj": each(n, "v {i} 0 0\nv {i} 1 0\nv {i} 0 1\nf -1 -2 -3")}, True),
    Limit("strategies", 16, "16", lambda n: brain(
        each(n, '<strategy name="s{i}"/>') + f'<table name="t">{each(n, RULE)}</table>')),
    Limit("rule tables", 32, "32", lambda n: brain(
        '<strategy name="s0"/>' + each(n, '<table name="t{i}"><rule then="s0"/></table>'))),
    Limit("terms of an expression", 255, "long", lambda n: brain(
        "", f'<go to="s" when="{" + ".join(["time"] * n)} above 1"/>')),
    Limit("included screens", 1000, "1000", lambda n: {
        **xml("ui", each(n, '<include file="{i}.inc"/>')),
        **{f"{index}.inc": "<ui/>" for index in range(n)}}, True),
    Limit("bytes of a text", 100_000, "too long", lambda n: xml(
        "ui", f'<screen name="s"><text text="{"a" * n}"/></screen>')),
    Limit("values in saved data", 2_000_000, "saved", lambda n: script(
        f"local row = table.pack(('a'):rep(999):byte(1, -1)) "
        f"for i = 1, {n} // 1000 + 1 do self.data[i] = {{row}} end game.save()"), True),
    Limit("values for a screen", 20_000, "too large", lambda n: script(
        f"local t = {{}} for i = 1, {n} do t[i] = i end ui.set('v', t)"), True),
    Limit("bytes of a profile's value", 1 << 20, "MB",
          lambda n: script(f"profile.set('v', ('a'):rep({n}))"), True),
    Limit("seats", 32, "32", lambda n: script(f"self.seat = {n}")),
    Limit("channels of a model", 131072, "131,072", shapes, True),
    Limit("blend shapes of a mesh", 65535, "65,535", shapes, True),
    Limit("joints of a skin", 65534, "65,534", skin, True),
    Limit("keyed moments", 500_000, "500,000", lambda n: take(keys=n), True),
    Limit("nodes with 10,000 moments", 5000, "50 million", lambda n: take(10_000, n), True),
    Limit("layers of 2,000 values", 2000, "4 million",
          lambda n: take(layers=n, properties=1999), True),
    Limit("seconds of 8 channels at 48 kHz", 911, "911 seconds",
          lambda n: wav(8, 48000, 48000 * n), True),
    Limit("items of 64 KB in a list", 1024, "64 MB", lambda n: lists(1, n), True),
    Limit("lists of 64 MB", 16, "1 GB", lambda n: lists(n, 1024), True, gigabytes=4),
    Limit("rooms that all touch", 2000, "4 million pairs", lambda n: xml(
        "level", each(n, '<room name="r{i}" min="0 0 0" max="1 1 1"/>')), True),
    Limit("particles with trails", 235_294, "a trail counts as 17", lambda n: xml(
        "effect", f'<emitter name="e" render="trail" maxParticles="{n}"/>'), True),
    Limit("births in a second", 4_000_000, "in a second", lambda n: xml(
        "effect", '<emitter name="e" rate="0" maxParticles="9">'
                  + f'<burst count="{n // 4 + n % 4}"/>' * 4 + "</emitter>"), True),
    Limit("clips in a blend", 8, "8 clips", lambda n: xml(
        "brain", '<plan name="p"><state name="s"/></plan><animation><state name="s" blend="speed">'
                 + each(n, '<clip name="c" at="{i}"/>') + "</state></animation>")),
    Limit("open screens", 4096, "4096 screens", lambda n: {
        **script(f"for i = 1, {n} do ui.open('pause', {{on = world.find('e' .. i)}}) end"),
        **xml("level", SCRIPTED + each(n, '<entity id="e{next}" class="Entity"/>'))}),
    Limit("budget of spawned entities", 1_000_000, "1000000", lambda n: xml(
        "level", f'<settings><set field="budgets.spawned" value="{n}"/></settings>'), True),
    Limit("spawned entities", 9, "gave nil", lambda n: {
        **script(f"for i = 1, {n} do assert(world.spawn('p', vec(0, 0, 0)), 'it gave nil') end"),
        **xml("level", SCRIPTED + '<prefab name="p" class="Entity" spawnable="true"/>'
              '<settings><set field="budgets.spawned" value="9"/></settings>')}),
]


def cap_resources(gigabytes: int) -> None:
    if "--no-caps" not in sys.argv:
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        resource.setrlimit(resource.RLIMIT_DATA, (gigabytes << 30, gigabytes << 30))


def bake_and_play(limit: Limit, count: int, programs: Path) -> subprocess.CompletedProcess[str]:
    files = limit.project(count)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game").mkdir()
        for name, content in files.items():
            Path(folder, "game", name).write_bytes(
                content.encode() if isinstance(content, str) else content)
        command = "kiln-bake game -qo a.kpack"
        if "a.lua" in files:
            command += " && kiln-play a.kpack --headless --frames 3"
        env = {**os.environ, "PATH": f"{programs}:/bin", "KILN_CACHE": f"{folder}/cache",
               "XDG_DATA_HOME": folder}
        return subprocess.run(command, shell=True, cwd=folder, env=env, text=True,
                              capture_output=True,
                              preexec_fn=lambda: cap_resources(limit.gigabytes))


def main() -> int:
    programs = Path(sys.argv[1]).resolve() / "bin"
    faults = []
    for limit in LIMITS:
        if not limit.is_slow_when_full:
            full = bake_and_play(limit, limit.most, programs)
            if full.returncode != 0:
                faults.append(f"{limit.name}: {limit.most} is refused: {full.stderr[:300]}")
        past = bake_and_play(limit, limit.most + 1, programs)
        if past.returncode != 1 or limit.message not in past.stderr:
            faults.append(f"{limit.name}: one more gives {past.returncode}: {past.stderr[:300]}")
        print(f"{limit.name}: {past.stderr.splitlines()[:1]}")
    print("\n".join(faults))
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
