package kingmaker.arena.server.competition;

import java.time.Clock;
import java.util.Optional;
import kingmaker.arena.store.Database;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.perfect.Table;

/**
 * A site's accounts and competitions, for any number of threads. A method that takes an {@link
 * Actor} checks their rights itself, and throws a {@link Refusal} for anything it will not do.
 */
public final class CompetitionServices implements AutoCloseable {
  private final ServiceContext site;
  private final Access access;
  private final Accounts accounts;
  private final Teams teams;
  private final CompetitionAdmin admin;

  private CompetitionServices(ServiceContext site, Passwords passwords) {
    this.site = site;
    access = new Access(site);
    accounts = new Accounts(site, access, passwords);
    teams = new Teams(site, access);
    admin = new CompetitionAdmin(site);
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
      // A competition whose game is missing is better found now than by every page.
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
    return new Competitions(site, access);
  }

  public Registration registration() {
    return new Registration(site, access, accounts, teams);
  }

  public Rosters rosters() {
    return new Rosters(site, access, teams);
  }

  public Teams teams() {
    return teams;
  }

  public Versions versions() {
    return new Versions(site, access);
  }

  public Challenges challenges() {
    return new Challenges(site, access);
  }

  public CompetitionGames archive() {
    return new CompetitionGames(site, access);
  }

  public Grades grades() {
    return new Grades(site, access);
  }

  public CompetitionAdmin admin() {
    return admin;
  }

  public ChangeSignal changes() {
    return site.changes;
  }

  /** Returns the database, which threads may share. Do not close it. */
  public Database database() {
    return site.database;
  }

  public Optional<Table> table() {
    return site.perfectPlay;
  }

  public Games games() {
    return site.games;
  }

  @Override
  public void close() {
    site.database.close();
  }
}
