package kingmaker.arena.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A small file system in a private mount namespace, as the temporary folder of the packaged jar. It
 * is full from when {@link #fill} is called until {@link #empty} is.
 */
public final class SmallTemporaryFolder implements AutoCloseable {
  private final Path dir;
  private final Path mountPoint;
  private final Process holder;
  private final boolean root = System.getProperty("user.name").equals("root");

  public SmallTemporaryFolder(Path dir) throws IOException {
    Needs.linux();
    Needs.program("nsenter");
    this.dir = dir;
    mountPoint = Files.createDirectory(dir.resolve("small"));
    String mount = "mount -t tmpfs -o size=48m small \"$0\" && echo && exec cat";
    holder =
        new ProcessBuilder(
                Needs.program("unshare").toString(),
                root ? "-m" : "-rm",
                "sh",
                "-c",
                mount,
                mountPoint.toString())
            .start();
    Needs.that(holder.getInputStream().read() >= 0, "a private mount namespace");
  }

  public Path path() {
    return mountPoint;
  }

  public RunningJar start(String... arguments) throws IOException {
    List<String> enter =
        new ArrayList<>(List.of("nsenter", "-m", "-t", Long.toString(holder.pid())));
    if (!root) {
      // The sandbox needs a user who is either really root, or does not seem to be.
      enter.addAll(
          List.of(
              "-U", "--preserve-credentials", "unshare", "--map-user=1000", "--map-group=1000"));
    }
    String option = "-Djava.io.tmpdir='" + mountPoint + "'";
    return RunningJar.start(
        dir,
        Map.of("JAVA_TOOL_OPTIONS", option, "TMPDIR", mountPoint.toString()),
        enter,
        List.of(arguments));
  }

  /** Leaves only this many bytes free. */
  public void fill(int spare) throws IOException {
    long room = filler().getParent().toFile().getUsableSpace();
    Files.write(
        filler(),
        new byte[Math.toIntExact(room - spare)],
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  public void empty() throws IOException {
    Files.delete(filler());
  }

  @Override
  public void close() {
    holder.destroyForcibly().onExit().join();
  }

  private Path filler() {
    return Path.of("/proc/" + holder.pid() + "/root" + mountPoint, "filler");
  }
}
