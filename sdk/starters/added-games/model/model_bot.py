"""Your bot. It looks one move ahead."""

from typing import cast

from kingmaker import Turn, run
from kingmaker_game import Game


def score(state: Game, seat: int) -> float:
    """Say how good a position is for a seat: the higher the better. Improve this first."""
    scores, ranks, winner = state.seat_scores(), state.seat_ranks(), state.winning_seat()
    if len(scores) > 0:
        return scores[seat]
    if ranks is not None:
        return sum((rank > ranks[seat]) - (rank < ranks[seat]) for rank in ranks)
    return 0 if winner is None else 1 if winner == seat else -1


def own_position(turn: Turn) -> Game:
    """Return the position to move in. Moves that are made at the same time are guessed."""
    state = cast(Game, turn.state)
    while not state.is_over() and state.current_seat() != turn.seat:
        state = state.play(turn.random.choice(sorted(state.legal_moves())))
    return state


def choose_move(turn: Turn) -> str:
    """Return one of turn.legal. Anything that you print goes to the bot's log."""
    state = own_position(turn)
    moves = list(turn.legal)
    turn.random.shuffle(moves)
    moves = moves[: turn.nodes]  # Each position that is scored counts as a node.
    best_move, best_score = moves[0], -float("inf")
    for move in moves:
        if state.is_over() or turn.deadline.passed():
            break
        value = score(state.play(move), turn.seat)
        if value > best_score:
            best_move, best_score = move, value
    turn.info["score"] = best_score
    return best_move


if __name__ == "__main__":
    run(choose_move)
