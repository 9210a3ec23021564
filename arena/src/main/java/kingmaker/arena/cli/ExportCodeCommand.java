package kingmaker.arena.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import kingmaker.arena.bot.submission.Submission;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.report.grading.CodeExport;
import kingmaker.arena.util.files.DraftFolder;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export-code",
    description = {
      "Export a class's code for JPlag or MOSS.",
      "It writes a folder for each entry under students, and the starters under base. No code is"
          + " run."
    },
    footer = {"", "Example: kingmaker export-code tournaments/class/class.toml"})
final class ExportCodeCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The tournament file, in TOML.")
  private Path file;

  @Option(names = "--out", paramLabel = "DIR", description = "A new folder. Default: code.")
  Path folder = Path.of("code");

  @Mixin private GamesOption games;

  @Override
  public Integer call() {
    try {
      if (Files.exists(folder) && !(Files.isDirectory(folder) && DraftFolder.isUnused(folder))) {
        throw new BadInputException(
            folder + " is not empty: remove it, or choose another with --out");
      }
      SortedMap<String, Path> entries = new TreeMap<>();
      for (Submission submission : TournamentFile.submissions(file, log())) {
        submission
            .snapshot()
            .ifPresentOrElse(
                snapshot -> entries.put(submission.name(), snapshot.dir()),
                () -> warn(submission.name() + " is left out: " + submission.problem()));
      }
      // Half an export would pass for the whole class.
      try (DraftFolder draft = DraftFolder.in(folder)) {
        CodeExport.write(entries, games.games().all(), draft.resolve(""));
        draft.publish("");
      }
      String wrote = "Wrote the code of %s to %s, and the starters to %s";
      err()
          .println(
              Printable.line(
                  wrote.formatted(
                      Words.count(entries.size(), "submission"),
                      folder.resolve("students"),
                      folder.resolve("base"))));
      return DONE;
    } catch (IOException e) {
      throw new FailedException("cannot write to " + folder + ": " + IoProblems.describe(e), e);
    }
  }
}
