package kingmaker.arena.cli;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.config.CompetitionFile;
import kingmaker.arena.server.client.ApiToken;
import kingmaker.arena.server.client.ServerClient;
import kingmaker.arena.server.client.UploadFile;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "submit",
    description = {
      "Upload a bot to a competition server, and print its verdict.",
      "The token comes from KINGMAKER_TOKEN or from --token-file. The exit status is 1 unless the"
          + " bot passed."
    },
    footer = {
      "",
      "Example: kingmaker submit my-bot --server https://arena.example.edu --competition spring-cup"
    })
final class SubmitCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      description =
          "The bot: a folder, which is zipped less its ignore list, a zip, or one file. DIR@REV is"
              + " the folder at a git revision.")
  private String bot;

  @Option(
      names = "--server",
      paramLabel = "URL",
      description = "The site's address. Default: the one in the bot's competition.toml.")
  private @Nullable String server;

  @Option(
      names = "--competition",
      paramLabel = "ID",
      description =
          "The competition's id, as in its page's address. Default: the one in competition.toml, or"
              + " else your only one.")
  private @Nullable String competition;

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "A file that holds your API token.")
  private @Nullable Path tokenFile;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description = "How long to wait for the verdict. Default: ${DEFAULT-VALUE}.")
  int waitSeconds = 900;

  @Override
  public Integer call() {
    if (waitSeconds < 0) {
      throw new BadInputException("--wait takes a number of seconds from 0");
    }
    Optional<Path> secret = Optional.ofNullable(tokenFile);
    Path path = path();
    UploadFile file = UploadFile.of(path, secret);
    Optional<CompetitionFile> settings =
        CompetitionFile.in(path).or(() -> CompetitionFile.in(Path.of("")));
    ApiToken token = ApiToken.read(secret, System.getenv(ApiToken.VARIABLE));
    ServerClient client = new ServerClient(address(settings), token);
    if (client.isExposed()) {
      warn("over http, others on the network can read your token. Use https if the site has it.");
    }
    long id =
        client.upload(
            Optional.ofNullable(competition)
                .or(() -> settings.flatMap(CompetitionFile::competition))
                .orElse(""),
            file);
    err()
        .println(
            Printable.line(
                "Received %s as submission %s. Waiting for the verdict."
                    .formatted(file.filename(), id)));
    ServerClient.Submission judged =
        client
            .awaitVerdict(id, Duration.ofSeconds(waitSeconds))
            .orElseThrow(
                () ->
                    new FailedException(
                        "submission %s was received, and has no verdict yet. See your team's page later"
                            .formatted(id)));
    Stream.of(judged.buildOutput(), judged.verdict(), summary(judged))
        .filter(text -> !text.isBlank())
        .forEach(text -> out().println(Printable.block(text.stripTrailing())));
    return judged.passed() ? DONE : FAILED;
  }

  private String address(Optional<CompetitionFile> settings) {
    if (server != null) {
      return server;
    }
    String address =
        settings
            .flatMap(CompetitionFile::server)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "say where to upload with --server URL. Only a starter from a competition's"
                            + " site knows that itself, from its "
                            + CompetitionFile.NAME));
    log()
        .notice(
            "Uploading to %s, as %s says. --server names another site."
                .formatted(address, settings.get().path()));
    return address;
  }

  private Path path() {
    Optional<RevisionArgument> revision =
        new File(bot).exists() ? Optional.empty() : RevisionArgument.of(bot);
    return revision.map(RevisionArgument::checkOut).orElseGet(() -> Path.of(bot));
  }

  private static String summary(ServerClient.Submission judged) {
    String version = "Version " + judged.version();
    if (!judged.passed()) {
      return version + " failed. Your team's active version, if it has one, plays on.";
    }
    return version
        + (judged.active()
            ? " passed, and is now active."
            : " passed, but another version is active.");
  }
}
