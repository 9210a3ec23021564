package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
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
    description = "Print standings for results made anywhere, given as JSON lines, CSV or PGN.",
    footer = {
      "",
      "JSON lines, as from 'kingmaker export', have a game a line:",
      "  {\"players\":[\"ann\",\"bob\"],\"ranks\":[1,2],\"block\":7}",
      "CSV has one of these headers, and optionally a column named block:",
      "  player1,player2,result        (1-0, 0-1, 1/2-1/2, or 1, 0, 0.5)",
      "  player1,player2,rank1,rank2   (and so on, for more players)",
      "  player1,player2,wins1,wins2,draws   (totals for each pair)",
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

  @Option(
      names = "--column",
      paramLabel = "NAME=HEADING",
      description =
          "Read a CSV file's column HEADING as NAME, as in player1=Heim. Repeat it for each"
              + " column.")
  Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--merge-versions",
      description = "Rate a name as one bot, even if the records give it several fingerprints.")
  boolean mergeVersions;

  @Mixin private RatingFlags flags;

  @Override
  public Integer call() {
    ImportedResults imported =
        ImportedResults.read(
            file,
            new ImportedResults.Options(
                SheetFile.Encoding.of(encoding, "--encoding"), columns, mergeVersions));
    RatingOptions options = flags.applyTo(RatingOptions.defaults(), imported.results().names());
    Standings standings = Standings.of(imported.results(), options);
    StandingsPrinter.print(imported.title(), standings, flags.format(), out());
    imported.warnings().forEach(this::warn);
    standings.warnings().forEach(this::warn);
    return DONE;
  }
}
