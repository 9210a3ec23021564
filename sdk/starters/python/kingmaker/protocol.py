"""Talks to the arena: one JSON object a line, on stdin and stdout."""

from __future__ import annotations

import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, TextIO

from .added import game_class
from .games import load_state
from .notes import sendable
from .state import State

MOVES_PLANNED = 30


class Deadline:
    """The moment to stop thinking."""

    def __init__(self, budget_ms: float) -> None:
        self._end = time.perf_counter() + budget_ms / 1000

    @staticmethod
    def for_move(time_ms: float, increment_ms: float | None) -> Deadline:
        """Keep a margin back for the answer's way. Of a bank, spend a share and the increment."""
        usable = max(0, time_ms - min(100, 5 + time_ms / 10))
        if increment_ms is None:
            return Deadline(usable)
        return Deadline(min(usable / 2, usable / MOVES_PLANNED + increment_ms))

    def remaining_ms(self) -> float:
        return (self._end - time.perf_counter()) * 1000

    def passed(self) -> bool:
        return time.perf_counter() >= self._end


@dataclass(frozen=True)
class Setup:
    """What a bot is told when a game begins."""

    game: str
    variant: str
    options: dict[str, int]
    """Every option of the game by name: True or False, or a whole number."""
    players: int
    seat: int
    seed: int
    max_plies: int
    position: str
    params: dict[str, float] = field(default_factory=dict)
    """The [params] of bot.toml, with any overrides. They may differ from game to game."""


@dataclass(frozen=True)
class Turn:
    """All that a bot knows when it is to move."""

    setup: Setup
    position: str
    legal: tuple[str, ...]
    moves: tuple[str, ...]
    """Every move of the game so far."""
    time_ms: float
    """The most that this move may take."""
    deadline: Deadline
    random: Random
    """Seeded for this seat and game, so that the game can be played again."""
    info: dict[str, object] = field(default_factory=dict)
    """Notes for the replay, such as "score", "depth" or "comment"; at most 1 KiB."""
    nodes: int | None = None
    """How many positions this move may search, if the tournament sets a budget."""

    @property
    def seat(self) -> int:
        return self.setup.seat

    @property
    def params(self) -> dict[str, float]:
        return self.setup.params

    @cached_property
    def state(self) -> State:
        """The position, on which any move can be tried out."""
        setup = self.setup
        return load_state(setup.game, self.position, setup.variant, setup.options, setup.players)


def run(
    choose_move: Callable[[Turn], str], on_start: Callable[[Setup], None] | None = None
) -> None:
    """Play until the arena says to quit. `on_start` runs before each game, off the clock."""
    arena = _take_stdout()

    def send(**message: object) -> None:
        print(json.dumps(message), file=arena, flush=True)

    game = None
    for line in sys.stdin.buffer:
        message = json.loads(line) if line.strip() else {}
        kind = message.get("type")
        if kind == "hello":
            send(type="ready", sync=True)
        elif kind == "start":
            game = _Game(message)
            if on_start:
                on_start(game.setup)
            send(type="ready")
        elif kind == "turn" and game:
            turn = game.turn(message)
            move = choose_move(turn)
            if not isinstance(move, str):
                raise TypeError(f"choose_move returned {move!r}: return one of turn.legal")
            info = sendable(turn.info) if turn.info else None
            notes = {"info": info} if info else {}
            send(type="move", id=message["id"], move=move, **notes)
        elif kind == "quit":
            return


class _Game:
    """What lasts from one turn of a game to the next."""

    def __init__(self, start: dict[str, Any]) -> None:
        self.setup = Setup(**{name: start[name] for name in Setup.__annotations__ if name in start})
        # Import an added game off the clock. If that fails, turn.state raises the error.
        with suppress(Exception):
            game_class(self.setup.game)
        self._random = Random(self.setup.seed)
        self._moves: tuple[str, ...] = ()

    def turn(self, message: dict[str, Any]) -> Turn:
        self._moves += tuple(message["moves"])
        return Turn(
            setup=self.setup,
            position=message["position"],
            legal=tuple(message["legal"]),
            moves=self._moves,
            time_ms=message["time_ms"],
            deadline=Deadline.for_move(message["time_ms"], message.get("increment_ms")),
            random=self._random,
            nodes=message.get("nodes"),
        )


def _take_stdout() -> TextIO:
    """Keep the real stdout for the protocol, and send every other print to stderr."""
    arena = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return arena
