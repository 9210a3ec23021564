package kingmaker.arena.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import kingmaker.arena.bot.build.CacheFolder;
import kingmaker.arena.util.input.FailedException;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Loads SQLite's native library from the user's cache, so that a start needs no room on any disk.
 *
 * <p>Without a usable cache, the driver unpacks a megabyte into the temporary folder. It would
 * remove that only at an orderly exit, so this class deletes it as soon as it is loaded. Windows
 * cannot delete a loaded library, so there each run deletes those of earlier runs.
 */
final class NativeLibrary {
  private static final String FOLDER = "org.sqlite.tmpdir";
  private static final String LIBRARY_FOLDER = "org.sqlite.lib.path";
  private static final String PREFIX = "kingmaker-sqlite-";

  /** A younger folder may belong to a run that has not loaded its library yet. */
  private static final long LEFTOVER_AGE_MS = 60_000;

  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    Path parent = Path.of(System.getProperty(FOLDER, System.getProperty("java.io.tmpdir")));
    File scratch = null;
    try {
      Optional<Path> cache =
          System.getProperty(LIBRARY_FOLDER) == null ? loadFromCache() : Optional.empty();
      if (cache.isPresent()) {
        System.setProperty(LIBRARY_FOLDER, cache.get().toString());
        System.setProperty(FOLDER, cache.get().toString());
      } else {
        scratch = Files.createTempDirectory(parent, PREFIX).toFile();
        scratch.deleteOnExit();
        System.setProperty(FOLDER, scratch.getPath());
      }
      loaded = SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new FailedException(
          ("cannot unpack SQLite into %s: the disk is full, or programs may not run from there."
                  + " Make room, or name another folder, as in"
                  + " KINGMAKER_JAVA_OPTS=-Djava.io.tmpdir=DIR")
              .formatted(parent),
          e);
    } finally {
      System.setProperty(FOLDER, parent.toString());
      if (scratch != null && !FileUtils.deleteQuietly(scratch)) {
        deleteLeftovers(parent.toFile());
      }
    }
  }

  /** Returns the library's folder, unless the library cannot be written or run there. */
  private static Optional<Path> loadFromCache() {
    Path library = null;
    try {
      Path folder = CacheFolder.named("sqlite").resolve(build()).toAbsolutePath();
      library = folder.resolve(LibraryLoaderUtil.getNativeLibName());
      if (!Files.exists(library)) {
        unpack(Files.createDirectories(folder), library);
      }
      System.load(library.toString());
      return Optional.of(folder);
    } catch (IOException | InvalidPathException unwritable) {
      return Optional.empty();
    } catch (UnsatisfiedLinkError unusable) {
      // If it is damaged, the next start makes it again.
      FileUtils.deleteQuietly(library == null ? null : library.toFile());
      return Optional.empty();
    }
  }

  /** The driver's own getVersion needs a Maven file that the packaged jar leaves out. */
  private static String build() throws IOException {
    Properties driver = new Properties();
    driver.load(new StringReader(IOUtils.resourceToString("/sqlite-jdbc.properties", UTF_8)));
    return String.join(
        "-",
        driver.getProperty("version"),
        System.getProperty("os.name"),
        System.getProperty("os.arch"));
  }

  /** Java may crash on half a library, so it gets its name only when all of it is on the disk. */
  private static void unpack(Path folder, Path library) throws IOException {
    String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + library.getFileName();
    Path draft = Files.createTempFile(folder, "draft-", ".part");
    try {
      try (OutputStream out = Files.newOutputStream(draft, WRITE, SYNC)) {
        out.write(IOUtils.resourceToByteArray(resource));
      }
      Files.move(draft, library, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Those of runs that still go on are locked, and stay. */
  private static void deleteLeftovers(File parent) {
    File[] folders = parent.listFiles((dir, name) -> name.startsWith(PREFIX));
    for (File folder : folders == null ? new File[0] : folders) {
      if (System.currentTimeMillis() - folder.lastModified() > LEFTOVER_AGE_MS) {
        FileUtils.deleteQuietly(folder);
      }
    }
  }
}
