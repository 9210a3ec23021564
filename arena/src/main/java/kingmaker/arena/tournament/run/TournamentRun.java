package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.tournament.format.Scheduler;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Words;

/** One run of a tournament: it plays what the store lacks. */
public final class TournamentRun {
  /**
   * What the command line adds to a tournament.
   *
   * @param restart whether to supersede all games and begin again
   * @param replayed the bots whose games to supersede and play again
   * @param sameRules whether stored games still count although the game's files have changed
   */
  public record Options(
      GameExecutor executor, boolean restart, Set<String> replayed, boolean sameRules) {
    public Options(GameExecutor executor, boolean restart, Set<String> replayed) {
      this(executor, restart, replayed, false);
    }
  }

  private final Database database;
  private final Options options;
  private final RunListener listener;
  private final RunWarnings warnings;
  private final CancellationToken cancellation = new CancellationToken();

  public TournamentRun(Database database, Options options, RunListener listener) {
    this.database = database;
    this.options = options;
    this.listener = listener;
    warnings = new RunWarnings(listener);
  }

  /**
   * Plays the tournament to its end, and returns it as stored.
   *
   * @throws FailedException if it was cancelled or could not go on. Finished games are stored.
   */
  public Edition play(Tournament asked) {
    return play(asked, true);
  }

  /** Like {@link #play}, but void games and failed starts are not played again. */
  public Edition playMissingOnly(Tournament asked) {
    return play(asked, false);
  }

  private Edition play(Tournament asked, boolean retryUnsound) {
    for (String name : options.replayed()) {
      if (!asked.field().names().contains(name)) {
        throw new BadInputException("--replay-bot: the tournament has no bot \"" + name + "\"");
      }
    }
    Database.Lock claim = database.tournaments().claim(asked.name());
    try (claim) {
      recoverPublishedBlocks(asked.name());
      Edition edition = Reconciler.reconcile(database, asked, options, listener);
      Tournament tournament = asked.withFixedSettings(FixedSettings.of(edition));
      GameTable games = database.games(edition);
      if (retryUnsound) {
        reopenUnsoundGames(tournament, games);
      }
      PendingGames pendingGames =
          new PendingGames(
              tournament,
              edition,
              games,
              tournament.fixedSettings().openings(tournament.start(), warnings::openingsRanOut));
      RunContext runContext =
          new RunContext(database, tournament, pendingGames, games, warnings, cancellation);
      long played = runContext.stored();
      if (pendingGames.storedGames() > played) {
        listener.notice(
            "The file no longer asks for "
                + Words.count(pendingGames.storedGames() - played, "stored game")
                + ", but they still count.");
      }
      if (pendingGames.advance()) {
        database.tournaments().renumber(edition, pendingGames.numbering().orElseThrow());
        playMissing(runContext);
        listener.complete();
      } else {
        listener.notice(
            tournament.name()
                + " is complete, with "
                + Words.count(played, "game")
                + ": nothing to play.");
      }
      runContext.retry().run(() -> games.supersede(pendingGames.scheduler().surplus()));
      return edition;
    }
  }

  /** Ends the run from any thread. Bots are killed, and unfinished games are dropped. */
  public void cancel() {
    cancellation.cancel();
  }

  public boolean isCancelled() {
    return cancellation.isCancelled();
  }

  /** Stores what workers finished for a run that was killed, and withdraws the rest of its jobs. */
  private void recoverPublishedBlocks(String name) {
    List<PlayedGame> finished = new ArrayList<>();
    database.atomically(
        () -> {
          new PublishedBlockTable(database).close(name, finished::addAll);
          if (!finished.isEmpty()) {
            database.games(database.tournaments().find(name).orElseThrow()).insert(finished);
          }
        });
  }

  private void reopenUnsoundGames(Tournament tournament, GameTable games) {
    Scheduler scheduler =
        tournament.plan().format().begin(tournament.field(), tournament.plan().scoring());
    List<GameResult> unsound = new ArrayList<>();
    games.forEachResult(
        game -> {
          scheduler.add(game);
          if (game.soundness() != GameResult.Soundness.SOUND) {
            unsound.add(game);
          }
        });
    List<Long> again = unsound.stream().filter(scheduler::mayReplay).map(GameResult::id).toList();
    games.supersede(again);
    if (!again.isEmpty()) {
      listener.notice(
          "Trying again: "
              + Words.count(again.size(), "game")
              + " in which a bot failed to start, or void.");
    }
  }

  private void playMissing(RunContext runContext) {
    options.executor().play(runContext);
    if (cancellation.isCancelled()) {
      boolean superseding = options.restart() || !options.replayed().isEmpty();
      throw new FailedException(
          "interrupted, with %s stored. Run it again%s to go on"
              .formatted(
                  Words.count(runContext.stored(), "game"),
                  superseding ? ", without --restart or --replay-bot," : ""));
    }
  }
}
