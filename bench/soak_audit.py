"""Judges what a soak has stored against what it saw on the way, and what each bot deserves."""

import json
import subprocess
from collections import Counter
from collections.abc import Iterable
from typing import Any, Optional

from harness import LAUNCHER
from soak_bots import cause

Record = dict[str, Any]
Seating = tuple[int, str, str]  # a round, and the two bots by seat


def gauntlet(staff: str, field: Iterable[str], rounds: int) -> set[Seating]:
    pairs = [pair for bot in field for pair in ((staff, bot), (bot, staff))]
    return {(number, *pair) for number in range(1, rounds + 1) for pair in pairs}


class Audit:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.problems: list[str] = []
        self.seen: dict[tuple[str, int], list[str]] = {}

    def fail(self, column: str, problem: str) -> None:
        self.counts[column] += 1
        self.problems.append(problem)

    def saw(self, tournament: str, game: int, moves: list[str]) -> None:
        """Notes a stored game. From now on it must stay as it is."""
        if self.seen.setdefault((tournament, game), moves) != moves:
            self.fail("lost", f"{tournament}: game {game} was overwritten")
            self.seen[tournament, game] = moves

    def tournament(self, database: str, name: str, schedule: Optional[set[Seating]]) -> None:
        """Checks all games of a tournament. A ladder has no schedule."""
        export = [LAUNCHER, "export", "--all", "--db", database, "--tournament", name]
        lines = subprocess.check_output(export)
        verified = subprocess.run([LAUNCHER, "verify", "-"], input=lines, capture_output=True)
        if verified.returncode != 0:
            self.fail("other", f"{name}: {verified.stderr.decode()}")
        games = [json.loads(line) for line in lines.splitlines()]
        for game in games:
            self.saw(name, game["id"], game["moves"])
            self.verdict(f"{name}: game {game['id']}", game)
        stored = {(name, game["id"]) for game in games}
        for _, number in {key for key in self.seen if key[0] == name} - stored:
            self.fail("lost", f"{name}: game {number} was stored, and is gone")
        counted = [game for game in games if not game.get("superseded")]
        self.counts["games"] += len(counted)
        if schedule is None:
            self.blocks(name, counted)
        else:
            played = Counter((game["round"], *game["players"]) for game in counted)
            for seating in schedule - set(played):
                self.fail("lost", f"{name}: {seating} was never played")
            for seating in (played - Counter(schedule)).elements():
                self.fail("doubled", f"{name}: {seating} was played too often")

    def blocks(self, name: str, games: list[Record]) -> None:
        for block, count in Counter(game["block"] for game in games).items():
            if count != 2:
                self.fail("lost" if count < 2 else "doubled", f"{name}: block {block} has {count}")
        for same, count in Counter((*game["players"], *game["seeds"]) for game in games).items():
            if count > 1:
                self.fail("doubled", f"{name}: {same} was played {count} times")

    def verdict(self, title: str, game: Record) -> None:
        if game["reason"] == "void":
            self.fail("void", f"{title} is void: {game['forfeits']}")
        causes = [cause(name) for name in game["players"]]
        for forfeit in game["forfeits"]:
            if forfeit["cause"] != causes[forfeit["seat"]]:
                self.fail("wrong forfeits", f"{title}: {game['players']} {forfeit}")
            elif not game.get("superseded"):
                self.counts["right forfeits"] += 1
        forfeited = {forfeit["seat"] for forfeit in game["forfeits"]}
        for ply in range(game["opening_plies"], len(game["moves"])):
            if causes[ply % 2] and ply % 2 not in forfeited:
                self.fail("other", f"{title}: {game['players'][ply % 2]} did not forfeit")
                break
        # Only a game in which a bot failed to start is ever played again.
        if game.get("superseded") and "start-failed" not in causes:
            self.fail("doubled", f"{title} was set aside and played again")
