package kingmaker.arena.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.TextTable;
import kingmaker.arena.util.text.Words;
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

  @Mixin private SharedDatabaseOption shared;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
  Format format = Format.TABLE;

  @Override
  public Integer call() {
    Database.requireUrl(shared.url, "a worker");
    try (Database database = Database.openOrCreate(shared.url)) {
      List<WorkerTable.Row> workers = new WorkerTable(database).all();
      if (format == Format.JSON) {
        out().println(json(workers));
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

  private static JsonObject json(List<WorkerTable.Row> workers) {
    JsonArray all = new JsonArray();
    for (WorkerTable.Row row : workers) {
      JsonObject json = new JsonObject();
      json.addProperty("name", row.name());
      json.addProperty("state", row.state().toString());
      json.addProperty("version", row.version());
      json.addProperty("concurrency", row.slots());
      json.addProperty("jobs", row.jobs());
      json.addProperty("games", row.games());
      json.addProperty("games_per_minute", Math.round(row.pace() * 10) / 10.0);
      json.addProperty("silent_seconds", row.silence().toMillis() / 1000.0);
      json.addProperty("note", row.note().isEmpty() ? null : row.note());
      all.add(json);
    }
    JsonObject json = new JsonObject();
    json.add("workers", all);
    return json;
  }
}
