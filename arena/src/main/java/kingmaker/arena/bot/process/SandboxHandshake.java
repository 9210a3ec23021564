package kingmaker.arena.bot.process;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The last step of setting up a sandbox: a shell inside it writes a newline, and starts the bot
 * when it gets one back. Whatever fails before that is the sandbox's failure and not the bot's, and
 * the processes that exist by then are the sandbox's own.
 */
public final class SandboxHandshake {
  /** The scratch folder, as the bot sees it. */
  public static final String SCRATCH = "/tmp";

  /**
   * Logged when a bot exits with too many processes, since they are gone before the arena can count
   * them.
   */
  static final String TOO_MANY_PROCESSES = "[kingmaker] it ended with too many processes";

  /**
   * Redirections for the command that starts the sandbox. They move stdin and stdout to the
   * descriptors that the handshake script expects. Bubblewrap keeps no copy of those, so the arena
   * notices when the bot closes one.
   */
  public static final String REDIRECTIONS = "4>&1 5<&0 >&2 </dev/null";

  private static final String SCRIPT =
      """
      echo >&4 && read -r go <&5 || exit
      %s "$@" %s 4>&- 5<&- &
      exec 4>&- 5<&-
      wait $!
      status=$?
      set -- /proc/[0-9]*
      [ $# -le %s ] || echo '%s' >&2
      exit $status
      """;

  /**
   * A shell makes a background job ignore SIGINT and SIGQUIT. This restores them if env supports
   * it.
   */
  private static final String WITH_SIGNALS =
      CapabilityProbe.output(List.of("/usr/bin/env", "--default-signal=INT,QUIT", "true"))
          .map(works -> "/usr/bin/env --default-signal=INT,QUIT /bin/sh -c 'exec \"$@\"' sandbox")
          .orElse("");

  private static final long SET_UP_MS = 60_000;

  private SandboxHandshake() {}

  /** Returns the words to put before a bot's command. */
  public static List<String> forBot(ResourceLimits limits) {
    return shell("<&5 >&4", limits);
  }

  /** Returns the words to put before a command that has no input, and whose output is its log. */
  public static List<String> forBuild(ResourceLimits limits) {
    return shell("</dev/null >&2", limits);
  }

  private static List<String> shell(String redirections, ResourceLimits limits) {
    // The count includes the shell and the sandbox's first process, but no longer the bot itself.
    long most = limits.processes().orElseThrow() + 1;
    String script = SCRIPT.formatted(WITH_SIGNALS, redirections, most, TOO_MANY_PROCESSES);
    return List.of("/bin/sh", "-c", script, "sandbox");
  }

  /** Waits for the sandbox, lets the bot start, and returns its resource meter. */
  static ResourceMeter pass(ChildProcess child, ProcessTree tree, ResourceLimits limits)
      throws IOException {
    Threads.await(() -> child.hasOutput() || !child.isAlive(), SET_UP_MS);
    if (!child.hasOutput() || !child.read(ByteBuffer.allocate(1))) {
      throw new IOException("it was not set up");
    }
    List<Long> own = tree.members(ProcFs.processes());
    Set<Long> parents =
        own.stream()
            .flatMap(pid -> ProcFs.stat(pid).stream())
            .map(ProcFs.Stat::parent)
            .collect(Collectors.toSet());
    long shell =
        own.stream()
            .filter(pid -> !parents.contains(pid))
            .findFirst()
            .orElseThrow(() -> new IOException("its processes cannot be seen in /proc"));
    ResourceMeter meter =
        new ResourceMeter(limits, own, ScratchSpace.open("/proc/" + shell + "/root" + SCRATCH));
    if (!child.write(ByteBuffer.wrap(new byte[] {'\n'}))) {
      meter.close();
      throw new IOException("it ended before the bot could start");
    }
    return meter;
  }
}
