package kingmaker.arena.util.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The machine's folder for temporary files, and what to say when it cannot be used. */
public final class TemporaryFolder {
  public static final String REMEDY =
      "Make room there, or name another folder, as in KINGMAKER_JAVA_OPTS=-Djava.io.tmpdir=DIR";

  private static final int PROBE_BYTES = 256 << 10;

  private TemporaryFolder() {}

  public static Path path() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /** Writes a small file there, and describes the failure if that does not work. */
  public static Optional<String> problem() {
    try {
      tryWriting(path());
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(describe(e));
    }
  }

  /** Writes a small file in any folder, and deletes it. */
  public static void tryWriting(Path folder) throws IOException {
    Path probe = Files.createTempFile(folder, ".kingmaker-probe", "");
    try {
      Files.write(probe, new byte[PROBE_BYTES]);
    } finally {
      Files.delete(probe);
    }
  }

  /** Describes a failure to write there, with the remedy. */
  public static String describe(IOException problem) {
    return "the temporary folder %s cannot be used: %s. %s"
        .formatted(path(), IoProblems.describe(problem), REMEDY);
  }
}
