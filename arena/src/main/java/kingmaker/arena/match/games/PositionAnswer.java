package kingmaker.arena.match.games;

import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import kingmaker.arena.match.records.GameTraits;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;

/**
 * All that the referee needs of a position, from one answer of a game's program. It is checked, so
 * that a game's nonsense is never taken for a bot's fault.
 *
 * @param legal sorted as text
 * @param weights in the order of {@code legal}
 * @param ranks by seat, if the game ended here
 * @param views what each seat knows of the position, or nothing if the game hides nothing
 * @param seen what each seat saw of the move that led here, likewise
 */
record PositionAnswer(
    String position,
    int seat,
    List<String> legal,
    List<Double> weights,
    List<Integer> ranks,
    String reason,
    List<Double> scores,
    boolean midRound,
    List<String> views,
    List<String> seen) {
  /** The JSON. The seat may be negative, so it is not read as a count. */
  private record Sent(
      String position,
      Double seat,
      List<String> legal,
      Optional<List<Double>> weights,
      Optional<List<Integer>> ranks,
      Optional<String> reason,
      Optional<List<Double>> scores,
      Optional<Boolean> midRound,
      Optional<List<String>> views,
      Optional<List<String>> seen) {}

  /** Throws {@link BadInputException} if the answer makes no sense. */
  static PositionAnswer read(JsonObject json, Rules rules, boolean afterMove) {
    Sent sent = Json.read(json, Sent.class);
    requireLine(sent.position(), "a position");
    SortedMap<String, Double> moves = weightsByMove(sent);
    List<Double> scores = bySeat(sent.scores(), "scores", rules, Trait.SCORES);
    require(scores.stream().allMatch(Double::isFinite), "each score must be a finite number");
    List<String> views = bySeat(sent.views(), "views", rules, Trait.HIDDEN_INFORMATION);
    views.forEach(view -> requireLine(view, "a seat's view"));
    List<String> seen =
        afterMove ? bySeat(sent.seen(), "seen", rules, Trait.HIDDEN_INFORMATION) : List.of();
    seen.forEach(move -> requireWord(move, "what a seat sees of a move"));
    boolean midRound = sent.midRound().orElse(false);
    requireTraitIf(midRound, Trait.SIMULTANEOUS_MOVES, rules);
    List<Integer> ranks = ranks(sent, scores, rules);
    return new PositionAnswer(
        sent.position(),
        moves.isEmpty() ? 0 : seat(sent, rules),
        List.copyOf(moves.keySet()),
        List.copyOf(moves.values()),
        ranks,
        reason(sent, ranks),
        scores,
        midRound,
        views,
        seen);
  }

  private static SortedMap<String, Double> weightsByMove(Sent sent) {
    List<Double> weights =
        sent.weights().orElseGet(() -> Collections.nCopies(sent.legal().size(), 1.0));
    require(weights.size() == sent.legal().size(), "there must be one weight for each legal move");
    SortedMap<String, Double> moves = new TreeMap<>();
    for (String move : sent.legal()) {
      double weight = weights.get(moves.size());
      requireWord(move, "a legal move");
      require(!move.equals(State.RESIGN), "resign is always allowed, and must not be listed");
      if (!(weight > 0 && Double.isFinite(weight))) {
        throw new BadInputException(
            "the chance move \"%s\" has the weight %s, but a weight must be above 0. Leave out a move that cannot happen"
                .formatted(move, weight));
      }
      if (moves.put(move, weight) != null) {
        throw new BadInputException(
            "the move \"%s\" is listed twice. To make a chance move more likely, give it more weight"
                .formatted(move));
      }
    }
    return moves;
  }

  private static int seat(Sent sent, Rules rules) {
    require(sent.seat() != null, "\"seat\" is missing");
    double seat = sent.seat();
    requireTraitIf(seat == State.CHANCE, Trait.CHANCE, rules);
    if (seat != Math.rint(seat) || seat < State.CHANCE || seat >= rules.players()) {
      throw new BadInputException(
          "the seat to move must be from 0 to " + (rules.players() - 1) + ", or -1 for chance");
    }
    return (int) seat;
  }

  private static List<Integer> ranks(Sent sent, List<Double> scores, Rules rules) {
    if (sent.ranks().isEmpty()) {
      return scores.isEmpty()
          ? Collections.nCopies(rules.players(), 1)
          : Outcome.byScores(scores, "").ranks();
    }
    List<Integer> ranks = sent.ranks().get();
    require(
        ranks.size() == rules.players() && Collections.min(ranks) == 1,
        "there must be one rank for each seat, and the best must be 1");
    return Outcome.ranksOf(ranks.stream().mapToInt(Integer::intValue).toArray());
  }

  private static String reason(Sent sent, List<Integer> ranks) {
    if (sent.reason().isEmpty()) {
      return Collections.max(ranks) == 1 ? "draw" : "win";
    }
    String reason = sent.reason().get();
    requireLine(reason, "the reason for an ending");
    require(
        !List.of(Outcome.FORFEIT, Outcome.VOID).contains(reason),
        "only the referee ends a game as forfeit or void");
    return reason;
  }

  private static <T> List<T> bySeat(Optional<List<T>> sent, String key, Rules rules, Trait trait) {
    requireTraitIf(sent.isPresent(), trait, rules);
    if (!rules.has(trait)) {
      return List.of();
    }
    if (sent.isEmpty() || sent.get().size() != rules.players()) {
      throw new BadInputException(
          "\"%s\" needs one entry for each of the %s seats".formatted(key, rules.players()));
    }
    return List.copyOf(sent.get());
  }

  private static void requireTraitIf(boolean used, Trait trait, Rules rules) {
    if (used && !rules.has(trait)) {
      throw new BadInputException(
          "this position needs \"" + GameTraits.name(trait) + "\" among the traits in game.toml");
    }
  }

  private static void requireLine(String text, String what) {
    if (text.isBlank() || text.chars().anyMatch(Character::isISOControl)) {
      throw new BadInputException(what + " must be one line of text, and not empty");
    }
  }

  private static void requireWord(String text, String what) {
    if (text.isEmpty() || text.chars().anyMatch(c -> c == ' ' || Printable.isControl(c))) {
      throw new BadInputException(
          "%s must be one word, not \"%s\"".formatted(what, Printable.excerpt(text, 60)));
    }
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new BadInputException(problem);
    }
  }
}
