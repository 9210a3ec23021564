"""The board of King's Valley, and tables of the slides on it.

A set of cells is one integer, in which bit n stands for cell n.
"""

from __future__ import annotations

import sys
from functools import cache

from .state import DIRECTIONS, square_at

MAX_TABLE_CELLS = 8

Slides = tuple[int, dict[int, tuple[str, ...]]]
"""Some cells in a piece's way, and its slides over them for each set of them that is occupied."""


class Grid:
    """A board's geometry. Cells are numbered as a position lists them, from the top left."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.valley = size * size // 2
        self.names = [square_at(i % size, size - 1 - i // size) for i in range(size * size)]
        self.cells = {name: cell for cell, name in enumerate(self.names)}
        self.rays = [[self._ray(i, *step) for step in DIRECTIONS] for i in range(size * size)]
        self.ends = {
            sys.intern(f"{self.names[start]}-{self.names[stop]}"): (start, stop)
            for start, rays in enumerate(self.rays)
            for ray in rays
            for stop in ray
        }
        self.slides: dict[int, list[Slides]] = {}
        """What `slides_of` has returned so far."""

    def __reduce__(self) -> tuple[object, tuple[int]]:
        """Let copies of a state share the grid, and keep its tables out of a pickle."""
        return grid_of, (self.size,)

    def _ray(self, cell: int, across: int, down: int) -> list[int]:
        row, column = divmod(cell, self.size)
        places = ((row + down * n, column + across * n) for n in range(1, self.size))
        return [r * self.size + c for r, c in places if 0 <= r < self.size and 0 <= c < self.size]

    def slides_of(self, mover: int) -> list[Slides]:
        """Return the tables of a soldier on cell `mover`, or of a king on cell `~mover`."""
        start, forbidden = (mover, self.valley) if mover >= 0 else (~mover, None)
        tables: list[Slides] = []
        for ray in sorted(filter(None, self.rays[start]), key=len, reverse=True):
            table = self._along(ray, start, forbidden)
            # Rays share a table while it stays small, since fewer tables take fewer lookups.
            for i, other in enumerate(tables):
                if len(other[1]) * len(table[1]) <= 2**MAX_TABLE_CELLS:
                    tables[i] = _joined(other, table)
                    break
            else:
                tables.append(table)
        self.slides[mover] = tables
        return tables

    def _along(self, ray: list[int], start: int, forbidden: int | None) -> Slides:
        slides: dict[int, tuple[str, ...]] = {0: ()}
        for cell in ray:
            # A piece on this cell changes nothing. With none up to here, the slide goes on.
            slides |= {occupied | 1 << cell: moves for occupied, moves in slides.items()}
            move = sys.intern(f"{self.names[start]}-{self.names[cell]}")
            slides[0] = () if cell == forbidden else (move,)
        return sum(1 << cell for cell in ray), slides


def _joined(one: Slides, other: Slides) -> Slides:
    ones, others = set(one[1].values()), set(other[1].values())
    both = {(a, b): tuple(sorted(a + b)) for a in ones for b in others}
    slides = {x | y: both[a, b] for x, a in one[1].items() for y, b in other[1].items()}
    return one[0] | other[0], slides


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)
