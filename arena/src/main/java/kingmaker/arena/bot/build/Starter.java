package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import kingmaker.arena.bot.manual.RulesPage;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/** A bundled bot for an author to start from. */
public enum Starter {
  JAVA(Language.JAVA, "MyBot.java", "a JDK, version 17 or later"),
  PYTHON(Language.PYTHON, "bot.py", "Python 3.9 or later"),
  JAVASCRIPT(Language.JAVASCRIPT, "bot.mjs", "Node.js 18 or later"),
  CPP(Language.CPP, "bot.cpp", "GCC or Clang with C++20");

  /** The packaged folder that has the README and the bots for added games. */
  public static final String ADDED_GAMES = "/starters/added-games";

  private final Language language;
  private final String mainFile;
  private final String needs;

  Starter(Language language, String mainFile, String needs) {
    this.needs = needs;
    this.language = language;
    this.mainFile = mainFile;
  }

  /** Returns the starter for a language, by any name that {@link Language#named} knows. */
  public static Optional<Starter> named(String name) {
    return Language.named(name)
        .flatMap(wanted -> Stream.of(values()).filter(s -> s.language == wanted).findFirst());
  }

  public Language language() {
    return language;
  }

  /** Returns the name of the file that the author edits. */
  public String mainFile() {
    return mainFile;
  }

  /** Returns what the author must have installed, in words. */
  public String needs() {
    return needs;
  }

  /**
   * Returns the text of the main file for an added game: one that searches with the forward model,
   * which not every language has, or one that needs only the legal moves.
   */
  public Optional<String> mainForAddedGame(boolean searches) {
    String ending = mainFile.substring(mainFile.indexOf('.'));
    return PackagedFiles.under(ADDED_GAMES + (searches ? "/model" : "/plain")).entrySet().stream()
        .filter(file -> file.getKey().endsWith(ending))
        // In the repository, an import leads to the usual starter so that its types are checked.
        .map(file -> file.getValue().replace("../../" + language.id() + "/", "./"))
        .findFirst();
  }

  /** Writes the starter for the bundled games into a folder, as {@link #write} does. */
  public void writeTo(Path dir) {
    write(filesWithRules(), dir);
  }

  /**
   * Writes a starter into a folder, and names the bot after it. It writes every file or none.
   *
   * @throws BadInputException if one of the files or a conflicting path exists already
   */
  public static void write(Map<String, byte[]> starter, Path dir) {
    Map<String, byte[]> files = new TreeMap<>(starter);
    refuseClashes(dir, files.keySet());
    files.computeIfPresent(
        BotFile.NAME, (name, toml) -> renamed(new String(toml, UTF_8), dir).getBytes(UTF_8));
    List<Path> written = new ArrayList<>();
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path target = dir.resolve(file.getKey());
        Path folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
          Files.createDirectories(folder);
        }
        written.add(Files.createFile(target));
        Files.write(target, file.getValue(), StandardOpenOption.WRITE);
      }
    } catch (IOException e) {
      written.forEach(file -> file.toFile().delete());
      throw new FailedException("cannot write to " + dir + ": " + IoProblems.describe(e), e);
    }
  }

  private static void refuseClashes(Path dir, Iterable<String> names) {
    List<String> taken = new ArrayList<>();
    for (String name : names) {
      Path target = dir.resolve(name);
      if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
        taken.add(name);
      }
      for (Path above = target.getParent(); above != null; above = above.getParent()) {
        if (Files.exists(above, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(above)) {
          throw new BadInputException(
              above
                  + " is a file where a folder is needed. Nothing was written: choose another"
                  + " folder");
        }
      }
    }
    if (!taken.isEmpty()) {
      throw new BadInputException(
          "%s already has %s. Nothing was written: choose another folder"
              .formatted(dir, String.join(", ", taken)));
    }
  }

  private static String renamed(String toml, Path dir) {
    Path folder = dir.toAbsolutePath().normalize().getFileName();
    String name = Printable.line(folder == null ? "" : folder.toString()).strip();
    if (name.isEmpty()) {
      return toml;
    }
    String line = "name = \"" + name.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    return toml.replaceFirst("(?m)^name = .*", Matcher.quoteReplacement(line));
  }

  /** Returns the files, with the usual rules of each bundled game at the end of the README. */
  public SortedMap<String, byte[]> filesWithRules() {
    return filesWithRules(Games.installed().all().stream().map(Rules::of).toList());
  }

  /** Returns the files, with these rules at the end of the README. */
  public SortedMap<String, byte[]> filesWithRules(List<Rules> games) {
    Map<String, String> texts = files();
    for (Rules rules : games) {
      texts.merge("README.md", "\n" + RulesPage.standalone(rules), String::concat);
    }
    SortedMap<String, byte[]> files = new TreeMap<>();
    texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    return files;
  }

  /** Returns the text of each file, by its name. */
  public Map<String, String> files() {
    return PackagedFiles.under("/starters/" + language.id());
  }
}
