"""Turns whatever a bot put in turn.info into JSON that the arena accepts."""

from __future__ import annotations

import json
import math
import numbers
import sys
from collections.abc import Mapping

# The arena refuses a line over 64 KiB, or one that is nested more than 32 deep.
MAX_BYTES = 60_000
MAX_DEPTH = 30
# These keep the work on a huge note to a few milliseconds of the bot's clock.
MAX_VALUES = 4_000
MAX_INTEGER = 10**300


def sendable(info: Mapping[str, object]) -> object:
    """Return the notes as plain JSON values. If that can't be done, log why and return None."""
    try:
        notes = _Converter().plain(info, ())
        if len(json.dumps(notes)) > MAX_BYTES:
            raise ValueError("it is too big")
    except Exception as problem:
        print(f"turn.info was dropped: {_text(problem)}", file=sys.stderr)
        return None
    return notes


class _Converter:
    def __init__(self) -> None:
        self._values = 0

    def plain(self, value: object, parents: tuple[int, ...]) -> object:
        self._values += 1
        size = len(value) if isinstance(value, (Mapping, list, tuple, set, frozenset)) else 0
        if self._values + size > MAX_VALUES:
            raise ValueError("it is too big")
        if not isinstance(value, (Mapping, list, tuple)):
            return _scalar(value)
        if id(value) in parents:
            return "<cycle>"
        if len(parents) == MAX_DEPTH:
            return "<too deep>"
        parents += (id(value),)
        if isinstance(value, Mapping):
            return {_key(key): self.plain(item, parents) for key, item in value.items()}
        return [self.plain(item, parents) for item in value]


def _key(key: object) -> str:
    return json.dumps(key) if key is None or isinstance(key, bool) else _text(key)


def _scalar(value: object) -> object:
    """Keep numbers, numpy's too. What JSON has no type for becomes text."""
    if value is None or isinstance(value, bool):
        return value
    try:
        if isinstance(value, numbers.Integral):
            return int(value) if abs(int(value)) < MAX_INTEGER else "<huge integer>"
        if isinstance(value, numbers.Real):
            return float(value) if math.isfinite(value) else json.dumps(float(value))
    except Exception:
        return _text(value)
    return _text(value)


def _text(value: object) -> str:
    try:
        text = value if isinstance(value, str) else str(value)
        return text[:MAX_BYTES].encode(errors="replace").decode()
    except Exception:
        return "<unprintable>"
