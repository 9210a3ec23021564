"""Finds the rules of a game by its name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from .added import read_position
from .hill import HillState
from .state import State
from .valley import ValleyState


def load_state(
    game: str,
    position: str,
    variant: str | None = None,
    options: Mapping[str, int] | None = None,
    players: int | None = None,
) -> State:
    """Read a position. Whatever is left out has the game's default.

    The position of an added game is an object of that game's own class, and not of State.
    """
    switches = cast("Mapping[str, bool]", options or {})
    if game == "kings-valley":
        return ValleyState.parse(position, variant or "classic", switches)
    if game == "king-of-the-hill":
        return HillState.parse(position, switches)
    return cast(State, read_position(game, position, variant, options or {}, players))
