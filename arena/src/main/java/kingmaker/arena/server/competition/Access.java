package kingmaker.arena.server.competition;

import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Lifecycle;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;

/**
 * Who may see and do what. Every method that takes an {@link Actor} asks here, so a page needs this
 * only to decide what to offer.
 */
public final class Access {
  private final ServiceContext context;

  Access(ServiceContext context) {
    this.context = context;
  }

  public Account requireSignedIn(Actor actor) {
    return actor.account().orElseThrow(() -> new Refusal.SignInNeeded("Sign in first."));
  }

  public Account requireOrganiser(Actor actor) {
    Account account = requireSignedIn(actor);
    if (!account.organiser()) {
      throw new Refusal.Forbidden("Only an organiser may do that.");
    }
    return account;
  }

  /** Returns whether the actor is an organiser, or an assistant in this competition. */
  public boolean isStaff(Actor actor, long competitionId) {
    return actor.isOrganiser()
        || actor.account().filter(a -> context.assistants.has(competitionId, a.id())).isPresent();
  }

  public Account requireStaff(Actor actor, long competitionId) {
    Account account = requireSignedIn(actor);
    if (!isStaff(actor, competitionId)) {
      throw notStaff();
    }
    return account;
  }

  /**
   * Gives the same refusal for a competition that does not exist, so that its name stays secret.
   */
  public Account requireStaff(Actor actor, String slug) {
    if (actor.isOrganiser() || !actor.isSignedIn()) {
      return requireOrganiser(actor);
    }
    return requireStaff(
        actor, context.competitions.withSlug(slug).orElseThrow(Access::notStaff).id());
  }

  /** Returns whether the actor may see the leaderboard, the teams' names and the rated games. */
  public boolean maySee(Actor actor, Competition competition) {
    if (competition.status() == Lifecycle.DELETED) {
      return false;
    }
    return competition.settings().isPublic()
        || teamOf(actor, competition.id()).isPresent()
        || isStaff(actor, competition.id());
  }

  /** Returns whether the actor may see the team's members, code, logs, challenges and grade. */
  public boolean maySeeInside(Actor actor, Team team) {
    return isMember(actor, team) || isStaff(actor, team.competitionId());
  }

  public boolean isMember(Actor actor, Team team) {
    return teamOf(actor, team.competitionId()).filter(own -> own.id() == team.id()).isPresent();
  }

  /** Returns why the team cannot upload, change its active version or challenge now. */
  public Optional<String> whyClosed(Team team) {
    return whyClosed(team.id(), context.now());
  }

  Optional<Team> teamOf(Actor actor, long competitionId) {
    return actor
        .account()
        .flatMap(a -> context.teams.of(a.id(), competitionId))
        .map(TeamTable.Row::team);
  }

  /** Gives the same refusal for a members-only competition as for one that does not exist. */
  Competition visible(Actor actor, Optional<Competition> competition) {
    return competition
        .filter(found -> maySee(actor, found))
        .orElseThrow(
            () -> unseen(actor, "There is no such competition, or it is for members only."));
  }

  Competition visible(Actor actor, long competitionId) {
    return visible(actor, Optional.of(context.competition(competitionId)));
  }

  TeamTable.Row visibleTeam(Actor actor, long teamId) {
    return context
        .teams
        .find(teamId)
        .filter(row -> maySee(actor, context.competition(row.team().competitionId())))
        .filter(row -> !row.team().staff() || isStaff(actor, row.team().competitionId()))
        .orElseThrow(() -> unseen(actor, "There is no such team."));
  }

  TeamTable.Row inside(Actor actor, long teamId) {
    requireSignedIn(actor);
    TeamTable.Row row = visibleTeam(actor, teamId);
    if (!maySeeInside(actor, row.team())) {
      throw new Refusal.Forbidden("Only that team and the staff may see this.");
    }
    return row;
  }

  /** Returns the actor's team, if it was still allowed to change its bot at that time. */
  Team entering(Actor actor, long competitionId, Instant time) {
    requireSignedIn(actor);
    visible(actor, competitionId);
    Team team =
        teamOf(actor, competitionId)
            .orElseThrow(() -> new Refusal.Forbidden("Join a team in this competition first."));
    Optional<String> closed = whyClosed(team.id(), time);
    if (closed.isPresent()) {
      throw new Refusal.Forbidden(closed.get());
    }
    return team;
  }

  /** Returns the one bot whose games of this stage the actor may see, or empty for all bots. */
  Optional<String> confinedTo(Actor actor, Competition competition, Stage stage) {
    if (!stage.isPrivate() || isStaff(actor, competition.id())) {
      return Optional.empty();
    }
    requireSignedIn(actor);
    if (stage == Stage.GRADING && !competition.gradesReleased()) {
      throw new Refusal.Forbidden("The grading games are shown once the grades are released.");
    }
    return Optional.of(
        teamOf(actor, competition.id())
            .orElseThrow(
                () ->
                    new Refusal.Forbidden("These games are seen only by the teams that play them."))
            .name());
  }

  /** Returns the bots whose names and games are hidden from the actor. */
  Set<String> hiddenFrom(Actor actor, Competition competition) {
    return isStaff(actor, competition.id()) ? Set.of() : competition.settings().hiddenNames();
  }

  /** In the grading games, a staff bot that has since been renamed or removed stays hidden too. */
  Set<String> hiddenFrom(Actor actor, Competition competition, Stage stage) {
    if (stage != Stage.GRADING || isStaff(actor, competition.id())) {
      return hiddenFrom(actor, competition);
    }
    Set<String> hidden =
        new HashSet<>(context.database.tournaments().everEntered(competition.tournament(stage)));
    context.teams.in(competition.id()).forEach(row -> hidden.remove(row.team().name()));
    competition.settings().visibleStaff().forEach(bot -> hidden.remove(bot.name()));
    return hidden;
  }

  private Optional<String> whyClosed(long teamId, Instant time) {
    TeamTable.Row row = context.team(teamId);
    Competition competition = context.competition(row.team().competitionId());
    Deadline deadline = ServiceContext.deadline(competition, row);
    if (!competition.isActive()) {
      return Optional.of("The competition is archived.");
    }
    if (row.team().withdrawn()) {
      return Optional.of("The team is withdrawn.");
    }
    if (row.team().disqualified()) {
      return Optional.of("The team is disqualified.");
    }
    return competition.settings().late().end(deadline).hasPassedAt(time)
        ? Optional.of("The deadline has passed: it was " + deadline + ".")
        : Optional.empty();
  }

  private static Refusal notStaff() {
    return new Refusal.Forbidden(
        "Only an organiser or an assistant of this competition may do that.");
  }

  private static Refusal unseen(Actor actor, String message) {
    return actor.isSignedIn()
        ? new Refusal.NotFound(message)
        : new Refusal.SignInNeeded("Sign in first.");
  }
}
