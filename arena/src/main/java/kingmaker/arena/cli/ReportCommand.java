package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.report.site.Report;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description = "Write a static site with the standings, plots and every game's replay.")
final class ReportCommand extends Subcommand {
  @Mixin private StoredTournament tournament;
  @Mixin private GamesOption games;
  @Mixin private TableOption table;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The site's folder. An earlier report there is replaced; other files stay.")
  private Path dir;

  @Option(names = "--logs", description = "Include the bots' logs, for every reader to see.")
  private boolean logs;

  @Override
  public Integer call() {
    return tournament.read(
        (database, edition) -> {
          Rules rules = edition.conditions().rules(games.games());
          Optional<Table> perfect = table.ifItFits(rules, games.games(), this::warn);
          long count =
              InterruptHandler.whileWriting(
                  dir,
                  cancellation ->
                      Report.write(dir, database, edition, rules, perfect, logs, cancellation));
          String done =
              "Wrote %s of %s, %s logs: %s"
                  .formatted(
                      Words.count(count, "game"),
                      edition.name(),
                      logs ? "with" : "without",
                      dir.resolve("index.html"));
          out().println(Printable.line(done));
          return DONE;
        });
  }
}
