"""Looks three plies ahead for a win or a loss."""

from kingmaker import State, Turn, run


def value(state: State, seat: int, depth: int) -> int:
    if state.winner is not None:
        return depth + 1 if state.winner == seat else -depth - 1
    if depth == 0:
        return 0
    values = [value(state.play(move), seat, depth - 1) for move in state.legal_moves()]
    return max(values) if state.seat == seat else min(values)


def choose_move(turn: Turn) -> str:
    values = {}
    for move in turn.random.sample(turn.legal, len(turn.legal)):
        values[move] = value(turn.state.play(move), turn.seat, 2)
        if turn.deadline.passed():
            break
    return max(values, key=values.__getitem__)


run(choose_move)
