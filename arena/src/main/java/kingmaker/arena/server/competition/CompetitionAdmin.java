package kingmaker.arena.server.competition;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.FixedSettings;

/** Operations for the background services. They check no permissions. */
public final class CompetitionAdmin {
  private static final int MAX_TEXT = 64 << 10;

  private final ServiceContext context;
  private final GradingAdmin grading;

  CompetitionAdmin(ServiceContext context) {
    this.context = context;
    grading = new GradingAdmin(context);
  }

  public GradingAdmin grading() {
    return grading;
  }

  public GameChanges gameChanges() {
    return new GameChanges(context);
  }

  public FinalAdmin finals() {
    return new FinalAdmin(context);
  }

  /** Returns the active version by name, of each uploaded staff bot that has one. */
  public Map<String, Version> uploadedStaff(Competition competition) {
    return StaffUploads.active(context, competition);
  }

  /** Returns the staff bots that are on the ladder. */
  public List<Player> visibleStaff(Competition competition) {
    return StaffUploads.players(context, competition, competition.settings().visibleStaff());
  }

  /**
   * Returns whether the competition still has the rules and limits that it had when it was looked
   * up.
   */
  public boolean hasSameRules(Competition earlier) {
    return context
        .competitions
        .withSlug(earlier.slug())
        .filter(
            row ->
                row.id() == earlier.id()
                    && row.progress().generation() == earlier.progress().generation())
        .isPresent();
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

  /**
   * Makes a pending version the active one, unless a later upload has already passed. After a
   * recheck, a version that the team had chosen becomes active again.
   */
  public void pass(Version version, Version.Findings found) {
    context.change(
        () -> {
          Team team = version.team();
          boolean chosen = context.versions.wasChosen(version.id());
          if (context.versions.settle(version.id(), Version.State.PASSED, clipped(found))
              && (chosen || context.versions.lastPassed(team.id()) == version.number())) {
            context.teams.setActive(team.id(), version.number());
            if (team.staff()) {
              context.progress.askForGrading(team.competitionId());
            }
          }
        });
  }

  /**
   * Stores a check's result, unless the rules have changed since it began. Then the version stays
   * pending.
   */
  public void settle(
      Competition checkedUnder, Version version, boolean passed, Version.Findings found) {
    context.change(
        () -> {
          if (!hasSameRules(checkedUnder)) {
            return;
          }
          if (passed) {
            pass(version, found);
          } else {
            fail(version, found);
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
