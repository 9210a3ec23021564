package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.util.Map;
import kingmaker.arena.store.GradeRelease;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;

/** The staff's decisions on teams' deadlines and marks. Each can be changed again. */
public final class Rulings {
  private static final int MAX_EXTRA_ROUNDS = 1000;
  private static final int MAX_POINTS = 1_000_000;

  private final ServiceContext context;
  private final Access access;

  Rulings(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /**
   * Extends a team's deadline to a local time in the competition's zone. That may be in the past if
   * it excuses a late upload.
   *
   * @param finalWaits whether a final that has not begun waits for the team. Otherwise it begins
   *     with the version that the team has then
   */
  public void extend(Actor actor, long teamId, String until, boolean finalWaits) {
    context.change(
        () -> {
          Team team = asStaff(actor, teamId).team();
          if (until.isBlank()) {
            throw new Refusal.Invalid(
                "until", "Give the date and the time at which the extension ends.");
          }
          Deadline usual = context.competition(team.competitionId()).settings().deadline();
          Deadline later = Deadline.parse("until", until, usual.zone());
          if (!usual.hasPassedAt(later.instant())
              || (later.hasPassedAt(context.now()) && !coversLateUpload(teamId, later))) {
            throw new Refusal.Invalid(
                "until",
                "An extension must end after "
                    + usual
                    + ", and in the future unless it covers a late upload.");
          }
          context.teams.setExtension(teamId, later.instant());
          context.progress.setFinalWaits(teamId, finalWaits);
          context.audit.record(
              actor,
              team,
              "Extended the deadline to "
                  + later
                  + (finalWaits ? ". The final waits for it." : "."));
        });
  }

  public void endExtension(Actor actor, long teamId) {
    context.change(
        () -> {
          Team team = asStaff(actor, teamId).team();
          context.teams.setExtension(teamId, null);
          context.audit.record(actor, team, "Took back the extension.");
        });
  }

  /**
   * Has the team's active version graded, also before its deadline. Its earlier grading games are
   * set aside.
   */
  public void gradeAgain(Actor actor, long teamId) {
    context.change(
        () -> {
          Team team = asStaff(actor, teamId).team();
          Competition competition = playable(team.competitionId());
          if (team.disqualified() || team.activeNumber() == 0) {
            throw new Refusal.Invalid(
                "",
                team.disqualified()
                    ? "Reinstate the team first."
                    : "The team has no upload that passed its check.");
          }
          context.progress.setEarlyNumber(teamId, team.activeNumber());
          context
              .database
              .tournaments()
              .find(competition.tournament(Stage.GRADING))
              .map(context.database::games)
              .ifPresent(games -> games.supersedeGamesOf(bot -> bot.name().equals(team.name())));
          context.progress.askForGrading(competition.id());
          context.audit.record(actor, team, "Had version " + team.activeNumber() + " graded anew.");
        });
  }

  /** Has the grading games played that are missing, void, or forfeited by a staff bot. */
  public void completeGrading(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    context.change(
        () -> {
          context.progress.askForGrading(playable(competition.id()).id());
          context.audit.record(actor, competition, "Had the incomplete marks graded again.");
        });
  }

  /**
   * Sets the team's grading rounds on top of the competition's. With fewer, the later rounds no
   * longer count.
   */
  public void setExtraRounds(Actor actor, long teamId, String rounds) {
    context.change(
        () -> {
          Team team = asStaff(actor, teamId).team();
          String text = rounds.strip();
          if (!text.matches("\\d{1,4}") || Integer.parseInt(text) > MAX_EXTRA_ROUNDS) {
            throw new Refusal.Invalid(
                "extra",
                "Give the extra rounds as a whole number from 0 to " + MAX_EXTRA_ROUNDS + ".");
          }
          context.progress.setExtraRounds(teamId, Integer.parseInt(text));
          context.progress.askForGrading(playable(team.competitionId()).id());
          context.audit.record(actor, team, "Set the extra grading rounds to " + text + ".");
        });
  }

  /** Replaces the points that are added to the team's mark, or taken off it. 0 needs no reason. */
  public void adjust(Actor actor, long teamId, String points, String reason) {
    context.change(
        () -> {
          Team team = asStaff(actor, teamId).team();
          graded(team.competitionId());
          BigDecimal by = points(points);
          if (by.signum() != 0 && reason.isBlank()) {
            throw new Refusal.Invalid(
                "why", "Give the reason for the adjustment. The team reads it with its grade.");
          }
          String why = by.signum() == 0 ? "" : NameRules.line("why", "The reason", reason, 500);
          context.progress.setAdjustment(teamId, by, why);
          context.audit.record(
              actor,
              team,
              by.signum() == 0
                  ? "Took back the adjustment of the mark."
                  : "Adjusted the mark by " + by.toPlainString() + ": " + why);
        });
  }

  /** Shows teams their grades and grading games, or hides them again. */
  public void setGradesReleased(Actor actor, Competition competition, boolean released) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          context.progress.setGradeRelease(
              competition.id(), released ? GradeRelease.RELEASED : GradeRelease.HIDDEN);
          context.audit.record(
              actor, competition, released ? "Released the grades." : "Hid the grades.");
        });
  }

  private boolean coversLateUpload(long teamId, Deadline until) {
    return context.versions.of(teamId).stream()
        .anyMatch(version -> version.late() && !until.hasPassedAt(version.received()));
  }

  private static BigDecimal points(String typed) {
    FormValues form =
        new FormValues(Map.of("points", typed.strip().replaceFirst("^\\+", "").replace('−', '-')));
    double number =
        form.number("points", -MAX_POINTS, MAX_POINTS)
            .orElseThrow(
                () ->
                    new Refusal.Invalid(
                        "points", "Give the points to add, such as 2 or -1.5, or 0 for none."));
    return new BigDecimal(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }

  private Competition graded(long competitionId) {
    Competition competition = context.competition(competitionId);
    if (competition.settings().thresholds().isEmpty()) {
      throw new Refusal.Invalid(
          "", "The competition has no grades. Add a threshold in the settings.");
    }
    return competition;
  }

  /** Like {@link #graded}, for a ruling that needs new games. */
  private Competition playable(long competitionId) {
    Competition competition = graded(competitionId);
    if (!competition.isActive()) {
      throw new Refusal.Forbidden(
          "The competition is archived, so no game is played. Restore it first.");
    }
    return competition;
  }

  private TeamTable.Row asStaff(Actor actor, long teamId) {
    TeamTable.Row row = access.inside(actor, teamId);
    access.requireStaff(actor, row.team().competitionId());
    return row;
  }
}
