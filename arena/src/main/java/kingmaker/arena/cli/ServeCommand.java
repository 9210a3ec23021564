package kingmaker.arena.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.sandbox.Sandbox;
import kingmaker.arena.server.competition.Accounts;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.GameChanges.Answer;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.RecentWarnings;
import kingmaker.arena.server.web.WebServer;
import kingmaker.arena.server.web.WebSettings;
import kingmaker.arena.store.Database;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.TemporaryFolder;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.perfect.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Run the competition site.",
    sortOptions = false,
    footer =
        "%nThe first start prints a one-time link that creates the organiser. Ctrl-C stops it.")
final class ServeCommand extends Subcommand {
  private static final String RISK = "--unsafe-no-sandbox";

  @Mixin DatabaseOption database = new DatabaseOption();

  @Option(names = "--port", paramLabel = "P", description = "Default: 8080. With 0, any free port.")
  int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "H",
      description = "The address to listen on. Default: 127.0.0.1, this machine only.")
  String host = "127.0.0.1";

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "The site's address for links. With https, cookies go over TLS only.")
  @Nullable String publicUrl;

  @Option(
      names = "--trust-proxy",
      description = "Take visitors' addresses from the proxy's X-Forwarded-For header.")
  boolean trustProxy;

  @Option(
      names = "--distributed",
      description = "Hand the games out to workers. --db must be a PostgreSQL URL.")
  boolean distributed;

  @Option(
      names = "--sandbox-path",
      paramLabel = "PATH",
      description =
          "A file or folder that every bot may read, such as the course's Python environment."
              + " Repeatable.")
  List<Path> sandboxPaths = new ArrayList<>();

  @Mixin GamesOption games = new GamesOption();
  @Mixin TableOption table = new TableOption();

  @Option(
      names = "--reset-organiser",
      description = "Also print a link that sets a new password for the organiser.")
  boolean resetOrganiser;

  @Option(
      names = RISK,
      description = "Run uploads without the sandbox, so that they can do all that you can.")
  boolean riskAccepted;

  @Option(
      names = "--same-rules",
      description = "Keep the games so far, although an added game's files have changed.")
  private boolean sameRules;

  @Option(
      names = "--new-rules",
      description = "Set the games so far aside, where an added game's files have changed.")
  private boolean newRules;

  @Override
  // The lock is only held, never read.
  @SuppressWarnings("try")
  public Integer call() throws InterruptedException {
    WebSettings settings = new WebSettings(host, port, publicUrl, trustProxy);
    if (sameRules && newRules) {
      throw new BadInputException("--same-rules and --new-rules contradict each other: give one");
    }
    Optional<Table> perfect = table.optional(games.games());
    if (distributed) {
      Database.requireUrl(database.location, "--distributed");
    }
    List<Path> shown = sandboxPaths.stream().map(ServeCommand::existing).toList();
    Clock clock = Clock.systemUTC();
    UserLog log = new RecentWarnings(this::warn, clock);
    checkSandbox(log);
    CountDownLatch stop = new CountDownLatch(1);
    InterruptHandler interrupts = InterruptHandler.cancelling(stop::countDown);
    try (interrupts;
        CompetitionServices services =
            CompetitionServices.open(database.location, games.games(), perfect, clock);
        Database.Lock unused = claim(services, log);
        BackgroundServices background =
            BackgroundServices.start(
                services,
                new BackgroundServices.Options(
                    ServerFolder.of(services.database()).resolve("bots"),
                    riskAccepted,
                    distributed,
                    games.jars(),
                    Cores.allowed(),
                    clock,
                    log,
                    shown));
        WebServer server = WebServer.start(services, background, settings, log)) {
      announce(server.localUrl(), server.publicUrl(), services.accounts(), log);
      stop.await();
    }
    err().println("Stopped. Every upload and finished game is stored.");
    return DONE;
  }

  /** Takes the database for this server, and settles what has changed since the last one. */
  private Database.Lock claim(CompetitionServices services, UserLog log) {
    Database.Lock lock = services.database().claimForServer();
    try {
      services
          .admin()
          .gameChanges()
          .settle(sameRules ? Answer.SAME_RULES : newRules ? Answer.NEW_RULES : Answer.NONE, log);
      return lock;
    } catch (RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private static Path existing(Path path) {
    if (!Files.exists(path)) {
      throw new BadInputException("--sandbox-path: there is no \"" + path + "\"");
    }
    return path.toAbsolutePath();
  }

  private void checkSandbox(UserLog log) {
    if (riskAccepted) {
      log.warning(
          "uploads run without a sandbox: whoever can upload can do all that this account can.");
      return;
    }
    try {
      Sandbox.check().forEach(log::warning);
    } catch (FailedException e) {
      if (TemporaryFolder.problem().isPresent()) {
        throw e; // The remedy is to make room, not to do without the sandbox.
      }
      throw new FailedException(
          "uploads run only in the sandbox. %s%nIf you trust everyone who can upload, add %s."
              .formatted(e.getMessage(), RISK),
          e);
    }
  }

  private void announce(String local, String site, Accounts accounts, UserLog log) {
    if (!site.matches("https:.*|http://(localhost|127[\\d.]+|\\[::1])(:\\d+)?")
        || (publicUrl == null && (host.equals("0.0.0.0") || host.equals("::")))) {
      log.warning(
          "passwords will cross the network unencrypted. docs/teachers/server.md shows a TLS"
              + " proxy.");
    }
    out().println("Listening on " + local);
    accounts
        .newSetupLink()
        .ifPresent(secret -> out().println("Create the organiser: " + site + "/setup/" + secret));
    if (resetOrganiser) {
      accounts
          .newOrganiserResetLink()
          .ifPresent(secret -> out().println("Reset the organiser: " + site + "/reset/" + secret));
    }
    out().flush();
  }
}
