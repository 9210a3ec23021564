package kingmaker.arena.cli;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.bot.process.OperatingSystem;

/**
 * Makes bots of single source files. A script runs where it is. A file that needs compiling is
 * copied to a temporary bot folder, which lasts until this is closed.
 */
final class SourceFiles implements AutoCloseable {
  private final List<Path> temporary = new ArrayList<>();

  /** Returns the bot in the file at this absolute path, if its ending is of a known language. */
  Optional<BotSource> bot(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    Path dir = file.resolveSibling("");
    String local = "./" + name;
    return Optional.ofNullable(
        switch (dot < 1 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT)) {
          case "py" -> BotSource.command(List.of(python(dir), "-X", "utf8", local), dir);
          case "js", "mjs", "cjs" -> BotSource.command(List.of("node", local), dir);
          case "java" -> compiled(Language.JAVA, file, name.substring(0, dot));
          case "cpp", "cc", "cxx" -> compiled(Language.CPP, file, name.substring(0, dot));
          case "c" -> compiled(Language.C, file, name.substring(0, dot));
          default -> null;
        });
  }

  @Override
  public void close() {
    for (Path dir : temporary) {
      try (Stream<Path> tree = Files.walk(dir)) {
        tree.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static String python(Path dir) {
    return OperatingSystem.current().programNames().python().stream()
        .filter(name -> Executables.find(name, dir).isPresent())
        .findFirst()
        .orElse("python3");
  }

  private BotSource compiled(Language language, Path file, String botName) {
    String main = String.valueOf(file.getFileName());
    try (DirectoryStream<Path> headers =
        Files.newDirectoryStream(file.resolveSibling(""), "*.{h,hpp}")) {
      Path dir = Files.createTempDirectory("kingmaker-bot");
      temporary.add(dir);
      Files.copy(file, dir.resolve(main));
      for (Path header : headers) {
        Files.copy(header, dir.resolve(header.getFileName()));
      }
      // A JSON string is a TOML string too.
      Files.writeString(
          dir.resolve("bot.toml"),
          "name = %s\nlanguage = \"%s\"\nmain = %s\n"
              .formatted(new JsonPrimitive(botName), language.id(), new JsonPrimitive(main)));
      return BotSource.folder(dir);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
