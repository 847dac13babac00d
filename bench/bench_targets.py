"""What each benchmark is held to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


class Results(list[dict[str, Any]]):
    """Google Benchmark's entries, with `cpu` and `clock` in milliseconds."""

    def all(self, start: str, key: str) -> list[float]:
        return [float(entry[key]) for entry in self if f"{entry['name']}/".startswith(f"{start}/")]

    def first(self, start: str, key: str = "cpu") -> float:
        return self.all(start, key)[0]


Measure = Callable[[Results], tuple[float, float | None]]


@dataclass
class Row:
    title: str
    target: float
    measure: Measure
    is_least: bool = False
    scales: bool = True


@dataclass
class Group:
    name: str
    pattern: str
    rows: list[Row]
    tenfold_pattern: str = ""
    command: tuple[str, ...] = ("{bin}/kiln-bench", "--benchmark_format=json",
                                "--benchmark_filter={pattern}")


def times(own: str, peer: str, key: str = "cpu") -> Measure:
    return lambda results: (results.first(own, key), results.first(peer, key))


def share(own: str, peer: str, key: str) -> Measure:
    """Of something other than time."""
    return lambda results: (results.first(own, key) / results.first(peer, key), None)


def counters(name: str, own: str = "cpu ms", peer: str = "peer cpu ms", unit: float = 1) -> Measure:
    return lambda results: (results.first(name, own) * unit, results.first(name, peer) * unit)


def sizes(name: str, key: str = "cpu") -> Measure:
    """Its second run against its first."""
    return lambda results: (results.all(name, key)[1], results.all(name, key)[0])


def most(name: str, key: str) -> Measure:
    return lambda results: (max(results.all(name, key)), None)


def either_size(usual: str, tenfold: str, own: str, peer: str, unit: float = 1) -> Measure:
    return lambda results: counters(usual if results.all(usual, own) else tenfold,
                                    own, peer, unit)(results)


def one_change(results: Results) -> tuple[float, float]:
    return (results.first("one asset changed/kiln-bake", "clock"),
            results.first("one asset changed/synced copy", "clock")
            + results.first("nothing changed/kiln-bake", "clock"))


def script(name: str, *arguments: str) -> tuple[str, ...]:
    return ("python3", "-B", f"{{root}}/bench/{name}", "{bin}", *arguments)


# "The same time" is taken to mean within a half.
SAME = 1.5

GROUPS = [
    Group("loading", "^(open|ready|fbx)/", [
        Row("Open a million triangles : a tiny file", SAME, times("open/large", "open/tiny")),
        Row("Ready to upload : `read()`", 1.2, times("ready/kiln", "ready/plain read")),
        Row("tinygltf : ready to upload", 2, times("ready/tinygltf", "ready/kiln"), True),
        Row("Assimp : ready to upload", 100, times("fbx/assimp", "ready/kiln"), True),
        Row("Assimp : Kiln's FBX importer", 2, times("fbx/assimp", "fbx/kiln"), True),
        Row("That importer's share of Assimp's memory", 0.5,
            share("fbx/kiln", "fbx/assimp", "peak MB"))]),
    Group("animation", "^animation/", [
        Row("The plain reference : 67 joints, going forward", 3,
            times("animation/forward/reference", "animation/forward/best"), True),
        Row("The same at random times", 3,
            times("animation/random/reference", "animation/random/best"), True)]),
    Group("levels", "^level/(convert|open a|100k|8193)", [
        Row("Convert 100,000 entities : tinyxml2's parse", 6,
            counters("level/convert against tinyxml2")),
        Row("That parse : open them", 100,
            counters("level/open against tinyxml2", "peer cpu ms", "cpu ms"), True),
        Row("That parse : open and checksum them", 100,
            counters("level/open and checksum against tinyxml2", "peer cpu ms", "cpu ms"), True),
        Row("Convert them : a tenth as many", 12, either_size(
            "level/100k entities against 10k", "level/1M entities against 100k",
            "cpu ms", "peer cpu ms")),
        Row("Convert 8,193² samples : a tenth as many", 12,
            counters("level/8193 squared against 2591"), scales=False)
    ], "^level/(convert|open a|1M entities)"),
    Group("baking", ".", [
        Row("Nothing changed in 10,000 assets : Ninja", 1.5,
            times("nothing changed/kiln-bake", "nothing changed/ninja", "clock")),
        Row("One changed : that, and a synced copy of the 1 GB pack", 1.5, one_change),
        Row("Cold, one job : two", 1.7, times("cold/1 job", "cold/2 jobs", "clock"), True),
        Row("Find among 100,000 assets : 1,000", SAME, sizes("find"))
    ], command=("{bin}/kiln-bench-bake", "--benchmark_format=json")),
    Group("particles", "^particles/(memcpy|step/(best|upTo|ref)|churn/best)", [
        Row("The plain reference : a step of a million", 4,
            times("particles/step/reference", "particles/step/best"), True),
        Row("That step : `memcpy` of their state", 1,
            times("particles/step/best", "particles/memcpy"))]),
    Group("table", "^table/", [
        Row("Scroll 100,000 entities in attribedit : 100", SAME, sizes("table/scroll"))]),
    Group("world", "^world/", [
        Row("Physics of 500 bodies among 10,000 movers : bare Bullet", 1.2,
            counters("world/bullet", "physics ms", "bare ms")),
        Row("That world's step with a million sleepers : 10,000", 1.1,
            counters("world/sleepers", "1M ms", "10k ms"), scales=False),
        Row("The longest step through five cells : the median", 3,
            counters("world/rooms", "longest ms", "median ms"))
    ], "^world/(bullet|rooms)"),
    Group("agents", "^agents/(1000|paths of 25 m)", [
        Row("A step of 1,000 agents : a tenth as many", 12, either_size(
            "agents/1000 against 100", "agents/10k against 1000", "step ms", "smaller step ms")),
        Row("A path of 25 m : bare Detour", 1.1, either_size(
            "agents/paths of 25 m", "agents/paths of 250 m", "path us", "Detour us", 1e-3))
    ], "^agents/(10k|paths of 250 m)"),
    Group("leveledit", "^leveledit/(pick|drag|undo|play/0)/", [
        Row("Pick among 50,000 entities : 500", 2, sizes("leveledit/pick")),
        Row("A drag step", 2, sizes("leveledit/drag")),
        Row("Its undo", 2, sizes("leveledit/undo", "clock")),
        Row("From an edit to playing : a cold bake, with no navmesh", 0.1,
            counters("leveledit/play", "clock", "cold bake ms"))]),
    Group("drawing", "^render/(culling|draws|lights/bare:1|lowest)", [
        Row("Draw calls for a forest of 100,000", 300, most("render/draws", "mostDraws")),
        Row("Testing every box : culling", 10,
            counters("render/culling", "everyBoxMs", "indexMs"), True),
        Row("256 lights : 8", 2, counters("render/lights", "with256Ms", "with8Ms"), scales=False),
        Row("`lowest` : textured and unlit", 1.5,
            counters("render/lowest", "lowestMs", "unlitMs"))
    ], "^render/(culling|draws/2|lowest)"),
    Group("neverwood", "", [
        Row("To the first frame : a bare program, in the worst level", 2,
            counters("start", "own ms", "bare ms"), scales=False),
        Row("A step of the busiest fight : a 60 Hz frame", 0.25,
            counters("fight", "step ms", "frame ms"), scales=False)
    ], command=script("neverwood_costs.py", "{folder}")),
    Group("bontago", "^bontago/", [
        Row("A step of 1,000 blocks in towers : bare Bullet", 1.5,
            counters("bontago/towers", "step ms", "bare ms"), scales=False),
        Row("The same as rubble", 1.5,
            counters("bontago/rubble", "step ms", "bare ms"), scales=False),
        Row("The same at rest, where 32 seats' scripts are all that runs", 1.5,
            counters("bontago/asleep", "step ms", "bare ms"), scales=False)]),
    Group("network", "", [
        Row("kB that one of 32 guests receives for a second of play", 20,
            most("32 guests", "received kB"), scales=False),
        Row("The same for one of four, over ten minutes", 20,
            most("4 guests", "received kB"), scales=False),
        Row("A return's snapshot after ten minutes, in times that after 10 s", SAME,
            share("return/0/600", "return/0/10", "snapshot kB"), scales=False)
    ], command=script("network.py")),
]
