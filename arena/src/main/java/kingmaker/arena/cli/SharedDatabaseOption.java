package kingmaker.arena.cli;

import picocli.CommandLine.Option;

/** The option that names the workers' database, for which there is no default. */
final class SharedDatabaseOption {
  @Option(
      names = "--db",
      paramLabel = "URL",
      required = true,
      description = "The PostgreSQL database through which the games are handed out.")
  String url;
}
