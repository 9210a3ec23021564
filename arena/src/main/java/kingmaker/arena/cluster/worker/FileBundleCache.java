package kingmaker.arena.cluster.worker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.function.BiConsumer;
import kingmaker.arena.cluster.FileBundle;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import org.apache.commons.io.FileUtils;

/** A worker's folder of unpacked bundles and their builds. Workers on one machine may share it. */
final class FileBundleCache {
  private final Path dir;
  private final BiConsumer<String, Path> download;

  /** {@code download} writes the archive that has a hash to a file. */
  FileBundleCache(Path dir, BiConsumer<String, Path> download) {
    this.dir = dir.toAbsolutePath().normalize();
    this.download = download;
    try {
      if (!Files.isDirectory(this.dir)) {
        // Other users of the machine have no business with students' code.
        Files.createDirectories(this.dir).toFile().setExecutable(false, false);
        this.dir.toFile().setExecutable(true);
      }
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  Path dir() {
    return dir;
  }

  /** Returns the folder of a bundle's files. It appears whole or not at all. */
  synchronized Path folderOf(String hash) {
    if (!hash.matches("[0-9a-f]{64}")) {
      throw new FailedException("a job names files by something that is no hash");
    }
    Path folder = dir.resolve(hash);
    if (Files.isDirectory(folder)) {
      return folder;
    }
    try {
      Path draft = Files.createTempDirectory(Files.createDirectories(dir), "draft-");
      try {
        Path archive = draft.resolve("archive.tar");
        download.accept(hash, archive);
        if (!FileBundle.hash(archive).equals(hash)) {
          throw new FailedException("the database has lost or damaged the files " + hash);
        }
        FileBundle.unpack(archive, Files.createDirectory(draft.resolve(hash)));
        Files.move(draft.resolve(hash), folder, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        FileUtils.deleteQuietly(draft.toFile());
      }
    } catch (UncheckedIOException e) {
      throw unwritable(Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      if (!Files.isDirectory(folder)) { // Otherwise another worker was first.
        throw unwritable(e);
      }
    }
    return folder;
  }

  private FailedException unwritable(IOException e) {
    return new FailedException(
        "cannot write in %s: %s. Name another folder with --cache"
            .formatted(dir, IoProblems.describe(e)),
        e);
  }
}
