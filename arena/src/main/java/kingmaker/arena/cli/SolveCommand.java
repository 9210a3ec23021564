package kingmaker.arena.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.TextTable;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Census;
import kingmaker.sdk.perfect.TableException;
import kingmaker.sdk.perfect.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description = {
      "Work out perfect play for every position, into a table.",
      "King's Valley on its 5x5 board takes minutes on all cores, 1.8 GB of memory and 1.6 GB of"
          + " disk. The option trapped_king_loses needs a table of its own, and king_swap does not."
    },
    footer = {
      "",
      "Examples:",
      "  kingmaker solve --out classic.kvt",
      "  kingmaker solve --option trapped_king_loses --out trapped.kvt"
    })
final class SolveCommand extends Subcommand {
  private static final int PERCENT = 100;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "Where the table goes. It appears only when it is whole.")
  private Path file;

  @Option(names = "--force", description = "Replace the file if it exists.")
  private boolean force;

  @Mixin private RulesOptions rules;

  @Override
  public Integer call() throws IOException {
    Rules chosen = rules.solvable();
    OutputFile.requireFree(file, force);
    print(solve(chosen), chosen);
    return DONE;
  }

  private Census solve(Rules chosen) {
    try (ProgressDisplay progress = new ProgressDisplay(err())) {
      return Tables.solve(
          chosen,
          file,
          (plies, decided, positions) ->
              progress.show("Decided", decided * PERCENT / positions, PERCENT, "ply " + plies));
    } catch (TableException e) {
      throw new FailedException(String.valueOf(e.getMessage()), e);
    } catch (IOException e) {
      throw new FailedException("cannot write " + file + ": " + IoProblems.describe(e), e);
    }
  }

  private void print(Census census, Rules chosen) {
    out().println(Printable.line("Solved \"%s\" into %s.".formatted(chosen, file)));
    TextTable table = new TextTable().left("For the seat to move").right("Positions", "Share");
    row(table, "Won", census.wins(), census);
    row(table, "Lost", census.losses(), census);
    row(table, "Drawn", census.draws(), census);
    table.print(out());
    out().println("The longest win takes " + census.longestWin() + " plies.");
    out().println("The start is a " + Tables.open(file, rules.games()).value(chosen.start()) + ".");
  }

  private static void row(TextTable table, String result, long count, Census census) {
    table.row(
        result,
        String.format(Locale.ROOT, "%,d", count),
        String.format(Locale.ROOT, "%.2f%%", (double) count * PERCENT / census.positions()));
  }
}
