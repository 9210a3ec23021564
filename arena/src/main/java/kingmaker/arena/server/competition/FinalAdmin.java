package kingmaker.arena.server.competition;

import java.time.Instant;
import java.util.List;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;

/** Begins and ends a final for the background services. It checks no permissions. */
public final class FinalAdmin {
  private final ServiceContext context;

  FinalAdmin(ServiceContext context) {
    this.context = context;
  }

  /**
   * Fixes the finalists, if {@link #isDue}. Returns whether the final has begun, now or before.
   * Call it periodically while the phase is frozen.
   */
  public boolean begin(Competition competition) {
    if (isDue(context.competition(competition.id()))) {
      context.change(
          () -> {
            if (isDue(context.competition(competition.id()))) {
              context.competitions.beginFinal(competition.id(), context.now());
              leaveOutLateUploads(context.competition(competition.id()));
              // A final that was set aside may have stored a last game before it noticed.
              context.database.tournaments().setAside(competition.tournament(Stage.FINAL));
            }
          });
    }
    return context.competition(competition.id()).phase().finalHasBegun();
  }

  /** Returns the versions that were active when the final began. */
  public List<Version> finalists(Competition competition) {
    return context.versions.finalists(competition.id());
  }

  /** Notes that the final has been played. */
  public void finish(Competition competition) {
    context.change(() -> context.competitions.finish(competition.id(), context.now()));
  }

  /**
   * Returns whether the final can begin: the deadline has passed, and so have the extensions that
   * it waits for, and the uploads that may play in it are checked. It reads the clock before the
   * count of uploads in progress, so any upload that is not in that count arrives after the
   * deadline.
   */
  public boolean isDue(Competition competition) {

    return competition.phase() == Phase.FROZEN
        && competition.isActive()
        && !competition.progress().finalPaused()
        && awaited(competition).isEmpty()
        && context.arriving.get() == 0
        && context.versions.pending().stream().noneMatch(version -> mayPlay(competition, version));
  }

  /** Returns the teams whose extensions the final waits for. */
  public List<Team> awaited(Competition competition) {
    Instant now = context.now();
    return context.teams.in(competition.id()).stream()
        .filter(row -> !row.team().disqualified() && row.rulings().finalWaits())
        .filter(row -> !ServiceContext.deadline(competition, row).hasPassedAt(now))
        .map(TeamTable.Row::team)
        .toList();
  }

  private boolean mayPlay(Competition competition, Version version) {
    Team team = version.team();
    return team.competitionId() == competition.id()
        && !team.disqualified()
        && !LateWindow.isLate(
            version, ServiceContext.deadline(competition, context.team(team.id())));
  }

  /**
   * A team whose active version is late plays with its last one that was on time, if it has one.
   */
  private void leaveOutLateUploads(Competition competition) {
    for (Version finalist : context.versions.finalists(competition.id())) {
      long team = finalist.team().id();
      Deadline deadline = ServiceContext.deadline(competition, context.team(team));
      if (LateWindow.isLate(finalist, deadline)) {
        context.progress.setFinalist(
            team,
            context.versions.of(team).stream()
                .filter(
                    version ->
                        version.state() == Version.State.PASSED
                            && !LateWindow.isLate(version, deadline))
                .mapToInt(Version::number)
                .max()
                .orElse(0));
      }
    }
  }
}
