package kingmaker.arena.report.site;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import kingmaker.arena.util.text.Printable;

/** One bar of a chart of counts. */
public record Bar(String label, long count) {
  /** Returns a bar for each key, longest first. */
  static List<Bar> of(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(entry -> new Bar(Printable.line(entry.getKey()), entry.getValue()))
        .sorted(Comparator.comparingLong(Bar::count).reversed().thenComparing(Bar::label))
        .toList();
  }
}
