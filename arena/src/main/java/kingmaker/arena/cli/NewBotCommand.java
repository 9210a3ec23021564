package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.match.games.GameCopy;
import kingmaker.arena.match.games.GameStarter;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;
import kingmaker.samples.Samples;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new-bot",
    description = "Write a working bot to start from. No file is ever overwritten.",
    footer = {
      "",
      "Examples:",
      "  kingmaker new-bot python my-bot",
      "  kingmaker new-bot python my-bot --game connect-four --games connect-four"
    })
final class NewBotCommand extends Subcommand {
  private static final String LANGUAGES = "java, python, javascript or cpp";

  @Parameters(index = "0", paramLabel = "LANGUAGE", description = LANGUAGES + ".")
  String language;

  @Parameters(
      index = "1",
      paramLabel = "DIR",
      description = "The bot's folder, which is made if need be and gives the bot its name.")
  Path dir;

  @Option(
      names = "--game",
      paramLabel = "GAME",
      description =
          "The id of the game to play. Default: the added game, or else both bundled games.")
  private @Nullable String id;

  @Mixin private GamesOption games;

  @Override
  public Integer call() {
    Starter starter =
        Starter.named(language)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "there is no starter for \"%s\": choose %s"
                            .formatted(language, LANGUAGES)));
    if (dir.toString().isBlank()) {
      throw new BadInputException("the folder's name is empty: give one, or . for this folder");
    }
    Optional<Game> game = chosenGame();
    if (game.isPresent()) {
      Map<String, byte[]> files = GameStarter.files(starter, Rules.of(game.get()));
      GameStarter.listOnly(game.get().id(), files);
      Starter.write(files, dir);
      GameCopy.executables(game.get())
          .forEach(path -> dir.resolve(path).toFile().setExecutable(true));
    } else {
      starter.writeTo(dir);
    }
    starter.language().missingTool().ifPresent(this::warn);
    String typed = typed(dir.toString());
    out()
        .println(
            "Wrote a starter bot. Edit "
                + typed(dir.resolve(starter.mainFile()).toString())
                + ", then run:");
    out().println("  kingmaker check-bot " + typed);
    out()
        .println(
            "  kingmaker match "
                + typed
                + (game.filter(NewBotCommand::isAdded).isPresent() ? " random" : " greedy"));
    return DONE;
  }

  private Optional<Game> chosenGame() {
    if (id != null) {
      String wanted = id.strip().toLowerCase(Locale.ROOT);
      if (games.paths.isEmpty() && Games.installed().find(wanted).isEmpty()) {
        throw new BadInputException(
            "there is no bundled game \"%s\": use %s, or say where the game is with --games PATH"
                .formatted(id, ids(Games.installed().all())));
      }
      return Optional.of(games.games().get(wanted));
    }
    List<Game> added = games.games().all().stream().filter(NewBotCommand::isAdded).toList();
    if (added.size() > 1) {
      throw new BadInputException("several games were added: add --game with " + ids(added));
    }
    return added.stream().findFirst();
  }

  private static boolean isAdded(Game game) {
    return Games.installed().find(game.id()).isEmpty();
  }

  private static String ids(List<Game> choices) {
    return choices.stream().map(Game::id).collect(Collectors.joining(" or "));
  }

  /**
   * Returns a path as the user should type it, so that it is not read as an option or as a sample
   * bot's name.
   */
  private static String typed(String path) {
    boolean ambiguous = path.startsWith("-") || Samples.names().contains(path);
    return Printable.line(ShellWords.quote(ambiguous ? "./" + path : path));
  }
}
