package kingmaker.arena.tournament.run;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.util.concurrent.CancellationToken;

/** The games that one run has to play, and the way to store them. Only the run's thread stores. */
public final class RunContext {
  private final Database database;
  private final Tournament tournament;
  private final PendingGames pendingGames;
  private final GameTable games;
  private final RunWarnings warnings;
  private final CancellationToken cancellation;
  private final DatabaseRetry retry;
  private long stored;

  RunContext(
      Database database,
      Tournament tournament,
      PendingGames pendingGames,
      GameTable games,
      RunWarnings warnings,
      CancellationToken cancellation) {
    this.database = database;
    this.tournament = tournament;
    this.pendingGames = pendingGames;
    this.games = games;
    this.warnings = warnings;
    this.cancellation = cancellation;
    retry = new DatabaseRetry(listener(), cancellation);
    stored = pendingGames.alreadyPlayed();
  }

  public Database database() {
    return database;
  }

  public Tournament tournament() {
    return tournament;
  }

  public RunListener listener() {
    return warnings.listener();
  }

  public CancellationToken cancellation() {
    return cancellation;
  }

  public DatabaseRetry retry() {
    return retry;
  }

  /**
   * Says how long the rest takes with this many slots, and returns how many of them it can fill.
   */
  public int estimate(int slots) {
    long left = Math.max(1, tournament.games() - stored);
    int count = (int) Math.min(slots, left);
    DurationEstimate.of(tournament, left, count).describe(tournament).forEach(listener()::notice);
    return count;
  }

  /** Tells the listener that play begins. */
  public void begin() {
    listener().begin(tournament.games(), stored);
  }

  /** Returns the missing games of this wave's next block, or none. */
  public List<GameSpec> nextBlock() {
    return pendingGames.nextBlock();
  }

  /** Goes on to the next wave, if there is one. Every block so far must have been stored. */
  public boolean advance() {
    return pendingGames.advance();
  }

  /** Returns whether the games that are still being played are no longer needed. */
  public boolean isDecided() {
    return pendingGames.scheduler().isDecided();
  }

  /** Stores games of {@link #nextBlock}, in one transaction with {@code alongside}. */
  public void store(List<PlayedGame> group, Runnable alongside) {
    write(group, alongside).forEach(pendingGames::addResult);
    listener().status(pendingGames.scheduler().status());
  }

  /** Like {@link #store}, for a caller that passes the results to {@link PendingGames} itself. */
  List<GameResult> write(List<PlayedGame> group, Runnable alongside) {
    long first = group.get(0).record().fixture().id();
    AtomicBoolean tried = new AtomicBoolean();
    List<GameResult> results =
        retry.get(
            () ->
                database.inTransaction(
                    () -> {
                      // The connection may have been lost after the commit, but before its
                      // confirmation.
                      if (tried.getAndSet(true) && games.find(first).isPresent()) {
                        return games.resultsOf(group);
                      }
                      List<GameResult> inserted = games.insert(group);
                      alongside.run();
                      return inserted;
                    }));
    stored += group.size();
    group.forEach(game -> warnings.forfeits(game.record()));
    listener().stored(group);
    return results;
  }

  /** Returns how many of the schedule's games are stored, by this run and earlier ones. */
  long stored() {
    return stored;
  }

  PendingGames pendingGames() {
    return pendingGames;
  }

  RunWarnings warnings() {
    return warnings;
  }
}
