package kingmaker.arena.bot.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a folder of text resources from the arena's class path. */
public final class PackagedFiles {
  private PackagedFiles() {}

  /** Returns the text of each file, from the jar or, before packaging, from the class folder. */
  public static Map<String, String> under(String root) {
    try {
      URI uri = Objects.requireNonNull(PackagedFiles.class.getResource(root), root).toURI();
      if (uri.getScheme().equals("file")) {
        return read(Path.of(uri));
      }
      Path jar =
          Path.of(PackagedFiles.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      try (FileSystem inside = FileSystems.newFileSystem(jar)) {
        return read(inside.getPath(root));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Map<String, String> read(Path root) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> tree = Files.walk(root)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        files.put(FolderScan.nameOf(root.relativize(file)), Files.readString(file));
      }
    }
    return files;
  }
}
