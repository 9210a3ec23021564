"""A grid with chance, secrets and scores. A seat knows where its own treasure lies."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kingmaker_game import CHANCE, HIDDEN, Game, Grid, Piece, Rules

LETTERS = "abcdefghi"


@dataclass(frozen=True)
class Treasure(Game):
    size: int
    scores: tuple[int, ...]
    buried: tuple[str, ...] = ()
    dug: tuple[str, ...] = ()

    @classmethod
    def start(cls, rules: Rules) -> Treasure:
        return cls(rules.options["size"], (0,) * rules.players)

    def current_seat(self) -> int:
        seats = len(self.scores)
        return CHANCE if len(self.buried) < seats else len(self.dug) % seats

    def rows(self) -> list[list[str]]:
        ranks = range(self.size, 0, -1)
        return [[f"{letter}{rank}" for letter in LETTERS[: self.size]] for rank in ranks]

    def legal_moves(self) -> list[str]:
        if sum(self.scores) == len(self.scores):
            return []
        return [square for row in self.rows() for square in row if square not in self.dug]

    def play(self, move: str) -> Treasure:
        if self.current_seat() == CHANCE:
            return replace(self, buried=(*self.buried, move))
        scores = list(self.scores)
        scores[self.current_seat()] += self.buried.count(move)
        return replace(self, scores=tuple(scores), dug=(*self.dug, move))

    def seat_scores(self) -> tuple[int, ...]:
        return self.scores

    def seen_by(self, seat: int) -> Treasure:
        known = (
            square if owner == seat or square in self.dug else HIDDEN
            for owner, square in enumerate(self.buried)
        )
        return replace(self, buried=tuple(known))

    def move_seen_by(self, move: str, seat: int) -> str:
        return HIDDEN if self.current_seat() == CHANCE and seat != len(self.buried) else move

    def why_illegal(self, move: str) -> str:
        return f"this careless reason says that the treasures are at {self.buried}"

    def to_grid(self) -> Grid:
        looks = dict.fromkeys(self.buried, "T") | dict.fromkeys(self.dug, "o")
        rows = ["".join(looks.get(square, ".") for square in row) for row in self.rows()]
        pieces = {"T": Piece(None, "treasure"), "o": Piece(None, "hole")}
        return Grid(rows, pieces, notes=[f"<i id=x>Found: {sum(self.scores)}"])
