package kingmaker.arena.match.games;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.ProgramGame.FileContent;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TextLines;
import kingmaker.arena.util.input.TomlSection;

/**
 * The files that a {@code game.toml} names, read once. The game runs from copies of them, so an
 * edit never changes a running tournament, and nothing else in the folder reaches students.
 */
final class GameFiles {
  private static final String DEFAULT_MAIN = "game.py";
  private static final String DEFAULT_PAGE = "rules.md";
  private static final int MAX_FILES = 10_000;
  private static final long MAX_BYTES = 64L << 20;
  private static final int MAX_PAGE_BYTES = 1 << 20;
  private static final Set<String> STARTERS_NAMES = Set.of("bot.py", "kingmaker.py");

  private final TomlSection toml;
  private final Path dir;
  private final SortedMap<String, FileContent> program = new TreeMap<>();
  private final SortedMap<String, FileContent> others = new TreeMap<>();
  private final List<String> command;
  private final Optional<String> main;
  private final Optional<String> page;
  private long bytes;

  GameFiles(TomlSection toml) {
    this.toml = toml;
    dir = toml.file().toAbsolutePath().normalize().resolveSibling("");
    command = toml.command("command").orElse(List.of());
    if (!command.isEmpty() && toml.has("main")) {
      throw toml.problem("command", "give main for a Python class, or else command: remove one");
    }
    main = command.isEmpty() ? Optional.of(readMain()) : Optional.empty();
    command.stream().flatMap(this::ownFile).forEach(file -> read("command", file, program));
    toml.paths("files").forEach(this::readListed);
    read("id", toml.file(), others);
    page = readPage();
  }

  /** Returns the Python file with the game's class, unless there is a {@link #command}. */
  Optional<String> main() {
    return main;
  }

  List<String> command() {
    return command;
  }

  Optional<String> page() {
    return page;
  }

  /** Returns what the program consists of, by path. */
  SortedMap<String, byte[]> program() {
    SortedMap<String, byte[]> contents = new TreeMap<>();
    program.forEach((name, file) -> contents.put(name, file.bytes()));
    return contents;
  }

  /** Returns the program, the rules page and {@code game.toml}, by path. */
  SortedMap<String, FileContent> all() {
    SortedMap<String, FileContent> all = new TreeMap<>(others);
    all.putAll(program);
    return all;
  }

  void copyTo(Path folder) throws IOException {
    for (Map.Entry<String, FileContent> file : all().entrySet()) {
      file.getValue().writeTo(folder.resolve(file.getKey()));
    }
  }

  private String readMain() {
    Path file = toml.path("main").orElseGet(() -> toml.file().resolveSibling(DEFAULT_MAIN));
    String name = nameOf("main", file);
    if (!name.matches("[A-Za-z_]\\w*\\.py") || STARTERS_NAMES.contains(name)) {
      throw toml.problem(
          "main",
          "main must be a Python file beside game.toml that a bot can import, such as my_game.py."
              + " For another language, give command");
    }
    read("main", file, program);
    return name;
  }

  private Optional<String> readPage() {
    Path file = toml.path("rules").orElseGet(() -> toml.file().resolveSibling(DEFAULT_PAGE));
    if (!toml.has("rules") && !Files.exists(file)) {
      return Optional.empty();
    }
    read("rules", file, others);
    return Optional.of(TextLines.readAll(file, MAX_PAGE_BYTES));
  }

  /** Returns the file in the folder that a word of the command names. */
  private Stream<Path> ownFile(String word) {
    try {
      return Stream.of(dir.resolve(word).normalize())
          .filter(file -> file.startsWith(dir) && OperatingSystem.current().isFile(file));
    } catch (InvalidPathException notAPath) {
      return Stream.empty();
    }
  }

  private void readListed(Path listed) {
    if (nameOf("files", listed).isEmpty()) {
      throw toml.problem("files", "name the files that the game needs, and not its whole folder");
    }
    if (!Files.isDirectory(listed)) {
      read("files", listed, program);
      return;
    }
    try (Stream<Path> tree = Files.walk(listed, FileVisitOption.FOLLOW_LINKS)) {
      for (Iterator<Path> files = tree.filter(OperatingSystem.current()::isFile).iterator();
          files.hasNext(); ) {
        Path file = files.next();
        if (!nameOf("files", file).matches("(.*/)?(\\.|__pycache__/).*")) {
          read("files", file, program);
        }
      }
    } catch (IOException e) {
      throw toml.problem("files", listed + ": " + IoProblems.describe(e));
    } catch (UncheckedIOException e) {
      throw toml.problem("files", listed + ": " + e.getMessage());
    }
  }

  private void read(String key, Path file, Map<String, FileContent> into) {
    String name = nameOf(key, file);
    if (!OperatingSystem.current().isFile(file)) {
      throw toml.problem(
          key, "there is no file %s: check its name, which %s gives".formatted(file, key));
    }
    try {
      bytes += Files.size(file);
      if (bytes > MAX_BYTES || into.size() >= MAX_FILES) {
        throw toml.problem(key, "the game is over the limit of 10,000 files or 64 MiB");
      }
      into.put(name, new FileContent(Files.readAllBytes(file), Files.isExecutable(file)));
    } catch (IOException e) {
      throw toml.problem(key, file + ": " + IoProblems.describe(e));
    }
  }

  private String nameOf(String key, Path file) {
    Path plain = file.toAbsolutePath().normalize();
    if (!plain.startsWith(dir)) {
      throw toml.problem(key, key + " must name something inside the game's folder");
    }
    return dir.relativize(plain).toString().replace(File.separatorChar, '/');
  }
}
