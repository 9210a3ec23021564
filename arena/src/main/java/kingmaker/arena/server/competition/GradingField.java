package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.format.Gauntlet;
import kingmaker.arena.tournament.run.RunSettings;

/**
 * Who is to be graded now. A team is, once its own deadline has passed and its uploads are checked,
 * or earlier if the staff ask for that. The final plays no part in it.
 *
 * @param versions one for each team
 * @param extraRounds by the name of the team
 * @param staff the staff bots that can play
 */
public record GradingField(
    Competition competition,
    List<Version> versions,
    Map<String, Integer> extraRounds,
    List<Player> staff) {
  static GradingField of(ServiceContext context, Competition competition) {
    if (competition.settings().thresholds().isEmpty()) {
      return new GradingField(competition, List.of(), Map.of(), List.of());
    }
    Map<Long, TeamTable.Row> teams = new HashMap<>();
    context.teams.in(competition.id()).forEach(row -> teams.put(row.team().id(), row));
    context.versions.pending().stream()
        .map(version -> teams.get(version.team().id()))
        .filter(row -> row != null && isClosed(context, competition, row))
        .toList()
        .forEach(row -> teams.remove(row.team().id()));
    List<Version> versions = new ArrayList<>();
    Map<String, Integer> extraRounds = new HashMap<>();
    for (Version active : context.versions.active(competition.id())) {
      TeamTable.Row row = teams.get(active.team().id());
      if (row != null) {
        (isClosed(context, competition, row) ? Optional.of(active) : early(context, row))
            .ifPresent(
                version -> {
                  versions.add(version);
                  if (row.rulings().extraRounds() > 0) {
                    extraRounds.put(row.team().name(), row.rulings().extraRounds());
                  }
                });
      }
    }
    return new GradingField(
        competition,
        versions,
        extraRounds,
        StaffUploads.players(context, competition, competition.settings().staff()));
  }

  /** Returns whether every staff bot can play. Until then nobody is graded. */
  boolean hasAllStaff() {
    return staff.size() == competition.settings().staff().size();
  }

  /** Returns whether a request to grade has not yet been completed. */
  boolean isRequested() {
    return competition.progress().gradingAsked() != competition.progress().gradingDone();
  }

  /** Returns the versions that the stored grading tournament schedules just as they are due. */
  List<Version> scheduledIn(Edition edition) {
    Set<Player> roster = Set.copyOf(edition.roster());
    if ((isRequested() && !(hasAllStaff() && roster.containsAll(staff)))
        || !(RunSettings.of(edition).format() instanceof Gauntlet gauntlet)) {
      return List.of();
    }
    int rounds = competition.settings().gradingRounds();
    return versions.stream()
        .filter(version -> roster.contains(version.player()))
        .filter(
            version ->
                gauntlet.roundsOf(version.team().name())
                    == rounds + extraRounds.getOrDefault(version.team().name(), 0))
        .toList();
  }

  private static boolean isClosed(
      ServiceContext context, Competition competition, TeamTable.Row row) {
    return ServiceContext.deadline(competition, row).hasPassedAt(context.now());
  }

  private static Optional<Version> early(ServiceContext context, TeamTable.Row row) {
    int number = row.rulings().earlyNumber();
    return number == 0
        ? Optional.empty()
        : context.versions.of(row.team().id()).stream()
            .filter(
                version -> version.number() == number && version.state() == Version.State.PASSED)
            .findAny();
  }
}
