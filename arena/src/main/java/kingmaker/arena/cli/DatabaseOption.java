package kingmaker.arena.cli;

import picocli.CommandLine.Option;

/** The option that names the database. */
final class DatabaseOption {
  @Option(
      names = "--db",
      paramLabel = "DB",
      description =
          "The SQLite file, or the jdbc:postgresql: URL, that holds the games. Default:"
              + " kingmaker.db.")
  String location = "kingmaker.db";
}
