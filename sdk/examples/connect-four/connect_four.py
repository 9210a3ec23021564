"""Connect Four, with a notation of its own and a grid."""

from __future__ import annotations

from dataclasses import dataclass

from kingmaker_game import Game, Grid, Piece, Rules

DISCS = "xo"
EMPTY = "."
LETTERS = "abcdefghijkl"


@dataclass(frozen=True)
class ConnectFour(Game):
    """A move names the square on which the disc lands, such as d1."""

    columns: tuple[str, ...]
    """From the left. Each has one character for each square, from the bottom."""

    @classmethod
    def start(cls, rules: Rules) -> ConnectFour:
        return cls((EMPTY * rules.options["rows"],) * rules.options["columns"])

    def current_seat(self) -> int:
        squares = "".join(self.columns)
        return squares.count(DISCS[0]) - squares.count(DISCS[1])

    def legal_moves(self) -> list[str]:
        if self.winning_seat() is not None:
            return []
        return [
            f"{letter}{column.index(EMPTY) + 1}"
            for letter, column in zip(LETTERS, self.columns)
            if EMPTY in column
        ]

    def play(self, move: str) -> ConnectFour:
        at = LETTERS.index(move[0])
        filled = self.columns[at].replace(EMPTY, DISCS[self.current_seat()], 1)
        return ConnectFour((*self.columns[:at], filled, *self.columns[at + 1 :]))

    def winning_seat(self) -> int | None:
        # With the columns end to end, the squares of any line are evenly spaced. The slash
        # between two columns keeps a line from running over the edge.
        squares, across = "/".join(self.columns), len(self.columns[0]) + 1
        steps = (1, across - 1, across, across + 1)
        lines = "/".join([squares[first::step] for step in steps for first in range(step)])
        for seat, disc in enumerate(DISCS):
            if disc * 4 in lines:
                return seat
        return None

    def end_reason(self) -> str:
        return "board-full" if self.winning_seat() is None else "four-in-a-row"

    def why_illegal(self, move: str) -> str:
        return f"a disc lands on the lowest empty square: {', '.join(self.legal_moves())}"

    def to_grid(self) -> Grid:
        rows = ["".join(row) for row in zip(*self.columns)]
        return Grid(rows[::-1], {disc: Piece(seat, "disc") for seat, disc in enumerate(DISCS)})

    def to_position(self) -> str:
        return "/".join(self.columns)

    @classmethod
    def from_position(cls, position: str, rules: Rules) -> ConnectFour:
        state = cls(tuple(position.split("/")))
        width, height = rules.options["columns"], rules.options["rows"]
        if [len(column) for column in state.columns] != [height] * width:
            raise ValueError(f"a position is {width} columns of {height} squares, joined by /")
        if any(column.rstrip(EMPTY).strip(DISCS) for column in state.columns):
            raise ValueError(
                "a column has its discs, x and o, and then a dot for each empty square"
            )
        if state.current_seat() not in (0, 1):
            raise ValueError("x has as many discs as o, or one more")
        return state
