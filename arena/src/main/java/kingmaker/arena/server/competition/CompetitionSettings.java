package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.config.PlayKeys;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.GradingRules;
import kingmaker.sdk.game.Rules;

/**
 * What the organiser has chosen, checked and with defaults filled in. It is made from the fields
 * that {@link FormField} lists, of which only {@code title}, {@code game} and {@code deadline} must
 * be filled. A row of staff bots without a sample or a name is skipped, and so is a row of
 * thresholds without a percentage or points.
 *
 * @param form the fields that were filled, to fill the form again. It names hidden bots, as {@code
 *     staff} and {@code thresholds} do: show those three to the organiser alone
 * @param play the rules, the clock, the openings and the limits on bots; the sandbox is added later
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
    List<GradingRules.Place> places,
    int gradingRounds,
    LateWindow late,
    String finalFormat,
    RateBy rateBy) {

  /** No competition takes a larger upload, in MiB. */
  public static final int MAX_UPLOAD_MB = 50;

  /** The budget for each team's ladder logs that a new competition starts with, in MiB. */
  public static final int NEW_LOG_MB = 10;

  /**
   * What each team may have and do.
   *
   * @param logMb the budget for its ladder logs, or empty to keep them all
   */
  public record Quotas(
      int teamSize, int uploadMb, int uploadsPerHour, int challengesPerDay, OptionalLong logMb) {
    public static final Quotas DEFAULT = new Quotas(3, 5, 20, 20, OptionalLong.empty());

    public int uploadBytes() {
      return uploadMb << 20;
    }

    public OptionalLong logBytes() {
      return logMb.isPresent() ? OptionalLong.of(logMb.getAsLong() << 20) : logMb;
    }
  }

  /**
   * A bot that teams are measured against. A hidden one plays only grading games.
   *
   * @param sample empty if the organiser uploads the bot
   */
  public record StaffBot(String name, Optional<BotSource> sample, boolean hidden) {
    /** The choice, in place of a sample's name, for a bot that the organiser uploads. */
    public static final String UPLOADED = "uploaded";

    public boolean isUploaded() {
      return sample.isEmpty();
    }

    /** Returns a sample bot. One that plays from a table has yet to be given that table. */
    public Entry entry() {
      return new Entry(name, sample.orElseThrow(), false);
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

  /** Like {@link #classroom}, with the points for places. They come from the final. */
  Classroom sheetClassroom() {
    return new Classroom(
        classroom(List.of()).staff(),
        List.of(),
        thresholds,
        List.of(),
        Optional.of(gradingRules()));
  }

  GradingRules gradingRules() {
    return new GradingRules(BigDecimal.ZERO, places, Optional.empty(), Map.of(), Optional.empty());
  }

  public Set<String> hiddenNames() {
    return staff.stream().filter(StaffBot::hidden).map(StaffBot::name).collect(Collectors.toSet());
  }
}
