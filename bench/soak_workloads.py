"""The soak's parts: each keeps one command at work, and starts it again whenever it ends."""

import csv
import http.client
import itertools
import random
import re
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

import competition
import soak_bots
from competition import PASSWORD, SLUG
from postgres import Postgres, program, running_postgres
from soak_audit import Audit, gauntlet
from soak_faults import SIGNALS, Command, Fault, Machine, Proxy, draw_faults
from visitors import HOST, Visitor, wait_for

PATIENCE = 300  # seconds for anything that must happen
LONG_OUTAGE = 15
MOVE_MS = 500
MAX_PLIES = 12
STAFF = "steady"
FAULTS = {
    "kill": 5,
    "interrupt": 2,
    "terminate": 1,
    "stop": 10,
    "stutter": 6,
    "freeze": 8,
    "full data disk": 10,
    "full temporary disk": 6,
    "start on a full data disk": 1,
    "start on a full temporary disk": 1,
}
BLAMES_THE_DISK = re.compile(r"error: .*(is full|No space left|[Mm]ake room|room in its folder)")


class Workload:
    """Strikes a command with faults. Subclasses say what it works on."""

    def __init__(self, machine: Machine, audit: Audit, *arguments: str, database: str = "") -> None:
        self.machine = machine
        self.audit = audit
        self.file = machine.data.folder / "kingmaker.db"
        self.database = database or str(self.file)
        self.arguments = [*arguments, "--db", self.database]
        self.start()

    def start(self) -> None:
        self.games_at_start = self.games()
        self.command = Command(self.machine, self.arguments)
        self.audit.counts["starts"] += 1

    def query(self, sql: str) -> list[Any]:
        """Gives no rows while there is no database yet, or no room to open it."""
        address = f"{self.file.as_uri()}?mode=ro"
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as db:
            return db.execute(sql).fetchall()
        return []

    def games(self) -> int:
        return sum(int(n) for (n,) in self.query("SELECT count(*) FROM game WHERE soundness = 0"))

    def note_games(self) -> None:
        for name, game, moves in self.query(
            "SELECT name, g.id, moves FROM game g JOIN tournament t ON t.id = tournament_id"
        ):
            self.audit.saw(name, int(game), moves.split())

    def completed(self) -> None:
        """Is called when the command has ended by itself with status 0."""
        self.audit.fail("other", "it ended though nothing stopped it")

    def meanwhile(self) -> None:
        """Is called just before a signal, and while a disk is full."""

    def judge_exit(self) -> None:
        status, printed = self.command.process.wait(), self.command.printed()
        self.machine.note(f"exit status {status}")
        if "\tat " in printed:
            self.audit.fail("other", f"it printed a stack trace: {printed[-2000:]}")
        if self.command.signalled:
            return
        if status == 0:
            self.completed()
        elif status == 1 and self.command.starved and BLAMES_THE_DISK.search(printed):
            self.audit.counts["exits for a full disk"] += 1
        else:
            self.audit.fail("other", f"it exited with {status}: {printed[-500:]}")

    def keep_running(self) -> None:
        if not self.command.alive():
            self.judge_exit()
            self.start()

    def playing(self) -> bool:
        self.keep_running()
        return self.games() > self.games_at_start

    def suffer(self, fault: Fault) -> None:
        if not fault.early:
            wait_for(self.playing, PATIENCE, "storing a game")
        time.sleep(fault.delay)
        self.note_games()
        self.keep_running()
        self.machine.note(str(fault))
        self.audit.counts.update(["faults", fault.kind])
        self.audit.counts["faults during a start"] += self.games() == self.games_at_start
        self.strike(fault)

    def strike(self, fault: Fault) -> None:
        if fault.kind.endswith("disk"):
            self.starve(fault)
            return
        self.meanwhile()
        if fault.kind in SIGNALS:
            self.command.end(fault.kind)
        else:
            getattr(self.command, fault.kind)(fault.seconds)

    def starve(self, fault: Fault) -> None:
        restart = fault.kind.startswith("start")
        if restart:
            self.command.end("kill")
            self.judge_exit()
        with (self.machine.data if "data" in fault.kind else self.machine.temporary).full(
            fault.spare
        ):
            if restart:
                self.start()
            self.command.starved = True
            self.meanwhile()
            with suppress(subprocess.TimeoutExpired):
                self.command.process.wait(fault.seconds + 2 * restart)


class Run(Workload):
    """A gauntlet, which gets more rounds whenever it is complete."""

    ROUNDS = 5
    COMMAND = "run"

    def __init__(self, machine: Machine, audit: Audit, sandbox: bool, database: str = "") -> None:
        self.folder = machine.data.folder
        self.sandbox = sandbox
        self.rounds = self.ROUNDS
        self.field = [f"{habit}.1" for habit in soak_bots.IN_RUNS]
        self.last = False
        self.write()
        super().__init__(machine, audit, self.COMMAND, "soak.toml", database=database)

    def bot(self, name: str) -> str:
        folder = self.folder / name
        if not folder.exists():
            file, code = soak_bots.source(name)
            language = "c" if file == "bot.c" else "python"
            folder.mkdir()
            (folder / file).write_text(code)
            (folder / "bot.toml").write_text(f"language = '{language}'\nmain = '{file}'\n")
        return f"[[bots]]\nname = '{name}'\ndir = '{name}'\n"

    def entries(self) -> str:
        return "format = 'gauntlet'\n" + "".join(map(self.bot, [STAFF, *self.field]))

    def write(self) -> None:
        (self.folder / "soak.toml").write_text(
            f"name = 'soak'\ngame = 'kings-valley'\nrounds = {self.rounds}\n"
            f"max_plies = {MAX_PLIES}\ntime.move_ms = {MOVE_MS}\n"
            f"sandbox = {str(self.sandbox).lower()}\n{self.entries()}"
        )

    def completed(self) -> None:
        if not self.last:
            self.rounds += self.ROUNDS
            self.write()

    def soak(self, faults: list[Fault]) -> None:
        for fault in faults:
            self.suffer(fault)
        self.last = True
        self.command.process.wait(PATIENCE)
        self.judge_exit()
        if self.command.signalled or self.command.starved:
            self.start()
            self.command.process.wait(PATIENCE)
            self.judge_exit()
        self.audit.tournament(self.database, "soak", gauntlet(STAFF, self.field, self.rounds))


class RunOnPostgres(Run):
    def __init__(self, machine: Machine, audit: Audit, server: Postgres) -> None:
        self.direct = server.url("postgres").removeprefix("jdbc:")
        self.proxy = Proxy(server.port)
        through_proxy = replace(server, port=self.proxy.port).url("postgres")
        super().__init__(machine, audit, sandbox=False, database=through_proxy)

    def query(self, sql: str) -> list[Any]:
        psql = [program("psql"), "-XAt", "-c", sql, self.direct]
        rows = subprocess.run(psql, capture_output=True, text=True).stdout
        return [row.split("|") for row in rows.splitlines()]

    def strike(self, fault: Fault) -> None:
        if not fault.kind.endswith("outage"):
            super().strike(fault)
            return
        if fault.kind == "long outage":
            self.proxy.hold(LONG_OUTAGE)
        self.proxy.cut(fault.seconds)
        # The run must get its lock back while its old sessions are still there.
        before, end = self.games(), time.monotonic() + 20
        while self.command.alive() and self.games() == before and time.monotonic() < end:
            time.sleep(0.1)
        self.proxy.drop_stranded()


class Grades(Run):
    """A class. Whenever it is graded, it gets more rounds and a student whose bot needs a build."""

    ROUNDS = 3
    COMMAND = "grades"

    def entries(self) -> str:
        (self.folder / "uploads").mkdir(exist_ok=True)
        for name in self.field:
            file, code = soak_bots.source(name)
            (self.folder / "uploads" / name).mkdir(exist_ok=True)
            (self.folder / "uploads" / name / file).write_text(code)
        threshold = f"[[grades]]\nagainst = '{STAFF}'\npercent = 10\npoints = 1\n"
        return f"submissions = 'uploads'\n{self.bot(STAFF)}{threshold}"

    def sheet(self) -> list[dict[str, str]]:
        file = self.folder / "grades/grades.csv"
        text = file.read_text(encoding="utf-8-sig") if file.exists() else ""
        return list(csv.DictReader(text.splitlines()))

    def judge_exit(self) -> None:
        for row in self.sheet():
            if not (self.folder / "grades" / row["feedback"] / "feedback.txt").exists():
                self.audit.fail("other", f"the feedback is gone: {row}")
        super().judge_exit()

    def completed(self) -> None:
        rows = {row["entry"]: row for row in self.sheet()}
        for name in self.field:
            row = rows.get(name, {"status": "missing"})
            if row["status"] == "unsure" and self.command.starved:
                self.audit.counts["marks left blank for a full disk"] += 1
            elif not soak_bots.cause(name) and (row["status"], row["forfeits"]) != ("graded", "0"):
                self.audit.fail("other", f"{name} is sound, and its row is {row}")
            elif soak_bots.cause(name) and row.get("points") != "0":
                self.audit.fail("other", f"{name} is faulty, and its row is {row}")
        if not self.last:
            self.field.append(f"steady.{len(self.field)}")
        super().completed()


class Serve(Workload):
    """A ladder whose teams keep uploading, and then its grading games and its final."""

    ROUNDS = 2

    def __init__(self, machine: Machine, audit: Audit, draw: random.Random) -> None:
        self.settings: dict[str, object] = {
            "title": SLUG,
            "game": "kings-valley",
            "move_ms": MOVE_MS,
            "max_plies": MAX_PLIES,
            "startup_ms": 5000,
            "uploads_per_hour": 100,
            "staff.0.sample": "random",
            "grade.0.against": "random",
            "grade.0.percent": 10,
            "grade.0.points": 1,
            "grading_rounds": self.ROUNDS,
            "format": "gauntlet",
            "rounds": self.ROUNDS,
        }
        self.teams: dict[str, Visitor] = {}
        self.versions = itertools.count(1)
        self.accepted: set[str] = set()
        self.open = True
        super().__init__(machine, audit, "serve", "--host", HOST, "--port", "0")
        wait_for(self.port, PATIENCE, "starting the server")
        time.sleep(0.2)
        self.organiser = competition.create(self.port(), self.command.printed(), self.settings)
        join = f"/join/{competition.join_code(self.file)}"
        for habit in soak_bots.ON_SERVER:
            person = self.teams[habit] = Visitor()
            person.fill(self.port(), join, username=habit, password=PASSWORD, team=habit)
            competition.take_token(self.port(), person)
            self.upload(habit)
        # Most uploads need a build, and some faults come with none.
        later = [*["steady"] * 12, *soak_bots.IN_RUNS[1:9], *[""] * 20]
        self.uploaders = itertools.cycle(draw.sample(later, len(later)))

    def port(self) -> int:
        """Returns 0 until the server listens."""
        found = re.search(rf"{HOST}:(\d+)", self.command.printed())
        return int(found[1]) if found else 0

    def upload(self, team: str) -> None:
        version = next(self.versions)
        file, code = soak_bots.source(team, version)
        file = file.replace("bot", f"bot{version}")
        with suppress(OSError, http.client.HTTPException):
            status = self.teams[team].upload(self.port(), SLUG, code, file)
            if status == 201:
                self.accepted.add(file)
            elif status < 500 or not self.command.starved:
                self.audit.fail("other", f"an upload of {team} got {status}")

    def meanwhile(self) -> None:
        team = next(self.uploaders)
        if team and self.open and self.port():
            self.upload(team)

    def judge_exit(self) -> None:
        if self.port() and not self.command.signalled:
            self.audit.fail("other", f"the server ended: {self.command.printed()[-500:]}")
        super().judge_exit()

    def finished(self) -> bool:
        self.keep_running()
        return bool(self.query("SELECT id FROM competition WHERE finished_at IS NOT NULL"))

    def playing(self) -> bool:
        return super().playing() or self.finished()

    def soak(self, on_ladder: list[Fault], in_final: list[Fault]) -> None:
        for fault in on_ladder:
            self.suffer(fault)
        wait_for(self.playing, PATIENCE, "storing a game")
        self.open = False
        deadline = competition.local_time(time.time() + 3)
        self.organiser.fill(
            self.port(), f"/c/{SLUG}/settings", "", **self.settings, deadline=deadline
        )
        begun = f"SELECT id FROM tournament WHERE name IN ('{SLUG}/grading', '{SLUG}/final')"
        wait_for(lambda: self.query(begun), PATIENCE, "beginning the final")
        for fault in itertools.takewhile(lambda _: not self.finished(), in_final):
            self.suffer(fault)
        wait_for(self.finished, PATIENCE, "the final")
        self.command.end("terminate")
        self.judge_exit()
        self.check_uploads()
        field = [team for team in self.teams if soak_bots.cause(team) != "start-failed"]
        self.audit.tournament(self.database, f"{SLUG}/ladder", None)
        for stage in ("grading", "final"):
            schedule = gauntlet("random", field, self.ROUNDS)
            self.audit.tournament(self.database, f"{SLUG}/{stage}", schedule)

    def check_uploads(self) -> None:
        versions = self.query(
            "SELECT file_name, name, state, verdict || build_output"
            " FROM version JOIN team ON team.id = team_id"
        )
        self.audit.counts["uploads"] += len(versions)
        for file in self.accepted - {version[0] for version in versions}:
            self.audit.fail("other", f"the upload {file} was accepted, and is gone")
        for file, team, state, said in versions:
            if state != ("FAILED" if soak_bots.cause(team) == "start-failed" else "PASSED"):
                self.audit.fail("other", f"{team}'s upload {file} is {state}: {said}")


def run(machine: Machine, audit: Audit, draw: random.Random) -> None:
    Run(machine, audit, sandbox=True).soak(draw_faults(draw, FAULTS))


def postgres(machine: Machine, audit: Audit, draw: random.Random) -> None:
    faults = draw_faults(draw, {**FAULTS, "full data disk": 2, "outage": 7, "long outage": 1})
    with running_postgres() as server:
        RunOnPostgres(machine, audit, server).soak(faults)


def grades(machine: Machine, audit: Audit, draw: random.Random) -> None:
    Grades(machine, audit, sandbox=True).soak(draw_faults(draw, FAULTS))


def serve(machine: Machine, audit: Audit, draw: random.Random) -> None:
    Serve(machine, audit, draw).soak(draw_faults(draw, FAULTS), draw_faults(draw, FAULTS)[:12])
