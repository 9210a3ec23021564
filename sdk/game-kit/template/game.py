"""The rules. Two seats take 1 to 3 stones in turn, and whoever takes the last stone wins.

Change this into your own game. kingmaker_game.py lists all the methods that a game may have.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from kingmaker_game import Game, Rules


@dataclass(frozen=True)
class Stones(Game):
    """One position. Bots are sent its fields as JSON, so they must hold all that matters."""

    stones: int
    last_stone_loses: bool
    seat: int = 0

    @classmethod
    def start(cls, rules: Rules) -> Stones:
        return cls(rules.options["stones"], bool(rules.options["last_stone_loses"]))

    def current_seat(self) -> int:
        return self.seat

    def legal_moves(self) -> list[str]:
        """Each move is one word. The game is over when there is none."""
        return [str(count) for count in (1, 2, 3) if count <= self.stones]

    def play(self, move: str) -> Stones:
        """Return a new position. The move is always a legal one."""
        return replace(self, stones=self.stones - int(move), seat=1 - self.seat)

    def winning_seat(self) -> int | None:
        if self.stones > 0:
            return None
        return self.seat if self.last_stone_loses else 1 - self.seat

    def why_illegal(self, move: str) -> str:
        """Students read this when their bot forfeits."""
        return f"take from 1 to {min(3, self.stones)} stones"

    def to_text(self) -> str:
        """People see this in replays. For a board, write to_grid instead."""
        return f"Stones left: {self.stones}\n{'o' * self.stones}"
