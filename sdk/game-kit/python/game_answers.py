"""Turns the arena's requests into calls of a game class, and names the usual mistakes in one."""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from kingmaker_game import CHANCE, Game, Grid, Piece, Rules

Json = dict[str, Any]

METHODS = [name for name in vars(Game) if not name.startswith("_")]
TRAIT_OF = {
    "chance_weight": "chance",
    "seen_by": "hidden-information",
    "move_seen_by": "hidden-information",
    "is_mid_round": "simultaneous-moves",
    "seat_scores": "scores",
}


class Mistake(Exception):
    """The game broke a rule of the kit. The message needs no traceback."""


def overrides(game: type[Game], method: str) -> bool:
    return inspect.getattr_static(game, method) is not vars(Game)[method]


def check_class(game: type[Game], traits: set[str]) -> None:
    name = game.__name__
    fields = getattr(game, "__dataclass_fields__", {})
    for method in METHODS:
        found = inspect.getattr_static(game, method)
        if method in fields or not callable(getattr(game, method)):
            raise Mistake(f"{name}.{method} must be a method, not a field or property")
        if method in ("start", "from_position") and inspect.isfunction(found):
            raise Mistake(f"{name}.{method}() needs the line @classmethod above it")
    if inspect.isabstract(game):
        missing = " and ".join(f"{method}()" for method in sorted(game.__abstractmethods__))
        raise Mistake(f"{name} lacks {missing}")
    if not any(overrides(game, each) for each in ("winning_seat", "seat_scores", "seat_ranks")):
        raise Mistake(f"{name} needs winning_seat(), seat_scores() or seat_ranks(), to say who won")
    if overrides(game, "to_position") != overrides(game, "from_position"):
        raise Mistake(f"{name} needs both to_position() and from_position(), or neither")
    if not overrides(game, "to_position") and not dataclasses.is_dataclass(game):
        raise Mistake(f"{name} needs the line @dataclass(frozen=True) above it")
    for method, trait in TRAIT_OF.items():
        if overrides(game, method) and trait not in traits:
            raise Mistake(f'{name} has {method}(), so add "{trait}" to traits in game.toml')
    for method in ("seen_by", "seat_scores"):
        if TRAIT_OF[method] in traits and not overrides(game, method):
            raise Mistake(f'{name} lacks {method}(), which the trait "{TRAIT_OF[method]}" needs')


def returned(value: Any, kind: Any, method: str, wanted: str) -> Any:
    if not isinstance(value, kind):
        raise Mistake(f"{method}() must return {wanted}, but returned {value!r:.200}")
    return value


def each_returned(values: Any, kind: Any, method: str, wanted: str) -> list[Any]:
    if isinstance(values, (str, Mapping)) or not hasattr(values, "__len__"):
        returned(values, (), method, wanted)
    if not all(isinstance(value, kind) for value in values):
        returned(values, (), method, wanted)
    return list(values)


class Answers:
    """Every position is read from its text, so an answer never depends on earlier requests."""

    def __init__(self, game: type[Game], traits: set[str]) -> None:
        self._game = game
        self._hidden = "hidden-information" in traits
        self._simultaneous = "simultaneous-moves" in traits
        self._scored = "scores" in traits
        self._rules = Rules()
        self._unused: tuple[str, Game] | None = None

    def to(self, request: Json) -> Json:
        kind = request["type"]
        rules = Rules(request["variant"], request["players"], request["options"])
        if rules != self._rules:
            self._rules, self._unused = rules, None
        if kind == "start":
            return self._describe(self._state(self._game.start(rules), "start"))
        position = request["position"]
        if kind == "read":
            return self._read(position)
        state = self._parse(position)
        if kind == "play":
            return self._play(state, position, request["move"])
        if kind == "resign":
            after = state.after_resigning()
            return {} if after is None else self._describe(self._state(after, "after_resigning"))
        if kind == "explain":
            reason = state.why_illegal(request["move"])
            return {"reason": reason and returned(reason, str, "why_illegal", "text or None")}
        if kind == "show":
            return self._show(self._view(state, request["seat"]) if "seat" in request else state)
        return {}

    def _parse(self, position: str) -> Game:
        unused, self._unused = self._unused, None
        if unused and unused[0] == position:
            return unused[1]
        return self._state(self._game.from_position(position, self._rules), "from_position")

    def _state(self, value: object, method: str) -> Game:
        state: Game = returned(value, self._game, method, f"a {self._game.__name__}")
        return state

    def _view(self, state: Game, seat: int) -> Game:
        before = state.to_position()
        view = self._state(state.seen_by(seat), "seen_by")
        if state.to_position() != before:
            raise Mistake("seen_by() changed the position. It must return a changed copy")
        return view

    def _read(self, position: str) -> Json:
        """A person may have typed the text, so whatever goes wrong is the text's fault."""
        try:
            return self._describe(self._parse(position))
        except Exception as error:
            plain = isinstance(error, (ValueError, Mistake))
            return {"refused": str(error) if plain else f"{type(error).__name__}: {error}"}

    def _play(self, state: Game, position: str, move: str) -> Json:
        seen = self._hidden and [
            returned(state.move_seen_by(move, seat), str, "move_seen_by", "text")
            for seat in range(self._rules.players)
        ]
        after = state.play(move)
        if state.to_position() != position:
            raise Mistake(
                f"play() changed its own position to {state.to_position()}\nIt must return a new"
                " one, as dataclasses.replace(self, ...) does. Copy a list before you change it"
            )
        answer = self._describe(self._state(after, "play"))
        return {**answer, "seen": seen} if seen else answer

    def _write(self, state: Game) -> str:
        position: str = returned(state.to_position(), str, "to_position", "text")
        copy = self._state(self._game.from_position(position, self._rules), "from_position")
        comparable = self._game.__eq__ is not object.__eq__
        if not (copy == state if comparable else copy.to_position() == position):
            raise Mistake(
                f"{state!r} was written as {position} and read back as {copy!r}\nThe notation must"
                " keep every field, and a field must have the type of its annotation"
            )
        self._unused = position, copy
        return position

    def _describe(self, state: Game) -> Json:
        answer: Json = {"position": self._write(state)}
        legal = answer["legal"] = each_returned(
            state.legal_moves(), str, "legal_moves", 'a list of texts, such as ["1", "2"]'
        )
        if legal:
            seat = int(returned(state.current_seat(), Integral, "current_seat", "a seat's number"))
            answer["seat"] = seat
            if seat == CHANCE:
                answer["weights"] = [
                    float(returned(state.chance_weight(move), Real, "chance_weight", "a number"))
                    for move in legal
                ]
            if self._simultaneous:
                answer["mid_round"] = bool(state.is_mid_round())
        else:
            reason = state.end_reason()
            answer["reason"] = reason and returned(reason, str, "end_reason", "text or None")
        if self._scored:
            scores = each_returned(state.seat_scores(), Real, "seat_scores", "a list of numbers")
            answer["scores"] = [float(score) for score in scores]
        if self._hidden:
            seats = range(self._rules.players)
            answer["views"] = [self._view(state, seat).to_position() for seat in seats]
        ranks = self._ranks(state, over=not legal)
        if ranks:
            answer["ranks"] = ranks
        return answer

    def _ranks(self, state: Game, over: bool) -> list[int] | None:
        ranks = state.seat_ranks()
        if ranks is not None:
            places = each_returned(ranks, Integral, "seat_ranks", "a list of whole numbers")
            return [int(place) for place in places]
        winner = state.winning_seat()
        if winner is None:
            return None
        seats = range(self._rules.players)
        if isinstance(winner, bool) or winner not in seats:
            returned(winner, (), "winning_seat", f"a seat from 0 to {seats[-1]}, or None")
        if not over:
            raise Mistake(
                f"winning_seat() is {winner} in {state.to_position()}, but there are legal moves."
                "\nlegal_moves() must return [] once the game is over. Until then, nobody has won"
            )
        return [1 if seat == winner else 2 for seat in seats]

    def _show(self, state: Game) -> Json:
        answer = {"text": returned(state.to_text(), str, "to_text", "text")}
        grid = state.to_grid()
        if grid is not None:
            returned(grid, Grid, "to_grid", "a Grid or None")
            wanted = "a Grid whose pieces are like {'x': Piece(0)}"
            pieces = returned(grid.pieces, Mapping, "to_grid", wanted)
            each_returned(pieces.values(), Piece, "to_grid", wanted)
            answer["grid"] = {
                "rows": each_returned(grid.rows, str, "to_grid", "a Grid whose rows are texts"),
                "pieces": {symbol: piece._asdict() for symbol, piece in pieces.items()},
                "goals": each_returned(grid.goals, str, "to_grid", "a Grid whose goals are texts"),
                "notes": each_returned(grid.notes, str, "to_grid", "a Grid whose notes are texts"),
            }
        return answer
