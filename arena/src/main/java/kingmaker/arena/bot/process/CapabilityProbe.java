package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import kingmaker.arena.util.input.FailedException;

/** Finds out what this machine can do, by trying it on small processes. */
public final class CapabilityProbe {
  private static final long WAIT_MS = 30_000;
  private static final long EFFECT_MS = 5000;
  private static final int MOST_OUTPUT = 8192;

  private CapabilityProbe() {}

  /** Returns what a short command prints on stdout, if it succeeds. */
  public static Optional<String> output(List<String> command) {
    try {
      ChildProcess child = ChildProcess.start(program(command), ResourceLimits.NONE);
      child.closeInput();
      boolean well = child.exitStatus(WAIT_MS).equals(OptionalInt.of(0));
      ByteBuffer bytes = ByteBuffer.allocate(MOST_OUTPUT);
      boolean printed = child.hasOutput() && child.read(bytes);
      child.end();
      String text = printed ? new String(bytes.array(), 0, bytes.position(), UTF_8) : "";
      return well ? Optional.of(text.strip()) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Runs a short program, and returns the error if it fails. */
  public static Optional<String> failure(Program program, ResourceLimits limits) {
    try {
      ChildProcess child = ChildProcess.start(program, limits);
      child.closeInput();
      OptionalInt status = child.exitStatus(WAIT_MS);
      child.end();
      String end = status.isPresent() ? "exit status " + status.getAsInt() : "it did not end";
      String log = child.log().text().strip();
      return status.equals(OptionalInt.of(0))
          ? Optional.empty()
          : Optional.of(log.isEmpty() ? end : log);
    } catch (IOException | FailedException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** Returns whether a process can be pinned to this core. */
  public static boolean pins(int core) {
    return onShell(
        "read line",
        ResourceLimits.NONE,
        child -> {
          child.pin(List.of(core));
          return Posix.canPin()
              && ProcFs.text(child.pid(), "status").contains("Cpus_allowed_list:\t" + core + "\n");
        });
  }

  /** Returns whether a paused process stays silent, and answers once it is resumed. */
  public static boolean pauses() {
    return onShell(
        "echo; read line; echo; read line",
        ResourceLimits.NONE,
        child -> {
          if (!Threads.await(child::hasOutput, EFFECT_MS) || !child.read(ByteBuffer.allocate(1))) {
            return false;
          }
          child.pause();
          child.write(ByteBuffer.wrap(new byte[] {'\n'}));
          boolean silent = !Threads.await(child::hasOutput, 100);
          child.resume();
          return silent && Threads.await(child::hasOutput, EFFECT_MS);
        });
  }

  /** Returns whether the limits on processes and on memory are both enforced. */
  public static boolean enforcesLimits() {
    OptionalLong one = OptionalLong.of(1);
    Predicate<ChildProcess> caught =
        child ->
            Threads.await(
                () -> {
                  child.checkLimits();
                  return child.breach().isPresent();
                },
                EFFECT_MS);
    String twoMegabytes = "x=1; while [ ${#x} -lt 2000000 ]; do x=$x$x; done; read line";
    return ResourceLimits.canBeEnforced()
        && onShell("sleep 9 & read line", new ResourceLimits(OptionalLong.empty(), one), caught)
        && onShell(twoMegabytes, new ResourceLimits(one, OptionalLong.empty()), caught);
  }

  private static boolean onShell(
      String script, ResourceLimits limits, Predicate<ChildProcess> trial) {
    try {
      ChildProcess child = ChildProcess.start(program(List.of("/bin/sh", "-c", script)), limits);
      try {
        return trial.test(child);
      } finally {
        child.end();
      }
    } catch (IOException noShell) {
      return false;
    }
  }

  private static Program program(List<String> command) {
    return new Program(command, Path.of("").toAbsolutePath(), Map.of());
  }
}
