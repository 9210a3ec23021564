package kingmaker.arena.bot.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds programs as a shell would. */
public final class Executables {
  private Executables() {}

  /**
   * Returns the absolute path of the program that {@code name} would start from {@code dir}. Links
   * are not resolved, since Python recognises a virtual environment by the link that starts it.
   */
  public static Optional<Path> find(String name, Path dir) {
    ProgramNames names = OperatingSystem.current().programNames();
    return find(name, dir, names.folders(), names.endings());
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
            .flatMap(folder -> names.stream().flatMap(each -> file(dir, folder, each).stream()))
            // Where endings decide, permissions are not asked: the Store's programs cannot be
            // opened.
            .filter(file -> !endings.isEmpty() || Files.isExecutable(file))
            .findFirst();
  }

  private static Optional<Path> file(Path dir, String folder, String name) {
    try {
      return Optional.of(
              dir.toAbsolutePath().resolve(folder).resolve(name.replaceFirst("^\\./+", "")))
          .filter(OperatingSystem.current()::isFile);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
