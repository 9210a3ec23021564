package kingmaker.arena.match.analysis;

import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.util.input.Json;

/** The means of one bot's numeric notes, such as depth. Not thread-safe. */
public final class NoteMeans {
  /** Only the first names in alphabetical order are kept, whatever the order of the games. */
  private static final int MAX_NAMES = 20;

  /** Beyond this, a number stands for infinity, and would swamp the mean. */
  private static final double LARGEST = 1e100;

  private final SortedMap<String, DoubleSummaryStatistics> byName = new TreeMap<>();

  /** A note's mean, to six digits, over the moves that had a number for it. */
  public record Mean(String note, BigDecimal mean, long moves) {}

  /** Adds one of the bot's moves. */
  public void add(Ply ply) {
    if (ply.info() == null) {
      return;
    }
    Json.parse(ply.info())
        .asMap()
        .forEach(
            (name, value) -> {
              if (value instanceof JsonPrimitive number
                  && number.isNumber()
                  && Math.abs(number.getAsDouble()) < LARGEST) {
                byName
                    .computeIfAbsent(name, absent -> new DoubleSummaryStatistics())
                    .accept(number.getAsDouble());
                if (byName.size() > MAX_NAMES) {
                  byName.remove(byName.lastKey());
                }
              }
            });
  }

  public List<Mean> means() {
    return byName.entrySet().stream()
        .map(
            note ->
                new Mean(
                    note.getKey(),
                    rounded(note.getValue().getAverage()),
                    note.getValue().getCount()))
        .toList();
  }

  private static BigDecimal rounded(double mean) {
    return new BigDecimal(
        BigDecimal.valueOf(mean).round(new MathContext(6)).stripTrailingZeros().toPlainString());
  }
}
