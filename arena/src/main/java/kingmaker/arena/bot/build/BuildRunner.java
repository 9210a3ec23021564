package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.ChildProcess;
import kingmaker.arena.bot.process.DeadlineTimer;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.bot.process.ProcessTree;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.process.Supervisor;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TemporaryFolder;
import kingmaker.arena.util.text.Credentials;

/** Runs one build command, within a time limit and with a bound on the output that is kept. */
record BuildRunner(Duration limit) {
  private static final long LOOK_EVERY_MS = 250;

  /** Of a longer gap between two looks, the rest is the machine's stall, and is not counted. */
  private static final long STALL_MS = 2000;

  /** A daemon that the build leaves behind may hold the pipe open for ever. */
  private static final long DRAIN_MS = 2000;

  /** Returns what the build printed. */
  String run(Program build) throws NotRunnableException {
    DiskWatch disks = new DiskWatch(List.of(build.dir(), TemporaryFolder.path()));
    Process process = start(build);
    ProcessTree tree = OperatingSystem.current().track(process.toHandle(), Optional.empty());
    Output output = new Output();
    Thread reader = new Thread(() -> output.drain(process.getInputStream()), "build-output");
    reader.setDaemon(true);
    reader.start();
    try {
      boolean ended = false;
      for (long left = limit.toMillis(); !ended && left > 0; left -= LOOK_EVERY_MS) {
        ended = process.waitFor(LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
        disks.measure();
      }
      tree.kill();
      reader.join(DRAIN_MS);
      return judge(
          ended ? OptionalInt.of(process.exitValue()) : OptionalInt.empty(), output, disks);
    } catch (InterruptedException e) {
      tree.kill();
      Thread.currentThread().interrupt();
      throw new FailedException("the build in " + build.dir() + " was interrupted", e);
    }
  }

  /** {@code folderBreach} tells whether the build has written too much. */
  String runSandboxed(Program build, ResourceLimits limits, Supplier<Optional<String>> folderBreach)
      throws IOException, NotRunnableException {
    DiskWatch disks = new DiskWatch(List.of(TemporaryFolder.path()));
    try (Supervisor supervisor = Supervisor.start(limits)) {
      DeadlineTimer timer = supervisor.newTimer();
      ChildProcess child = supervisor.launch(build, timer);
      long left = limit.toMillis();
      OptionalInt status = OptionalInt.empty();
      Optional<String> breach = Optional.empty();
      while (status.isEmpty() && breach.isEmpty() && left > 0) {
        long start = System.nanoTime();
        if (Thread.currentThread().isInterrupted()) {
          throw new FailedException("a build was interrupted");
        }
        status = child.exitStatus(LOOK_EVERY_MS);
        disks.measure();
        breach = folderBreach.get();
        left -= Math.min(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), STALL_MS);
      }
      supervisor.end(child, timer);
      Output output = new Output();
      output.drain(new ByteArrayInputStream(child.log().text().getBytes(UTF_8)));
      breach = breach.or(child::breach);
      if (breach.isPresent()) {
        throw failure("the build went over a limit: " + breach.get(), output, disks);
      }
      return judge(status, output, disks);
    }
  }

  /** {@code status} is empty if the time ran out. */
  private String judge(OptionalInt status, Output output, DiskWatch disks)
      throws NotRunnableException {
    if (status.isEmpty()) {
      throw failure(
          "the build was stopped at its limit of " + limit.toSeconds() + " s", output, disks);
    }
    if (status.getAsInt() != 0) {
      throw failure("the build failed with exit status " + status.getAsInt(), output, disks);
    }
    return output.text().replaceFirst("^:\n", "");
  }

  private static NotRunnableException failure(String what, Output output, DiskWatch disks) {
    return disks.explain(new NotRunnableException(what + output.text()), output.text());
  }

  private static Process start(Program build) throws NotRunnableException {
    ProcessBuilder builder =
        new ProcessBuilder(build.command())
            .directory(build.dir().toFile())
            .redirectErrorStream(true);
    Credentials.removeFrom(builder.environment());
    builder.environment().putAll(build.environment());
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      return process;
    } catch (IOException e) {
      String message = "the build could not start: " + IoProblems.describe(e);
      throw IoProblems.isShortage(e)
          ? NotRunnableException.ofMachine(message, e)
          : new NotRunnableException(message, e);
    }
  }

  /** Keeps the start, where compilers put the first error, and the end, where build tools do. */
  private static final class Output {
    private static final int KEPT = 4096;

    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final byte[] tail = new byte[KEPT];
    private long beyondHead;

    void drain(InputStream stream) {
      byte[] chunk = new byte[KEPT];
      try (stream) {
        for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
          add(chunk, count);
        }
      } catch (IOException e) {
        byte[] note = ("\n[no more could be read: " + e.getMessage() + "]").getBytes(UTF_8);
        add(note, note.length);
      }
    }

    private synchronized void add(byte[] chunk, int count) {
      int toHead = Math.min(count, KEPT - head.size());
      head.write(chunk, 0, toHead);
      for (int i = toHead; i < count; i++) {
        tail[(int) (beyondHead++ % KEPT)] = chunk[i];
      }
    }

    synchronized String text() {
      ByteArrayOutputStream all = new ByteArrayOutputStream();
      all.writeBytes(head.toByteArray());
      long dropped = Math.max(0, beyondHead - KEPT);
      if (dropped > 0) {
        all.writeBytes(("\n[" + dropped + " bytes left out]\n").getBytes(UTF_8));
      }
      for (long i = dropped; i < beyondHead; i++) {
        all.write(tail[(int) (i % KEPT)]);
      }
      String text = all.toString(UTF_8).stripTrailing();
      return text.isEmpty() ? "" : ":\n" + text;
    }
  }
}
