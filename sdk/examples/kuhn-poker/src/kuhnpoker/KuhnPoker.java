package kuhnpoker;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;

/** One hand of poker with three cards. It has chance, hidden information and scores. */
public final class KuhnPoker implements Game {
  @Override
  public String id() {
    return "kuhn-poker";
  }

  @Override
  public String title() {
    return "Kuhn poker";
  }

  @Override
  public Optional<String> rulesPage() {
    return Optional.of(
        """
        # Kuhn poker
        A game is one hand of poker with three cards: `J`, `Q` and `K`, from low to high. Each of
        the two seats pays one chip into the pot and is dealt one card, which the other does not
        see. Seat 0 acts first.

        | If | A seat may |
        |---|---|
        | Nobody has bet | `check`, or `bet` one more chip |
        | The other seat has bet | `call` with one more chip, or `fold` and give up the pot |

        After a `call`, or when both have checked, the higher card wins the pot. Your score is the
        chips that you win or lose. Resigning or forfeiting loses two.

        ## Positions
        A position is the cards of seat 0 and seat 1, and then the actions so far, as in
        `K ? check bet`. A card that you do not see is `?`, and one that is not yet dealt is `-`.
        The first two moves of a game are the dealt cards.
        """);
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.CHANCE, Trait.HIDDEN_INFORMATION, Trait.SCORES);
  }

  @Override
  public State start(Rules rules) {
    return new Hand(List.of());
  }

  @Override
  public State parse(Rules rules, String position) {
    State state = start(rules);
    for (String word : position.split(" ")) {
      state = word.equals(Hand.UNDEALT) ? state : state.play(word);
    }
    if (!state.position().equals(position)) {
      throw new RulesException("a position is both cards and then the bets, as in K J check bet");
    }
    return state;
  }
}
