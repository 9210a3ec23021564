"""Remakes the databases and golden outputs here, and the jars in release/api, with a release.

Usage: remake.py CHECKOUT POSTGRES_URL

CHECKOUT is a checkout of the release. POSTGRES_URL is the jdbc:postgresql: URL of an empty
database. It needs pg_dump on the PATH, and a working sandbox.
"""

import gzip
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from competitions import hold_competitions, record_routes, wait_for
from golden import mask, parse

HERE = Path(__file__).resolve().parent
# For each tournament, how many times a bot may start a game before the run is interrupted.
STARTS = {"round-robin": 14, "gauntlet": 6, "swiss": 14, "knockout": 6, "sprt": 10, "hill": 24}
STARTS["class"] = 7
OTHER_COMMANDS = [
    "standings --db site.db --tournament round-robin --format csv",
    "standings --db site.db --tournament swiss --format csv",
    "standings --db site.db --tournament knockout --format csv",
    "standings --db site.db --tournament hill --format json --k-factor 32 --anchor ann=1000",
    "replay 1 --db site.db --tournament hill --seat 1 --stdin",
    "grades --db site.db --tournament class",
    "export --db site.db --tournament autumn-cup/final",
    "rules queries.jsonl",
    "rate results.csv --format json",
    "rate results.csv --format csv --points 3/1/0",
    "sprt --pairs 40,21,310,30,62 --elo0 0 --elo1 5 --format json",
]


def kingmaker(*arguments):
    return subprocess.check_output([LAUNCHER, *arguments], encoding="utf-8")


def record(command):
    """Runs a command, and returns it with its output."""
    kind = "csv" if command.startswith("grades") or "--format csv" in command else "json"
    return {"command": command, "format": kind, "output": parse(kind, kingmaker(*command.split()))}


def save(name, entries):
    lines = (json.dumps(entry, ensure_ascii=False, separators=(",", ":")) for entry in entries)
    (HERE / "golden" / f"{name}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


def play_half(name, *options):
    counter = Path("starts").resolve()
    counter.write_text("")
    limit = {"STARTS_FILE": str(counter), "STARTS_LIMIT": str(STARTS[name])}
    command = [LAUNCHER, "run", f"{name}.toml", "--db", "site.db", *options]
    with subprocess.Popen(command, env={**os.environ, **limit}) as run:
        wait_for(lambda: counter.stat().st_size > STARTS[name])
        time.sleep(1)
        run.send_signal(signal.SIGTERM)


def finish(name):
    """Records a tournament's standings, the run that finishes it, and then all its games."""
    export = f"export --db site.db --tournament {name} --all"
    stored = {game["id"]: game for game in record(export)["output"]}
    steps = [
        record(f"standings --db site.db --tournament {name} --format json"),
        record(f"run {name}.toml --db site.db --format json"),
        record(export),
    ]
    games = steps[-1]["output"]
    assert 0 < len(stored) < len(games), f"{name} was not half played"
    print(f"{name}: {len(stored)} of {len(games)} games were stored")
    steps[-1]["output"] = [stored.get(g["id"]) or mask(g, {"times_ms", "detail"}) for g in games]
    return steps


def transcript(game):
    command = f"run {game}-protocol.toml --db {game}.db"
    kingmaker(*command.split())
    lines = parse("json", Path(f"{game}.log").read_text())
    # What is left of a time bank depends on the machine.
    lines = [
        mask(line, {"time_ms"}) if "increment_ms" in line and line["id"] > 1 else line
        for line in lines
    ]
    return {"command": command, "file": f"{game}.log", "output": lines}


def flags():
    for command in ["", *re.findall(r"(?m)^  ([a-z][a-z-]+)  ", kingmaker("--help"))]:
        line = f"{command} --help".strip()
        found = re.findall(r"(?m)^ {2,6}(?:(-\w), )?(--[\w-]+)", kingmaker(*line.split()))
        yield {"command": line, "flags": [flag for pair in found for flag in pair if flag]}


def save_databases(postgres):
    kingmaker("backup", "--db", "site.db", "backup.db")
    (HERE / "sqlite.gz").write_bytes(gzip.compress(Path("backup.db").read_bytes(), mtime=0))
    kingmaker("copy", "--from", "site.db", "--to", postgres)
    options = ["--inserts", "--no-owner", "--no-privileges"]
    dump = subprocess.check_output(["pg_dump", *options, postgres.removeprefix("jdbc:")])
    # The tests load the dump through JDBC, which does not know psql's commands.
    dump = re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", dump)
    (HERE / "postgresql.sql.gz").write_bytes(gzip.compress(dump, mtime=0))


def main(checkout, postgres):
    (HERE / "golden").mkdir(exist_ok=True)
    save("flags", flags())
    for module in ["sdk", "sample-bots"]:
        jar = f"kingmaker-{module}-1.0.0.jar"
        shutil.copyfile(checkout / module / "target" / jar, HERE.parents[4] / "release/api" / jar)
    save("transcripts", map(transcript, ["valley", "hill"]))
    play_half("round-robin")
    play_half("round-robin", "--replay-bot", "ann")
    for name in list(STARTS)[1:]:
        play_half(name)
    secrets = hold_competitions(LAUNCHER)
    save("secrets", [secrets])
    save_databases(postgres)
    save("commands", map(record, OTHER_COMMANDS))
    save("routes", record_routes(LAUNCHER, secrets))
    for name in STARTS:
        save(name, finish(name))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    release = Path(sys.argv[1]).resolve()
    LAUNCHER = str(release / "kingmaker")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(shutil.copytree(HERE / "files", Path(scratch, "files")))
        main(release, sys.argv[2])
