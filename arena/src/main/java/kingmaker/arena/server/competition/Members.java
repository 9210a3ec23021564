package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;

/** Putting right who is in a competition, and in which team. */
public final class Members {
  /** Someone on the roster, in a team, or both. */
  public record Person(
      Optional<Invitation> invitation, Optional<Account> account, Optional<Team> team) {
    public String name() {
      return invitation.map(Invitation::name).or(() -> account.map(Account::name)).orElseThrow();
    }

    /** Returns whether an account that is not on the roster looks like this row's person. */
    public boolean resembles(Account other) {
      Set<String> theirs = new HashSet<>(List.of(NameRules.folded(other.name()), other.username()));
      return invitation.stream()
          .flatMap(
              row ->
                  Stream.of(row.name(), row.studentId(), row.email(), row.email().split("@", 2)[0]))
          .map(NameRules::folded)
          .anyMatch(theirs::contains);
    }
  }

  private final ServiceContext context;
  private final Access access;
  private final TeamPlaces places;

  Members(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
    places = new TeamPlaces(context);
  }

  /** Returns the roster in its order, and then the members who are not on it. */
  public List<Person> all(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    Map<Long, Team> teamsById = new HashMap<>();
    Map<Long, Person> members = new LinkedHashMap<>();
    for (TeamTable.Row row : context.teams.in(competition.id())) {
      teamsById.put(row.team().id(), row.team());
      for (Account account : context.teams.members(row.team().id())) {
        members.put(
            account.id(),
            new Person(Optional.empty(), Optional.of(account), Optional.of(row.team())));
      }
    }
    List<Person> people = new ArrayList<>();
    for (Invitation row : context.invitations.in(competition.id())) {
      Person member = members.remove(row.accountId());
      if (member != null) {
        people.add(new Person(Optional.of(row), member.account(), member.team()));
      } else if (row.accepted()) {
        people.add(
            new Person(Optional.of(row), context.accounts.find(row.accountId()), Optional.empty()));
      } else {
        people.add(
            new Person(
                Optional.of(row),
                Optional.empty(),
                Optional.ofNullable(teamsById.get(row.teamId()))));
      }
    }
    people.addAll(members.values());
    return people;
  }

  /** Returns what {@link #move} would do. */
  public List<String> movingConsequences(
      Actor actor, Competition competition, Account account, String teamName) {
    access.requireOrganiser(actor);
    Optional<Team> own = access.teamOf(Actor.of(account), competition.id());
    Optional<Team> target = places.named(competition, teamName);
    if (own.isPresent() && own.equals(target)) {
      throw new Refusal.Invalid("team", AuditLog.named(account) + " is in that team already.");
    }
    List<String> all = new ArrayList<>();
    all.add(
        target.isPresent()
            ? "They can see the code of \"%s\", and get its mark.".formatted(target.get().name())
            : "There is no team \"%s\" yet, so it is made, without a bot."
                .formatted(NameRules.line("team", "A team's name", teamName, NameRules.MAX_BOT)));
    target
        .filter(Team::withdrawn)
        .ifPresent(team -> all.add("That team was withdrawn, and is back in."));
    own.ifPresent(
        team -> {
          all.add("They leave \"%s\". Its uploads stay with it.".formatted(team.name()));
          all.addAll(places.leavingConsequences(team));
        });
    return all;
  }

  /** Puts an account into the team of this name, which is made if there is none. */
  public Team move(Actor actor, Competition competition, Account account, String teamName) {
    access.requireOrganiser(actor);
    return context.changed(
        () -> {
          Competition current = context.competition(competition.id());
          Team team = places.findOrCreate(actor, current, teamName);
          Optional<Team> left = places.place(team, account);
          places.requireRoom(current, team);
          left.ifPresent(old -> places.afterLeaving(old.id()));
          context.audit.record(
              actor,
              team,
              "Moved "
                  + AuditLog.named(account)
                  + " here"
                  + left.map(old -> " from " + old.name()).orElse("")
                  + ".");
          return team;
        });
  }

  /** Returns what {@link #withdraw} would do. */
  public List<String> withdrawalConsequences(Person person) {
    List<String> all = new ArrayList<>();
    all.add("They are taken off the roster and the grade sheet.");
    all.add(
        person.account().isPresent()
            ? "They lose their place in the competition, and keep their account. Moving them into a"
                + " team brings them back."
            : "Their link stops working. Sending the roster again brings them back.");
    person.team().ifPresent(team -> all.addAll(places.leavingConsequences(team)));
    return all;
  }

  /** Takes someone who has dropped the course off the roster and out of their team. */
  public void withdraw(Actor actor, Competition competition, Person person) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          remove(actor, competition, person);
          person.team().ifPresent(team -> places.afterLeaving(team.id()));
        });
  }

  /** Says that a member who joined by a code is the person in an unused row of the roster. */
  public void link(Actor actor, Competition competition, long invitationId, long accountId) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          Invitation row =
              context
                  .invitations
                  .find(invitationId)
                  .filter(found -> found.competitionId() == competition.id() && !found.accepted())
                  .orElseThrow(
                      () ->
                          new Refusal.Invalid(
                              "row", "Choose someone on the roster who has not joined."));
          if (context.teams.of(accountId, competition.id()).isEmpty()
              || context.invitations.usedBy(accountId, competition.id()).isPresent()) {
            throw new Refusal.NotFound("That person is in no team, or is on the roster already.");
          }
          context.invitations.accept(row.id(), accountId);
          context.teams.removeIfUnused(row.teamId());
          Account account = context.accounts.find(accountId).orElseThrow();
          context.audit.record(
              actor,
              competition,
              "Matched " + AuditLog.named(account) + " with " + row.name() + " on the roster.");
        });
  }

  /** Parts a row of the roster from the account that used its link or was matched with it. */
  public void unlink(Actor actor, Competition competition, Invitation row) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          context.invitations.reopen(row.id());
          context.audit.record(actor, competition, "Marked " + row.name() + " as not joined.");
        });
  }

  /** Returns what becomes of a team if one person leaves it. */
  public List<String> leavingConsequences(Team team) {
    return places.leavingConsequences(team);
  }

  /**
   * Leaves the person's team as it is. Call {@link TeamPlaces#afterLeaving} in the same
   * transaction.
   */
  void remove(Actor actor, Competition competition, Person person) {
    person.invitation().ifPresent(row -> context.invitations.remove(row.id()));
    person
        .account()
        .ifPresent(
            account ->
                person
                    .team()
                    .ifPresent(team -> context.teams.removeMember(team.id(), account.id())));
    context.audit.record(
        actor,
        competition,
        "Withdrew "
            + person.name()
            + person.team().map(team -> " of the team " + team.name()).orElse("")
            + ".");
  }
}
