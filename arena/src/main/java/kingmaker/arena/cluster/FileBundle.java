package kingmaker.arena.cluster;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Files as a tar archive that depends on nothing but their paths, contents and executable bits. */
public final class FileBundle {
  /** An archive passes through memory whole, on both sides and in the database. */
  public static final long MOST_BYTES = 256L << 20;

  private static final int PLAIN = 0644;
  private static final int EXECUTABLE = 0755;

  private final byte[] content;

  public FileBundle(byte[] content) {
    this.content = content;
  }

  /** {@code owner} says whose files they are, for an error. */
  public static FileBundle of(SortedMap<String, Path> files, String owner) {
    if (files.values().stream().mapToLong(file -> file.toFile().length()).sum() > MOST_BYTES) {
      throw new BadInputException(
          "the files of %s are over the limit of 256 MiB for sending to workers: list what is not needed under `ignore` in a bot.toml"
              .formatted(owner));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, Path> file : files.entrySet()) {
        boolean folder = Files.isDirectory(file.getValue());
        byte[] data = folder ? new byte[0] : Files.readAllBytes(file.getValue());
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey() + (folder ? "/" : ""));
        entry.setSize(data.length);
        entry.setMode(Files.isExecutable(file.getValue()) ? EXECUTABLE : PLAIN);
        entry.setModTime(0);
        tar.putArchiveEntry(entry);
        tar.write(data);
        tar.closeArchiveEntry();
      }
    } catch (IOException e) {
      throw new BadInputException(
          "cannot read the files of %s: %s: %s"
              .formatted(owner, e.getMessage(), IoProblems.describe(e)),
          e);
    }
    return new FileBundle(bytes.toByteArray());
  }

  public byte[] content() {
    return content;
  }

  public String hash() {
    return DigestUtils.sha256Hex(content);
  }

  public void unpack(Path folder) throws IOException {
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(new ByteArrayInputStream(content), "UTF-8")) {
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
}
