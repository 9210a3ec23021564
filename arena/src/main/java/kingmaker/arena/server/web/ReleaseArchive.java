package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import kingmaker.arena.match.records.Release;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The release archive of the program that is running, with the files that {@code release/build}
 * packs. It is made from the checkout or the unpacked release, when it is first asked for.
 */
final class ReleaseArchive {
  static final String FOLDER = "kingmaker-" + Release.NUMBER;
  static final String NAME = FOLDER + ".tar.gz";

  private static final String LAUNCHER = "kingmaker";

  /** Names the files to pack. A teacher's own files may lie beside them, and must stay private. */
  private static final String CONTENTS = "/kingmaker/release-files.txt";

  private static final int FILE_MODE = TarArchiveEntry.DEFAULT_FILE_MODE;
  private static final int EXECUTABLE_MODE = FILE_MODE | 0b001_001_001;
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path jar;
  private final Path home;

  /** A temporary file that the system deletes when it is closed, or the process ends. */
  private @Nullable FileChannel packed;

  private ReleaseArchive(Path jar, Path home) {
    this.jar = jar;
    this.home = home;
  }

  /** Returns nothing if the jar has been moved away from its launcher and manual. */
  static Optional<ReleaseArchive> ofThisProgram() {
    try {
      Path code =
          Path.of(ReleaseArchive.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      // In a build's folder, the classes and the plain jar lie beside the jar that has everything.
      return around(code.resolveSibling("kingmaker.jar"));
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static Optional<ReleaseArchive> around(Path jar) {
    return Stream.iterate(jar.getParent(), Objects::nonNull, Path::getParent)
        .filter(
            dir ->
                Files.isRegularFile(dir.resolve(LAUNCHER))
                    && Files.isDirectory(dir.resolve("docs")))
        .findFirst()
        .filter(home -> Files.isRegularFile(jar))
        .map(home -> new ReleaseArchive(jar, home));
  }

  long size() throws IOException {
    return packed().size();
  }

  /** Any number of threads may do this at once. */
  void writeTo(OutputStream out) throws IOException {
    FileChannel file = packed();
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    for (long at = 0; file.read(buffer.clear(), at) > 0; at += buffer.position()) {
      out.write(buffer.array(), 0, buffer.position());
    }
  }

  private synchronized FileChannel packed() throws IOException {
    // Interrupting a thread that reads a channel closes the channel.
    if (packed == null || !packed.isOpen()) {
      FileChannel file =
          FileChannel.open(
              Files.createTempFile("kingmaker-", ".tar.gz"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
      try {
        pack(CloseShieldOutputStream.wrap(Channels.newOutputStream(file)));
      } catch (IOException e) {
        file.close();
        throw e;
      }
      packed = file;
    }
    return packed;
  }

  private void pack(OutputStream out) throws IOException {
    GzipParameters fast = new GzipParameters();
    fast.setCompressionLevel(Deflater.BEST_SPEED);
    fast.setBufferSize(BUFFER_BYTES);
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(new GzipCompressorOutputStream(out, fast), UTF_8.name())) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, Path> file : files().entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(FOLDER + "/" + file.getKey());
        entry.setSize(Files.size(file.getValue()));
        entry.setModTime(Files.getLastModifiedTime(file.getValue()).toMillis() / 1000 * 1000);
        entry.setMode(file.getKey().equals(LAUNCHER) ? EXECUTABLE_MODE : FILE_MODE);
        tar.putArchiveEntry(entry);
        Files.copy(file.getValue(), tar);
        tar.closeArchiveEntry();
      }
    }
  }

  /** Returns each file by its name in the archive. */
  private Map<String, Path> files() throws IOException {
    Map<String, Path> files = new TreeMap<>(Map.of("lib/kingmaker.jar", jar));
    for (String line : IOUtils.resourceToString(CONTENTS, UTF_8).lines().toList()) {
      String folder = line.substring(0, line.lastIndexOf('/') + 1);
      if (!line.startsWith("#") && Files.isDirectory(home.resolve(folder))) {
        try (DirectoryStream<Path> found =
            Files.newDirectoryStream(home.resolve(folder), line.substring(folder.length()))) {
          found.forEach(file -> files.put(folder + file.getFileName(), file));
        }
      }
    }
    files.values().removeIf(file -> !Files.isRegularFile(file));
    return files;
  }
}
