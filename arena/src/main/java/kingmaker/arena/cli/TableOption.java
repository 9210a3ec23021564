package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TableFiles;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Tables;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a table of perfect play, for commands to mix in. */
final class TableOption {
  @Option(
      names = "--table",
      paramLabel = "FILE",
      description =
          "A table of perfect play, from 'kingmaker solve'. Default: the file that "
              + TableFiles.VARIABLE
              + " names.")
  private @Nullable Path file;

  private @Nullable Table opened;

  /** Returns whether the command line itself names a table. */
  boolean given() {
    return file != null;
  }

  /** Returns the file that the option or else the environment names, without opening it. */
  Optional<Path> path() {
    return Optional.ofNullable(file).or(TableFiles::fromEnvironment);
  }

  /** Returns the named table, whatever rules it is for. One that can't be opened is bad input. */
  Optional<Table> optional(Games games) {
    if (opened == null) {
      opened = path().map(named -> TableFiles.open(named, games)).orElse(null);
    }
    return Optional.ofNullable(opened);
  }

  /**
   * Returns the table for a command that also works without one. If the command line names one it
   * must fit. One that only the environment names is ignored if it does not fit, with a warning
   * where a table could have helped.
   */
  Optional<Table> ifItFits(Rules rules, Games games, UserLog log) {
    if (given()) {
      return Optional.of(required(rules, games));
    }
    if (path().isEmpty() || Tables.tableFor(rules).isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(required(rules, games));
    } catch (BadInputException e) {
      log.warning("no move is judged: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Returns a lazy {@link #optional}, so that work which needs no table never opens one. */
  Supplier<Optional<Table>> whenNeeded(Games games) {
    return () -> optional(games);
  }

  /** Returns the bots, with the table given to those that play from it. */
  List<Entry> equip(List<Entry> bots, Rules rules, Games games) {
    return bots.stream().map(bot -> bot.withTable(rules, whenNeeded(games))).toList();
  }

  /** Returns a table that covers the rules, or fails as bad input that says how to make one. */
  Table required(Rules rules, Games games) {
    return TableFiles.require(optional(games), rules);
  }
}
