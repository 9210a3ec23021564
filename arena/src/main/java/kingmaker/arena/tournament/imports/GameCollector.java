package kingmaker.arena.tournament.imports;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import kingmaker.arena.rating.Results;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;

/** Checks the games that a reader finds, and gathers them. */
final class GameCollector {
  /** Rating n bots takes O(n³) time and O(n²) memory. */
  private static final int MAX_BOTS = 3000;

  private static final int MAX_NAME_LENGTH = 200;
  private static final int MAX_GAMES_FROM_TOTALS = 10_000_000;

  /**
   * A game as a file gives it.
   *
   * @param tournament empty if not given
   * @param block empty for a game that is a block of its own
   * @param fingerprints by seat, or empty if not given
   * @param places by seat: any numbers that put the players in order, lowest first
   * @param scores by seat; ignored unless there is one for each
   */
  record Game(
      String tournament,
      String block,
      List<String> players,
      List<String> fingerprints,
      List<Double> places,
      int forfeitedSeats,
      long copyKey,
      List<Double> scores) {
    Game(String tournament, String block, List<String> players, List<Double> places) {
      this(tournament, block, players, List.of(), places, 0, 0, List.of());
    }
  }

  private final boolean mergeVersions;
  private final Results results = new Results(List.of());
  private final BotVersions bots = new BotVersions();
  private final Map<String, String> namesAsSpelt = new HashMap<>();
  private final Map<String, Map<String, Long>> blocksByTournament = new HashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private boolean hasRankZero;
  private boolean hasRanksNotFromZero;
  private long leftOut;
  private long selfPlay;

  /** With {@code mergeVersions}, a name is one bot whatever its fingerprints. */
  GameCollector(boolean mergeVersions) {
    this.mergeVersions = mergeVersions;
  }

  /** Refuses ranks that must be scores: a 0 is a rank only if every game's best rank is 0. */
  void checkRanks(List<Double> ranks, Function<String, BadInputException> problem) {
    double best = ranks.stream().min(Double::compare).orElse(1.0);
    hasRankZero |= best == 0;
    hasRanksNotFromZero |= best != 0;
    if (best < 0 || (best > 0 && best < 1) || (hasRankZero && hasRanksNotFromZero)) {
      throw problem.apply(
          "ranks are places, not scores: first is 1 in every game or 0 in every game, and equal"
              + " ranks are a draw");
    }
  }

  /** Refuses totals that stand for too many games, before any of them is added. */
  void checkRoomFor(long games, Function<String, BadInputException> problem) {
    if (results.size() + selfPlay + games > MAX_GAMES_FROM_TOTALS) {
      throw problem.apply("the totals are over the limit of 10 million games");
    }
  }

  /** Adds a warning, unless it has been given. */
  void warn(String warning) {
    warnings.add(warning);
  }

  /** Adds a game. If it is invalid, throws the exception that {@code problem} makes. */
  void add(Game game, Function<String, BadInputException> problem) {
    int seats = game.players().size();
    if (seats < 2 || seats > Results.MAX_SEATS) {
      throw problem.apply("a game has 2 to " + Results.MAX_SEATS + " players, not " + seats);
    }
    if (game.places().size() != seats) {
      throw problem.apply(seats + " players need as many ranks, not " + game.places().size());
    }
    boolean versioned = !mergeVersions && !game.fingerprints().isEmpty();
    if (versioned && game.fingerprints().size() != seats) {
      throw problem.apply(
          seats + " players need as many fingerprints, not " + game.fingerprints().size());
    }
    List<Version> versions = new ArrayList<>();
    int[] ranks = new int[seats];
    for (int seat = 0; seat < seats; seat++) {
      String name =
          namesAsSpelt.computeIfAbsent(game.players().get(seat), spelt -> checked(spelt, problem));
      versions.add(new Version(name, versioned ? game.fingerprints().get(seat) : ""));
      for (int other = 0; other < seats; other++) {
        ranks[seat] += game.places().get(other) < game.places().get(seat) ? 1 : 0;
      }
    }
    if (Set.copyOf(versions).size() < seats) {
      selfPlay++;
      return;
    }
    int[] seated = versions.stream().mapToInt(version -> number(version, problem)).toArray();
    Map<String, Long> blocks =
        blocksByTournament.computeIfAbsent(game.tournament(), name -> new HashMap<>());
    long own = results.size();
    long block = game.block().isEmpty() ? own : blocks.computeIfAbsent(game.block(), id -> own);
    results.add(block, seated, ranks, game.forfeitedSeats(), game.copyKey());
    if (game.scores().size() == seats && game.scores().stream().allMatch(Double::isFinite)) {
      results.scores().add(seated, game.scores());
    }
  }

  /** Notes a game that is void or unfinished. */
  void leaveOut() {
    leftOut++;
  }

  ImportedResults finish(Path file, List<String> fileWarnings) {
    String skipped = "games skipped because a bot played itself: " + selfPlay;
    if (results.size() == 0) {
      throw new BadInputException(
          file + " has no finished game to rate" + (selfPlay > 0 ? "; " + skipped : ""));
    }
    warnings.addAll(fileWarnings);
    warnings.addAll(bots.warnings());
    if (leftOut > 0) {
      warn("void or unfinished games left out: " + leftOut);
    }
    if (selfPlay > 0) {
      warn(skipped);
    }
    if (hasRankZero) {
      warn(
          "the ranks count from 0, so 0 is first. If they are scores, these standings are upside"
              + " down");
    }
    List<String> names = bots.names();
    if (Set.copyOf(names).size() < names.size()) {
      throw new BadInputException(
          file
              + " has a name that equals another's NAME@FINGERPRINT: rename it, or use"
              + " --merge-versions");
    }
    Map<String, String> byFoldedName = new HashMap<>();
    for (String name : names) {
      String twin = byFoldedName.putIfAbsent(folded(name), name);
      if (twin != null) {
        warnings.add(
            "'%s' and '%s' are rated as two bots: if they are one, spell it one way"
                .formatted(twin, name));
      }
    }
    String tournament = blocksByTournament.keySet().iterator().next();
    boolean named = blocksByTournament.size() == 1 && !tournament.isEmpty();
    String fileName = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    return new ImportedResults(
        named ? tournament : fileName, results.renamed(names), List.copyOf(warnings));
  }

  /** Removes the differences that typos cause: case, width, spaces and final punctuation. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s\\p{Cf}]|[.,;]$", "");
  }

  private static String checked(String spelt, Function<String, BadInputException> problem) {
    String name = Normalizer.normalize(spelt.strip(), Normalizer.Form.NFC);
    if (name.isEmpty()) {
      throw problem.apply("a player's name is empty");
    }
    if (name.length() > MAX_NAME_LENGTH) {
      throw problem.apply(
          "the name '%s' is over %s characters"
              .formatted(Printable.excerpt(name, 20), MAX_NAME_LENGTH));
    }
    return name;
  }

  private int number(Version version, Function<String, BadInputException> problem) {
    String name = version.name();
    int bot = bots.number(name, version.fingerprint());
    if (bot >= MAX_BOTS) {
      throw problem.apply("'" + name + "' is one bot more than the limit of " + MAX_BOTS);
    }
    // The names are known only when all versions have been seen, so numbers stand in for them.
    return results.bot(String.valueOf(bot));
  }

  private record Version(String name, String fingerprint) {}
}
