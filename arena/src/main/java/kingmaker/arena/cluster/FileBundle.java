package kingmaker.arena.cluster;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Files as a tar archive that depends on nothing but their paths, contents and executable bits. It
 * is streamed, and never held in memory.
 */
public final class FileBundle {
  /** An archive passes whole through the memory of the database. */
  public static final long MOST_BYTES = 256L << 20;

  private static final int BUFFER_BYTES = 64 << 10;
  private static final int PLAIN = 0644;
  private static final int EXECUTABLE = 0755;

  private FileBundle() {}

  /**
   * Writes the archive, and returns its hash. {@code owner} says whose files they are, for an
   * error.
   *
   * @throws IOException if it cannot be written
   */
  public static String pack(SortedMap<String, Path> files, String owner, OutputStream out)
      throws IOException {
    if (files.values().stream().mapToLong(file -> file.toFile().length()).sum() > MOST_BYTES) {
      throw new BadInputException(
          "the files of %s are over the limit of 256 MiB for sending to workers: list what is not needed under `ignore` in a bot.toml"
              .formatted(owner));
    }
    MessageDigest digest = DigestUtils.getSha256Digest();
    OutputStream buffered =
        new BufferedOutputStream(CloseShieldOutputStream.wrap(out), BUFFER_BYTES);
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(new DigestOutputStream(buffered, digest), "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, Path> file : files.entrySet()) {
        boolean folder = Files.isDirectory(file.getValue());
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey() + (folder ? "/" : ""));
        entry.setSize(folder ? 0 : file.getValue().toFile().length());
        entry.setMode(Files.isExecutable(file.getValue()) ? EXECUTABLE : PLAIN);
        entry.setModTime(0);
        tar.putArchiveEntry(entry);
        if (!folder) {
          try (InputStream in = open(file.getValue(), owner)) {
            in.transferTo(tar);
          }
        }
        tar.closeArchiveEntry();
      }
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  public static String hash(Path archive) throws IOException {
    return new DigestUtils(DigestUtils.getSha256Digest()).digestAsHex(archive);
  }

  public static void unpack(Path archive, Path folder) throws IOException {
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(
            new BufferedInputStream(Files.newInputStream(archive)), "UTF-8")) {
      for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
        Path file = entry.resolveIn(folder); // It refuses a path that leads out.
        if (entry.isDirectory()) {
          Files.createDirectories(file);
          continue;
        }
        Files.createDirectories(file.resolveSibling(""));
        Files.copy(tar, file);
        if (entry.getMode() == EXECUTABLE) {
          file.toFile().setExecutable(true, false);
        }
      }
    }
  }

  private static InputStream open(Path file, String owner) {
    try {
      return Files.newInputStream(file);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot read the files of %s: %s: %s".formatted(owner, file, IoProblems.describe(e)), e);
    }
  }
}
