"""What the positions of both games have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from functools import cache
from typing import NamedTuple, TypeVar

RESIGN = "resign"

DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))


class Piece(NamedTuple):
    """A king, soldier, dragon, knight or wizard, or a pillar or tower, which has no seat."""

    kind: str
    seat: int | None


class State(ABC):
    """An immutable position.

    Two states are equal when the position repeats, whatever the ply, so a state can be the key of
    a transposition table. Draws by repetition and by the move limit are left to the arena.
    """

    seat: int
    """The seat to move, from 0."""
    ply: int
    """The number of moves played."""

    @property
    @abstractmethod
    def goal(self) -> str:
        """The square on which a king wins, such as "c3"."""

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The seat that has won, or None while the game goes on."""

    @property
    @abstractmethod
    def position(self) -> str:
        """The position in the game's notation."""

    @abstractmethod
    def pieces(self) -> dict[str, Piece]:
        """Return what stands on the board, by square."""

    @abstractmethod
    def king(self, seat: int) -> str:
        """Return the square of a seat's king. Raise ValueError if that seat is out."""

    @abstractmethod
    def legal_moves(self) -> tuple[str, ...]:
        """Return the legal moves, sorted as text. There are none once the game is over."""

    @abstractmethod
    def _after(self, move: str) -> State:
        """Return the position after a move that is known to be allowed."""

    def play(self, move: str) -> State:
        """Return the position after a move, or after RESIGN. Raise ValueError if it is illegal."""
        legal = self.legal_moves()
        place = bisect_left(legal, move) if isinstance(move, str) else 0
        if not legal or (legal[place % len(legal)] != move and move != RESIGN):
            raise ValueError(f"{move!r} is not legal in {self.position}")
        return self._after(move)


AnyState = TypeVar("AnyState", bound=State)
_allocate, _assign = object.__new__, object.__setattr__


def with_attributes(kind: type[AnyState], attributes: dict[str, object]) -> AnyState:
    """Make a state, several times as fast as the constructor of a frozen dataclass does."""
    state = _allocate(kind)
    _assign(state, "__dict__", attributes)
    return state


@cache
def square_at(file: int, rank: int) -> str:
    """Name the square at a file and a rank that count from 0."""
    return f"{chr(ord('a') + file)}{rank + 1}"


def coordinates(square: str) -> tuple[int, int]:
    """Return a square's file and rank, counted from 0."""
    return ord(square[0]) - ord("a"), int(square[1:]) - 1


def distance(a: str, b: str) -> int:
    """Count the steps between two squares, where a step may be diagonal."""
    (file_a, rank_a), (file_b, rank_b) = coordinates(a), coordinates(b)
    return max(abs(file_a - file_b), abs(rank_a - rank_b))
