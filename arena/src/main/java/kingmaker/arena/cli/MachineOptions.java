package kingmaker.arena.cli;

import java.util.OptionalInt;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.util.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for how much of this machine games may take. */
final class MachineOptions {
  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "How many games to play at once. Default: what the cores can play fairly.")
  private @Nullable Integer concurrency;

  @Option(
      names = "--cores",
      paramLabel = "LIST",
      description = "Play only on the cores with these numbers, as in 0-3,6.")
  private @Nullable String cores;

  boolean anyGiven() {
    return concurrency != null || cores != null;
  }

  OptionalInt concurrency() {
    if (concurrency != null && (concurrency < 1 || concurrency > TournamentFile.MAX_CONCURRENCY)) {
      throw new BadInputException(
          "--concurrency is from 1 to " + TournamentFile.MAX_CONCURRENCY + ", not " + concurrency);
    }
    return concurrency == null ? OptionalInt.empty() : OptionalInt.of(concurrency);
  }

  Cores cores() {
    return cores == null ? Cores.allowed() : Cores.allowed().select(cores);
  }
}
