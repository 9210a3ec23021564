"""A first attempt, which the second replaces."""

from kingmaker import run

run(lambda turn: turn.legal[0])
