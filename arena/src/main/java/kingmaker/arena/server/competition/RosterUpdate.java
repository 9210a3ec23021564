package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.util.text.Printable;

/** Applies the changes of one roster file, in the caller's transaction. */
final class RosterUpdate {
  private final ServiceContext context;
  private final Members members;
  private final TeamPlaces places;
  private final Actor actor;
  private final Competition competition;
  private final List<Rosters.Link> links = new ArrayList<>();
  private final Set<Long> left = new HashSet<>();
  private final Map<Long, Invitee> lastToEnter = new LinkedHashMap<>();

  RosterUpdate(ServiceContext context, Members members, Actor actor, Competition competition) {
    this.context = context;
    this.members = members;
    places = new TeamPlaces(context);
    this.actor = actor;
    this.competition = competition;
  }

  /** Returns the new links. Teams are checked last, so that two people can swap teams. */
  List<Rosters.Link> apply(RosterChanges changes, boolean withdrawGone) {
    if (withdrawGone) {
      for (Members.Person person : changes.gone()) {
        members.remove(actor, competition, person);
        person.team().ifPresent(team -> left.add(team.id()));
      }
    }
    changes.changed().forEach(change -> forRow(change.after(), () -> change(change)));
    changes.added().forEach(person -> forRow(person, () -> add(person)));
    lastToEnter.forEach(
        (team, person) ->
            forRow(person, () -> places.requireRoom(competition, context.team(team).team())));
    left.forEach(places::afterLeaving);
    if (!changes.added().isEmpty()) {
      String names = changes.added().stream().map(Invitee::name).collect(Collectors.joining(", "));
      context.audit.record(
          actor,
          competition,
          "Added "
              + changes.added().size()
              + " to the roster: "
              + Printable.excerpt(names, 500)
              + ".");
    }
    return links;
  }

  private void add(Invitee person) {
    Long team = person.team().isEmpty() ? null : enter(person).id();
    Invitation row =
        context.invitations.insert(
            competition.id(), person.name(), person.id(), person.email(), team, null);
    links.add(Rosters.newLink(context, row.id()));
  }

  private void change(RosterChanges.Changed change) {
    long id = change.row().id();
    Invitee now = change.after();
    context.invitations.update(id, now.name(), now.id(), now.email());
    if (change.movesTeam()) {
      Team team = enter(now);
      context.invitations.setTeam(id, team.id());
      change.before().account().ifPresent(account -> places.place(team, account));
      change.before().team().ifPresent(old -> left.add(old.id()));
    }
    if (change.needsNewLink()) {
      links.add(Rosters.newLink(context, id));
    }
    context.audit.record(
        actor,
        competition,
        "Changed "
            + change.row().name()
            + " on the roster: "
            + String.join(", ", change.differences())
            + ".");
  }

  private Team enter(Invitee person) {
    Team team = places.findOrCreate(actor, competition, person.team());
    lastToEnter.put(team.id(), person);
    return team;
  }

  private static void forRow(Invitee person, Runnable step) {
    try {
      step.run();
    } catch (Refusal e) {
      throw person.row().problem(e.getMessage());
    }
  }
}
