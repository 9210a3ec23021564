package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.store.GradeRelease;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.arena.tournament.run.RunSettings;

/**
 * What new settings do to the uploads and games that a competition already has.
 *
 * @param hasUploads whether anything was uploaded under the old settings
 * @param hasGrading whether grading games were played under them
 * @param hasFinalRounds false if a stored final has no whole rounds, as when it samples a large
 *     field
 */
record SettingsChanges(
    Competition current,
    CompetitionSettings wanted,
    boolean hasUploads,
    boolean hasGrading,
    boolean hasFinalRounds) {
  static SettingsChanges of(
      ServiceContext context, Competition current, CompetitionSettings wanted) {
    return new SettingsChanges(
        current,
        wanted,
        context.versions.anyIn(current.id()),
        context.database.tournaments().find(current.tournament(Stage.GRADING)).isPresent(),
        context
            .database
            .tournaments()
            .find(current.tournament(Stage.FINAL))
            .map(edition -> RunSettings.of(edition).format())
            .filter(format -> format.wholeRounds().isEmpty())
            .isEmpty());
  }

  /** Returns a sentence for each thing that the organiser should confirm first. */
  List<String> consequences() {
    List<String> all = new ArrayList<>();
    if (changesPlay()) {
      all.add(
          "Every upload is checked again under the new rules and limits. One that fails no longer"
              + " plays.");
      all.add(
          "The ladder starts anew, and grading games are played again. The games so far are set"
              + " aside, not deleted.");
    } else if (hasGrading && changesGrading()) {
      all.add(
          "The grading games are brought in line with the new staff bots and rounds, so marks may"
              + " change.");
    }
    if (hasUploads && was().rateBy() != wanted.rateBy()) {
      all.add(
          "Ratings, points and marks are computed again by %s, from the same games."
              .formatted(wanted.rateBy()));
    }
    if (reopens()) {
      all.add(
          "The competition opens again, until "
              + wanted.deadline()
              + ". Teams that upload are graded again.");
      if (hasGrading && current.progress().gradeRelease() == GradeRelease.RELEASED) {
        all.add(
            "The grades stay released, so teams can study their grading games meanwhile, and see"
                + " their new marks at once. You can hide them on Manage.");
      }
    }
    if (restartsFinal()) {
      all.add(
          "The final's games are set aside, not deleted, and it is played again"
              + (reopens() ? " after the new deadline." : "."));
    } else if (resizesFinal()) {
      all.add(
          "The final goes on to its new length. Games of later rounds are set aside, not deleted.");
    }
    if (reranksFinal()) {
      all.add("The final is ranked again from the same games, so its winner may change.");
    }
    if (changesFinalOpponents()) {
      all.add(
          "The final's games against a staff bot that is changed or removed are set aside, not"
              + " deleted.");
    }
    if (hasGrading
        && !(was().thresholds().equals(wanted.thresholds())
            && was().places().equals(wanted.places())
            && was().late().percentADay().compareTo(wanted.late().percentADay()) == 0)) {
      all.add("Marks are computed again with the new thresholds, places and penalty.");
    }
    if (hasUploads && lowersLogBudget()) {
      all.add(
          "Each team's ladder logs beyond its newest %s MB are deleted for good. All games stay, and so do the logs of forfeits."
              .formatted(wanted.quotas().logMb().getAsLong()));
    }
    wanted.visibleStaff().stream()
        .filter(bot -> hasUploads && was().hiddenNames().contains(bot.name()))
        .forEach(
            bot -> all.add("Teams can now see and play " + bot.name() + ", which was hidden."));
    return all;
  }

  /**
   * Makes the stored games and uploads agree with the new settings. Call it in the transaction that
   * saves them.
   */
  void apply(ServiceContext context) {
    long id = current.id();
    if (changesPlay()) {
      PlayRestart.apply(context, id);
    }
    if (was().rateBy() != wanted.rateBy()) {
      for (Stage stage : Stage.values()) {
        new OpenTournament(context.database, current.tournament(stage))
            .rescore(scoring -> scoring.withRateBy(wanted.rateBy()));
      }
    }
    if (reranksFinal()) {
      new OpenTournament(context.database, current.tournament(Stage.FINAL))
          .rescore(scoring -> scoring.withOrder(finalOrder(wanted)));
    }
    if (changesGrading()) {
      context.progress.askForGrading(id);
    }
    if (restartsFinal()) {
      FinalControls.setAside(context, current);
    } else if (resizesFinal()) {
      context.progress.undoFinish(id);
    }
  }

  /** Lists the fields that differ, for the log. */
  String summary() {
    Set<String> fields = new TreeSet<>(was().form().keySet());
    fields.addAll(wanted.form().keySet());
    return fields.stream()
        .filter(field -> !before(field).equals(after(field)))
        .map(
            field ->
                field.equals("description")
                    ? "Description"
                    : "%s from %s to %s"
                        .formatted(
                            FormField.fullLabelOf(field),
                            shown(before(field)),
                            shown(after(field))))
        .collect(Collectors.joining("; "));
  }

  boolean discardsResults() {
    return changesPlay()
        || (hasGrading && changesGrading())
        || restartsFinal()
        || resizesFinal()
        || changesFinalOpponents();
  }

  boolean changesFinalLength() {
    return Stream.of("rounds", "games_per_bot")
        .anyMatch(field -> !before(field).equals(after(field)));
  }

  private boolean changesPlay() {
    return hasUploads && !play(was()).equals(play(wanted));
  }

  private boolean lowersLogBudget() {
    return wanted.quotas().logMb().orElse(Long.MAX_VALUE)
        < was().quotas().logMb().orElse(Long.MAX_VALUE);
  }

  private boolean changesGrading() {
    return !was().staff().equals(wanted.staff()) || was().gradingRounds() != wanted.gradingRounds();
  }

  private boolean reranksFinal() {
    return current.phase().finalHasBegun()
        && !restartsFinal()
        && finalOrder(was()) != finalOrder(wanted);
  }

  private boolean changesFinalOpponents() {
    return current.phase() == Phase.FINAL
        && !restartsFinal()
        && wanted.finalFormat().equals("gauntlet")
        && !wanted.visibleStaff().containsAll(was().visibleStaff());
  }

  private static RatingOptions.Order finalOrder(CompetitionSettings settings) {
    return FinalFormat.order(new FormValues(settings.form()), settings.rules());
  }

  private boolean reopens() {
    return current.phase() != Phase.OPEN
        && !was().deadline().instant().equals(wanted.deadline().instant());
  }

  private boolean restartsFinal() {
    return current.phase().finalHasBegun()
        && (reopens()
            || changesPlay()
            || !was().finalFormat().equals(wanted.finalFormat())
            || (changesFinalLength() && !resizesFinal()));
  }

  /** The rounds of a fixed schedule do not depend on each other, so those played can stay. */
  private boolean resizesFinal() {
    return current.phase().finalHasBegun()
        && changesFinalLength()
        && !after("rounds").isEmpty()
        && hasFinalRounds
        && !FinalFormat.followsResults(new FormValues(wanted.form()), wanted.rules());
  }

  private static List<Object> play(CompetitionSettings settings) {
    FixedSettings fixed = settings.fixedSettings();
    BotRuntime.Settings runtime = settings.play().settings().inSandbox(SandboxPolicy.PLAIN);
    return List.of(fixed.conditions(), fixed.openingPlies(), fixed.book() == null, runtime);
  }

  private static String shown(String value) {
    return value.isEmpty() ? "blank" : value;
  }

  private String before(String field) {
    return new FormValues(was().form()).text(field);
  }

  private String after(String field) {
    return new FormValues(wanted.form()).text(field);
  }

  private CompetitionSettings was() {
    return current.settings();
  }
}
