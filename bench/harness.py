"""What the benchmarks share: scratch tournaments, and measured runs of the launcher."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
LAUNCHER = str(BENCH.parent / "kingmaker")
RELEASE = "dfad0ee"


@dataclass(frozen=True)
class Measured:
    """One command from start to exit, with its resident memory every 50 ms."""

    seconds: float
    megabytes: list[float]


def resident_megabytes(pid: int) -> float:
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmRSS:"):
            return int(line.split()[1]) / 1024
    return 0


def release_launcher() -> str:
    """Returns the first release's launcher. It is taken from git and built once, in the cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "kingmaker" / f"release-{RELEASE}"
    launcher = folder / "kingmaker"
    if not launcher.exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=BENCH.parent)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    subprocess.run([launcher, "--version"], check=True, stdout=subprocess.DEVNULL)
    return str(launcher)


def measure(*arguments: object, launcher: str = LAUNCHER) -> Measured:
    """Runs a Kingmaker command that must succeed, and shows its messages only if it fails."""
    megabytes = []
    start = time.monotonic()
    with subprocess.Popen(
        [launcher, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    ) as process:
        while True:
            try:
                _, messages = process.communicate(timeout=0.05)
                break
            except subprocess.TimeoutExpired:
                megabytes.append(resident_megabytes(process.pid))
    if process.returncode != 0:
        sys.exit(messages.decode())
    return Measured(time.monotonic() - start, megabytes)


def bot(name: str, *command: object) -> str:
    return f"[[bots]]\nname = '{name}'\ncommand = {json.dumps([str(word) for word in command])}\n"


class Scratch:
    """A folder for compiled bots, tournament files and their databases."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.count = 0
        subprocess.run([LAUNCHER, "--version"], check=True, stdout=subprocess.DEVNULL)

    def compiled(self, name: str) -> Path:
        binary = self.folder / "bin" / name
        if not binary.exists():
            binary.parent.mkdir(exist_ok=True)
            source = BENCH / f"{name}.c"
            subprocess.run(["cc", "-O2", "-pthread", source, "-o", binary], check=True)
        return binary

    def write(self, toml: str) -> tuple[Path, Path]:
        """Returns a new tournament file, and a name for its database."""
        self.count += 1
        file = self.folder / f"{self.count}.toml"
        file.write_text(toml)
        return file, file.with_suffix(".db")

    def play(self, toml: str, launcher: str = LAUNCHER) -> tuple[Measured, Path]:
        file, database = self.write(toml)
        return measure("run", file, "--db", database, launcher=launcher), database


def records(database: Path | str) -> Iterator[dict[str, Any]]:
    with subprocess.Popen([LAUNCHER, "export", "--db", database], stdout=subprocess.PIPE) as export:
        yield from map(json.loads, export.stdout or [])


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def run_parts(usage: str | None, parts: Sequence[Callable[[Scratch], None]]) -> None:
    """Runs the parts that the command line names, or all of them."""
    by_name = {part.__name__: part for part in parts}
    if not set(sys.argv[1:]) <= set(by_name):
        sys.exit(f"{usage}Parts: {' '.join(by_name)}")
    with tempfile.TemporaryDirectory(prefix="kingmaker-bench-") as folder:
        scratch = Scratch(Path(folder))
        for name in sys.argv[1:] or by_name:
            by_name[name](scratch)
            sys.stdout.flush()
