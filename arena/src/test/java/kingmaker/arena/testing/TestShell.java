package kingmaker.arena.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A user's shell in a folder, with the Java of the tests. */
public record TestShell(Path dir, String path) {
  public static final Path JAR = Path.of("target/kingmaker.jar").toAbsolutePath();

  /**
   * Installs the launcher and the packaged jar as a release has them, and puts that on the PATH.
   */
  public static TestShell withKingmaker(Path temp) throws IOException {
    Path home = temp.resolve("kingmaker");
    Files.createSymbolicLink(
        Files.createDirectories(home.resolve("lib")).resolve("kingmaker.jar"), JAR);
    Files.createSymbolicLink(home.resolve("lib/kingmaker.jsa"), PackagedJar.classArchive());
    Files.copy(Path.of("../kingmaker"), home.resolve("kingmaker"));
    return new TestShell(
        Files.createDirectory(temp.resolve("work")),
        home + File.pathSeparator + System.getenv("PATH"));
  }

  /** Starts a script in a process group of its own. Its stdin stays open. */
  public RunningJar start(String script) throws IOException {
    Needs.linux();
    Path output = Files.createTempFile(dir.getParent(), "output", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(
                Needs.program("setsid").toString(),
                Needs.program("env").toString(),
                "--default-signal=INT",
                Needs.program("bash").toString(),
                "-eo",
                "pipefail",
                "-c",
                script)
            .directory(dir.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "PATH",
                path,
                "JAVA_HOME",
                System.getProperty("java.home"),
                "KINGMAKER_JAVA_OPTS",
                "-XX:TieredStopAtLevel=1 -Dkingmaker.classArchive="));
    return new RunningJar(builder.start(), output);
  }

  /** Runs a script that must succeed, and returns what it printed. */
  public String run(String script) throws IOException, InterruptedException {
    try (RunningJar running = start(script)) {
      return running.expect(0);
    }
  }
}
