package kingmaker.arena.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestPostgres;
import org.apache.commons.io.FileUtils;

/** A user's folder and database as the release left them, in which the packaged jar is run. */
record ReleaseFolder(Path dir, String database) {
  /** The database's name in the golden commands. */
  private static final String SQLITE_FILE = "site.db";

  /** A class data archive. It shortens the start of Java, which is most of these tests' time. */
  private static final Path CLASS_ARCHIVE =
      Path.of("target", "compatibility-" + ProcessHandle.current().pid() + ".jsa").toAbsolutePath();

  private static final String USE_ARCHIVE = "-XX:SharedArchiveFile=" + CLASS_ARCHIVE;

  enum Engine {
    SQLITE,
    POSTGRESQL
  }

  static ReleaseFolder restore(Path dir, Engine engine) throws IOException, InterruptedException {
    Needs.program("python3");
    FileUtils.copyDirectory(Golden.FOLDER.resolve("files").toFile(), dir.toFile());
    String database = SQLITE_FILE;
    if (engine == Engine.SQLITE) {
      Files.write(dir.resolve(SQLITE_FILE), unzip("sqlite.gz"));
    } else {
      database = TestPostgres.shared().blank();
      TestPostgres.sql(database, new String(unzip("postgresql.sql.gz"), UTF_8));
    }
    ReleaseFolder folder = new ReleaseFolder(dir, database);
    if (!Files.exists(CLASS_ARCHIVE)) {
      CLASS_ARCHIVE.toFile().deleteOnExit();
      folder.run("run sprt.toml --db scratch.db", "-XX:ArchiveClassesAtExit=" + CLASS_ARCHIVE);
    }
    return folder;
  }

  /** Runs a golden entry's command, and compares what it prints. */
  void check(JsonObject entry) throws IOException, InterruptedException {
    String command = entry.get("command").getAsString();
    Golden.assertMatches(command, entry, run(command));
  }

  /** Runs a command that must succeed, and returns its standard output. */
  String run(String command) throws IOException, InterruptedException {
    return run(command, USE_ARCHIVE);
  }

  private String run(String command, String javaOption) throws IOException, InterruptedException {
    Path out = Files.createTempFile(dir, "out", ".txt");
    Path err = Files.createTempFile(dir, "err", ".txt");
    Process process =
        command(command, javaOption)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
      assertThat(process.exitValue()).as("%s%n%s", command, Files.readString(err)).isZero();
      return Files.readString(out);
    } finally {
      process.destroyForcibly();
    }
  }

  /** Prepares a command, whose words are separated by spaces. */
  ProcessBuilder command(String command) {
    return command(command, USE_ARCHIVE);
  }

  private ProcessBuilder command(String command, String javaOption) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xlog:disable", javaOption));
    words.addAll(List.of("-jar", Path.of("target/kingmaker.jar").toAbsolutePath().toString()));
    for (String word : command.split(" ", -1)) {
      words.add(word.equals(SQLITE_FILE) ? database : word);
    }
    ProcessBuilder builder = new ProcessBuilder(words).directory(dir.toFile());
    builder.environment().put("XDG_CACHE_HOME", dir.resolve("cache").toString());
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().remove("KINGMAKER_TABLE");
    return builder;
  }

  private static byte[] unzip(String name) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(Golden.FOLDER.resolve(name)))) {
      return in.readAllBytes();
    }
  }
}
