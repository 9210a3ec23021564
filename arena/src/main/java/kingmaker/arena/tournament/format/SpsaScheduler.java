package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.bot.build.Param;
import kingmaker.arena.bot.build.Params;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;

/** Schedules the blocks of {@link Spsa}, and passes it their results in round order. */
final class SpsaScheduler implements Scheduler {
  /** Tuning stops after this many blocks in a row with a void game or a failed start. */
  static final int MAX_UNSOUND_BLOCKS = 10;

  private static final int COURSE_POINTS = 200;
  private static final int STATUS_LENGTH = 24;

  private final int seats;
  private final int rounds;
  private final Params start;
  private final List<Param> tuned;
  private final Spsa spsa;
  private final CompletedBlocks blocks;
  private final List<TuningCourse.Point> course = new ArrayList<>();
  private int unsoundInARow;
  private int forfeits;

  SpsaScheduler(Participants field, List<Param> params, int rounds, RateBy rateBy) {
    this.rounds = rounds;
    seats = field.seats();
    start = new Params(params);
    tuned = params.stream().filter(Param::isTunable).toList();
    spsa = new Spsa(tuned, rounds, field.seed());
    blocks = new CompletedBlocks(seats, rateBy);
    course.add(new TuningCourse.Point(0, spsa.current()));
  }

  @Override
  public void add(GameResult result) {
    blocks.add(result);
    while (!isDecided() && blocks.hasNext()) {
      List<GameResult> block = blocks.next();
      boolean sound =
          block.stream().allMatch(game -> game.soundness() == GameResult.Soundness.SOUND);
      unsoundInARow = sound ? 0 : unsoundInARow + 1;
      forfeits += (int) block.stream().filter(game -> game.forfeited() != 0).count();
      spsa.update(sound ? lead(block) : 0);
      int round = blocks.taken();
      if (round % (1 + (rounds - 1) / COURSE_POINTS) == 0 || round == rounds) {
        course.add(new TuningCourse.Point(round, spsa.current()));
      }
    }
  }

  @Override
  public Optional<Iterator<Pairing>> wave(int number) {
    List<Integer> all = IntStream.range(0, seats).boxed().toList();
    Iterator<Pairing> due =
        new Iterator<>() {
          private int given;

          @Override
          public boolean hasNext() {
            return given < Math.min(rounds, blocks.taken() + spsa.delay());
          }

          @Override
          public Pairing next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            return new Pairing(++given, all);
          }
        };
    return number == 0 ? Optional.of(due) : Optional.empty();
  }

  @Override
  public Optional<Map<String, BigDecimal>> params(int round, int bot) {
    Map<String, BigDecimal> values = start.values();
    values.putAll(new Params(spsa.perturbed(round, SpsaTuning.side(bot, seats))).values());
    return Optional.of(values);
  }

  @Override
  public boolean isDecided() {
    return unsoundInARow >= Math.min(rounds, MAX_UNSOUND_BLOCKS);
  }

  @Override
  public List<Long> surplus() {
    return isDecided() ? blocks.waitingIds() : List.of();
  }

  /** An earlier block is left as it is, because later rounds were computed from it. */
  @Override
  public boolean mayReplay(GameResult result) {
    return result.round() > blocks.taken() - (isDecided() ? unsoundInARow : 0);
  }

  @Override
  public String status() {
    return Printable.excerpt(describe(" "), STATUS_LENGTH);
  }

  @Override
  public List<String> summary() {
    return List.of(
        "After %s of %s: %s"
            .formatted(blocks.taken(), Words.count(rounds, "round"), describe(", ")));
  }

  @Override
  public JsonObject details() {
    return Json.object(Map.of("params", new Params(spsa.estimate()).values()));
  }

  @Override
  public Optional<TuningCourse> tuningCourse() {
    return Optional.of(
        new TuningCourse(tuned, spsa.estimate(), List.copyOf(course), isDecided(), forfeits));
  }

  /** Returns the mean result of the entrants of side 1 against those of side -1. */
  private double lead(List<GameResult> block) {
    int each = seats / 2;
    int sum = 0;
    for (GameResult game : block) {
      for (int plus = 0; plus < each; plus++) {
        for (int minus = 0; minus < each; minus++) {
          sum += blocks.compare(2 * plus, 2 * minus + 1, game);
        }
      }
    }
    return (double) sum / (block.size() * each * each);
  }

  private String describe(String separator) {
    return spsa.estimate().stream()
        .map(param -> param.name() + "=" + param.value().toPlainString())
        .collect(Collectors.joining(separator));
  }
}
