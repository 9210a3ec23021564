"""Has a bug: it assumes that there are always ten moves to choose from."""

from kingmaker import Turn, run


def choose_move(turn: Turn) -> str:
    print(len(turn.legal), "moves")
    return turn.legal[9]


run(choose_move)
