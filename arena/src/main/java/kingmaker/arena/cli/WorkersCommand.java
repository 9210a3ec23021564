package kingmaker.arena.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.TextTable;
import kingmaker.arena.util.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "workers",
    description = "Show the state and pace of each worker of the last day.",
    footer = {"", "Example: kingmaker workers --db jdbc:postgresql://HOST/arena?user=arena"})
final class WorkersCommand extends Subcommand {
  enum Format {
    TABLE,
    JSON
  }

  private record WorkerJson(
      String name,
      String state,
      String version,
      int concurrency,
      int jobs,
      long games,
      double gamesPerMinute,
      double silentSeconds,
      @Nullable String note) {}

  @Mixin private SharedDatabaseOption shared;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
  Format format = Format.TABLE;

  @Override
  public Integer call() {
    Database.requireUrl(shared.url, "a worker");
    try (Database database = Database.openOrCreate(shared.url)) {
      List<WorkerTable.Row> workers = new WorkerTable(database).all();
      if (format == Format.JSON) {
        List<WorkerJson> all = workers.stream().map(WorkersCommand::json).toList();
        out().println(Json.write(Map.of("workers", all)));
      } else if (workers.isEmpty()) {
        out()
            .println("No worker has been here in the last day. Start one with 'kingmaker worker'.");
      } else {
        print(workers);
      }
    }
    return DONE;
  }

  private void print(List<WorkerTable.Row> workers) {
    TextTable table =
        new TextTable().left("Worker", "State").right("Busy", "Games", "A minute", "Heard");
    for (WorkerTable.Row row : workers) {
      table.row(
          row.name(),
          row.state(),
          row.jobs() + "/" + row.slots(),
          String.format(Locale.ROOT, "%,d", row.games()),
          String.format(Locale.ROOT, "%,.1f", row.pace()),
          Words.duration(row.silence().toMillis() / 1000.0) + " ago");
    }
    table.print(out());
    workers.stream()
        .flatMap(row -> row.remark().stream())
        .forEach(remark -> out().println(Printable.block("\n" + remark)));
  }

  private static WorkerJson json(WorkerTable.Row row) {
    return new WorkerJson(
        row.name(),
        row.state().toString(),
        row.version(),
        row.slots(),
        row.jobs(),
        row.games(),
        Math.round(row.pace() * 10) / 10.0,
        row.silence().toMillis() / 1000.0,
        row.note().isEmpty() ? null : row.note());
  }
}
