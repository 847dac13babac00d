"""Times network games between real processes on loopback."""

import argparse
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
MOST_BYTES_PER_SECOND = 20_000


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

    def play(self, count: int, seconds: int, has_bad_line: bool) -> bool:
        """Returns whether every guest has kept to the traffic's limit."""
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
            received = max(guest.figure("bytes-received") for guest in guests) / seconds
            delay = sum(guest.figure("delay-steps") for guest in guests) / count
            print(f"{count} guests, {seconds} s in {taken:.0f} s, "
                  f"{'bad' if has_bad_line else 'good'} line: no mismatch; "
                  f"a guest receives {received / 1000:.1f} kB/s at most and sends "
                  f"{max(guest.figure('bytes-sent') for guest in guests) / seconds / 1000:.1f}, "
                  f"delay {delay:.1f} steps, "
                  f"peak {max(guest.peak_megabytes for guest in guests):.0f} MB; "
                  f"the host sends {host.figure('bytes-sent') / seconds / 1000:.0f} kB/s, uses "
                  f"{host.processor_seconds / seconds:.0%} of a core, "
                  f"peak {host.peak_megabytes:.0f} MB", flush=True)
        return received < MOST_BYTES_PER_SECOND

    def come_back(self, crates: int, seconds: int) -> None:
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
            print(f"A return at frame {bob.figure('snapshot-frame'):.0f}, {crates} more crates: "
                  f"{bob.figure('snapshot-bytes') / 1000:.1f} kB, loaded in "
                  f"{bob.figure('snapshot-seconds') * 1000:.1f} ms of processor time, playing "
                  f"{taken:.2f} s after the program's start, peak {bob.peak_megabytes:.0f} MB",
                  flush=True)


def require_same_end(host: Program, guests: list[Program]) -> None:
    for program in [host, *guests]:
        if program.wait() != 0 or program.state_hash() != host.state_hash():
            sys.exit(f"{program.folder.name} has ended in another way:\n{program.err()[-500:]}")


def main() -> int:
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
        kept = [bench.play(*play) for play in plays]
        for crates, seconds in [(0, 10), (0, 600), (200, 10), (2000, 10)] * ("return" in runs):
            bench.come_back(crates, seconds)
    return int(not all(kept))


if __name__ == "__main__":
    sys.exit(main())
