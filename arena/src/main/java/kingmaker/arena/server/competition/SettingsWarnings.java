package kingmaker.arena.server.competition;

import java.util.List;

/** Finds limits that the form accepts, but that are too tight for the starters. */
final class SettingsWarnings {
  private record Floor(String field, int least, String problem) {}

  private static final List<Floor> FLOORS =
      List.of(
          new Floor("memory_mb", 16, "Python, Java and Node need more just to start"),
          new Floor("startup_ms", 100, "Python, Java and Node may need longer just to start"),
          new Floor("move_ms", 5, "that is in milliseconds, and a starter needs longer to answer"),
          new Floor(
              "bank_ms", 100, "that is in milliseconds, and a starter needs longer for a game"),
          new Floor("build_seconds", 5, "the Java and C++ starters may need longer to compile"));

  private SettingsWarnings() {}

  static List<String> about(CompetitionSettings settings) {
    FormValues form = new FormValues(settings.form());
    return FLOORS.stream()
        .filter(
            floor ->
                form.integer(floor.field(), 0, Long.MAX_VALUE).orElse(floor.least())
                    < floor.least())
        .filter(floor -> !floor.field().equals("bank_ms") || !form.has("increment_ms"))
        .map(
            floor ->
                "%s is %s: %s. Uploads are likely to fail their check."
                    .formatted(form.name(floor.field()), form.text(floor.field()), floor.problem()))
        .toList();
  }
}
