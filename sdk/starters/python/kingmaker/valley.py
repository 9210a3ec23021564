"""The rules of King's Valley: classic, labyrinth and moon."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from .state import RESIGN, Piece, State, with_attributes
from .valley_grid import Grid, grid_of

FREE, BLOCK = ".", "#"
KINGS, SOLDIERS = "Kk", "Ss"


@dataclass(frozen=True)
class ValleyState(State):
    """A position. `board` holds its ranks from the top down, with nothing between them."""

    board: str
    seat: int
    ply: int = field(compare=False)
    tokens: tuple[int, ...]
    """Each seat's tower moves in the moon variant; empty in the others."""
    barred: str
    """The tower move that would take back the last one, or "-"."""
    trapped_king_loses: bool
    resigned: bool
    grid: Grid = field(compare=False, repr=False)

    def __post_init__(self) -> None:
        def movers(seat: int) -> list[str]:
            own = KINGS[seat] + SOLDIERS[seat]
            return sorted(self.grid.movers[p][i] for i, p in enumerate(self.board) if p in own)

        vars(self).update(
            _occupied=sum(1 << cell for cell, piece in enumerate(self.board) if piece != FREE),
            _movers=movers(self.seat),
            _others=movers(1 - self.seat),
            _moves=None,
        )

    if TYPE_CHECKING:  # These follow from the fields, and are kept because that is faster.
        _occupied: int = field(init=False)  # bit n is set if cell n is not free
        _movers: list[str] = field(init=False)  # the pieces of the seat to move, sorted
        _others: list[str] = field(init=False)  # those of its opponent
        _moves: tuple[str, ...] | None = field(init=False)  # None until they are asked for

    @staticmethod
    def parse(position: str, variant: str, options: Mapping[str, bool]) -> ValleyState:
        rows, seat, ply, *moon = position.split()
        return ValleyState(
            board=rows.replace("/", ""),
            seat=int(seat),
            ply=int(ply),
            tokens=tuple(map(int, moon[0].split(","))) if variant == "moon" else (),
            barred=moon[1] if variant == "moon" else "-",
            trapped_king_loses=options.get("trapped_king_loses", False),
            resigned=False,
            grid=grid_of(rows.count("/") + 1),
        )

    @property
    def goal(self) -> str:
        return self.grid.names[self.grid.valley]

    @property
    def winner(self) -> int | None:
        on_valley = self.board[self.grid.valley]
        if on_valley in KINGS:
            return KINGS.index(on_valley)
        if self.resigned:
            return self.seat
        return None if self.legal_moves() else 1 - self.seat

    @property
    def position(self) -> str:
        size = self.grid.size
        rows = "/".join(self.board[i : i + size] for i in range(0, size * size, size))
        moon = f" {self.tokens[0]},{self.tokens[1]} {self.barred}" if self.tokens else ""
        return f"{rows} {self.seat} {self.ply}{moon}"

    def pieces(self) -> dict[str, Piece]:
        meaning = {BLOCK: Piece("tower" if self.tokens else "pillar", None)}
        for seat in (0, 1):
            meaning[KINGS[seat]] = Piece("king", seat)
            meaning[SOLDIERS[seat]] = Piece("soldier", seat)
        return {name: meaning[c] for name, c in zip(self.grid.names, self.board) if c != FREE}

    def king(self, seat: int) -> str:
        return self.grid.names[self.board.index(KINGS[seat])]

    def legal_moves(self) -> tuple[str, ...]:
        moves = self._moves
        if moves is None:
            moves = self.__dict__["_moves"] = self._find_moves()
        return moves

    def _find_moves(self) -> tuple[str, ...]:
        board, grid, occupied = self.board, self.grid, self._occupied
        if self.resigned or board[grid.valley] in KINGS:
            return ()
        if self.trapped_king_loses and self._trapped():
            return ()
        moves: list[str] = []
        known = grid.slides
        for mover in self._movers if self.ply > 0 else self._soldiers():
            a, left, b, straight, c, right = known.get(mover) or grid.slides_of(mover)
            moves += left[occupied & a]
            moves += straight[occupied & b]
            moves += right[occupied & c]
        return tuple(sorted([*moves, *self._tower_moves()]) if self.tokens else moves)

    def _soldiers(self) -> list[str]:
        return [mover for mover in self._movers if mover.endswith("S")]

    def _trapped(self) -> bool:
        rays = self.grid.rays[self.board.index(KINGS[self.seat])]
        return all(self.board[ray[0]] != FREE for ray in rays if ray)

    def _tower_moves(self) -> Iterator[str]:
        if self.tokens[self.seat] == 0:
            return
        for start, piece in enumerate(self.board):
            if piece != BLOCK:
                continue
            for ray in self.grid.rays[start][:4]:  # the orthogonal directions come first
                if ray and self.board[ray[0]] == FREE and ray[0] != self.grid.valley:
                    move = f"{self.grid.names[start]}-{self.grid.names[ray[0]]}"
                    if move != self.barred:
                        yield move

    def _after(self, move: str) -> ValleyState:
        if move == RESIGN:
            return replace(self, seat=1 - self.seat, ply=self.ply + 1, barred="-", resigned=True)
        new = self.__dict__.copy()
        board, grid, moved = self.board, self.grid, self._movers.copy()
        start, stop, both = grid.ends[move]
        piece = board[start]
        if start < stop:
            board = f"{board[:start]}{FREE}{board[start + 1 : stop]}{piece}{board[stop + 1 :]}"
        else:
            board = f"{board[:stop]}{piece}{board[stop + 1 : start]}{FREE}{board[start + 1 :]}"
        if piece != BLOCK:
            on = grid.movers[piece]
            moved[moved.index(on[start])] = on[stop]
            moved.sort()
            new["barred"] = "-"
        else:
            new["tokens"] = self._tokens_spent()
            new["barred"] = f"{grid.names[stop]}-{grid.names[start]}"
        new["board"], new["seat"], new["ply"] = board, 1 - self.seat, self.ply + 1
        new["_movers"], new["_others"] = self._others, moved
        new["_occupied"], new["_moves"] = self._occupied ^ both, None
        return with_attributes(ValleyState, new)

    def _tokens_spent(self) -> tuple[int, ...]:
        return tuple(n - (owner == self.seat) for owner, n in enumerate(self.tokens))
