"""The base class of a Kingmaker game in Python. Neither a game nor a bot needs a change in here."""

from __future__ import annotations

import dataclasses
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

CHANCE = -1
"""The seat to move when the referee draws the move, as for a roll of dice or a dealt card."""

HIDDEN = "?"
"""What a seat is told of a move that it does not see."""

AnyGame = TypeVar("AnyGame", bound="Game")


@dataclass(frozen=True)
class Rules:
    """What a tournament chose from the offers in game.toml."""

    variant: str = "classic"
    players: int = 2
    options: Mapping[str, int] = field(default_factory=dict)
    """Every option by name: True or False, or a whole number."""


class Piece(NamedTuple):
    """What a character of a Grid stands for. The seat is None if it belongs to nobody."""

    seat: int | None
    kind: str = "piece"


@dataclass(frozen=True)
class Grid:
    """A board to draw. The square at the bottom left is a1."""

    rows: Sequence[str]
    """From the top. "." is an empty square, " " is no square, and all else is in `pieces`."""
    pieces: Mapping[str, Piece]
    goals: Sequence[str] = ()
    """The names of squares to highlight."""
    notes: Sequence[str] = ()
    """Short facts that the board does not show."""


class Game(ABC):
    """One position of a game, with the rules for moving from it.

    Write a subclass with @dataclass(frozen=True). Its fields must hold all that matters, and its
    methods must depend on them alone: no random numbers, clock or changing global variables.
    """

    @classmethod
    @abstractmethod
    def start(cls: type[AnyGame], rules: Rules) -> AnyGame:
        """Return the first position."""

    @abstractmethod
    def current_seat(self) -> int:
        """Return the seat to move, from 0, or CHANCE."""

    @abstractmethod
    def legal_moves(self) -> Sequence[str]:
        """Return the moves, each one word. There are none if, and only if, the game is over."""

    @abstractmethod
    def play(self: AnyGame, move: str) -> AnyGame:
        """Return the position after a legal move, and leave this one as it is."""

    def is_over(self) -> bool:
        return not self.legal_moves()

    # The result. Write at least one of the next three methods.

    def winning_seat(self) -> int | None:
        """Return the seat that has won, or None in a draw and while the game goes on."""
        return None

    def seat_scores(self) -> Sequence[float]:
        """Return each seat's score if the game ended here. This needs the trait "scores"."""
        return ()

    def seat_ranks(self) -> Sequence[int] | None:
        """Return each seat's place from 1 if the game ended here, or None to go by the above."""
        return None

    def end_reason(self) -> str | None:
        """Name the way in which a finished game ended, such as "four-in-a-row"."""
        return None

    def after_resigning(self: AnyGame) -> AnyGame | None:
        """Return the position after the seat to move resigns or forfeits.

        With None, the game ends here with the scores as they stand. That seat always ranks last.
        """
        return None

    # Chance and secrets. Each needs its trait in game.toml.

    def chance_weight(self, move: str) -> float:
        """Say how likely a move of CHANCE is, compared with the others."""
        return 1

    def seen_by(self: AnyGame, seat: int) -> AnyGame:
        """Return a copy in which all that the seat may not know is replaced, as by HIDDEN."""
        return self

    def move_seen_by(self, move: str, seat: int) -> str:
        """Return what a seat sees of a move that is played here: all of it, a part, or HIDDEN."""
        return move if seat == self.current_seat() else HIDDEN

    def is_mid_round(self) -> bool:
        """With simultaneous moves, say whether some seats have chosen and others have yet to."""
        return self.current_seat() > 0

    # For people.

    def why_illegal(self, move: str) -> str | None:
        """Name the rule that forbids a move. The move may be any text that is not legal here."""
        return None

    def to_grid(self) -> Grid | None:
        """Return the board, if the game has one. Its squares must be the same all game."""
        return None

    def to_text(self) -> str:
        """Describe the position, for a game with no grid."""
        return self.to_position()

    # The notation that bots are sent. Write both methods, or neither.

    def to_position(self) -> str:
        """Return the position on one line. By default, this is the fields as a JSON object."""
        return _ENCODER.encode(self)

    @classmethod
    def from_position(cls: type[AnyGame], position: str, rules: Rules) -> AnyGame:
        """Read what to_position writes. Raise ValueError if the text is no position."""
        state: AnyGame = _reader(cls)(json.loads(position))
        return state


def find_game(module: ModuleType) -> type[Game]:
    """Return the one game class that a module defines."""
    own = [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Game)
        if value.__module__ == module.__name__
    ]
    games = {game for game in own if not any(game in other.__mro__[1:] for other in own)}
    if len(games) != 1:
        found = " and ".join(sorted(game.__name__ for game in games)) or "none"
        raise TypeError(f"{module.__name__}.py must define one subclass of Game, but has {found}")
    return games.pop()


def _plain(value: Any) -> object:
    """Turn a value that JSON lacks into one that it has."""
    if dataclasses.is_dataclass(value):
        return {name: getattr(value, name) for name in _field_names(value.__class__)}
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=_ENCODER.encode)
    if isinstance(value, Enum):
        return value.value
    raise TypeError(
        f"a {type(value).__name__} cannot be written as JSON. Use a @dataclass whose fields hold"
        " numbers, text, tuples, lists, sets or dicts, or write to_position and from_position"
    )


_ENCODER = json.JSONEncoder(default=_plain, separators=(",", ":"), ensure_ascii=False)


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in dataclasses.fields(kind) if each.init)


def _same(value: Any) -> Any:
    return value


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _make_reader(hint: Any) -> Callable[[Any], Any]:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (int, float, bool, str):
        return _same
    if dataclasses.is_dataclass(kind):
        fields = get_type_hints(kind)
        # Made at first use, since a field may hold its own class.
        by_name = cache(lambda name: _reader(fields[name]))
        return lambda data: hint(**{name: by_name(name)(data[name]) for name in data})
    if hasattr(kind, "_fields"):
        hints = get_type_hints(kind)
        by_place = [_reader(hints.get(name)) for name in kind._fields]
        return lambda data: kind(*(read(each) for read, each in zip(by_place, data)))
    if kind is tuple and parts and parts[-1] is not Ellipsis:
        readers = [_reader(part) for part in parts]
        return lambda data: tuple([readers[at](each) for at, each in enumerate(data)])
    if kind in (tuple, list, set, frozenset):
        item = _reader(parts[0]) if parts else _same if kind is list else _tuples
        return kind if item is _same else lambda data: kind(map(item, data))
    if kind in (dict, Mapping):
        key = int if parts[:1] == (int,) else _reader(parts[0]) if parts else _same
        value = _reader(parts[1]) if parts else _same
        return lambda data: {key(name): value(each) for name, each in data.items()}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind
    if len(parts) == 2 and type(None) in parts:
        present = _reader(parts[1] if parts[0] is type(None) else parts[0])
        return lambda data: None if data is None else present(data)
    return _tuples


_reader: Callable[[Any], Callable[[Any], Any]] = cache(_make_reader)
"""Returns a function that turns parsed JSON back into a value of the annotated type."""
