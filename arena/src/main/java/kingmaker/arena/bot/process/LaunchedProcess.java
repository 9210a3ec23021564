package kingmaker.arena.bot.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import kingmaker.arena.util.text.Credentials;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ProcessDestroyer;

/** A process that Commons Exec started in a process group of its own, out of reach of Ctrl-C. */
record LaunchedProcess(Process process, Pipes pipes) {
  static boolean makesGroups() {
    return !OperatingSystem.current().newGroupPrefix().isEmpty();
  }

  /**
   * Starts a program from a new thread, which inherits the caller's cores and lives exactly as long
   * as the process.
   */
  static LaunchedProcess of(Program program, Map<String, String> extraEnvironment)
      throws IOException {
    Pipes.requireAccess();
    List<String> command = new ArrayList<>(OperatingSystem.current().newGroupPrefix());
    command.addAll(program.command());
    Map<String, String> environment =
        new HashMap<>(program.sandboxed() ? Map.of() : System.getenv());
    Credentials.removeFrom(environment);
    environment.putAll(program.environment());
    environment.putAll(extraEnvironment);

    Pipes pipes = new Pipes();
    Started started = new Started();
    DefaultExecutor executor =
        DefaultExecutor.builder()
            .setWorkingDirectory(program.dir())
            .setExecuteStreamHandler(pipes)
            .get();
    executor.setExitValues(null);
    executor.setProcessDestroyer(started);
    Threads.daemon(
        "launch",
        () -> {
          try {
            executor.execute(new Verbatim(command), environment);
          } catch (IOException | RuntimeException | LinkageError e) {
            started.process.completeExceptionally(e);
          }
        });
    try {
      return new LaunchedProcess(started.process.join(), pipes);
    } catch (CompletionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e;
    }
  }

  /** Commons Exec trims arguments even with its quoting off. This passes them as they are. */
  private static final class Verbatim extends CommandLine {
    private final List<String> words;

    Verbatim(List<String> words) {
      super(words.get(0));
      this.words = words;
    }

    @Override
    public String[] toStrings() {
      return words.toArray(String[]::new);
    }
  }

  /**
   * Captures the process. This callback is the only place where Commons Exec exposes it after
   * handing over the pipes.
   */
  private static final class Started implements ProcessDestroyer {
    final CompletableFuture<Process> process = new CompletableFuture<>();

    @Override
    public boolean add(Process started) {
      return process.complete(started);
    }

    @Override
    public boolean remove(Process ended) {
      return true;
    }

    @Override
    public int size() {
      return process.isDone() ? 1 : 0;
    }
  }
}
