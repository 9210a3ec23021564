package kingmaker.arena.report.grading;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.Starter;

/** Lays a class's code out for JPlag or MOSS: a folder for each entry, and the starters apart. */
public final class CodeExport {
  private static final Pattern SOURCE =
      Pattern.compile("(?is).*\\.(py|java|[cm]?js|[ch](pp|xx)?|cc|rs)");
  private static final Pattern GENERATED =
      Pattern.compile("(?s)\\..*|build|target|out|node_modules");

  private CodeExport() {}

  /** Copies the source files from each entry's folder. A group's code is there once. */
  public static void write(SortedMap<String, Path> entries, Path dir) throws IOException {
    FolderNames names = new FolderNames();
    for (Map.Entry<String, Path> entry : entries.entrySet()) {
      Path target =
          Files.createDirectories(dir.resolve("students").resolve(names.next(entry.getKey())));
      copySources(entry.getValue(), target);
    }
    for (Starter starter : Starter.values()) {
      Map<String, String> files = starter.files();
      starter
          .mainForAddedGame(false)
          .ifPresent(code -> files.put("plain/" + starter.mainFile(), code));
      starter
          .mainForAddedGame(true)
          .ifPresent(code -> files.put("model/" + starter.mainFile(), code));
      for (Map.Entry<String, String> file : files.entrySet()) {
        if (SOURCE.matcher(file.getKey()).matches()) {
          Path target = dir.resolve("base").resolve(starter.language().id()).resolve(file.getKey());
          Files.createDirectories(target.getParent());
          Files.writeString(target, file.getValue());
        }
      }
    }
  }

  /** A build may have left links in the folder, so none is followed. */
  private static void copySources(Path from, Path to) throws IOException {
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.toList()) {
        String name = String.valueOf(child.getFileName());
        if (Files.isDirectory(child, NOFOLLOW_LINKS) && !GENERATED.matcher(name).matches()) {
          copySources(child, to.resolve(name));
        } else if (Files.isRegularFile(child, NOFOLLOW_LINKS) && SOURCE.matcher(name).matches()) {
          Files.copy(child, Files.createDirectories(to).resolve(name));
        }
      }
    }
  }
}
