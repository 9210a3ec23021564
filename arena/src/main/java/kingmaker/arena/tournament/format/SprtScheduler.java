package kingmaker.arena.tournament.format;

import static kingmaker.arena.tournament.standings.Figures.fixed;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.MatchCounts;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.tournament.standings.SprtReport;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Schedules a sequential test. It judges complete pairs in round order, and waits if the next pair
 * is unfinished. Short games end first, so judging in order of arrival would bias the test.
 */
final class SprtScheduler implements Scheduler {
  /** The test gives up after this many pairs in a row that are copies or void. */
  static final int MAX_UNCOUNTED_PAIRS = 50;

  private static final GamePoints HALF_POINTS = new GamePoints(2, 1, 0);

  private final Participants field;
  private final Sprt test;
  private final int rounds;
  private final Map<Integer, List<GameResult>> waiting = new HashMap<>();
  private final Set<Long> seen = new HashSet<>();
  private final long[] counts = new long[5];
  private final List<Double> llrs = new ArrayList<>();
  private int judged;
  private int copies;
  private int voids;
  private int failedStarts;
  private int copiesInARow;
  private int voidsInARow;

  SprtScheduler(Participants field, Sprt test, int rounds) {
    this.field = field;
    this.test = test;
    this.rounds = rounds;
  }

  @Override
  public void add(GameResult result) {
    waiting.computeIfAbsent(result.round(), round -> new ArrayList<>(2)).add(result);
    while (!isDecided() && waiting.getOrDefault(judged + 1, List.of()).size() == 2) {
      judge(Objects.requireNonNull(waiting.remove(++judged)));
    }
  }

  @Override
  public Optional<Iterator<Pairing>> wave(int number) {
    List<Integer> both = List.of(0, 1);
    return number == 0
        ? Optional.of(
            IntStream.rangeClosed(1, rounds).mapToObj(r -> new Pairing(r, both)).iterator())
        : Optional.empty();
  }

  @Override
  public boolean isDecided() {
    return hasVerdict() || copiesInARow + voidsInARow >= MAX_UNCOUNTED_PAIRS;
  }

  @Override
  public List<Long> surplus() {
    return isDecided()
        ? waiting.values().stream().flatMap(List::stream).map(GameResult::id).sorted().toList()
        : List.of();
  }

  /**
   * After a verdict, games are replayed only if the verdict depends on a game that a bot lost by
   * failing to start.
   */
  @Override
  public boolean mayReplay(GameResult result) {
    return !isDecided() || (result.round() <= judged && (!hasVerdict() || failedStarts > 0));
  }

  @Override
  public String status() {
    return "LLR %s (%s, %s)"
        .formatted(fixed(llr(), 2), fixed(test.lower(), 2), fixed(test.upper(), 2));
  }

  @Override
  public List<String> summary() {
    StringWriter text = new StringWriter();
    report().print(field.names().get(0), field.names().get(1), new PrintWriter(text));
    List<String> lines = new ArrayList<>(text.toString().lines().toList());
    if (copies > 0) {
      lines.add("Not counted: " + Words.count(copies, "pair") + " that copied an earlier one.");
    }
    if (voids > 0) {
      lines.add("Not counted: " + Words.count(voids, "pair") + " with a void game.");
    }
    if (failedStarts > 0) {
      lines.add(
          "A bot failed to start in %s, and lost for it. Run again to replay those games."
              .formatted(Words.count(failedStarts, "pair")));
    }
    if (stop() != null && !hasVerdict()) {
      lines.add(advice());
    }
    return lines;
  }

  @Override
  public JsonObject details() {
    record Progress(long copiedPairs, long voidPairs, @Nullable String stopped) {}
    JsonObject sprt = Json.object(report().json(), new Progress(copies, voids, stop()));
    return Json.object(Map.of("sprt", sprt));
  }

  @Override
  public Optional<LlrCurve> llrCurve() {
    return Optional.of(new LlrCurve(List.copyOf(llrs), test.lower(), test.upper()));
  }

  private void judge(List<GameResult> pair) {
    if (pair.stream().anyMatch(GameResult::isVoid)) {
      voids++;
      voidsInARow++;
    } else if (pair.stream().allMatch(game -> game.copyKey() != 0) && !seen.add(key(pair))) {
      copies++;
      copiesInARow++;
    } else {
      copiesInARow = 0;
      voidsInARow = 0;
      if (pair.stream().anyMatch(game -> game.soundness() == GameResult.Soundness.START_FAILED)) {
        failedStarts++;
      }
      counts[(int) pair.stream().mapToLong(game -> HALF_POINTS.to(0, game)).sum()]++;
      llrs.add(test.llr(MatchCounts.ofPairs(counts)));
    }
  }

  /** Returns a hash that pairs share if each seating had the same moves and the same result. */
  private static long key(List<GameResult> pair) {
    return pair.stream()
        .mapToLong(
            game -> Seeds.mix(Seeds.mix(game.copyKey(), game.bots()[0]), HALF_POINTS.to(0, game)))
        .sum();
  }

  /** Returns why the test has ended, or null while it goes on. */
  private @Nullable String stop() {
    if (hasVerdict()) {
      return "verdict";
    }
    if (isDecided()) {
      return copiesInARow >= voidsInARow ? "copies" : "void";
    }
    return judged >= rounds ? "cap" : null;
  }

  private String advice() {
    if (!isDecided() && copiesInARow + voidsInARow <= llrs.size()) {
      return "Stopped at the cap of " + Words.count(rounds, "pair") + ": raise rounds to go on.";
    }
    if (voidsInARow > copiesInARow) {
      return "Stopped, as game after game was void. Run again once the bots can start.";
    }
    return "Stopped, as the bots keep playing the same games, and copies tell nothing new. Give"
        + " them a bigger book or more opening_plies, and run with --restart.";
  }

  private boolean hasVerdict() {
    return test.verdict(llr()) != Sprt.Verdict.CONTINUE;
  }

  private double llr() {
    return llrs.isEmpty() ? 0 : llrs.get(llrs.size() - 1);
  }

  private SprtReport report() {
    return new SprtReport(test, MatchCounts.ofPairs(counts));
  }
}
