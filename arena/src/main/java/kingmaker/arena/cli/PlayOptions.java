package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.util.input.ShellWords;
import picocli.CommandLine.Mixin;

/** The options of every command that plays a tournament, and the playing itself. */
final class PlayOptions {
  @Mixin private DatabaseOption database;
  @Mixin private RatingFlags rating;

  @Mixin private ExecutorOptions executor;

  RatingFlags rating() {
    return rating;
  }

  DatabaseOption database() {
    return database;
  }

  /** Returns the options with which another command finds this tournament. */
  String locate(Tournament tournament) {
    return "--db "
        + ShellWords.quote(Database.nameOf(database.location))
        + " --tournament "
        + tournament.name();
  }

  Capacity capacity(Tournament tournament) {
    return executor.capacity(tournament);
  }

  GameExecutor executor(Tournament tournament, List<Path> gameJars) {
    return executor.executor(tournament, database.location, gameJars);
  }

  /** Plays what is unplayed, with a progress bar, then prints the standings. */
  void play(Tournament tournament, TournamentRun.Options options, Subcommand command) {
    play(
        tournament,
        options,
        command,
        (open, edition) -> {
          StandingsOutput.print(open, edition, rating, command);
          return edition;
        });
  }

  /** Plays what is unplayed, then lets {@code reader} read the stored tournament. */
  <T> T play(
      Tournament tournament,
      TournamentRun.Options options,
      Subcommand command,
      BiFunction<Database, Edition, T> reader) {
    // Validate the rating flags now, so that a mistake is reported before the games.
    rating.applyTo(tournament.plan().scoring(), tournament.field().names());
    try (Database open = Database.openOrCreate(database.location)) {
      Edition edition;
      try (ProgressDisplay progress = new ProgressDisplay(command.err())) {
        TournamentRun run = new TournamentRun(open, options, progress);
        InterruptHandler interrupts = InterruptHandler.cancelling(run::cancel);
        try (interrupts) {
          edition = run.play(tournament);
        }
      }
      return reader.apply(open, edition);
    }
  }
}
