package kingmaker.arena.server.competition;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.util.text.Words;

/**
 * What happens to a team when an organiser puts someone into it or takes someone out. The caller
 * checks permissions, and makes changes in a transaction.
 */
final class TeamPlaces {
  private final ServiceContext context;

  TeamPlaces(ServiceContext context) {
    this.context = context;
  }

  /** Returns what becomes of a team if one person leaves it. */
  List<String> leavingConsequences(Team team) {
    String name = "\"" + team.name() + "\"";
    if (context.teams.placesTaken(team.id()) > 1) {
      return List.of("The team " + name + " goes on, with a new team code.");
    }
    if (context.versions.of(team.id()).isEmpty()) {
      return List.of("Nobody is left in " + name + " and it has no uploads, so it is removed.");
    }
    return List.of(
        "Nobody is left in "
            + name
            + (isOver(team)
                ? ". It keeps its place in the finished final."
                : ", so it is withdrawn from the ladder and the final. Its uploads and games are"
                    + " kept."));
  }

  /** Does what {@link #leavingConsequences} says. */
  void afterLeaving(long teamId) {
    context.teams.setCode(teamId, SecretGenerator.code());
    context.teams.removeIfUnused(teamId);
    context
        .teams
        .find(teamId)
        .map(TeamTable.Row::team)
        .filter(team -> !isOver(team))
        .ifPresent(this::withdrawIfEmpty);
  }

  void withdrawIfEmpty(Team team) {
    if (context.teams.placesTaken(team.id()) == 0) {
      context.teams.withdraw(team.id(), "Nobody is left in it.");
    }
  }

  /** Returns the team that the account has left. Call {@link #afterLeaving} for it. */
  Optional<Team> place(Team team, Account account) {
    if (context.assistants.has(team.competitionId(), account.id())) {
      throw new Refusal.Invalid(
          "username",
          AuditLog.named(account) + " is an assistant here, and cannot also be in a team.");
    }
    Optional<Team> own =
        context.teams.of(account.id(), team.competitionId()).map(TeamTable.Row::team);
    context.teams.addMember(team, account.id());
    return own.filter(old -> old.id() != team.id());
  }

  /** Also brings a withdrawn team back. */
  Team findOrCreate(Actor actor, Competition competition, String name) {
    Teams teams = new Teams(context, new Access(context));
    Team team = named(competition, name).orElseGet(() -> teams.create(competition, name));
    if (team.withdrawn()) {
      teams.reinstate(actor, team.id());
    }
    return team;
  }

  void requireRoom(Competition competition, Team team) {
    int size = competition.settings().quotas().teamSize();
    if (context.teams.placesTaken(team.id()) > size) {
      throw new Refusal.Invalid(
          "team",
          "The team \"%s\" would have more than %s. Raise the team size, or split it."
              .formatted(team.name(), Words.count(size, "member")));
    }
  }

  Optional<Team> named(Competition competition, String name) {
    String folded = NameRules.folded(name).replaceAll("\\s+", " ");
    return context
        .teams
        .named(competition.id(), folded)
        .map(TeamTable.Row::team)
        .filter(team -> !team.staff());
  }

  private boolean isOver(Team team) {
    return context.competition(team.competitionId()).phase() == Phase.FINISHED;
  }
}
