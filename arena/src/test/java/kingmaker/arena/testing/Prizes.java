package kingmaker.arena.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.NumberOption;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;

/**
 * Each round a prize is drawn, and both seats choose at once to grab it or to pass. A seat that
 * grabs alone scores it. The option {@code crash_at} makes the rules throw at that ply.
 */
public final class Prizes implements Game {
  private static final int ROUND = 3;

  @Override
  public String id() {
    return "prizes";
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.CHANCE, Trait.SIMULTANEOUS_MOVES, Trait.SCORES);
  }

  @Override
  public Map<String, NumberOption> numberOptions() {
    return Map.of("rounds", new NumberOption(2, 1, 50), "crash_at", new NumberOption(-1, -1, 99));
  }

  @Override
  public State start(Rules rules) {
    return new Played(rules, List.of());
  }

  @Override
  public State parse(Rules rules, String position) {
    return new Played(rules, List.of(position.split(" ")).stream().skip(1).toList());
  }

  private record Played(Rules rules, List<String> moves) implements State {
    @Override
    public int players() {
      return 2;
    }

    @Override
    public int seat() {
      return ply() % ROUND - 1;
    }

    @Override
    public int ply() {
      return moves.size();
    }

    @Override
    public String position() {
      return ("start " + String.join(" ", moves)).strip();
    }

    @Override
    public List<String> legalMoves() {
      List<String> open = seat() == CHANCE ? List.of("0.5", "3") : List.of("grab", "pass");
      return isOver() ? List.of() : open;
    }

    @Override
    public List<Double> chanceWeights() {
      return List.of(3.0, 1.0);
    }

    @Override
    public boolean isMidRound() {
      return seat() == 1;
    }

    @Override
    public Optional<String> whyIllegal(String move) {
      return legalMoves().contains(move) || move.equals(RESIGN)
          ? Optional.empty()
          : Optional.of("that cannot follow " + position());
    }

    @Override
    public State play(String move) {
      if (ply() == rules.number("crash_at")) {
        throw new IllegalStateException("a bug in the rules");
      }
      if (whyIllegal(move).isPresent()) {
        throw new RulesException(whyIllegal(move).get());
      }
      List<String> longer = new ArrayList<>(moves);
      longer.add(move);
      return new Played(rules, longer);
    }

    @Override
    public Optional<Outcome> outcome() {
      if (moves.contains(RESIGN)) {
        return Optional.of(Outcome.win(seat() == 1 ? 1 : 0, 2, Outcome.RESIGN));
      }
      return ply() == ROUND * rules.number("rounds")
          ? Optional.of(Outcome.byScores(seatScores(), "last-round"))
          : Optional.empty();
    }

    @Override
    public List<Double> seatScores() {
      double[] scores = new double[2];
      for (int at = 0; at + ROUND <= ply(); at += ROUND) {
        if (!moves.get(at + 1).equals(moves.get(at + 2))) {
          scores[moves.get(at + 1).equals("grab") ? 0 : 1] += Double.parseDouble(moves.get(at));
        }
      }
      return List.of(scores[0], scores[1]);
    }

    /** Every position repeats, so a game of any length shows that repetition does not draw it. */
    @Override
    public long hash() {
      return 0;
    }

    @Override
    public Board board() {
      return Board.NONE;
    }
  }
}
