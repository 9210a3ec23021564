package kingmaker.arena.tournament.imports;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import kingmaker.arena.rating.Results;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;

/** Checks the games that a reader finds, and gathers them. */
final class GameCollector {
  /** Rating n bots takes O(n³) time and O(n²) memory. */
  private static final int MAX_BOTS = 3000;

  private static final int MAX_NAME_LENGTH = 200;

  /**
   * A game as a file gives it.
   *
   * @param tournament empty if not given
   * @param block empty for a game that is a block of its own
   * @param places by seat: any numbers that put the players in order, lowest first
   */
  record Game(
      String tournament,
      String block,
      List<String> players,
      List<Double> places,
      int forfeitedSeats,
      long copyKey) {}

  private final Results results = new Results(List.of());
  private final Map<String, Integer> botsAsSpelt = new HashMap<>();
  private final Map<String, Map<String, Long>> blocksByTournament = new HashMap<>();
  private long leftOut;

  /** Adds a game. If it is invalid, throws the exception that {@code problem} makes. */
  void add(Game game, Function<String, BadInputException> problem) {
    int seats = game.players().size();
    if (seats < 2 || seats > Results.MAX_SEATS) {
      throw problem.apply("a game has 2 to " + Results.MAX_SEATS + " players, not " + seats);
    }
    if (game.places().size() != seats) {
      throw problem.apply(seats + " players need as many ranks, not " + game.places().size());
    }
    int[] bots = new int[seats];
    int[] ranks = new int[seats];
    for (int seat = 0; seat < seats; seat++) {
      String name = game.players().get(seat);
      bots[seat] = botsAsSpelt.computeIfAbsent(name, spelt -> register(spelt, problem));
      for (int other = 0; other < seats; other++) {
        ranks[seat] += game.places().get(other) < game.places().get(seat) ? 1 : 0;
        if (other < seat && bots[other] == bots[seat]) {
          throw problem.apply("'" + name + "' has two seats: a game against oneself rates nothing");
        }
      }
    }
    Map<String, Long> blocks =
        blocksByTournament.computeIfAbsent(game.tournament(), name -> new HashMap<>());
    long own = results.size();
    long block = game.block().isEmpty() ? own : blocks.computeIfAbsent(game.block(), id -> own);
    results.add(block, bots, ranks, game.forfeitedSeats(), game.copyKey());
  }

  /** Notes a game that is void or unfinished. */
  void leaveOut() {
    leftOut++;
  }

  ImportedResults finish(Path file, List<String> fileWarnings) {
    if (results.size() == 0) {
      throw new BadInputException(file + " has no finished game to rate");
    }
    List<String> warnings = new ArrayList<>(fileWarnings);
    if (leftOut > 0) {
      warnings.add("void or unfinished games left out: " + leftOut);
    }
    Map<String, String> byFoldedName = new HashMap<>();
    for (String name : results.names()) {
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
    return new ImportedResults(named ? tournament : fileName, results, warnings);
  }

  /** Removes the differences that typos cause: case, width, spaces and final punctuation. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s\\p{Cf}]|[.,;]$", "");
  }

  private int register(String spelt, Function<String, BadInputException> problem) {
    String name = Normalizer.normalize(spelt.strip(), Normalizer.Form.NFC);
    if (name.isEmpty()) {
      throw problem.apply("a player's name is empty");
    }
    if (name.length() > MAX_NAME_LENGTH) {
      throw problem.apply(
          "the name '%s' is over %s characters"
              .formatted(Printable.excerpt(name, 20), MAX_NAME_LENGTH));
    }
    int bot = results.bot(name);
    if (bot >= MAX_BOTS) {
      throw problem.apply("'" + name + "' is one bot more than the limit of " + MAX_BOTS);
    }
    return bot;
  }
}
