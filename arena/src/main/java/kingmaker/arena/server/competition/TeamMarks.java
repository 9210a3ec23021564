package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.report.grading.GradeSheet;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.report.grading.MarkCorrection;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.Classroom;

/** The marks of a competition's teams at one moment, with their penalties and adjustments. */
final class TeamMarks {
  private final ServiceContext context;
  private final Competition competition;
  private final GradingField field;
  private final PlacePoints places;
  private final Map<Long, Version> graded = new HashMap<>();
  private final Map<String, Mark> played = new HashMap<>();

  TeamMarks(ServiceContext context, Competition competition) {
    this.context = context;
    this.competition = competition;
    field = GradingField.of(context, competition);
    places = new PlacePoints(context, competition);
    field.versions().forEach(version -> graded.put(version.team().id(), version));
    context
        .database
        .tournaments()
        .find(competition.tournament(Stage.GRADING))
        .ifPresent(this::read);
  }

  /** Returns a mark that has no games behind it. */
  static Mark unplayed(Optional<Classroom.HandIn> handIn, Mark.Status status) {
    return new Mark("", "", handIn, status, Map.of(), 0, List.of(), List.of(), "");
  }

  static Optional<String> lateNote(BigDecimal penalty) {
    return penalty.signum() > 0
        ? Optional.of("late: " + penalty.toPlainString() + "% off")
        : Optional.empty();
  }

  /** Returns whether the team's grading games have been played, or are due. */
  boolean isInField(Team team) {
    return graded.containsKey(team.id());
  }

  /** Returns whether the team is due to be graded, but not all of its grading games count yet. */
  boolean lacksGames(Team team) {
    Mark mark = played.get(team.name());
    return isInField(team)
        && !team.disqualified()
        && (mark == null ? unplayed(team) : mark).status() == Mark.Status.INCOMPLETE;
  }

  Mark of(TeamTable.Row row) {
    Team team = row.team();
    if (team.disqualified()) {
      Classroom.HandIn barred =
          new Classroom.HandIn(team.name(), "", "", row.disqualification().orElse(""), "");
      return unplayed(Optional.of(barred), Mark.Status.DISQUALIFIED);
    }
    Mark mark = played.get(team.name());
    return (mark == null ? unplayed(team) : places.addTo(mark, team))
        .corrected(new MarkCorrection(penalty(row), row.rulings().adjustment()), notes(row));
  }

  /** Returns what the team may read about the corrections to its mark. */
  List<String> notes(TeamTable.Row row) {
    List<String> notes = new ArrayList<>();
    if (isInField(row.team())
        && !ServiceContext.deadline(competition, row).hasPassedAt(context.now())) {
      notes.add("graded before its deadline, with version " + row.rulings().earlyNumber());
    }
    if (played.containsKey(row.team().name())) {
      notes.addAll(places.notes(row.team()));
    }
    lateNote(penalty(row)).ifPresent(notes::add);
    BigDecimal adjustment = row.rulings().adjustment();
    if (adjustment.signum() != 0) {
      notes.add(
          "adjusted by %s%s: %s"
              .formatted(
                  adjustment.signum() > 0 ? "+" : "",
                  adjustment.toPlainString(),
                  row.rulings().adjustmentReason()));
    }
    return notes;
  }

  private void read(Edition edition) {
    List<Classroom.HandIn> handIns =
        field.scheduledIn(edition).stream().map(version -> handIn(version, "")).toList();
    if (!handIns.isEmpty()) {
      GradeSheet.of(context.database, edition, competition.settings().classroom(handIns))
          .marks()
          .forEach(mark -> played.put(mark.student(), mark));
    }
  }

  private BigDecimal penalty(TeamTable.Row row) {
    Version version = graded.get(row.team().id());
    return version == null
        ? BigDecimal.ZERO
        : competition.settings().late().penalty(version, ServiceContext.deadline(competition, row));
  }

  private Mark unplayed(Team team) {
    List<Version> versions = context.versions.of(team.id());
    if (versions.isEmpty()) {
      return unplayed(
          Optional.of(new Classroom.HandIn(team.name(), "", "", "nothing was uploaded", "")),
          Mark.Status.MISSING);
    }
    Version entry = versions.stream().filter(Version::active).findAny().orElse(versions.get(0));
    if (!entry.active()
        && versions.stream().allMatch(version -> version.state() == Version.State.FAILED)) {
      return unplayed(Optional.of(handIn(entry, "no upload passed its check")), Mark.Status.BROKEN);
    }
    String why = "the grading games are still to be played";
    if (competition.settings().thresholds().isEmpty()) {
      why = "the competition has no thresholds";
    } else if (!field.hasAllStaff()) {
      why = "a staff bot has no upload that passed its check";
    }
    return unplayed(Optional.of(handIn(entry, why)), Mark.Status.INCOMPLETE);
  }

  private static Classroom.HandIn handIn(Version version, String problem) {
    return new Classroom.HandIn(
        version.team().name(),
        "version " + version.number() + ": " + version.fileName(),
        version.findings().summary(),
        problem,
        "");
  }
}
