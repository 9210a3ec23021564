package kingmaker.arena.cli;

import java.util.Map;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseCopier;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "copy",
    description = {
      "Copy a whole database from SQLite to PostgreSQL, or back.",
      "Every tournament, game, log, account and upload is copied, or none is. The source stays."
    },
    footer = {
      "",
      "Example: kingmaker copy --from kingmaker.db --to jdbc:postgresql://HOST/arena?user=arena"
    })
final class CopyCommand extends Subcommand {
  @Option(names = "--from", paramLabel = "DB", required = true, description = "The source.")
  private String from;

  @Option(
      names = "--to",
      paramLabel = "DB",
      required = true,
      description = "A database with nothing in it, or a new SQLite file.")
  private String to;

  @Override
  public Integer call() {
    try (Database source = Database.open(from);
        Database target = Database.openOrCreate(to)) {
      Map<String, Long> rows = DatabaseCopier.copy(source, target);
      out()
          .println(
              Printable.line(
                  "Copied %s, %s, %s and %s to %s."
                      .formatted(
                          Words.count(target.tournaments().names().size(), "tournament"),
                          Words.count(rows.getOrDefault("game", 0L), "game"),
                          Words.count(rows.getOrDefault("account", 0L), "account"),
                          Words.count(rows.getOrDefault("upload", 0L), "upload"),
                          target.name())));
    }
    return DONE;
  }
}
