package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.match.records.RecordFile;
import kingmaker.arena.match.records.RecordVerifier;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Games;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = {
      "Replay exported games through the rules.",
      "Exits with 1 at the first wrong move or result, and names it."
    },
    footer = {"", "Example: kingmaker export | kingmaker verify -"})
final class VerifyCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "Records as export writes them, or - for stdin.")
  private Path file;

  @Mixin private GamesOption added;

  @Override
  public Integer call() {
    Games games = added.games();
    long count = RecordFile.read(file, games, line -> check(line, games));
    out().println("Verified " + Words.count(count, "game") + ": every move and result is right.");
    return DONE;
  }

  private static void check(RecordFile.Line line, Games games) {
    Optional<String> wrong =
        RecordVerifier.check(line.game(), line.game().conditions().rules(games));
    if (wrong.isPresent()) {
      throw new FailedException(String.valueOf(line.wrong(wrong.get()).getMessage()));
    }
  }
}
