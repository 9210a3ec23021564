package kingmaker.arena.server.competition;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import kingmaker.arena.store.Database;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.perfect.Table;

/**
 * A site's accounts and competitions, for any number of threads. A method that takes an {@link
 * Actor} checks their rights itself, and throws a {@link Refusal} for anything it will not do.
 */
public final class CompetitionServices implements AutoCloseable {
  private final ServiceContext context;
  private final Access access;
  private final Accounts accounts;
  private final Teams teams;
  private final CompetitionAdmin admin;

  private CompetitionServices(ServiceContext context, Passwords passwords) {
    this.context = context;
    access = new Access(context);
    accounts = new Accounts(context, access, passwords);
    teams = new Teams(context, access);
    admin = new CompetitionAdmin(context);
  }

  /**
   * Opens a database, which is created or migrated as needed.
   *
   * @param table for the competitions that it covers: it judges games, and staff bots play from it
   */
  public static CompetitionServices open(
      String location, Games games, Optional<Table> table, Clock clock) {
    return open(location, games, table, clock, Passwords.standard());
  }

  public static CompetitionServices open(
      String location, Games games, Optional<Table> table, Clock clock, Passwords passwords) {
    CompetitionServices services =
        new CompetitionServices(
            new ServiceContext(Database.openShared(location), games, table, clock), passwords);
    try {
      // Fail now if a competition's game is not installed, rather than on every page.
      services.admin().competitions();
      return services;
    } catch (RuntimeException e) {
      services.close();
      throw e;
    }
  }

  public Access access() {
    return access;
  }

  public Accounts accounts() {
    return accounts;
  }

  public Competitions competitions() {
    return new Competitions(context, access);
  }

  public Registration registration() {
    return new Registration(context, access, accounts, teams);
  }

  public Rosters rosters() {
    return new Rosters(context, access, members());
  }

  public Members members() {
    return new Members(context, access);
  }

  public Roles roles() {
    return new Roles(context, access, accounts);
  }

  public Removals removals() {
    return new Removals(context, access, accounts);
  }

  public Announcements announcements() {
    return new Announcements(context, access);
  }

  public CompetitionCopier copier() {
    return new CompetitionCopier(context, access);
  }

  public AuditLog auditLog() {
    return context.audit;
  }

  public Teams teams() {
    return teams;
  }

  public Versions versions() {
    return new Versions(context, access);
  }

  public Challenges challenges() {
    return new Challenges(context, access);
  }

  public CompetitionGames archive() {
    return new CompetitionGames(context, access);
  }

  public Gradebooks gradebooks() {
    return new Gradebooks(context, access);
  }

  public Grades grades() {
    return new Grades(context, access);
  }

  public Rulings rulings() {
    return new Rulings(context, access);
  }

  public FinalControls finals() {
    return new FinalControls(context, access);
  }

  public StaffUploads staffUploads() {
    return new StaffUploads(context, access);
  }

  public CompetitionAdmin admin() {
    return admin;
  }

  public Instant now() {
    return context.now();
  }

  public ChangeSignal changes() {
    return context.changes;
  }

  /** Returns the database, which threads may share. Do not close it. */
  public Database database() {
    return context.database;
  }

  public Optional<Table> table() {
    return context.perfectPlay;
  }

  public Games games() {
    return context.games;
  }

  @Override
  public void close() {
    context.database.close();
  }
}
