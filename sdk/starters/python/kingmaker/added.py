"""Finds the forward model of a game that a teacher added, if this bot has one."""

from __future__ import annotations

import importlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

# A starter for a game in Python has this file, which names the game and the module with its class.
MODEL_FILE = Path(__file__).parent.parent / "kingmaker_model.json"


@cache
def game_class(game: str) -> Any:
    """Return the class of a game's positions. Raise ValueError if this bot has none."""
    model = json.loads(MODEL_FILE.read_bytes()) if MODEL_FILE.exists() else {}
    if model.get("game") != game:
        raise ValueError(
            f"this bot has no rules for {game}: use turn.legal and turn.position. If that game is"
            " written in Python, its own starter has the rules"
        )
    from kingmaker_game import find_game

    return find_game(importlib.import_module(model["module"]))


def read_position(
    game: str, position: str, variant: str | None, options: Mapping[str, int], players: int | None
) -> Any:
    """Read a position. Whatever is left out has the game's default."""
    kind = game_class(game)
    from kingmaker_game import Rules

    usual = _usual_rules()
    rules = Rules(
        variant or usual["variant"], players or usual["players"], {**usual["options"], **options}
    )
    return kind.from_position(position, rules)


@cache
def _usual_rules() -> Any:
    return json.loads(MODEL_FILE.read_bytes())["defaults"]
