package kingmaker.arena.cli;

import java.io.IOException;
import java.nio.file.Path;
import kingmaker.arena.match.openings.Book;
import kingmaker.arena.match.openings.DrawnOpenings;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "book",
    description = {
      "Write a book of openings that are drawn with perfect play.",
      "No two reach the same position or its mirror image. A tournament file uses a book with"
          + " openings = \"FILE\"."
    },
    footer = {"", "Example: kingmaker book --table classic.kvt --plies 8 --out exam.txt"})
final class BookCommand extends Subcommand {
  private static final int MAX_COUNT = 100_000;
  private static final int MAX_PLIES = 40;

  @Mixin private TableOption tables;
  @Mixin private RulesOptions rules;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many openings. Default: ${DEFAULT-VALUE}.")
  int count = 1000;

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "The length of each. Default: ${DEFAULT-VALUE}.")
  int plies = 6;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides which are chosen. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where the book goes. Default: standard output.")
  private @Nullable Path file;

  @Option(names = "--force", description = "Replace the file if it exists.")
  private boolean force;

  @Override
  public Integer call() throws IOException {
    OptionBounds.within("--count", count, 1, MAX_COUNT);
    OptionBounds.within("--plies", plies, 1, MAX_PLIES);
    if (file != null) {
      OutputFile.requireFree(file, force);
    }
    Rules chosen = rules.solvable();
    String text = text(chosen, tables.required(chosen, rules.games()));
    if (file == null) {
      out().print(text);
    } else {
      OutputFile.write(file, text);
      err().println(Printable.line("Wrote " + Words.count(count, "opening") + " to " + file));
    }
    return DONE;
  }

  private String text(Rules chosen, Table table) {
    Book book = DrawnOpenings.find(table, chosen.start(), plies, count, seed);
    if (book.lines().size() < count) {
      throw new BadInputException(
          "found only %s with --plies %s, not %s: lower --count, or choose another length"
              .formatted(Words.count(book.lines().size(), "drawn opening"), plies, count));
    }
    StringBuilder text = new StringBuilder();
    text.append("# " + chosen + ": openings that are each a draw with perfect play.\n")
        .append("# No two reach the same position or its mirror image.\n")
        .append("# Made by kingmaker book with --count " + count + " --plies " + plies)
        .append(" --seed " + seed + ".\n");
    book.lines().forEach(moves -> text.append(String.join(" ", moves)).append('\n'));
    return text.toString();
  }
}
