package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.AccountTable;
import kingmaker.arena.store.Eraser;
import kingmaker.arena.store.Lifecycle;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.util.text.Words;

/** Archiving, restoring and deleting competitions and accounts. */
public final class Removals {
  private final ServiceContext context;
  private final Access access;
  private final Accounts accounts;
  private final TeamPlaces places;

  Removals(ServiceContext context, Access access, Accounts accounts) {
    this.context = context;
    this.access = access;
    this.accounts = accounts;
    places = new TeamPlaces(context);
  }

  /** An archived competition can be read, but nobody joins or uploads, and its ladder rests. */
  public void setArchived(Actor actor, Competition competition, boolean archived) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          Competition current = access.visible(actor, competition.id());
          if (archived) {
            requireNoFinal(current);
          }
          context.competitions.setStatus(
              current.id(), archived ? Lifecycle.ARCHIVED : Lifecycle.ACTIVE);
          context.audit.record(
              actor, current, archived ? "Archived the competition." : "Restored the competition.");
        });
  }

  /** Returns what {@link #delete(Actor, Competition)} would do, or refuses as it would. */
  public List<String> consequences(Actor actor, Competition competition) {
    access.requireOrganiser(actor);
    requireNoFinal(competition);
    List<TeamTable.Row> teams = context.teams.in(competition.id());
    int uploads = teams.stream().mapToInt(row -> context.versions.of(row.team().id()).size()).sum();
    return List.of(
        "Its %s and %s are deleted, with all its games and grades, its roster, announcements, files and log."
            .formatted(Words.count(teams.size(), "team"), Words.count(uploads, "upload")),
        "People keep their accounts.",
        "Only a backup can bring it back. To keep the data, archive it instead.");
  }

  public void delete(Actor actor, Competition competition) {
    access.requireOrganiser(actor);
    context.change(
        () -> {
          Competition current = access.visible(actor, competition.id());
          requireNoFinal(current);
          // Background work may still look the competition up, so its settings must stay readable.
          Map<String, String> form = new HashMap<>(current.settings().form());
          form.put("title", "Deleted");
          form.remove("description");
          new Eraser(context.database)
              .competition(current.id(), SettingsForm.json(SettingsForm.read(form, context.games)));
          context.audit.recordForSite(actor, "Deleted the competition " + current.title() + ".");
        });
  }

  /** An archived account cannot log in. It stays in its teams and on their grade sheets. */
  public void setArchived(Actor actor, long accountId, boolean archived) {
    context.change(
        () -> {
          Account account = archived ? removable(actor, accountId) : accounts.get(actor, accountId);
          context.accounts.setStatus(accountId, archived ? Lifecycle.ARCHIVED : Lifecycle.ACTIVE);
          if (archived) {
            for (AccountTable.Kind kind : AccountTable.Kind.values()) {
              context.accounts.removeCredentials(accountId, kind);
            }
          }
          context.audit.recordForSite(
              actor,
              (archived ? "Archived" : "Restored")
                  + " the account of "
                  + AuditLog.named(account)
                  + ".");
        });
  }

  /** Returns what {@link #delete(Actor, long)} would do, or refuses as it would. */
  public List<String> consequences(Actor actor, long accountId) {
    removable(actor, accountId);
    List<String> all = new ArrayList<>();
    all.add("The account's name, password and tokens are deleted, and its username is free again.");
    for (Team team : teamsOf(accountId)) {
      Competition competition = context.competition(team.competitionId());
      all.add(
          "In %s they leave the team \"%s\", and lose their mark."
              .formatted(competition.title(), team.name()));
      all.addAll(places.leavingConsequences(team));
    }
    all.add(
        "Uploads stay with their teams. A roster keeps its row, as not joined, and the logs keep"
            + " their lines.");
    all.add("Only a backup can bring it back. To keep the data, archive it instead.");
    return all;
  }

  public void delete(Actor actor, long accountId) {
    context.change(
        () -> {
          Account account = removable(actor, accountId);
          List<Team> teams = teamsOf(accountId);
          new Eraser(context.database).account(accountId);
          for (Team team : teams) {
            context.audit.record(
                actor, team, "Deleted the account of " + AuditLog.named(account) + ".");
            places.afterLeaving(team.id());
          }
          context.audit.recordForSite(
              actor, "Deleted the account of " + AuditLog.named(account) + ".");
        });
  }

  private List<Team> teamsOf(long accountId) {
    return context.competitions.all().stream()
        .flatMap(row -> context.teams.of(accountId, row.id()).stream())
        .map(TeamTable.Row::team)
        .toList();
  }

  private Account removable(Actor actor, long accountId) {
    Account account = accounts.get(actor, accountId);
    if (account.organiser()) {
      throw new Refusal.Forbidden("That account is an organiser's. Take the role from it first.");
    }
    return account;
  }

  private static void requireNoFinal(Competition competition) {
    if (competition.phase() == Phase.FINAL) {
      throw new Refusal.Forbidden("The final is under way. Stop it, or wait until it ends.");
    }
  }
}
