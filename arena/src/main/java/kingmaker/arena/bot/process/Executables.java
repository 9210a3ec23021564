package kingmaker.arena.bot.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Finds programs as a shell would. */
public final class Executables {
  /** Whether this system names and finds programs as Windows does. */
  public static final boolean WINDOWS = File.separatorChar == '\\';

  private Executables() {}

  /**
   * Returns the absolute path of the program that {@code name} would start from {@code dir}. Links
   * are not resolved, since Python recognises a virtual environment by the link that starts it.
   */
  public static Optional<Path> find(String name, Path dir) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin");
    if (!WINDOWS) {
      return find(name, dir, List.of(path.split(":", -1)), List.of());
    }
    String endings = Objects.requireNonNullElse(System.getenv("PATHEXT"), ".COM;.EXE;.BAT;.CMD");
    List<String> folders = List.of((".;" + path.replace("\"", "")).split(";", -1));
    return find(name, dir, folders, List.of(endings.toLowerCase(Locale.ROOT).split(";", -1)));
  }

  /** Returns whether a name is a path, and so is not looked up on the PATH. */
  public static boolean isPath(String name) {
    return name.contains("/") || name.contains(File.separator);
  }

  static Optional<Path> find(String name, Path dir, List<String> folders, List<String> endings) {
    List<String> names = new ArrayList<>();
    if (endings.isEmpty() || endings.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith)) {
      names.add(name);
    }
    endings.forEach(ending -> names.add(name + ending));
    return (isPath(name) ? List.of("") : folders)
        .stream()
            .flatMap(folder -> names.stream().flatMap(each -> program(dir, folder, each).stream()))
            .findFirst();
  }

  private static Optional<Path> program(Path dir, String folder, String name) {
    try {
      return Optional.of(
              dir.toAbsolutePath().resolve(folder).resolve(name.replaceFirst("^\\./+", "")))
          .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
