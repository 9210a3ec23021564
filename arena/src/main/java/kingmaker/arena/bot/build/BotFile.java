package kingmaker.arena.bot.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import javax.lang.model.SourceVersion;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.Printable;

/**
 * A validated {@code bot.toml}.
 *
 * @param games the games that the bot plays; empty if it does not say
 * @param args words to add to the command that starts the bot
 */
record BotFile(
    Optional<String> name,
    List<String> games,
    BuildRecipe recipe,
    IgnoreList ignored,
    List<String> args,
    Params params) {
  static final String NAME = "bot.toml";

  static BotFile read(Path dir) {
    TomlSection toml = TomlSection.read(locate(dir));
    toml.allowOnly(
        "name",
        "games",
        "language",
        "main",
        "build",
        "build_with",
        "command",
        "ignore",
        "args",
        "params");
    BuildRecipe recipe =
        toml.has("command") || toml.has("build")
            ? explicit(toml)
            : BuildSystem.read(toml)
                .map(system -> project(toml, system))
                .orElseGet(() -> byLanguage(toml));
    return new BotFile(
        name(toml),
        games(toml),
        recipe,
        ignored(toml, recipe),
        toml.arguments("args").orElse(List.of()),
        Params.read(toml));
  }

  private static Path locate(Path dir) {
    if (!Files.isDirectory(dir)) {
      throw new BadInputException(
          Files.exists(dir)
              ? dir + " is a file: name the folder that holds the bot and its bot.toml"
              : "the folder " + dir + " does not exist");
    }
    if (Files.exists(dir.resolve(NAME))) {
      return dir.resolve(NAME);
    }
    for (String misnamed : List.of("bot.toml.txt", "Bot.toml", "BOT.TOML")) {
      if (Files.exists(dir.resolve(misnamed))) {
        throw new BadInputException(dir + " has no bot.toml: rename " + misnamed + " to that");
      }
    }
    throw new BadInputException(
        dir + " has no bot.toml. Write one, such as:\nlanguage = \"python\"\nmain = \"bot.py\"");
  }

  private static Optional<String> name(TomlSection toml) {
    Optional<String> name = toml.string("name").map(String::strip);
    if (name.filter(text -> text.isEmpty() || text.chars().anyMatch(Printable::isControl))
        .isPresent()) {
      throw toml.problem("name", "name must be visible text on one line");
    }
    return name;
  }

  private static List<String> games(TomlSection toml) {
    Optional<List<String>> games = toml.strings("games");
    if (games.filter(List::isEmpty).isPresent()) {
      throw toml.problem("games", "games is empty: list the bot's games, or remove the line");
    }
    return games.orElse(List.of()).stream().map(id -> id.strip().toLowerCase(Locale.ROOT)).toList();
  }

  private static IgnoreList ignored(TomlSection toml, BuildRecipe recipe) {
    try {
      return new IgnoreList(toml.strings("ignore").orElse(List.of()), recipe.builds());
    } catch (PatternSyntaxException e) {
      throw toml.problem(
          "ignore", "\"%s\" is no file pattern: %s".formatted(e.getPattern(), e.getDescription()));
    }
  }

  private static BuildRecipe explicit(TomlSection toml) {
    for (String key : List.of("language", "main", "build_with")) {
      if (toml.has(key)) {
        throw toml.problem(
            key, "give either language and main, or build and command: remove one pair");
      }
    }
    List<String> command =
        toml.command("command")
            .orElseThrow(() -> toml.problem("build", "add the command that starts the built bot"));
    return new ExplicitRecipe(toml.command("build").orElse(List.of()), command);
  }

  private static BuildRecipe project(TomlSection toml, BuildSystem system) {
    if (!toml.has("language") && !toml.has("main")) {
      return new ProjectRecipe(system, Optional.empty());
    }
    if (byLanguage(toml) instanceof NativeRecipe plain) {
      return new ProjectRecipe(system, Optional.of(plain));
    }
    throw toml.problem("build_with", "build_with goes with the language c or cpp, or with none");
  }

  private static BuildRecipe byLanguage(TomlSection toml) {
    String choices = "java, python, javascript, cpp or c";
    String written =
        toml.string("language")
            .orElseThrow(
                () -> toml.problem("give language (" + choices + ") and main, or else a command"));
    Language language =
        Language.named(written)
            .orElseThrow(
                () ->
                    toml.problem(
                        "language",
                        "language must be %s, not \"%s\". For any other, give build and command"
                            .formatted(choices, Printable.excerpt(written, 60))));
    String main = main(toml, language);
    return switch (language) {
      case JAVA -> new JavaRecipe(main);
      case PYTHON, JAVASCRIPT -> new ScriptRecipe(language, main);
      case CPP, C -> new NativeRecipe(language, main);
    };
  }

  /** Returns the main file's path from the folder, or for Java perhaps the name of a class. */
  private static String main(TomlSection toml, Language language) {
    String written =
        toml.string("main")
            .orElseThrow(() -> toml.problem("language", "add main, the file that starts the bot"));
    if (language == Language.JAVA && !written.endsWith(".java")) {
      if (!SourceVersion.isName(written)) {
        throw toml.problem("main", "main must be a .java file or the full name of a class");
      }
      return written;
    }
    Path dir = toml.file().toAbsolutePath().normalize().resolveSibling("");
    Path file = toml.path("main").orElseThrow();
    Path plain = file.toAbsolutePath().normalize();
    if (!plain.startsWith(dir)) {
      throw toml.problem("main", "main must be inside the bot's folder");
    }
    if (!OperatingSystem.current().isFile(file)) {
      throw toml.problem(
          "main", "there is no file " + file + ": check the name and its letter case");
    }
    return FolderScan.nameOf(dir.relativize(plain));
  }
}
