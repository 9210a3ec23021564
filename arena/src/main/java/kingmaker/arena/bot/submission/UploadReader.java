package kingmaker.arena.bot.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static kingmaker.arena.bot.submission.FileNames.quote;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import kingmaker.arena.bot.process.OperatingSystem;

/** Reads what was handed in, through any archives that it is wrapped in. No link is followed. */
final class UploadReader {
  private static final int MAX_WRAPPINGS = 3;

  private UploadReader() {}

  /** Reads files and folders, each under the name that is its key, as one hand-in. */
  static SortedMap<String, byte[]> read(Map<String, Path> uploads)
      throws SubmissionRefusedException {
    SubmissionFiles bundle =
        new SubmissionFiles(
            path ->
                uploads.values().stream().anyMatch(top -> new File(top.toFile(), path).isFile()));
    for (Map.Entry<String, Path> upload : uploads.entrySet()) {
      try {
        if (Files.isDirectory(upload.getValue(), NOFOLLOW_LINKS)) {
          readFolder("", upload.getValue(), bundle);
        } else {
          readEntry(upload.getKey(), upload.getValue(), bundle);
        }
      } catch (IOException e) {
        throw SubmissionRefusedException.unreadable(e);
      }
    }
    return unwrapped(bundle.files(), 0);
  }

  private static void readFolder(String prefix, Path folder, SubmissionFiles bundle)
      throws IOException, SubmissionRefusedException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        readEntry(prefix + entry.getFileName(), entry, bundle);
      }
    }
  }

  private static void readEntry(String name, Path entry, SubmissionFiles bundle)
      throws IOException, SubmissionRefusedException {
    Optional<String> path = bundle.admit(name);
    if (path.isEmpty()) {
      return;
    }
    BasicFileAttributes kind =
        Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS);
    if (kind.isDirectory()) {
      readFolder(path.get() + "/", entry, bundle);
    } else if (OperatingSystem.current().isFile(kind)) {
      try (InputStream in = Files.newInputStream(entry, NOFOLLOW_LINKS)) {
        bundle.add(path.get(), kind.size(), in);
      }
    } else {
      throw SubmissionFiles.notPlain(path.get());
    }
  }

  /** Unpacks an inner archive only if there is no bot beside it. Otherwise it is data. */
  private static SortedMap<String, byte[]> unwrapped(SortedMap<String, byte[]> files, int wrappings)
      throws SubmissionRefusedException {
    if (holdsBot(files)) {
      return files;
    }
    try {
      return unwrapped(unpacked(files, wrappings), wrappings + 1);
    } catch (SubmissionRefusedException noBotInside) {
      if (files.keySet().stream().anyMatch(UploadReader::isNotebookOrCargo)) {
        return files;
      }
      throw noBotInside;
    }
  }

  /** Returns what the one archive among the files holds. */
  private static SortedMap<String, byte[]> unpacked(SortedMap<String, byte[]> files, int wrappings)
      throws SubmissionRefusedException {
    List<Map.Entry<String, byte[]>> archives = archivesIn(files);
    if (archives.isEmpty()) {
      throw noBot(files.keySet());
    }
    if (archives.size() > 1) {
      throw new SubmissionRefusedException(
          "it is ambiguous: the bot may be in %s or in %s. Keep one"
              .formatted(quote(archives.get(0).getKey()), quote(archives.get(1).getKey())));
    }
    if (wrappings == MAX_WRAPPINGS) {
      throw new SubmissionRefusedException("its archives lie over three deep: pack the bot once");
    }
    return ArchiveReader.unpack(archives.get(0).getKey(), archives.get(0).getValue()).files();
  }

  /** Beside another archive, a jar is a library. */
  private static List<Map.Entry<String, byte[]>> archivesIn(Map<String, byte[]> files) {
    Map<Boolean, List<Map.Entry<String, byte[]>>> byJar =
        files.entrySet().stream()
            .filter(file -> FileNames.isArchive(file.getKey()))
            .collect(Collectors.groupingBy(file -> FileNames.ending(file.getKey()).equals(".jar")));
    return byJar.getOrDefault(false, byJar.getOrDefault(true, List.of()));
  }

  private static boolean isNotebookOrCargo(String path) {
    return FileNames.isNotebook(path) || path.endsWith("Cargo.toml");
  }

  private static SubmissionRefusedException noBot(Set<String> paths) {
    if (paths.isEmpty()) {
      return new SubmissionRefusedException(
          "it is empty, or all its files are in a folder that is dropped, such as venv");
    }
    if (paths.stream().anyMatch(path -> path.endsWith(".class"))) {
      return new SubmissionRefusedException(
          "it holds compiled classes but no source: hand in the .java files, or export the jar with"
              + " its sources");
    }
    return new SubmissionRefusedException(
        "there is no bot in %s: hand in a zip, a tar.gz, a notebook or a source file in Java, Python, JavaScript, C or C++"
            .formatted(quote(String.join(", ", paths))));
  }

  private static boolean holdsBot(Map<String, byte[]> files) {
    return files.keySet().stream().anyMatch(f -> FileNames.isSource(f) || FileNames.isBotToml(f));
  }
}
