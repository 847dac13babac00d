"""The host and the guests of a network game on this machine, and a bad line between them."""

import contextlib
import heapq
import os
import random
import selectors
import socket
import subprocess
import threading
import time
from pathlib import Path

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 90


class Program:
    """A headless kiln-play, with a folder of its own."""

    def __init__(self, programs: Path, pack: Path, folder: Path, *options: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.peak_megabytes = 0.0
        self.processor_seconds = 0.0
        with open(folder / "out", "w") as out, open(folder / "err", "w") as err:
            self.process = subprocess.Popen(
                [programs / "kiln-play", pack, "--headless", "--state-hash", "--traffic", *options],
                stdout=out, stderr=err, env={**os.environ, "XDG_DATA_HOME": str(folder)})

    def out(self) -> str:
        return (self.folder / "out").read_text()

    def err(self) -> str:
        return (self.folder / "err").read_text()

    def await_line(self, part: str) -> str:
        """The first that it prints with this in it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            is_over = self.process.poll() is not None or time.monotonic() > deadline
            for line in (self.err() + self.out()).splitlines(keepends=True):
                if part in line and line.endswith("\n"):
                    return line.strip()
            if is_over:
                raise AssertionError(f"{self.folder.name} never printed '{part}':\n{self.err()}")
            time.sleep(0.05)

    def port(self) -> int:
        return int(self.await_line("Hosting at").rsplit(":", 1)[1])

    def wait(self) -> int:
        """Its exit code."""
        if self.process.returncode is None:
            _, status, usage = os.wait4(self.process.pid, 0)
            self.process.returncode = os.waitstatus_to_exitcode(status)
            self.peak_megabytes = usage.ru_maxrss / 1024
            self.processor_seconds = usage.ru_utime + usage.ru_stime
        return self.process.returncode

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def state_hash(self) -> str:
        return self.out().splitlines()[-1]

    def figure(self, name: str) -> float:
        """Of those that --traffic prints."""
        lines = (line.split() for line in self.out().splitlines())
        return next(float(words[1]) for words in lines if words[:1] == [name])


class Relay:
    """Passes datagrams between guests and a host. Each way, it drops some and delays the rest."""

    def __init__(self, host_port: int, loss: float = 0.05, delay: float = 0.1,
                 jitter: float = 0.03) -> None:
        self.host = (LOOPBACK, host_port)
        self.loss, self.delay, self.jitter = loss, delay, jitter
        self.passed = 0
        self.dropped = 0
        self.front = open_socket()
        self.port: int = self.front.getsockname()[1]
        self.backs: dict[tuple[str, int], socket.socket] = {}
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.front, selectors.EVENT_READ)
        self.waiting: list[tuple[float, int, socket.socket, bytes, tuple[str, int]]] = []
        self.random = random.Random(1)
        self.is_open = True
        self.thread = threading.Thread(target=self.run)
        self.thread.start()

    def close(self) -> None:
        self.is_open = False
        self.thread.join()
        self.selector.close()
        for each in [self.front, *self.backs.values()]:
            each.close()

    def run(self) -> None:
        while self.is_open:
            idle = self.waiting[0][0] - time.monotonic() if self.waiting else 0.05
            for key, _ in self.selector.select(idle):
                with contextlib.suppress(BlockingIOError):
                    while True:
                        self.take(key.data)
            while self.waiting and self.waiting[0][0] <= time.monotonic():
                _, _, sender, datagram, target = heapq.heappop(self.waiting)
                sender.sendto(datagram, target)

    def take(self, guest: tuple[str, int] | None) -> None:
        """What the host has sent to this guest, or else what any guest has sent."""
        receiver = self.backs[guest] if guest else self.front
        datagram, source = receiver.recvfrom(4096, socket.MSG_DONTWAIT)
        if self.random.random() < self.loss:
            self.dropped += 1
            return
        if not guest and source not in self.backs:
            self.backs[source] = open_socket()
            self.selector.register(self.backs[source], selectors.EVENT_READ, source)
        sender, target = (self.front, guest) if guest else (self.backs[source], self.host)
        self.passed += 1
        due = time.monotonic() + self.delay + self.random.uniform(-self.jitter, self.jitter)
        heapq.heappush(self.waiting, (due, self.passed, sender, datagram, target))


def open_socket() -> socket.socket:
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 22)
    opened.bind((LOOPBACK, 0))
    return opened
