package kingmaker.arena.cli;

import java.util.Optional;
import java.util.function.BiFunction;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.util.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that pick a stored tournament. */
final class StoredTournament {
  @Mixin private DatabaseOption database;

  @Option(
      names = "--tournament",
      paramLabel = "NAME",
      description = "Which of the database's tournaments. Default: the one run last.")
  private @Nullable String name;

  /** Returns a game, or fails as bad input that says which ids there are. */
  static GameTable.Stored game(Database database, Edition edition, long id) {
    GameTable table = database.games(edition);
    return table
        .find(id)
        .orElseThrow(
            () -> {
              long last = table.totals().lastId();
              String known = last == 0 ? "it has no games yet" : "its highest id is " + last;
              return new BadInputException(
                  "\"%s\" has no game %s: %s".formatted(edition.name(), id, known));
            });
  }

  Optional<String> name() {
    return Optional.ofNullable(name);
  }

  /** Opens the tournament while the work runs, and returns the work's result. */
  <T> T read(BiFunction<Database, Edition, T> work) {
    try (Database open = Database.open(database.location)) {
      return work.apply(open, open.tournaments().get(name()));
    }
  }
}
