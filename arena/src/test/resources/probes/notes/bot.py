"""Attaches other awkward notes at each turn."""

import numbers
from fractions import Fraction

from kingmaker import run


@numbers.Integral.register
class Int64:
    """Like numpy's integers, it is an Integral but no int."""

    def __int__(self):
        return 7

    def __str__(self):
        return "7"


class Broken:
    def __str__(self):
        raise RuntimeError


def nested(depth, width):
    value = 0
    for _ in range(depth):
        value = [value] * width
    return value


cycle = [1]
cycle.append(cycle)
NOTES = [
    {Int64(): Int64(), (1, 2): Fraction(1, 2), None: True, Broken(): None},
    {"nan": float("nan"), "low": -float("inf"), "big": 10**5000},
    {"cycle": cycle, "broken": Broken(), "half": "a\ud800", "bytes": b"a"},
    {"deep": nested(5000, 1)},
    {"long": "王" * 30_000},
    {"wide": nested(25, 10)},
    dict.fromkeys(range(100_000), 0),
    {"depth": 3},
]


def choose_move(turn):
    turn.info.update(NOTES.pop(0) if NOTES else {})
    return turn.legal[0]


run(choose_move)
