package kingmaker.arena.server.competition;

import static kingmaker.arena.server.competition.CompetitionSettings.Quotas.DEFAULT;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.match.records.TimeControl;

/**
 * A field of the organiser's settings form. {@link #ALL} decides which fields are accepted and
 * stored, what the page shows, and what error messages call them.
 *
 * @param name the key in a tournament file without its section, if a file has the setting too. It
 *     is stored, so it must never change. In a table, N stands for the number of the row
 * @param type the type of the HTML input
 * @param usual the default, shown in grey; or empty
 * @param hint a sentence under the field, or empty
 */
public record FormField(
    Group group, String name, String label, String type, String usual, String hint) {

  /** Where the page shows a field. */
  public enum Group {
    /** {@code settings.jte} has a line of its own for the field, such as for a list of choices. */
    CUSTOM,
    GAME,
    CLOCK,
    LIMITS,
    STAFF_ROW,
    GRADE_ROW,
    PLACE_ROW,
    GRADING,
    FINAL
  }

  /** The fields for a game's options have this before the option's name. */
  static final String OPTION = "option.";

  private static final Pattern TABLE_CELL =
      Pattern.compile("(staff|grade|place)\\.(\\d{1,6})\\..+");

  private static final Map<String, String> ROW_NAMES =
      Map.of("staff", "staff bot", "grade", "threshold", "place", "place");

  /** In the order of the page, within each group. */
  static final List<FormField> ALL =
      List.of(
          text(Group.CUSTOM, "title", "Title", ""),
          text(Group.CUSTOM, "deadline", "Deadline", ""),
          text(Group.CUSTOM, "zone", "Time zone", ""),
          text(Group.CUSTOM, "description", "Description", ""),
          checkbox(Group.CUSTOM, "public", "Public"),
          text(Group.CUSTOM, "game", "Game", ""),
          text(Group.CUSTOM, "variant", "Variant", ""),
          number(Group.CUSTOM, "players", "Players", ""),
          text(Group.CUSTOM, SettingsForm.RATE_BY, "Rate and score by", ""),
          number(Group.GAME, "max_plies", "Draw after this many plies", "the game's own"),
          number(Group.GAME, "opening_plies", "Random opening plies", "the game's own"),
          number(Group.CLOCK, "move_ms", "Time for a move (ms)", TimeControl.DEFAULT_MOVE_MS)
              .withHint("Shorter times give the ladder more games."),
          number(Group.CLOCK, "bank_ms", "Or a bank for the game (ms)", ""),
          number(Group.CLOCK, "increment_ms", "Added to the bank a move (ms)", 0),
          number(Group.CLOCK, "grace_ms", "Grace (ms)", TimeControl.DEFAULT_GRACE_MS),
          number(Group.LIMITS, "startup_ms", "A bot's start-up (ms)", 10_000),
          number(Group.LIMITS, "memory_mb", "A bot's memory (MB)", 512),
          number(Group.LIMITS, "processes", "A bot's processes", 64),
          number(Group.LIMITS, "scratch_mb", "A bot's scratch space (MB)", 64),
          number(Group.LIMITS, "build_seconds", "A build's time (s)", 300),
          number(Group.LIMITS, "team_size", "Members of a team", DEFAULT.teamSize()),
          number(Group.LIMITS, "upload_mb", "Size of an upload (MB)", DEFAULT.uploadMb()),
          number(
              Group.LIMITS,
              "uploads_per_hour",
              "A team's uploads an hour",
              DEFAULT.uploadsPerHour()),
          number(
              Group.LIMITS,
              "challenges_per_day",
              "A team's challenges a day",
              DEFAULT.challengesPerDay()),
          number(Group.LIMITS, SettingsForm.LOG_MB, "A team's ladder logs (MB)", "no limit")
              .withHint("Older logs are removed. Games, and logs of forfeits, are kept."),
          text(Group.CUSTOM, "staff.N.sample", "Bot", ""),
          text(Group.STAFF_ROW, "staff.N.name", "Name", "the sample's"),
          number(Group.STAFF_ROW, "staff.N.nodes", "Nodes a move", "by the clock"),
          text(Group.STAFF_ROW, "staff.N.error_chance", "Chance of error", "for perfect: 0 to 1"),
          checkbox(Group.STAFF_ROW, "staff.N.hidden", "Hidden"),
          text(Group.GRADE_ROW, "grade.N.against", "Against the staff bot named", ""),
          text(Group.GRADE_ROW, "grade.N.percent", "A score of at least (%)", ""),
          text(Group.GRADE_ROW, "grade.N.points", "Earns (points)", ""),
          number(Group.PLACE_ROW, "place.N.top", "A place among the first", ""),
          text(Group.PLACE_ROW, "place.N.points", "Earns (points)", ""),
          number(Group.GRADING, "grading_rounds", "Grading rounds", SettingsForm.GRADING_ROUNDS)
              .withHint("Openings against each staff bot."),
          number(Group.GRADING, "late_hours", "Late window (hours)", 0)
              .withHint("A late upload is graded, but does not play in the final."),
          text(Group.GRADING, "late_penalty", "Late penalty (% a day)", "0")
              .withHint("Taken off the points for each day that has begun."),
          text(Group.CUSTOM, "format", "Format", ""),
          text(Group.CUSTOM, "rank_by", "Ranked by", ""),
          number(Group.FINAL, "rounds", "Rounds", "the format's own"),
          number(Group.FINAL, "games_per_bot", "Or games for each bot", "")
              .withHint("For a round-robin of a big field."));

  public static List<FormField> in(Group group) {
    return ALL.stream().filter(field -> field.group == group).toList();
  }

  /** Returns the label of a field such as {@code move_ms} or {@code staff.2.name}. */
  public static String labelOf(String name) {
    return named(name).map(FormField::label).orElse(name);
  }

  /** Like {@link #labelOf}, but a field in a table also names its row. */
  static String fullLabelOf(String name) {
    Matcher cell = TABLE_CELL.matcher(name);
    return cell.matches()
        ? "%s (%s %s)"
            .formatted(
                labelOf(name), ROW_NAMES.get(cell.group(1)), Integer.parseInt(cell.group(2)) + 1)
        : labelOf(name);
  }

  static Optional<FormField> named(String name) {
    if (name.startsWith(OPTION)) {
      String label = "Option " + name.substring(OPTION.length());
      return Optional.of(checkbox(Group.CUSTOM, name, label));
    }
    String general = name.replaceFirst("\\.\\d+\\.", ".N.");
    return ALL.stream().filter(field -> field.name.equals(general)).findAny();
  }

  /** Returns the name in one row of a table. Any other field has the same name in every row. */
  public String nameIn(int row) {
    return name.replace(".N.", "." + row + ".");
  }

  private static FormField text(Group group, String name, String label, String usual) {
    return new FormField(group, name, label, "text", usual, "");
  }

  private static FormField number(Group group, String name, String label, Object usual) {
    return new FormField(group, name, label, "number", usual.toString(), "");
  }

  private static FormField checkbox(Group group, String name, String label) {
    return new FormField(group, name, label, "checkbox", "", "");
  }

  private FormField withHint(String sentence) {
    return new FormField(group, name, label, type, usual, sentence);
  }
}
