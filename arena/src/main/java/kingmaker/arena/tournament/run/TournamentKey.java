package kingmaker.arena.tournament.run;

import java.util.List;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.util.input.Json;

/**
 * Names a tournament that has no file by what it is. The same command then resumes it, and a
 * changed bot or setting begins another.
 */
public final class TournamentKey {
  private TournamentKey() {}

  /**
   * Returns the tournament with a hash added to its name.
   *
   * @param format those of the format's settings that may not change
   */
  public static Tournament named(Tournament tournament, Record format) {
    FixedSettings fixed = tournament.fixedSettings();
    List<String> parts =
        List.of(
            Json.write(tournament.roster()),
            RecordWriter.conditions(fixed.conditions()),
            fixed.toJson(),
            tournament.plan().scoring().rateBy().toString(),
            Json.write(format));
    return new Tournament(
        "%s-%012x".formatted(tournament.name(), Seeds.mix(0, parts) >>> 16),
        tournament.rules(),
        fixed,
        tournament.plan(),
        tournament.entries(),
        tournament.settings(),
        tournament.concurrency());
  }
}
