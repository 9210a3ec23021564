"""The repeated prisoner's dilemma, with simultaneous moves and scores."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kingmaker_game import Game, Rules

COOPERATE, DEFECT = "cooperate", "defect"

PAYOFF = {
    (COOPERATE, COOPERATE): 3,
    (COOPERATE, DEFECT): 0,
    (DEFECT, COOPERATE): 5,
    (DEFECT, DEFECT): 1,
}
"""What a seat gets, by its own move and then the other's."""


@dataclass(frozen=True)
class PrisonersDilemma(Game):
    """Seat 0 chooses first, and the arena hides its choice until seat 1 has chosen."""

    rounds_left: int
    scores: tuple[int, int] = (0, 0)
    last: tuple[str, ...] = ()
    """The moves of the last round, by seat."""
    chosen: str | None = None
    """Seat 0's move in this round."""

    @classmethod
    def start(cls, rules: Rules) -> PrisonersDilemma:
        return cls(rules.options["rounds"])

    def current_seat(self) -> int:
        return 0 if self.chosen is None else 1

    def legal_moves(self) -> list[str]:
        return [COOPERATE, DEFECT] if self.rounds_left > 0 else []

    def play(self, move: str) -> PrisonersDilemma:
        if self.chosen is None:
            return replace(self, chosen=move)
        first = self.scores[0] + PAYOFF[self.chosen, move]
        second = self.scores[1] + PAYOFF[move, self.chosen]
        return PrisonersDilemma(self.rounds_left - 1, (first, second), (self.chosen, move))

    def seat_scores(self) -> tuple[int, int]:
        return self.scores

    def after_resigning(self) -> PrisonersDilemma:
        """Pay the other seat for the remaining rounds, so that it loses nothing by a forfeit."""
        scores = list(self.scores)
        scores[1 - self.current_seat()] += self.rounds_left * PAYOFF[COOPERATE, COOPERATE]
        return PrisonersDilemma(0, (scores[0], scores[1]), self.last)

    def to_text(self) -> str:
        return (
            f"Rounds left: {self.rounds_left}\n"
            f"Last round: {' and '.join(self.last) or 'none yet'}\n"
            f"Scores: {self.scores[0]} and {self.scores[1]}"
        )
