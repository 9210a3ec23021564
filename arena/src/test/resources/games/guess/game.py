"""Each seat is dealt a hidden card, and then guesses the other's. Tests edit faults into it."""

from dataclasses import dataclass, replace

from kingmaker_game import CHANCE, HIDDEN, Game


@dataclass(frozen=True)
class Guess(Game):
    cards: tuple[str, ...] = ()
    guesses: tuple[str, ...] = ()

    @classmethod
    def start(cls, rules):
        return cls()

    def current_seat(self):
        return CHANCE if len(self.cards) < 2 else len(self.guesses)

    def legal_moves(self):
        if len(self.cards) < 2:
            return ["J", "K", "Q"]
        return ["j", "k", "q"] if len(self.guesses) < 2 else []

    def chance_weight(self, move):
        return 2 if move == "J" else 1

    def play(self, move):
        if len(self.cards) < 2:
            return replace(self, cards=(*self.cards, move))
        return replace(self, guesses=(*self.guesses, move))

    def seen_by(self, seat):
        cards = tuple(card if at == seat else HIDDEN for at, card in enumerate(self.cards))
        return replace(self, cards=cards)

    def move_seen_by(self, move, seat):
        return HIDDEN if move.isupper() and seat != len(self.cards) else move

    def seat_scores(self):
        if len(self.guesses) < 2:
            return [0, 0]
        return [int(self.guesses[seat].upper() == self.cards[1 - seat]) for seat in (0, 1)]
