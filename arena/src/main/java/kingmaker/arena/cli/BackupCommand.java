package kingmaker.arena.cli;

import java.nio.file.Path;
import kingmaker.arena.store.Backup;
import kingmaker.arena.store.Database;
import kingmaker.arena.util.text.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Copy a database, even while a server or a run is using it.",
    footer = {
      "",
      "The copy is a SQLite database, with every account, upload and game.",
      "Example: kingmaker backup --db class.db class-monday.db"
    })
final class BackupCommand extends Subcommand {
  @Mixin private DatabaseOption database;

  @Parameters(paramLabel = "FILE", description = "The copy to make. It must not exist.")
  private Path target;

  @Override
  public Integer call() {
    Backup.write(database.location, target);
    out()
        .println(
            Printable.line("Copied " + Database.nameOf(database.location) + " to " + target + "."));
    return DONE;
  }
}
