package kingmaker.arena.tournament.standings;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.util.input.Json;

/** Prints standings. The caller shows {@link Standings#warnings} on stderr. */
public final class StandingsPrinter {
  private StandingsPrinter() {}

  public static void print(
      String tournament, Standings standings, StandingsFormat format, PrintWriter out) {
    print(tournament, standings, format, new JsonObject(), out);
  }

  /** Prints standings, and in JSON the fields of {@code extra} after their own. */
  public static void print(
      String tournament,
      Standings standings,
      StandingsFormat format,
      JsonObject extra,
      PrintWriter out) {
    switch (format) {
      case TABLE -> new StandingsTables(standings, out).print(tournament);
      case CSV -> StandingsData.writeCsv(standings, out);
      case JSON -> out.println(Json.object(StandingsData.json(tournament, standings), extra));
    }
    out.flush();
  }
}
