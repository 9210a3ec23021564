package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Result;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.store.HandoutTable;
import kingmaker.arena.tournament.format.Course;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Words;

/** One run of a tournament: it plays what the store lacks. */
public final class Run {
  /**
   * What the command line adds to a tournament.
   *
   * @param restart whether to supersede all games and begin again
   * @param replayed the bots whose games to supersede and play again
   */
  public record Options(Grounds grounds, boolean restart, Set<String> replayed) {}

  private final Database database;
  private final Options options;
  private final RunListener listener;
  private final Remarks remarks;
  private final Cancellation cancellation = new Cancellation();

  public Run(Database database, Options options, RunListener listener) {
    this.database = database;
    this.options = options;
    this.listener = listener;
    remarks = new Remarks(listener);
  }

  /**
   * Plays the tournament to its end, and returns it as stored.
   *
   * @throws FailedException if it was cancelled or could not go on. Finished games are stored.
   */
  public Edition play(Tournament asked) {
    for (String name : options.replayed()) {
      if (!asked.field().names().contains(name)) {
        throw new BadInputException("--replay-bot: the tournament has no bot \"" + name + "\"");
      }
    }
    Database.Lock claim = database.tournaments().claim(asked.name());
    try (claim) {
      endHandout(asked.name());
      Edition edition =
          Reconciler.reconcile(
              database, asked, options.restart(), options.replayed(), listener::notice);
      Tournament tournament = asked.withTerms(Terms.of(edition));
      GameTable games = database.games(edition);
      reopenUnsoundGames(tournament, games);
      Agenda agenda =
          new Agenda(
              tournament,
              edition,
              games,
              tournament.terms().openings(tournament.start(), remarks::openingsRanOut));
      Docket docket = new Docket(database, tournament, agenda, games, remarks, cancellation);
      long played = docket.stored();
      if (agenda.storedGames() > played) {
        listener.notice(
            "The file no longer asks for "
                + Words.count(agenda.storedGames() - played, "stored game")
                + ", but they still count.");
      }
      if (agenda.advance()) {
        database.tournaments().renumber(edition, agenda.numbering().orElseThrow());
        playMissing(docket);
        listener.complete();
      } else {
        listener.notice(
            tournament.name()
                + " is complete, with "
                + Words.count(played, "game")
                + ": nothing to play.");
      }
      docket.patience().run(() -> games.supersede(agenda.course().surplus()));
      return edition;
    }
  }

  /** Ends the run from any thread. Bots are killed, and unfinished games are dropped. */
  public void cancel() {
    cancellation.cancel();
  }

  /** Stores what workers finished for a run that was killed, and calls off the rest of its jobs. */
  private void endHandout(String name) {
    List<PlayedGame> finished = new ArrayList<>();
    database.atomically(
        () -> {
          new HandoutTable(database).close(name, finished::addAll);
          if (!finished.isEmpty()) {
            database.games(database.tournaments().find(name).orElseThrow()).insert(finished);
          }
        });
  }

  private void reopenUnsoundGames(Tournament tournament, GameTable games) {
    Course course =
        tournament.plan().format().begin(tournament.field(), tournament.plan().scoring());
    List<Result> unsound = new ArrayList<>();
    games.forEachResult(
        game -> {
          course.add(game);
          if (game.soundness() != Result.Soundness.SOUND) {
            unsound.add(game);
          }
        });
    List<Long> again = unsound.stream().filter(course::mayReplay).map(Result::id).toList();
    games.supersede(again);
    if (!again.isEmpty()) {
      listener.notice(
          "Trying again: "
              + Words.count(again.size(), "game")
              + " in which a bot failed to start, or void.");
    }
  }

  private void playMissing(Docket docket) {
    options.grounds().play(docket);
    if (cancellation.isCancelled()) {
      boolean superseding = options.restart() || !options.replayed().isEmpty();
      throw new FailedException(
          "interrupted, with %s stored. Run it again%s to go on"
              .formatted(
                  Words.count(docket.stored(), "game"),
                  superseding ? ", without --restart or --replay-bot," : ""));
    }
  }
}
