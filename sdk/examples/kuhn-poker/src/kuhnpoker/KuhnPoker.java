package kuhnpoker;

import java.util.List;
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
