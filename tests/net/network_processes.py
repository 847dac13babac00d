"""Network games between real processes. Usage: network_processes.py PROGRAMS PACK [TEST...]"""

import random
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from loopback import LOOPBACK, Program, Relay, open_socket

PROGRAMS, PACK = Path(sys.argv[1]), Path(sys.argv[2])
NAMES = ["Ann", "Bob", "Cy"]


class Games(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, name: str, *options: str, pack: Path = PACK) -> Program:
        program = Program(PROGRAMS, pack, self.folder / name, *options)
        self.addCleanup(program.kill)
        return program

    def host(self, *options: str) -> Program:
        return self.start("host", "--host", f"{LOOPBACK}:0", *options)

    def join(self, name: str, port: int, *options: str, pack: Path = PACK) -> Program:
        return self.start(name, "--join", f"{LOOPBACK}:{port}", "--name", name, "--random-input",
                          *options, pack=pack)

    def relay(self, host: Program) -> Relay:
        relay = Relay(host.port())
        self.addCleanup(relay.close)
        return relay

    def check_same_end(self, host: Program, guests: list[Program]) -> None:
        for program in [host, *guests]:
            self.assertEqual(program.wait(), 0, program.err())
            self.assertEqual(program.figure("frames"), host.figure("frames"))
            self.assertEqual(program.state_hash(), host.state_hash())

    def check_refused(self, program: Program, reason: str) -> None:
        self.assertEqual(program.wait(), 1)
        self.assertIn(reason, program.err())

    def test_bad_line(self) -> None:
        replay = self.folder / "run.kreplay"
        host = self.host("--name", "Host", "--random-input", "--players", "4", "--frames", "480",
                         "--record", str(replay))
        relay = self.relay(host)
        guests = [self.join(name, relay.port) for name in NAMES]
        self.check_same_end(host, guests)
        self.assertEqual(host.figure("frames"), 480)
        self.assertGreater(relay.dropped, 0)
        for guest in guests:
            self.assertGreater(guest.figure("delay-steps"), 8)
            self.assertIn("The host has ended the game.", guest.err())
        replayed = self.start("replay", "--replay", str(replay))
        self.assertEqual((replayed.wait(), replayed.state_hash()), (0, host.state_hash()))

    def test_kill_and_return(self) -> None:
        host = self.host("--players", "3")
        relay = self.relay(host)
        ann, bob, cy = [self.join(name, relay.port) for name in NAMES]
        bob.await_line("The game has started")
        bob.kill()
        ann.await_line("the computer has led\tBob")
        token = next(bob.folder.rglob("*.token"))
        self.assertEqual(token.parent.stat().st_mode & 0o77, 0)

        forged = self.folder / "Eve" / token.relative_to(bob.folder)
        forged.parent.mkdir(parents=True)
        forged.write_bytes(bytes(byte ^ 1 for byte in token.read_bytes()))
        self.check_refused(self.start("Eve", "--join", f"{LOOPBACK}:{relay.port}", "--name", "Bob"),
                           "token fits none of its seats")

        bob = self.join("Bob", relay.port)
        bob.await_line("Bob\tplays")
        host.process.send_signal(signal.SIGINT)
        self.check_same_end(host, [ann, bob, cy])
        for program in [ann, bob, cy]:
            self.assertEqual(program.figure("snapshot-frame"), host.figure("snapshot-frame"))
        self.assertGreater(host.figure("snapshot-frame"), 60)

    def test_noise_and_strangers(self) -> None:
        host = self.host("--password", "sesame")
        port = host.port()
        self.check_refused(self.join("Eve", port, "--password", "sesam"), "The password is wrong.")
        self.check_refused(self.join("Eve", port, pack=self.bake_other()), "another game")
        guests = [self.join(name, port, "--password", "sesame") for name in NAMES[:2]]
        host.await_line("The game has started")
        noise = random.Random(1)
        with open_socket() as stranger:
            for index in range(2000):
                # Such a start names one of ENet's peers, or asks for a connection.
                start = noise.choice([b"", b"\0\0", b"\x80\1", b"\x8f\xff"])
                stranger.sendto(start + noise.randbytes(noise.randrange(1400)), (LOOPBACK, port))
                time.sleep(0.01 if index % 20 == 0 else 0)
        self.check_refused(self.join("Cy", port, "--password", "sesame"), "That game has started.")
        host.process.send_signal(signal.SIGINT)
        self.check_same_end(host, guests)
        self.assertNotIn("dropped", host.err())

    def bake_other(self) -> Path:
        project, pack = self.folder / "other", self.folder / "other.kpack"
        project.mkdir()
        (project / "project.xml").write_text('<project name="Arena" start="level1"/>')
        (project / "level1.xml").write_text("<level/>")
        subprocess.run([PROGRAMS / "kiln-bake", project, "-o", pack, "-q",
                        "--cache", self.folder / "cache"], check=True)
        return pack

    def test_host_killed(self) -> None:
        host = self.host("--players", "1")
        ann = self.join("Ann", host.port())
        ann.await_line("The game has started")
        host.kill()
        self.check_refused(ann, "The connection to the host is lost.")

    def test_wrong_calls(self) -> None:
        taken = f"{LOOPBACK}:{self.host().port()}"
        for code, message, *options in [
                (1, "is in use", "--host", taken),
                (1, "write it with its port", "--host", LOOPBACK),
                (1, "write it with its port", "--join", f"{LOOPBACK}:65536"),
                (1, "check its spelling", "--join", "127.1:7777"),
                (1, "has 2 seats", "--host", f"{LOOPBACK}:0", "--level", "duel", "--players", "3"),
                (2, "excludes", "--host", taken, "--join", taken),
                (2, "one line", "--join", taken, "--name", "\x1b[31m"),
                (2, "use --host", "--players", "5")]:
            with self.subTest(options):
                program = self.start("wrong", *map(str, options))
                self.assertEqual(program.wait(), code)
                self.assertIn(str(message), program.err())


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
