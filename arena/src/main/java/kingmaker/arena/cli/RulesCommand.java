package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.match.query.RuleQueries;
import kingmaker.arena.util.input.TextLines;
import kingmaker.sdk.perfect.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "rules",
    header = "Answer rule queries, to test a move generator in any language.",
    description = {
      "Reads one JSON object a line, and answers each with one line at once.",
      "",
      "In:  game, and optionally variant, players, options, position, move, depth.",
      "Out: position and legal; with depth, perft; with move, after and winner.",
      "With a table, value says what perfect play gives the seat to move.",
      "A bad query is answered with {\"error\": \"...\"}, and reading goes on."
    },
    footer = {"", "Example:", "  echo '{\"game\":\"kings-valley\",\"depth\":3}' | kingmaker rules"})
final class RulesCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      defaultValue = "-",
      description = "The queries. Default: standard input.")
  Path file;

  @Mixin GamesOption games;
  @Mixin TableOption table;

  @Override
  public Integer call() {
    RuleQueries queries = new RuleQueries(games.games(), System::nanoTime);
    Optional<Table> values = table.optional(games.games());
    if (values.isPresent()) {
      queries = queries.withValues(values.get(), table.given());
    }
    try (TextLines lines = TextLines.open(file, RuleQueries.MAX_LINE_BYTES)) {
      queries.answerAll(lines, out());
    }
    return DONE;
  }
}
