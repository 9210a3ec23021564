package kingmaker.arena.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import kingmaker.arena.match.analysis.Accuracy;
import kingmaker.arena.match.analysis.AccuracyByBot;
import kingmaker.arena.match.analysis.AnalysisData;
import kingmaker.arena.match.analysis.AnalysisText;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.analysis.Mistake;
import kingmaker.arena.match.analysis.MoveReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.replay.ReplayText;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import org.jspecify.annotations.Nullable;

/** Prints what {@code analyse} finds, for all bots or the {@code only} one asked for. */
record AnalysisOutput(StandingsFormat format, Optional<String> only, PrintWriter out) {
  /** With more bots than this, the terminal shows only the table, without each bot's details. */
  private static final int MOST_DESCRIBED = 8;

  private record GameJson(
      String tournament, long game, List<String> players, List<Integer> ranks, String reason) {}

  private record TotalsJson(
      @Nullable String tournament, long games, List<AnalysisData.BotTotals> bots) {}

  void requireBotAmong(Collection<String> names) {
    if (only.isPresent() && !names.contains(only.get())) {
      throw new BadInputException(
          "--bot: no bot is named '%s'. The bots are: %s"
              .formatted(only.get(), Printable.excerpt(String.join(", ", names), 300)));
    }
  }

  void print(GameReview review) {
    GameRecord game = review.game();
    List<String> names = game.fixture().names();
    requireBotAmong(names);
    List<MoveReview> steps =
        review.steps().stream().filter(step -> isWanted(names.get(step.seat()))).toList();
    switch (format) {
      case CSV -> AnalysisData.writeCsv(review, steps, out);
      case JSON -> {
        GameJson heading =
            new GameJson(
                game.fixture().tournament(),
                game.fixture().id(),
                names,
                game.outcome().ranks(),
                game.outcome().reason());
        var bots = AnalysisData.bots(wanted(AccuracyByBot.of(review)));
        out.println(Json.object(heading, AnalysisData.moves(review, steps), Map.of("bots", bots)));
      }
      case TABLE -> {
        line("Game %s: %s".formatted(game.fixture().id(), String.join(" against ", names)));
        out.println();
        if (!steps.isEmpty()) {
          AnalysisText.printMoves(review, steps, out);
          out.println();
        }
        line("Result: " + ReplayText.result(game));
        AnalysisText.printSeats(review, out);
      }
    }
  }

  Sums sums(Set<String> hidden) {
    return new Sums(this, hidden);
  }

  private boolean isWanted(String bot) {
    return only.stream().allMatch(bot::equals);
  }

  private List<Accuracy> wanted(AccuracyByBot tallies) {
    return only.map(bot -> List.of(tallies.of(bot))).orElseGet(tallies::ranked);
  }

  private void line(String text) {
    out.println(Printable.line(text));
  }

  /** Accumulates totals over many games, without keeping the games. */
  static final class Sums {
    private static final int BATCH = 128;

    private final AnalysisOutput output;
    private final List<Supplier<GameReview>> batch = new ArrayList<>();
    private final AccuracyByBot tallies;
    private final Set<String> names = new TreeSet<>();
    private final Set<String> tournaments = new TreeSet<>();
    private long games;

    private Sums(AnalysisOutput output, Set<String> hidden) {
      this.output = output;
      tallies = new AccuracyByBot(hidden);
    }

    /** Notes a game's bots, and returns whether it is one to {@link #add}. */
    boolean wants(GameRecord game) {
      names.addAll(game.fixture().names());
      return game.fixture().names().stream().anyMatch(output::isWanted);
    }

    /** Look-ups mostly wait for memory, so games are judged in batches on all cores. */
    void add(GameRecord game, Rules rules, Table table) {
      tournaments.add(game.fixture().tournament());
      games += game.isVoid() ? 0 : 1;
      batch.add(() -> GameReview.of(game, rules, table));
      if (batch.size() == BATCH) {
        judgeBatch();
      }
    }

    private void judgeBatch() {
      batch.parallelStream().map(Supplier::get).forEach(tallies::add);
      batch.clear();
    }

    /** Returns the names of all bots in the games so far. */
    Set<String> names() {
      return names;
    }

    /** Without a name, the tournament is the one that all the games share, if they do. */
    void print(@Nullable String name) {
      judgeBatch();
      String tournament =
          name == null && tournaments.size() == 1 ? tournaments.iterator().next() : name;
      List<Accuracy> bots = output.wanted(tallies);
      switch (output.format) {
        case CSV -> AnalysisData.writeCsv(bots, output.out);
        case JSON ->
            output.out.println(
                Json.write(new TotalsJson(tournament, games, AnalysisData.bots(bots))));
        case TABLE -> printTable(tournament, bots);
      }
    }

    private void printTable(@Nullable String tournament, List<Accuracy> bots) {
      String title = tournament == null || tournament.isEmpty() ? "" : tournament + ": ";
      output.line(title + Words.count(games, "game") + " judged against perfect play");
      if (games == 0) {
        return;
      }
      output.line("");
      AnalysisText.printBots(bots, output.out);
      if (bots.size() > MOST_DESCRIBED) {
        output.line("For a bot's blunders, add --bot NAME.");
        return;
      }
      for (Accuracy bot : bots) {
        output.line("");
        output.line(AnalysisText.heading(bot));
        AnalysisText.describe(bot, this::game).forEach(line -> output.line("  " + line));
      }
    }

    private String game(Mistake mistake) {
      return "Game "
          + mistake.game()
          + (tournaments.size() > 1 ? " of " + mistake.tournament() : "");
    }
  }
}
