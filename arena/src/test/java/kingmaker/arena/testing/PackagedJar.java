package kingmaker.arena.testing;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.ClassArchiveWarmup;

/** How tests start the packaged jar: with JVM options that suit a process of a few seconds. */
final class PackagedJar {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private PackagedJar() {}

  /** Returns the command that the arena's arguments follow. */
  static List<String> command() throws IOException {
    return List.of(
        JAVA,
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Xlog:disable",
        "-XX:SharedArchiveFile=" + classArchive(),
        "-jar",
        TestShell.JAR.toString());
  }

  /** Returns an archive for class data sharing. It is made once for each build of the jar. */
  static synchronized Path classArchive() throws IOException {
    long built = Files.getLastModifiedTime(TestShell.JAR).toMillis();
    Path folder = Files.createDirectories(TestShell.JAR.resolveSibling("class-archive"));
    Path archive = folder.resolve(built + ".jsa");
    if (Files.notExists(archive)) {
      Path partial = folder.resolve(ProcessHandle.current().pid() + ".part");
      TestBots.output(
          JAVA,
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:ArchiveClassesAtExit=" + partial,
          "--add-opens=java.base/java.io=ALL-UNNAMED",
          "-cp",
          TestShell.JAR.toString(),
          ClassArchiveWarmup.class.getName());
      Files.move(partial, archive, ATOMIC_MOVE);
    }
    return archive;
  }
}
