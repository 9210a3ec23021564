package kingmaker.arena.match.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Chance;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;

/** How random games end. By these figures, a game's author can see rules that were not intended. */
public final class RandomPlay {
  private static final int MOST_GAMES = 200;
  private static final int ENOUGH_PLIES = 10_000;

  private final Rules rules;
  private final int[] wins;
  private final double[] scores;
  private final Map<String, Integer> endings = new TreeMap<>();
  private int games;
  private int draws;
  private int plies;

  public RandomPlay(Rules rules, long seed) {
    this.rules = rules;
    wins = new int[rules.players()];
    scores = new double[rules.players()];
    Random random = new Random(seed);
    while (games < MOST_GAMES && plies < ENOUGH_PLIES) {
      add(playOne(random));
    }
  }

  /** Returns the figures as lines for people. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%s of random moves took %.1f plies on average.",
            Words.count(games, "game"),
            plies / (double) games));
    for (int seat = 0; seat < wins.length; seat++) {
      String mean = String.format(Locale.ROOT, ", with a mean score of %.2f", scores[seat] / games);
      lines.add(
          "Seat %s won %s%s.".formatted(seat, wins[seat], rules.has(Trait.SCORES) ? mean : ""));
    }
    lines.add(
        "Draws: %s. Endings: %s."
            .formatted(
                draws,
                endings.entrySet().stream()
                    .map(ending -> ending.getKey() + " " + ending.getValue())
                    .collect(Collectors.joining(", "))));
    return lines;
  }

  /** Returns what looks like a mistake, though the contract allows it. */
  public List<String> doubts() {
    List<String> doubts = new ArrayList<>();
    if (draws == games) {
      doubts.add("nobody won any random game. Check how the game says who has won");
    }
    if (endings.getOrDefault(Outcome.MOVE_LIMIT, 0) > games / 2) {
      doubts.add(
          "most random games were stopped after %s plies. If real games are that long, raise the game's max_plies"
              .formatted(rules.game().defaultMaxPlies(rules)));
    }
    if (endings.getOrDefault(Outcome.REPETITION, 0) > games / 2) {
      doubts.add(
          "most random games were drawn because a position came up a third time. If the game has no"
              + " such rule, turn its draws_by_repetition off");
    }
    return doubts;
  }

  private Outcome playOne(Random random) {
    History game = new History(rules, rules.start(), rules.game().defaultMaxPlies(rules));
    while (game.outcome().isEmpty()) {
      State state = game.state();
      List<String> legal = state.legalMoves();
      game.play(
          state.seat() == State.CHANCE
              ? Chance.draw(state, random.nextDouble())
              : legal.get(random.nextInt(legal.size())));
      plies++;
    }
    return game.outcome().orElseThrow();
  }

  private void add(Outcome outcome) {
    games++;
    outcome.winner().ifPresentOrElse(seat -> wins[seat]++, () -> draws++);
    endings.merge(outcome.reason(), 1, Integer::sum);
    for (int seat = 0; seat < outcome.scores().size(); seat++) {
      scores[seat] += outcome.scores().get(seat);
    }
  }
}
