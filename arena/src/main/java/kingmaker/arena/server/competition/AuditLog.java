package kingmaker.arena.server.competition;

import java.util.List;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.AuditTable;
import kingmaker.arena.store.Team;

/**
 * Who changed what and when. Record a change in the transaction that makes it, as a sentence
 * without a subject: "Paused the ladder."
 */
public final class AuditLog {
  public static final int PAGE_SIZE = 200;

  private final ServiceContext context;
  private final AuditTable table;

  AuditLog(ServiceContext context) {
    this.context = context;
    table = new AuditTable(context.database);
  }

  /** Returns a page of a competition's changes with an id below {@code before}, newest first. */
  public List<AuditTable.Change> of(Actor actor, Competition competition, long before) {
    new Access(context).requireStaff(actor, competition.id());
    return table.in(competition.id(), before, PAGE_SIZE);
  }

  /** Like {@link #of}, for the changes to accounts and the deleted competitions. */
  public List<AuditTable.Change> ofSite(Actor actor, long before) {
    new Access(context).requireOrganiser(actor);
    return table.ofSite(before, PAGE_SIZE);
  }

  void record(Actor actor, Competition competition, String action) {
    table.insert(competition.id(), context.now(), author(actor), "", action);
  }

  void record(Actor actor, Team team, String action) {
    table.insert(team.competitionId(), context.now(), author(actor), team.name(), action);
  }

  void recordForSite(Actor actor, String action) {
    table.insert(null, context.now(), author(actor), "", action);
  }

  /** Names a person so that two of the same name can be told apart. */
  public static String named(Account account) {
    return account.name().equals(account.username())
        ? account.name()
        : account.name() + " (" + account.username() + ")";
  }

  private static String author(Actor actor) {
    return actor.account().map(AuditLog::named).orElse("The server");
  }
}
