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

/** What the background engine reads and reports. Nothing here asks who is calling. */
public final class CompetitionAdmin {
  private static final int MAX_TEXT = 64 << 10;
  private static final int GRADING_REPLAYS = 2;

  private final ServiceContext site;
  private final Map<Long, Integer> gradingTries = new ConcurrentHashMap<>();

  CompetitionAdmin(ServiceContext site) {
    this.site = site;
  }

  public List<Competition> competitions() {
    return site.competitions.all().stream().map(site::competition).toList();
  }

  public Competition competition(long id) {
    return site.competition(id);
  }

  /** {@code sandbox} is empty only if the operator has accepted running uploads without one. */
  public CompetitionSetup setup(Competition competition, Optional<SandboxPolicy> sandbox) {
    FixedSettings asked = competition.settings().fixedSettings();
    FixedSettings fixedSettings =
        Stream.of(Stage.values())
            .flatMap(
                stage -> site.database.tournaments().find(competition.tournament(stage)).stream())
            .findFirst()
            .map(asked::continuing)
            .orElse(asked);
    return CompetitionSetup.of(competition, fixedSettings, sandbox);
  }

  public List<Team> teams(Competition competition) {
    return site.teams.in(competition.id()).stream().map(TeamTable.Row::team).toList();
  }

  /** Returns the uploads of all competitions that are still to be checked, the oldest first. */
  public List<Version> pending() {
    return site.versions.pending();
  }

  public Version version(long id) {
    return site.versions.find(id).orElseThrow();
  }

  /** Returns a team's uploads, the newest first. */
  public List<Version> versions(long teamId) {
    return site.versions.of(teamId);
  }

  public byte[] content(Version version) {
    return site.versions.content(version.id());
  }

  /** Makes a pending version the active one, unless a later upload has already passed. */
  public void pass(Version version, Version.Findings found) {
    site.change(
        () -> {
          long team = version.team().id();
          if (site.versions.settle(version.id(), Version.State.PASSED, clipped(found))
              && site.versions.lastPassed(team) == version.number()) {
            site.teams.setActive(team, version.number());
          }
        });
  }

  public void fail(Version version, Version.Findings found) {
    site.change(() -> site.versions.settle(version.id(), Version.State.FAILED, clipped(found)));
  }

  /** Returns the active version of each team that is not disqualified, the oldest team first. */
  public List<Version> active(Competition competition) {
    return site.versions.active(competition.id());
  }

  /** Returns the challenges of all competitions that are still to be played, the oldest first. */
  public List<Challenge> waitingChallenges() {
    return site.challenges.waiting();
  }

  /** With a {@code problem}, the challenge was not played and is not counted against the quota. */
  public void finishChallenge(Challenge challenge, String problem) {
    site.change(() -> site.challenges.finish(challenge.id(), problem));
  }

  /**
   * Fixes the finalists, if every team's deadline has passed and no upload is pending. Returns
   * whether the final has begun, now or before. Ask from time to time while the phase is frozen.
   */
  public boolean beginFinal(Competition competition) {
    if (isDue(site.competition(competition.id()))) {
      site.change(
          () -> {
            if (isDue(site.competition(competition.id()))) {
              site.competitions.beginFinal(competition.id(), site.now());
            }
          });
    }
    return site.competition(competition.id()).phase().finalHasBegun();
  }

  /** Returns the versions that were active when the final began. This list never changes. */
  public List<Version> finalists(Competition competition) {
    return site.versions.finalists(competition.id());
  }

  /**
   * Notes that the grading games and the final have all been played. If a staff bot forfeited
   * grading games, which leaves marks incomplete, those are set aside instead, at most twice, and
   * the phase stays final: play both tournaments again.
   */
  public void finish(Competition competition) {
    String grading = competition.tournament(Stage.GRADING);
    if (site.database.tournaments().find(grading).isPresent()
        && gradingTries.merge(competition.id(), 1, Integer::sum) <= GRADING_REPLAYS
        && StaffForfeits.reopen(site.database, grading) > 0) {
      return;
    }
    site.change(() -> site.competitions.finish(competition.id(), site.now()));
  }

  /** The clock is read first: an upload that is not yet counted as arriving is then a late one. */
  private boolean isDue(Competition competition) {
    Instant now = site.now();
    return competition.phase() == Phase.FROZEN
        && site.teams.in(competition.id()).stream()
            .allMatch(
                row ->
                    row.team().disqualified()
                        || ServiceContext.deadline(competition, row).hasPassedAt(now))
        && site.arriving.get() == 0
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
