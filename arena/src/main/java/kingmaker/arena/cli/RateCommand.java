package kingmaker.arena.cli;

import java.nio.file.Path;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.tournament.imports.ImportedResults;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.tournament.standings.StandingsPrinter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rate",
    description = "Print standings for results made anywhere, given as JSON lines or CSV.",
    footer = {
      "",
      "JSON lines, as from 'kingmaker export', have a game a line:",
      "  {\"players\":[\"ann\",\"bob\"],\"ranks\":[1,2],\"block\":7}",
      "CSV has one of these headers, and optionally a column named block:",
      "  player1,player2,result        (1-0, 0-1, 1/2-1/2, or 1, 0, 0.5)",
      "  player1,player2,rank1,rank2   (and so on, for more players)",
      "Games with the same block share an opening, and are not independent."
    })
final class RateCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The results, or - for standard input.")
  private Path file;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "The encoding of a CSV file that is not Unicode, such as windows-1250. Default: a guess.")
  String encoding = "";

  @Mixin private RatingFlags flags;

  @Override
  public Integer call() {
    ImportedResults imported =
        ImportedResults.read(file, SheetFile.Encoding.of(encoding, "--encoding"));
    RatingOptions options = flags.applyTo(RatingOptions.defaults(), imported.results().names());
    Standings standings = Standings.of(imported.results(), options);
    StandingsPrinter.print(imported.title(), standings, flags.format(), out());
    imported.warnings().forEach(this::warn);
    standings.warnings().forEach(this::warn);
    return DONE;
  }
}
