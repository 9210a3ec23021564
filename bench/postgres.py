"""A PostgreSQL server of the benchmark's own, on loopback, with its default settings."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HOST = "127.0.0.1"


@dataclass(frozen=True)
class Postgres:
    port: int

    def url(self, database: str) -> str:
        return f"jdbc:postgresql://{HOST}:{self.port}/{database}?user=bench"

    def execute(self, database: str, script: str) -> None:
        address = self.url(database).removeprefix("jdbc:")
        command = [program("psql"), "-qX", "-vON_ERROR_STOP=1", address]
        subprocess.run(command, input=script, text=True, check=True)


def program(name: str) -> str:
    """Debian keeps the server's programs off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(installed[-1]) if installed else name


@contextmanager
def running_postgres() -> Iterator[Postgres]:
    user = "nobody" if os.getuid() == 0 else None  # PostgreSQL refuses to run as root.
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def call(name: str, *arguments: str) -> None:
            command = [program(name), "-Ddata", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        call("initdb", "-Ubench", "-Atrust", "-EUTF8", "--no-locale", "--no-sync")
        call("pg_ctl", "-w", "-llog", "-o", f"-p {port} -k '' -h {HOST} -c fsync=off", "start")
        try:
            yield Postgres(port)
        finally:
            call("pg_ctl", "-w", "-mimmediate", "stop")
