package kingmaker.arena.server.competition;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.report.grading.StaffForfeits;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.FixedSettings;

/** Operations for the background services. They check no permissions. */
public final class CompetitionAdmin {
  private static final int MAX_TEXT = 64 << 10;
  private static final int GRADING_REPLAYS = 2;

  private final ServiceContext context;
  private final Map<Long, Integer> gradingTries = new ConcurrentHashMap<>();

  CompetitionAdmin(ServiceContext context) {
    this.context = context;
  }

  public List<Competition> competitions() {
    return context.competitions.all().stream().map(context::competition).toList();
  }

  public Competition competition(long id) {
    return context.competition(id);
  }

  /** {@code sandbox} is empty only if the operator has accepted running uploads without one. */
  public CompetitionSetup setup(Competition competition, Optional<SandboxPolicy> sandbox) {
    FixedSettings asked = competition.settings().fixedSettings();
    FixedSettings fixedSettings =
        Stream.of(Stage.values())
            .flatMap(
                stage ->
                    context.database.tournaments().find(competition.tournament(stage)).stream())
            .findFirst()
            .map(asked::continuing)
            .orElse(asked);
    return CompetitionSetup.of(competition, fixedSettings, sandbox);
  }

  public List<Team> teams(Competition competition) {
    return context.teams.in(competition.id()).stream().map(TeamTable.Row::team).toList();
  }

  /** Returns the uploads of all competitions that are still to be checked, the oldest first. */
  public List<Version> pending() {
    return context.versions.pending();
  }

  public Version version(long id) {
    return context.versions.find(id).orElseThrow();
  }

  /** Returns a team's uploads, the newest first. */
  public List<Version> versions(long teamId) {
    return context.versions.of(teamId);
  }

  public byte[] content(Version version) {
    return context.versions.content(version.id());
  }

  /** Makes a pending version the active one, unless a later upload has already passed. */
  public void pass(Version version, Version.Findings found) {
    context.change(
        () -> {
          long team = version.team().id();
          if (context.versions.settle(version.id(), Version.State.PASSED, clipped(found))
              && context.versions.lastPassed(team) == version.number()) {
            context.teams.setActive(team, version.number());
          }
        });
  }

  public void fail(Version version, Version.Findings found) {
    context.change(
        () -> context.versions.settle(version.id(), Version.State.FAILED, clipped(found)));
  }

  /** Returns the active version of each team that is not disqualified, the oldest team first. */
  public List<Version> active(Competition competition) {
    return context.versions.active(competition.id());
  }

  /** Returns the challenges of all competitions that are still to be played, the oldest first. */
  public List<Challenge> waitingChallenges() {
    return context.challenges.waiting();
  }

  /** With a {@code problem}, the challenge was not played and is not counted against the quota. */
  public void finishChallenge(Challenge challenge, String problem) {
    context.change(() -> context.challenges.finish(challenge.id(), problem));
  }

  /**
   * Fixes the finalists, if every team's deadline has passed and no upload is pending. Returns
   * whether the final has begun, now or before. Call it periodically while the phase is frozen.
   */
  public boolean beginFinal(Competition competition) {
    if (isDue(context.competition(competition.id()))) {
      context.change(
          () -> {
            if (isDue(context.competition(competition.id()))) {
              context.competitions.beginFinal(competition.id(), context.now());
            }
          });
    }
    return context.competition(competition.id()).phase().finalHasBegun();
  }

  /** Returns the versions that were active when the final began. This list never changes. */
  public List<Version> finalists(Competition competition) {
    return context.versions.finalists(competition.id());
  }

  /**
   * Notes that the grading games and the final have all been played. If a staff bot forfeited
   * grading games, which leaves marks incomplete, those are set aside instead, at most twice, and
   * the phase stays final: play both tournaments again.
   */
  public void finish(Competition competition) {
    String grading = competition.tournament(Stage.GRADING);
    if (context.database.tournaments().find(grading).isPresent()
        && gradingTries.merge(competition.id(), 1, Integer::sum) <= GRADING_REPLAYS
        && StaffForfeits.reopen(context.database, grading) > 0) {
      return;
    }
    context.change(() -> context.competitions.finish(competition.id(), context.now()));
  }

  /**
   * Reads the clock before the count of uploads in progress, so any upload that is not in that
   * count arrives after the deadline.
   */
  private boolean isDue(Competition competition) {
    Instant now = context.now();
    return competition.phase() == Phase.FROZEN
        && context.teams.in(competition.id()).stream()
            .allMatch(
                row ->
                    row.team().disqualified()
                        || ServiceContext.deadline(competition, row).hasPassedAt(now))
        && context.arriving.get() == 0
        && pending().stream()
            .map(Version::team)
            .noneMatch(team -> team.competitionId() == competition.id() && !team.disqualified());
  }

  private static Version.Findings clipped(Version.Findings found) {
    return new Version.Findings(
        found.fingerprint(),
        found.summary(),
        clipped(found.buildOutput()),
        clipped(found.verdict()));
  }

  private static String clipped(String text) {
    return text.length() <= MAX_TEXT
        ? text
        : text.substring(0, MAX_TEXT) + "\n(The rest is left out.)";
  }
}
