package kingmaker.arena.bot.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.process.SandboxHandshake;

/**
 * Builds the command line that runs a program in a sandbox.
 *
 * <p>It does not ask for a new session. The process is launched in one already, without a terminal,
 * and the arena pauses the bot by signalling that session's only process group.
 */
final class Bubblewrap {
  /**
   * A script that opens the seccomp filter for bubblewrap, and makes the kernel kill bots first if
   * memory runs out.
   */
  private static final String LAUNCH_SCRIPT =
      "echo 1000 2>/dev/null >/proc/self/oom_score_adj; exec \"$@\" 3<\"$0\" "
          + SandboxHandshake.REDIRECTIONS;

  /**
   * Root owns the pipes, so a bot that runs as another user could not otherwise open /dev/stdin,
   * /dev/stdout or /dev/stderr.
   */
  private static final String SHARE_PIPES = "/bin/chmod 666 /proc/$$/fd/[012]; ";

  /**
   * The kernel's limits are higher than the arena's, so that the arena can detect and report a
   * breach.
   */
  private static final long TASKS_PER_ALLOWED = 4;

  private static final long SPARE_MB = 1;
  private static final int OPEN_FILES = 1024;

  private final SandboxHost host;
  private final List<String> words = new ArrayList<>();

  private Bubblewrap(SandboxHost host) {
    this.host = host;
  }

  static Program enclose(
      SandboxHost host,
      Program program,
      List<Mount> shown,
      ResourceLimits limits,
      List<String> handshake) {
    List<Mount> mounts = new ArrayList<>();
    for (String name : SandboxHost.OWN_SETTINGS) {
      mounts.add(new Mount(host.tempDir().resolve(name), Path.of("/etc", name), false));
    }
    shown.stream()
        .sorted(Comparator.comparingInt(mount -> mount.target().getNameCount()))
        .forEach(mounts::add);

    Bubblewrap command = new Bubblewrap(host);
    command.add(
        "/bin/sh",
        "-c",
        (host.root() ? SHARE_PIPES : "") + LAUNCH_SCRIPT,
        host.tempDir().resolve(SandboxHost.FILTER));
    List<Mount> reachable = host.root() ? command.leaveRoot(mounts) : mounts;
    command.isolate();
    command.addFileSystem(program.dir(), reachable, limits);
    command.setEnvironment(program.environment());
    command.limit(limits);
    command.words.addAll(handshake);
    command.words.addAll(program.command());
    return new Program(command.words, Path.of("/"), Map.of(), true);
  }

  /**
   * Adds an outer sandbox in which root mounts the folders where any user can reach them, and then
   * becomes "nobody", who creates the real sandbox. Returns the mounts with their new sources.
   */
  private List<Mount> leaveRoot(List<Mount> mounts) {
    // Root without capabilities cannot signal "nobody", but ending a PID namespace kills every
    // process in it.
    add(host.bwrap(), "--die-with-parent", "--unshare-pid", "--dev-bind", "/", "/");
    // A user may mount a new /proc only if an existing one is fully visible.
    add("--proc", "/proc", "--tmpfs", "/tmp", "--bind", "/proc", "/tmp/proc");
    List<Mount> moved = new ArrayList<>();
    for (Mount mount : mounts) {
      Path place = Path.of("/tmp", Integer.toString(moved.size()));
      bind(new Mount(mount.source(), place, mount.writable()));
      moved.add(new Mount(place, mount.target(), mount.writable()));
    }
    add(
        "--",
        SandboxHost.utility("setpriv"),
        "--reuid",
        SandboxHost.NOBODY,
        "--regid",
        SandboxHost.NOBODY);
    add("--clear-groups", "--inh-caps=-all", "--");
    return moved;
  }

  private void isolate() {
    add(host.bwrap(), "--unshare-all", "--unshare-user", "--die-with-parent", "--cap-drop", "ALL");
    add(
        "--uid",
        SandboxHost.BOT,
        "--gid",
        SandboxHost.BOT,
        "--hostname",
        "sandbox",
        "--seccomp",
        3);
  }

  private void addFileSystem(Path dir, List<Mount> mounts, ResourceLimits limits) {
    host.system().forEach(path -> bind(new Mount(path, path, false)));
    add("--proc", "/proc");
    // No terminals: hanging one up sends SIGCONT.
    for (String device : List.of("null", "zero", "random", "urandom")) {
      add("--dev-bind", "/dev/" + device, "/dev/" + device);
    }
    add("--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "fd/0", "/dev/stdin");
    add("--symlink", "fd/1", "/dev/stdout", "--symlink", "fd/2", "/dev/stderr");
    if (host.sizesScratch()) {
      add("--size", bytes(limits.scratchMb().orElseThrow()));
    }
    add(
        "--tmpfs",
        SandboxHandshake.SCRATCH,
        "--symlink",
        ".." + SandboxHandshake.SCRATCH,
        "/dev/shm");
    mounts.forEach(this::bind);
    add("--dir", dir, "--chdir", dir, "--remount-ro", "/");
  }

  private void setEnvironment(Map<String, String> given) {
    Map<String, String> variables = new TreeMap<>();
    variables.putAll(
        Map.of(
            "HOME", SandboxHandshake.SCRATCH, "TMPDIR", SandboxHandshake.SCRATCH, "USER", "bot"));
    variables.putAll(Map.of("LANG", "C.UTF-8", "PATH", Sandbox.SYSTEM_PATH));
    variables.putAll(given);
    add("--clearenv");
    variables.forEach((name, value) -> add("--setenv", name, value));
  }

  private void limit(ResourceLimits limits) {
    long fileMb = Math.max(limits.memoryMb().orElseThrow(), limits.scratchMb().orElseThrow());
    add("--", SandboxHost.utility("prlimit"), "--core=0", "--nofile=" + OPEN_FILES);
    add("--fsize=" + bytes(fileMb));
    if (host.countsTasks()) {
      add("--nproc=" + limits.threads() * TASKS_PER_ALLOWED);
    }
    add("--");
  }

  private static long bytes(long limitMb) {
    return (limitMb + SPARE_MB) << 20;
  }

  private void bind(Mount mount) {
    add(mount.writable() ? "--bind" : "--ro-bind", mount.source(), mount.target());
  }

  private void add(Object... more) {
    for (Object word : more) {
      words.add(word.toString());
    }
  }
}
