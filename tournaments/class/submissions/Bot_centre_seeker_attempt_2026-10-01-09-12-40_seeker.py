"""Keeps its king near the valley, and the other king far from it."""

from kingmaker import Turn, distance, run


def choose_move(turn: Turn) -> str:
    def lead(move: str) -> float:
        after = turn.state.play(move)
        if after.winner is not None:
            return 100 if after.winner == turn.seat else -100
        own, other = (distance(after.king(s), after.goal) for s in (turn.seat, 1 - turn.seat))
        return other - own + turn.random.random()

    return max(turn.legal, key=lead)


run(choose_move)
