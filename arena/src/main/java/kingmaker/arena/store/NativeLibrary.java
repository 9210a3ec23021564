package kingmaker.arena.store;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.util.input.FailedException;
import org.apache.commons.io.FileUtils;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite. Its driver unpacks a megabyte into the temporary folder and removes it only at an
 * orderly exit, so this class deletes it as soon as it is loaded. Windows cannot delete a loaded
 * library, so there each run deletes those of earlier runs.
 */
final class NativeLibrary {
  private static final String FOLDER = "org.sqlite.tmpdir";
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
      scratch = Files.createTempDirectory(parent, PREFIX).toFile();
      scratch.deleteOnExit();
      System.setProperty(FOLDER, scratch.getPath());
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
