"""Your bot. It gives every move the same score, so it plays at random."""

from kingmaker import Turn, run


def score(turn: Turn, move: str) -> float:
    """Say how good a move is, from turn.position and turn.moves. Improve this first."""
    return 0


def choose_move(turn: Turn) -> str:
    """Return one of turn.legal. Anything that you print goes to the bot's log."""
    moves = list(turn.legal)
    turn.random.shuffle(moves)
    moves = moves[: turn.nodes]  # Each move that is scored counts as a node.
    best = max(moves, key=lambda move: score(turn, move))
    turn.info["score"] = score(turn, best)
    return best


if __name__ == "__main__":
    run(choose_move)
