"""Your bot. It looks one move ahead and walks its king toward the centre."""

from kingmaker import State, Turn, distance, run


def score(state: State, seat: int) -> float:
    """Say how good a position is for a seat: the higher the better. Improve this first."""
    if state.winner is not None:
        return 1000 if state.winner == seat else -1000
    return -distance(state.king(seat), state.goal)


def choose_move(turn: Turn) -> str:
    """Return one of turn.legal. Anything that you print goes to the bot's log."""
    moves = list(turn.legal)
    turn.random.shuffle(moves)
    moves = moves[: turn.nodes]  # Each position that is scored counts as a node.
    best_move, best_score = moves[0], -1000.0
    for move in moves:
        if turn.deadline.passed():
            break
        value = score(turn.state.play(move), turn.seat)
        if value > best_score:
            best_move, best_score = move, value
    turn.info["score"] = best_score
    if turn.nodes is not None:
        turn.info["nodes"] = len(moves)
    return best_move


if __name__ == "__main__":
    run(choose_move)
