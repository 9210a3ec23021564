package kingmaker.arena.tournament.format;

import static kingmaker.arena.tournament.standings.Figures.fixed;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.MatchCounts;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.tournament.standings.SprtReport;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Schedules a sequential test. It judges complete blocks in round order, and waits if the next
 * block is unfinished. The first bot is the new one, and all others are copies of the old one. With
 * two seats, a block is called a pair.
 */
public final class SprtScheduler implements Scheduler {
  /** What the test says of the new bot. */
  public enum Result {
    PASSED,
    FAILED,
    UNDECIDED
  }

  /** The test gives up after this many pairs in a row that are copies or void. */
  static final int MAX_UNCOUNTED_PAIRS = 50;

  private final Participants field;
  private final Sprt test;
  private final int rounds;
  private final CompletedBlocks blocks;
  private final Set<Long> seen = new HashSet<>();
  private final long[] counts;
  private final List<Double> llrs = new ArrayList<>();

  private int copies;
  private int voids;
  private int failedStarts;
  private boolean oldBotFailedToStart;
  private int copiesInARow;
  private int voidsInARow;

  SprtScheduler(Participants field, Sprt test, int rounds, RateBy rateBy) {
    this.field = field;
    this.test = test;
    this.rounds = rounds;
    blocks = new CompletedBlocks(field.seats(), rateBy);
    counts = new long[MatchCounts.outcomes(field.seats())];
  }

  @Override
  public void add(GameResult result) {
    blocks.add(result);
    while (!isDecided() && blocks.hasNext()) {
      judge(blocks.next());
    }
  }

  /** A bot does not pass on games that it won because the old bot failed to start. */
  public Result result() {
    return switch (test.verdict(llr())) {
      case H1 -> oldBotFailedToStart ? Result.UNDECIDED : Result.PASSED;
      case H0 -> Result.FAILED;
      case CONTINUE -> Result.UNDECIDED;
    };
  }

  @Override
  public Optional<Iterator<Pairing>> wave(int number) {
    List<Integer> all = IntStream.range(0, field.seats()).boxed().toList();
    return number == 0
        ? Optional.of(
            IntStream.rangeClosed(1, rounds).mapToObj(r -> new Pairing(r, all)).iterator())
        : Optional.empty();
  }

  @Override
  public boolean isDecided() {
    return hasVerdict() || copiesInARow + voidsInARow >= MAX_UNCOUNTED_PAIRS;
  }

  @Override
  public List<Long> surplus() {
    return isDecided() ? blocks.waitingIds() : List.of();
  }

  /**
   * After a verdict, games are replayed only if the verdict depends on a game that a bot lost by
   * failing to start.
   */
  @Override
  public boolean mayReplay(GameResult result) {
    return !isDecided()
        || (result.round() <= blocks.taken() && (!hasVerdict() || failedStarts > 0));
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
      lines.add("Not counted: " + Words.count(copies, unit()) + " that copied an earlier one.");
    }
    if (voids > 0) {
      lines.add("Not counted: " + Words.count(voids, unit()) + " with a void game.");
    }
    if (failedStarts > 0) {
      lines.add(
          "A bot failed to start in %s, and lost for it. Run again to replay those games."
              .formatted(Words.count(failedStarts, unit())));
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

  private void judge(List<GameResult> block) {
    if (block.stream().anyMatch(GameResult::isVoid)) {
      voids++;
      voidsInARow++;
    } else if (block.stream().allMatch(game -> game.copyKey() != 0) && !seen.add(key(block))) {
      copies++;
      copiesInARow++;
    } else {
      copiesInARow = 0;
      voidsInARow = 0;
      if (block.stream().anyMatch(game -> game.soundness() == GameResult.Soundness.START_FAILED)) {
        failedStarts++;
        oldBotFailedToStart |= block.stream().anyMatch(SprtScheduler::oldBotFailedToStart);
      }
      counts[block.stream().mapToInt(this::halfPoints).sum()]++;
      llrs.add(test.llr(MatchCounts.ofBlocks(counts)));
    }
  }

  /** Returns what the new bot took from all other seats together. */
  private int halfPoints(GameResult game) {
    return IntStream.range(1, game.bots().length)
        .map(old -> 1 + blocks.compare(0, old, game))
        .sum();
  }

  private static boolean oldBotFailedToStart(GameResult game) {
    return game.soundness() == GameResult.Soundness.START_FAILED
        && (game.forfeited() & ~(1 << CompletedBlocks.seatOf(0, game))) != 0;
  }

  private String unit() {
    return field.seats() == 2 ? "pair" : "block";
  }

  /** Returns a hash that blocks share if each seating had the same moves and the same result. */
  private long key(List<GameResult> block) {
    return block.stream()
        .mapToLong(
            game ->
                Seeds.mix(
                    Seeds.mix(game.copyKey(), CompletedBlocks.seatOf(0, game)), halfPoints(game)))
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
    return blocks.taken() >= rounds ? "cap" : null;
  }

  private String advice() {
    if (!isDecided() && copiesInARow + voidsInARow <= llrs.size()) {
      return "Stopped at the cap of " + Words.count(rounds, unit()) + ": raise rounds to go on.";
    }
    if (voidsInARow > copiesInARow) {
      return "Stopped, as game after game was void. Run again once the bots can start.";
    }
    return "Stopped, as the bots keep playing the same games, and copies tell nothing new. Give"
        + " them a bigger book or more opening_plies. A tournament file then needs --restart.";
  }

  private boolean hasVerdict() {
    return test.verdict(llr()) != Sprt.Verdict.CONTINUE;
  }

  private double llr() {
    return llrs.isEmpty() ? 0 : llrs.get(llrs.size() - 1);
  }

  private SprtReport report() {
    return new SprtReport(test, MatchCounts.ofBlocks(counts));
  }
}
