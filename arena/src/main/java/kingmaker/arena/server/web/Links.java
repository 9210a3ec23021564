package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.StringJoiner;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.store.Team;

/** Builds the addresses of pages, for links and redirects. */
public final class Links {
  private Links() {}

  public static String to(Competition competition) {
    return "/c/" + competition.slug();
  }

  /** Returns the page that all viewers see of a team or a staff bot. */
  public static String bot(Competition competition, String name) {
    return to(competition) + "/team" + query("name", name);
  }

  /** Returns the page that only the team and the organiser see. */
  public static String entry(Competition competition, Team team) {
    return to(competition) + "/entries/" + team.id();
  }

  public static String game(Competition competition, Stage stage, long id) {
    return to(competition) + "/games/" + stage + "/" + id;
  }

  public static String games(Competition competition, Stage stage, String bot) {
    return to(competition) + "/games" + query("stage", stage.toString(), "team", bot);
  }

  /** Returns the games behind one of a row's figures on the leaderboard, by their result. */
  public static String games(Competition competition, Leaderboard.Row row, String result) {
    String version = row.staff() ? "" : GameQuery.ACTIVE;
    return to(competition)
        + "/games"
        + query("team", row.name(), "version", version, "result", result);
  }

  /**
   * Returns a query string from alternating keys and values, without those whose value is empty.
   */
  public static String query(String... parameters) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    for (int i = 0; i < parameters.length; i += 2) {
      if (!parameters[i + 1].isEmpty()) {
        query.add(parameters[i] + "=" + URLEncoder.encode(parameters[i + 1], UTF_8));
      }
    }
    return query.toString();
  }
}
