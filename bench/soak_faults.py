"""The soak's faults, and the command, disks and network that they strike."""

import os
import random
import shutil
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from classroom import descendants, processes
from harness import LAUNCHER
from visitors import HOST

SIGNALS = {"kill": signal.SIGKILL, "interrupt": signal.SIGINT, "terminate": signal.SIGTERM}


@dataclass(frozen=True)
class Fault:
    kind: str
    delay: float  # before it strikes
    seconds: float  # how long a stop, a full disk or an outage lasts
    spare: int  # the bytes that a full disk has left
    early: bool  # whether it may strike before the command has stored a game


def draw_faults(draw: random.Random, counts: dict[str, int]) -> list[Fault]:
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    draw.shuffle(kinds)
    return [
        Fault(
            kind,
            draw.uniform(0, 0.2),
            draw.uniform(0.1, 1.1),
            draw.choice([0, 0, 0, 16 << 10, 3 << 20]),
            not kind.endswith("outage") and draw.random() < 0.3,
        )
        for kind in kinds
    ]


@dataclass(frozen=True)
class Disk:
    folder: Path

    @contextmanager
    def full(self, spare: int) -> Iterator[None]:
        with (self.folder / "filler").open("wb") as filler:
            # It fails if the arena takes or frees room in between, and is then tried again.
            while (room := shutil.disk_usage(self.folder).free) > spare:
                with suppress(OSError):
                    os.posix_fallocate(filler.fileno(), filler.seek(0, os.SEEK_END), room - spare)
        try:
            yield
        finally:
            (self.folder / "filler").unlink()

    def wipe(self) -> None:
        for entry in self.folder.iterdir():
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


@dataclass(frozen=True)
class Machine:
    data: Disk  # holds the database, the bots and the output
    temporary: Disk
    log: Path  # is on neither disk

    def note(self, text: str) -> None:
        with self.log.open("a") as log:
            log.write(f"== {time.strftime('%X')} {text}\n")


class Command:
    """One Kingmaker process, and what has been done to it."""

    def __init__(self, machine: Machine, arguments: list[str]) -> None:
        machine.note(" ".join(arguments))
        self.log = machine.log
        self.offset = self.log.stat().st_size
        self.signalled = False
        self.starved = False
        temporary = str(machine.temporary.folder)
        settings = {"TMPDIR": temporary, "KINGMAKER_JAVA_OPTS": f"-Djava.io.tmpdir={temporary}"}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [LAUNCHER, *arguments],
                cwd=machine.data.folder,
                env={**os.environ, **settings},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def alive(self) -> bool:
        return self.process.poll() is None

    def printed(self) -> str:
        with self.log.open("rb") as log:
            log.seek(self.offset)
            return log.read().decode(errors="replace")

    def end(self, kind: str) -> None:
        """Signals the process group, as a terminal does."""
        self.signalled = True
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, SIGNALS[kind])
        self.process.wait(60)

    def stop(self, seconds: float) -> None:
        """Stops the arena alone, while its bots run on."""
        self.process.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        self.process.send_signal(signal.SIGCONT)

    def stutter(self, seconds: float) -> None:
        for _ in range(1 + int(seconds / 0.15)):
            self.stop(0.03)
            time.sleep(0.12)

    def freeze(self, seconds: float) -> None:
        """Stops the arena and its bots, as when a virtual machine is suspended."""
        self.process.send_signal(signal.SIGSTOP)
        time.sleep(0.02)
        running = [pid for pid in descendants(self.process.pid, processes()) if not paused(pid)]
        for number in (signal.SIGSTOP, signal.SIGCONT):
            for pid in running:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)
            time.sleep(seconds if number == signal.SIGSTOP else 0)
        self.process.send_signal(signal.SIGCONT)


def paused(pid: int) -> bool:
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1].startswith("T")
    return False


class Proxy:
    """Forwards a loopback port to another. The far end is not told of an outage."""

    def __init__(self, port: int) -> None:
        self.target = (HOST, port)
        self.listener = socket.create_server((HOST, 0))
        self.port: int = self.listener.getsockname()[1]
        self.lock = threading.Lock()
        self.down = False
        self.passing = threading.Event()
        self.passing.set()
        self.links: dict[socket.socket, socket.socket] = {}
        self.stranded: list[socket.socket] = []
        threading.Thread(target=self.accept, daemon=True).start()

    def hold(self, seconds: float) -> None:
        """Passes nothing on from now until the next cut, and tells neither end."""
        self.passing.clear()
        time.sleep(seconds)

    def cut(self, seconds: float) -> None:
        """Breaks every connection, and refuses new ones for a while."""
        with self.lock:
            self.down = True
            cut, self.links = self.links, {}
        self.passing.set()
        for client, server in cut.items():
            hang_up(client)
            self.stranded.append(server)
        time.sleep(seconds)
        self.down = False

    def drop_stranded(self) -> None:
        """Ends the sessions that an outage left, as the server's keep-alives would."""
        while self.stranded:
            hang_up(self.stranded.pop())

    def accept(self) -> None:
        while True:
            client, _ = self.listener.accept()
            with self.lock:
                if self.down:
                    client.close()
                    continue
                server = self.links[client] = socket.create_connection(self.target)
            for source, sink in ((client, server), (server, client)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                arguments = (source, sink, client)
                threading.Thread(target=self.forward, args=arguments, daemon=True).start()

    def forward(self, source: socket.socket, sink: socket.socket, client: socket.socket) -> None:
        with suppress(OSError):
            while (data := source.recv(1 << 16)) and self.passing.wait() and client in self.links:
                sink.sendall(data)
        self.passing.wait()
        with self.lock:
            if client in self.links:
                hang_up(self.links.pop(client))
                hang_up(client)


def hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
