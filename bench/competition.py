"""A competition that the first release has set up, so that both releases can serve it."""

import random
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from harness import BENCH
from visitors import Visitor, find

SLUG = "bench"
PASSWORD = "for the benchmark only"


def query(database: Path, sql: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(database, timeout=30)) as connection:
        return connection.execute(sql, values).fetchall()


def local_time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, timezone.utc):%Y-%m-%dT%H:%M:%S}"


def bot(version: str) -> str:
    return f"{(BENCH / 'punctual.py').read_text()}VERSION = {version!r}\n"


def create(port: int, printed: str, settings: dict[str, object]) -> Visitor:
    """Makes the organiser and a competition that ends in a day."""
    organiser = Visitor()
    organiser.fill(port, find(r"(/setup/\w+)", printed), username="boss", password=PASSWORD)
    organiser.fill(port, "/new", "", **settings, deadline=local_time(time.time() + 86_400))
    take_token(port, organiser)
    return organiser


def take_token(port: int, person: Visitor) -> None:
    page = person.fill(port, "/account", "/account/tokens", label="bench")
    person.token = find(r'class="secret">(\w+)<', page)


def join(port: int, code: str, teams: int) -> list[Visitor]:
    """Enrols the teams t0, t1 and so on through the site, each with one member."""
    people = [Visitor() for _ in range(teams)]
    for n, person in enumerate(people):
        person.fill(port, f"/join/{code}", username=f"u{n}", password=PASSWORD, team=f"t{n}")
        take_token(port, person)
    return people


def join_code(database: Path) -> str:
    return str(query(database, "SELECT join_code FROM competition")[0][0])


def copy_first_version(database: Path) -> None:
    """Gives each team without an upload the first one, as if it had passed its check."""
    with closing(sqlite3.connect(database)) as db, db:
        db.executescript("""
            INSERT INTO version
              (team_id, number, account_id, file_name, size, received_at, state, fingerprint)
            SELECT t.id, 1, account_id, file_name, size, received_at, state, fingerprint
            FROM team t, version v WHERE v.id = 1 AND t.id NOT IN (SELECT team_id FROM version);
            INSERT OR IGNORE INTO upload
            SELECT v.id, content FROM version v, upload WHERE version_id = 1;
            UPDATE team SET active_number = 1;
        """)


def copy(database: Path, name: str) -> Path:
    target = database.with_name(name)
    query(database, "VACUUM INTO ?", str(target))
    return target


def add_past(database: Path, teams: int, count: int) -> int:
    """Adds games with drawn results between an earlier version of each team.

    Returns the last id.
    """
    draw = random.Random(1)
    elo = [draw.gauss(0, 200) for _ in range(teams)]
    with closing(sqlite3.connect(database)) as db, db:
        ladder, first = db.execute("SELECT tournament_id, max(id) FROM game").fetchone()
        enter = "INSERT INTO entrant (tournament_id, name, fingerprint) VALUES (?, ?, 'earlier')"
        ids = [db.execute(enter, (ladder, f"t{n}")).lastrowid for n in range(teams)]
        games, seats = [], []
        for game in range(first + 1, first + count + 1, 2):
            pair = draw.sample(range(teams), 2)
            for number, (a, b) in ((game, pair), (game + 1, pair[::-1])):
                won = draw.random() < 1 / (1 + 10 ** ((elo[b] - elo[a]) / 400))
                games.append((number, game, game, f"{ids[a]} {ids[b]}", "1 2" if won else "2 1"))
                seats.append((ladder, number, 0, f"t{a}", "WIN" if won else "LOSS"))
                seats.append((ladder, number, 1, f"t{b}", "LOSS" if won else "WIN"))
        copied = "tournament_id, edition_id, seeds, opening_plies, moves, micros"
        db.executemany(
            f"INSERT INTO game (id, round, block, seating, ranks, soundness, forfeited, copy_key,"
            f" reason, {copied}) SELECT ?, ?, ?, ?, ?, 0, 0, 0, 'valley', {copied} FROM game"
            f" WHERE tournament_id = {ladder} AND id = 1",
            games,
        )
        db.executemany("INSERT INTO game_seat VALUES (?, ?, ?, ?, ?, 'valley')", seats)
    return int(first) + count
