package kingmaker.arena.server.competition;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.config.PlayKeys;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.sdk.game.Rules;

/**
 * What the organiser has chosen, checked and with defaults filled in. It is made from a form with
 * these fields, of which only {@code title}, {@code game} and {@code deadline} must be filled:
 *
 * <ul>
 *   <li>{@code title}, {@code description}, {@code public} (a checkbox)
 *   <li>{@code deadline} (as {@code datetime-local} sends it), {@code zone} (Europe/Paris; UTC)
 *   <li>as in a tournament file: {@code game}, {@code variant}, {@code players}, {@code
 *       option.NAME} (true or false), {@code max_plies}, {@code opening_plies}, {@code move_ms},
 *       {@code bank_ms}, {@code increment_ms}, {@code grace_ms}, {@code startup_ms}, {@code
 *       memory_mb}, {@code processes}, {@code scratch_mb}, {@code build_seconds}
 *   <li>{@code team_size}, {@code upload_mb}, {@code uploads_per_hour}, {@code challenges_per_day}
 *   <li>for N from 0: {@code staff.N.sample}, {@code staff.N.name}, {@code staff.N.nodes}, {@code
 *       staff.N.error_chance}, {@code staff.N.hidden}; a row without a sample or a name is skipped
 *   <li>{@code grade.N.against}, {@code grade.N.percent}, {@code grade.N.points}; a row without a
 *       percent or points is skipped. {@code grading_rounds}
 *   <li>the final: {@code format} (one of {@link #FORMATS}), {@code rounds}, {@code games_per_bot}
 * </ul>
 *
 * @param form the fields that were filled, to fill the form again. It names hidden bots, as {@code
 *     staff} and {@code thresholds} do: show those three to the organiser alone
 * @param play the rules, the terms, and the venue's settings before any sandbox is added
 */
public record CompetitionSettings(
    Map<String, String> form,
    String title,
    String description,
    boolean isPublic,
    Deadline deadline,
    PlayKeys play,
    Quotas quotas,
    List<StaffBot> staff,
    List<Threshold> thresholds,
    int gradingRounds,
    String finalFormat) {

  public static final List<String> FORMATS =
      List.of("round-robin", "swiss", "knockout", "gauntlet", "sprt");

  /** No competition takes a larger upload, in MiB. */
  public static final int MAX_UPLOAD_MB = 50;

  /** What each team may have and do. */
  public record Quotas(int teamSize, int uploadMb, int uploadsPerHour, int challengesPerDay) {
    public static final Quotas DEFAULT = new Quotas(3, 5, 20, 20);

    public int uploadBytes() {
      return uploadMb << 20;
    }
  }

  /** A sample bot that teams are measured against. A hidden one plays only grading games. */
  public record StaffBot(String name, BotSource source, boolean hidden) {
    /** Returns the bot. If it plays from a table, it has yet to be equipped. */
    public Entry entry() {
      return new Entry(name, source, false);
    }
  }

  public Rules rules() {
    return play.rules();
  }

  public FixedSettings fixedSettings() {
    return play.fixedSettings();
  }

  /** Returns the staff bots that are not hidden. */
  public List<StaffBot> visibleStaff() {
    return staff.stream().filter(bot -> !bot.hidden()).toList();
  }

  Classroom classroom(List<Classroom.HandIn> handIns) {
    return new Classroom(
        staff.stream().map(bot -> new Classroom.Staff(bot.name(), bot.hidden(), false)).toList(),
        handIns,
        thresholds,
        List.of());
  }

  public Set<String> hiddenNames() {
    return staff.stream().filter(StaffBot::hidden).map(StaffBot::name).collect(Collectors.toSet());
  }
}
