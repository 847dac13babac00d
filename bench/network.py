"""Times network games between real processes on loopback, and prints Google Benchmark's JSON."""

import argparse
import json
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent / "tests/net"
sys.path.insert(0, str(TESTS))
from loopback import LOOPBACK, Program, Relay  # noqa: E402

STEPS_PER_SECOND = 60
Figures = dict[str, str | float]


class Bench:
    def __init__(self, programs: Path, pack: Path, level: str, speed: str) -> None:
        self.programs, self.pack, self.level, self.speed = programs, pack, level, speed

    def start(self, stack: ExitStack, folder: Path, *options: str) -> Program:
        program = Program(self.programs, self.pack, folder, *options)
        stack.callback(program.kill)
        return program

    def host(self, stack: ExitStack, guests: int, *options: str) -> Program:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        return self.start(stack, folder / "host", "--host", f"{LOOPBACK}:0", "--level", self.level,
                          "--players", str(guests), *options)

    def join(self, stack: ExitStack, host: Program, port: int, name: str) -> Program:
        return self.start(stack, host.folder.parent / name, "--join", f"{LOOPBACK}:{port}",
                          "--name", name, "--random-input")

    def play(self, count: int, seconds: int, has_bad_line: bool) -> Figures:
        with ExitStack() as stack:
            host = self.host(stack, count, "--frames", str(seconds * STEPS_PER_SECOND),
                             "--speed", self.speed)
            port = host.port()
            if has_bad_line:
                relay = Relay(port)
                stack.callback(relay.close)
                port = relay.port
            guests = [self.join(stack, host, port, f"Guest {index}") for index in range(count)]
            host.await_line("The game has started")
            start = time.monotonic()
            host.wait()
            taken = time.monotonic() - start
            require_same_end(host, guests)
            figures: Figures = {
                "name": f"{count} guests/{'bad' if has_bad_line else 'good'} line",
                "seconds of play": seconds, "seconds taken": taken,
                "received kB": max(one.figure("bytes-received") for one in guests) / seconds / 1000,
                "sent kB": max(one.figure("bytes-sent") for one in guests) / seconds / 1000,
                "host sent kB": host.figure("bytes-sent") / seconds / 1000,
                "host's share of a core": host.processor_seconds / seconds,
                "delay in steps": sum(one.figure("delay-steps") for one in guests) / count,
                "peak MB": max(one.peak_megabytes for one in [host, *guests])}
        return figures

    def come_back(self, crates: int, seconds: int) -> Figures:
        speed = 10 if seconds > 60 else 1
        with ExitStack() as stack:
            host = self.host(stack, 2, "--speed", str(speed), "--exec", f"crates {crates}")
            ann, bob = [self.join(stack, host, host.port(), name) for name in ["Ann", "Bob"]]
            host.await_line("The game has started")
            time.sleep(seconds / speed)
            bob.process.send_signal(signal.SIGINT)
            bob.wait()
            host.await_line("Bob\tis away")
            start = time.monotonic()
            bob = self.join(stack, host, host.port(), "Bob")
            bob.await_line("Bob\tplays")
            taken = time.monotonic() - start
            host.process.send_signal(signal.SIGINT)
            require_same_end(host, [ann, bob])
            figures: Figures = {
                "name": f"return/{crates}/{seconds}", "frame": bob.figure("snapshot-frame"),
                "snapshot kB": bob.figure("snapshot-bytes") / 1000,
                "load ms": bob.figure("snapshot-seconds") * 1000,
                "seconds to playing": taken, "peak MB": bob.peak_megabytes}
        return figures


def require_same_end(host: Program, guests: list[Program]) -> None:
    for program in [host, *guests]:
        if program.wait() != 0 or program.state_hash() != host.state_hash():
            sys.exit(f"{program.folder.name} has ended in another way:\n{program.err()[-500:]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="such as build/bin")
    parser.add_argument("runs", nargs="*", help="crowd, long or return (default: all)")
    parser.add_argument("--project", type=Path, default=TESTS / "arena",
                        help="for crowd and long; return needs the arena")
    parser.add_argument("--level", default="level1")
    parser.add_argument("--speed", default="1", help="of crowd and long, for a slow machine")
    given = parser.parse_args()
    runs = given.runs or ["crowd", "long", "return"]
    if not set(runs) <= {"crowd", "long", "return"}:
        parser.error("a run is unknown; name crowd, long or return")
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder) / "game.kpack"
        subprocess.run([given.programs / "kiln-bake", given.project, "-o", pack, "-q",
                        "--cache", Path(folder) / "cache"], check=True)
        bench = Bench(given.programs, pack, given.level, given.speed)
        plays = [(32, 60, False), (32, 60, True)] * ("crowd" in runs)
        plays += [(4, 600, True)] * ("long" in runs)
        returns = [(0, 10), (0, 600), (200, 10), (2000, 10)] * ("return" in runs)
        figures = [bench.play(*play) for play in plays] + [bench.come_back(*one) for one in returns]
    print(json.dumps({"benchmarks": figures}, indent=2))


if __name__ == "__main__":
    main()
