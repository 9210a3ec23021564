package kingmaker.arena.server.competition;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamRulings;
import kingmaker.arena.store.TeamTable;

/** Looking at teams, and what the organiser may do to one. */
public final class Teams {
  static final int MAX_TEAMS = 1900;

  /**
   * What only the team and the organiser see.
   *
   * @param code lets a teammate in, through {@link Registration}
   * @param deadline the team's own, which is later than the competition's if it is {@code extended}
   * @param disqualification the organiser's reason
   */
  public record Details(
      Team team,
      List<Account> members,
      String code,
      Deadline deadline,
      boolean extended,
      Optional<String> disqualification,
      TeamRulings rulings) {}

  private final ServiceContext context;
  private final Access access;

  Teams(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /** Returns the teams, sorted by name. */
  public List<Team> list(Actor actor, Competition competition) {
    access.visible(actor, competition.id());
    return context.teams.in(competition.id()).stream().map(TeamTable.Row::team).toList();
  }

  public Team get(Actor actor, long teamId) {
    return access.visibleTeam(actor, teamId).team();
  }

  public Optional<Team> own(Actor actor, Competition competition) {
    return access.teamOf(actor, competition.id());
  }

  public Details details(Actor actor, long teamId) {
    TeamTable.Row row = access.inside(actor, teamId);
    return details(context.competition(row.team().competitionId()), row);
  }

  /** Returns every team's details, for the staff. */
  public List<Details> allDetails(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    Competition current = context.competition(competition.id());
    return context.teams.in(current.id()).stream().map(row -> details(current, row)).toList();
  }

  /** Takes the team off the ladder, and out of a final that has not begun. Its games are kept. */
  public void disqualify(Actor actor, long teamId, String reason) {
    access.requireOrganiser(actor);
    String checked = reason.isBlank() ? "" : NameRules.line("reason", "The reason", reason, 500);
    context.change(
        () -> {
          Team team = context.team(teamId).team();
          context.teams.setDisqualification(team.id(), checked);
          context.audit.record(
              actor, team, "Disqualified the team" + (checked.isEmpty() ? "." : ": " + checked));
        });
  }

  public void reinstate(Actor actor, long teamId) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          Team team = context.team(teamId).team();
          context.teams.setDisqualification(team.id(), null);
          context.audit.record(actor, team, "Reinstated the team.");
        });
  }

  /** Takes a person out of their team, which gets a new code. They stay on the roster. */
  public void removeMember(Actor actor, long teamId, long accountId) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          if (!context.teams.removeMember(teamId, accountId)) {
            throw new Refusal.NotFound("That person is not in the team.");
          }
          Account account = context.accounts.find(accountId).orElseThrow();
          context.audit.record(
              actor,
              context.team(teamId).team(),
              "Took " + AuditLog.named(account) + " out of the team.");
          new TeamPlaces(context).afterLeaving(teamId);
        });
  }

  /** Call this in a transaction. */
  Team create(Competition competition, String wanted) {
    String name = NameRules.line("team", "A team's name", wanted, NameRules.MAX_BOT);
    String folded = NameRules.folded(name);
    if (context.teams.named(competition.id(), folded).isPresent()
        || competition.settings().staff().stream()
            .anyMatch(bot -> NameRules.folded(bot.name()).equals(folded))) {
      throw new Refusal.Invalid(
          "team", "The name \"" + name + "\" is taken. To join a team, ask a member for its code.");
    }
    if (context.teams.count(competition.id()) >= MAX_TEAMS) {
      throw new Refusal.Forbidden("The competition is full: it has " + MAX_TEAMS + " teams.");
    }
    return context.teams.insert(competition.id(), name, folded, SecretGenerator.code());
  }

  private Details details(Competition competition, TeamTable.Row row) {
    Deadline deadline = ServiceContext.deadline(competition, row);
    return new Details(
        row.team(),
        context.teams.members(row.team().id()),
        row.code(),
        deadline,
        !deadline.equals(competition.settings().deadline()),
        row.disqualification(),
        row.rulings());
  }
}
