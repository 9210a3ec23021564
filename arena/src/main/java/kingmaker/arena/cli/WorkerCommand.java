package kingmaker.arena.cli;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import kingmaker.arena.bot.build.CacheFolder;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.cluster.worker.Worker;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "worker",
    description = {
      "Play the games that 'run --distributed' and 'serve --distributed' hand out.",
      "It fetches and builds the bots itself, and may join and leave at any time."
    },
    sortOptions = false,
    footer = {
      "",
      "The password may come from KINGMAKER_DB_PASSWORD.",
      "Example: kingmaker worker --db jdbc:postgresql://HOST/arena?user=arena"
    })
final class WorkerCommand extends Subcommand {
  private static final double SHORTEST_HEARTBEAT = 0.1;
  private static final double LONGEST_HEARTBEAT = 3600;
  private static final int LONGEST_NAME = 100;

  @Mixin private SharedDatabaseOption shared;

  @Mixin private MachineOptions machine;
  @Mixin private TableOption table;

  @Option(
      names = "--heartbeat",
      paramLabel = "SECONDS",
      description = "After four missed heartbeats its jobs are given away. Default: 5.")
  double heartbeat = 5;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What its games' records call it. Default: the host's name and the process id.")
  private @Nullable String name;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Where bots are kept and built. Default: ~/.cache/kingmaker/bots.")
  private @Nullable Path cache;

  @Override
  public Integer call() throws InterruptedException {
    if (!(heartbeat >= SHORTEST_HEARTBEAT && heartbeat <= LONGEST_HEARTBEAT)) {
      throw new BadInputException("--heartbeat is from 0.1 to 3600 seconds, not " + heartbeat);
    }
    if (table.given() && !OperatingSystem.current().isFile(table.path().orElseThrow())) {
      throw new BadInputException("--table: there is no file " + table.path().orElseThrow());
    }
    Cores cores = machine.cores();
    int slots = machine.concurrency().orElse(cores.fair());
    if (slots > cores.fair()) {
      warn(
          "--concurrency %s is more than the %s here. Bots will slow each other, and may lose on time through no fault of theirs."
              .formatted(slots, Words.count(cores.fair(), "core")));
    }
    Worker worker =
        new Worker(
            new Worker.Options(
                name(),
                slots,
                Duration.ofMillis(Math.round(heartbeat * 1000)),
                cores,
                cache == null ? CacheFolder.named("bots") : cache,
                jars -> GameJars.load(jars).games(),
                table.path(),
                log()));
    InterruptHandler interrupts = InterruptHandler.cancelling(worker::stop);
    try (interrupts) {
      long games = worker.work(shared.url);
      err().println("Left, after " + Words.count(games, "game") + ". Other workers do the rest.");
    }
    return DONE;
  }

  private String name() {
    if (name == null) {
      return host() + "-" + ProcessHandle.current().pid();
    }
    if (name.isBlank()
        || name.length() > LONGEST_NAME
        || name.chars().anyMatch(Printable::isControl)) {
      throw new BadInputException("--name is visible text on one line, of at most 100 characters");
    }
    return name.strip();
  }

  private static String host() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException nameless) {
      return "worker";
    }
  }
}
