"""The board of King's Valley, and tables of the slides on it.

A set of cells is one integer, in which bit n stands for cell n.
"""

from __future__ import annotations

import sys
from functools import cache

from .state import DIRECTIONS, square_at

Slides = dict[int, tuple[str, ...]]
"""A piece's slides along some rays, for each set of their cells that is occupied."""

Tables = tuple[int, Slides, int, Slides, int, Slides]
"""Three tables, each after the set of cells that its rays cross."""


class Grid:
    """A board's geometry. Cells are numbered as a position lists them, from the top left."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.valley = size * size // 2
        self.names = [square_at(i % size, size - 1 - i // size) for i in range(size * size)]
        self.cells = {name: cell for cell, name in enumerate(self.names)}
        self.rays = [[self._ray(i, *step) for step in DIRECTIONS] for i in range(size * size)]
        self.ends = {
            sys.intern(f"{self.names[start]}-{self.names[stop]}"): (
                start,
                stop,
                1 << start | 1 << stop,
            )
            for start, rays in enumerate(self.rays)
            for ray in rays
            for stop in ray
        }
        """By move: the cell that it leaves, the cell that it stops on, and the set of both."""
        self.movers = {p: [sys.intern(name + p.upper()) for name in self.names] for p in "KkSs"}
        """By piece and cell: the piece as a mover, which is its square and kind, as in "c1K"."""
        self.slides: dict[str, Tables] = {}
        """What `slides_of` has returned so far."""

    def __reduce__(self) -> tuple[object, tuple[int]]:
        """Let copies of a state share the grid, and keep its tables out of a pickle."""
        return grid_of, (self.size,)

    def _ray(self, cell: int, across: int, down: int) -> list[int]:
        row, column = divmod(cell, self.size)
        places = ((row + down * n, column + across * n) for n in range(1, self.size))
        return [r * self.size + c for r, c in places if 0 <= r < self.size and 0 <= c < self.size]

    def slides_of(self, mover: str) -> Tables:
        """Return a mover's tables for the rays that go left, along its file, and right.

        One table for all rays would be too large. In this order, the moves need no sorting.
        """
        start = self.cells[mover[:-1]]
        rays: dict[int, list[list[int]]] = {-1: [], 0: [], 1: []}
        for (across, _), ray in zip(DIRECTIONS, self.rays[start]):
            rays[across].append(ray)
        left, straight, right = (self._table(mover, rays[across]) for across in (-1, 0, 1))
        self.slides[mover] = left + straight + right
        return self.slides[mover]

    def _table(self, mover: str, rays: list[list[int]]) -> tuple[int, Slides]:
        table: Slides = {0: ()}
        for ray in rays:
            along = self._along(mover, ray)
            ones, others = set(table.values()), set(along.values())
            both = {(a, b): tuple(sorted(a + b)) for a in ones for b in others}
            table = {x | y: both[a, b] for x, a in table.items() for y, b in along.items()}
        return sum(1 << cell for ray in rays for cell in ray), table

    def _along(self, mover: str, ray: list[int]) -> Slides:
        square, kind = mover[:-1], mover[-1]
        slides: Slides = {0: ()}
        for cell in ray:
            # A piece on this cell changes nothing. With none up to here, the slide goes on.
            slides |= {occupied | 1 << cell: moves for occupied, moves in slides.items()}
            move = sys.intern(f"{square}-{self.names[cell]}")
            slides[0] = () if cell == self.valley and kind == "S" else (move,)
        return slides


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)
