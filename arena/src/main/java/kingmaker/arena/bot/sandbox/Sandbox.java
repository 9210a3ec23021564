package kingmaker.arena.bot.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.CapabilityProbe;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.process.SandboxHandshake;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import org.jspecify.annotations.Nullable;

/** Wraps programs so that they run isolated from the machine, under one tournament's policy. */
public final class Sandbox {
  /** Where programs are looked up in the sandbox, after the folders of the language runtimes. */
  public static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

  private static @Nullable SandboxHost proven;

  private final SandboxHost host;
  private final ResourceLimits limits;
  private final PrivatePaths secrets;
  private final List<Mount> common = new ArrayList<>();

  /**
   * Makes a sandbox in which every program sees the system, the policy's paths and the runtimes.
   *
   * @throws FailedException if this machine cannot have one
   * @throws BadInputException if one of those paths holds something that bots may not see
   */
  public Sandbox(SandboxPolicy policy, ResourceLimits limits, List<Path> runtimes) {
    host = host();
    this.limits = limits.inSandbox();
    secrets = PrivatePaths.of(policy);
    host.system().forEach(path -> requireNoSecret(PrivatePaths.real(path)));
    Stream.concat(policy.readOnly().stream(), runtimes.stream())
        .flatMap(path -> Stream.of(path.toAbsolutePath().normalize(), PrivatePaths.real(path)))
        .sorted()
        .forEach(this::showToAll);
  }

  /**
   * Tries the sandbox, and returns what it enforces less well on this machine than on others.
   *
   * @throws FailedException if it cannot work here, saying how to get it
   */
  public static List<String> check() {
    SandboxHost host = host();
    List<String> warnings = new ArrayList<>();
    if (!host.sizesScratch()) {
      warnings.add(
          "before version 0.7, bubblewrap cannot cap scratch space: a bot can pass that limit for"
              + " a moment before it is ended.");
    }
    if (!host.countsTasks()) {
      warnings.add(
          "before version 5.14, Linux cannot cap a sandbox's processes: a bot that starts them"
              + " without end can slow the machine before it is ended.");
    }
    return warnings;
  }

  public ResourceLimits limits() {
    return limits;
  }

  /** Returns whether every program in the sandbox sees this path. */
  public boolean shows(Path path) {
    return Stream.concat(host.system().stream(), common.stream().map(Mount::target))
        .anyMatch(path.normalize()::startsWith);
  }

  /** Returns a private path that a bot would see if this were its own file or folder. */
  public Optional<Path> secretIn(Path own) {
    return secrets.withinOwn(PrivatePaths.real(own));
  }

  /**
   * Returns a read-only mount of a file or folder for one bot. If the arena runs as root and the
   * bot's user could not read all of it, a copy is mounted.
   */
  public Mount readOnly(Path path) throws IOException {
    Path source = path.toRealPath();
    return new Mount(
        host.root() ? readable(source) : source, path.toAbsolutePath().normalize(), false);
  }

  /** Copies the {@code wanted} paths of a bot's folder to where a build may write. */
  public BuildCopy copyForBuild(Path folder, Predicate<Path> wanted) throws IOException {
    return new BuildCopy(host, folder, wanted);
  }

  /** Returns a bot that also sees these mounts. It must be launched under {@link #limits}. */
  public Program bot(Program program, List<Mount> own) {
    return enclose(program, own, limits, SandboxHandshake.forBot(limits));
  }

  /** Returns a build, all of whose output is its log. It has the limits for builds. */
  public Program build(Program program, List<Mount> own) {
    return enclose(program, own, limits.forBuild(), SandboxHandshake.forBuild(limits.forBuild()));
  }

  private Program enclose(
      Program program, List<Mount> own, ResourceLimits within, List<String> handshake) {
    List<Mount> mounts = Stream.concat(common.stream(), own.stream()).toList();
    return Bubblewrap.enclose(host, program, mounts, within, handshake);
  }

  private void showToAll(Path path) {
    Path source = PrivatePaths.real(path);
    if (shows(path) || !Files.exists(source)) {
      return;
    }
    requireNoSecret(source);
    try {
      // A folder that everyone may enter is assumed to be readable, since a runtime is too large to
      // scan.
      boolean open =
          UntrustedFolders.list(source, name -> false).values().stream()
              .allMatch(UntrustedFolders::isOpenToAll);
      common.add(open ? new Mount(source, path, false) : readOnly(path));
    } catch (IOException e) {
      throw new FailedException(
          "cannot show %s in the sandbox: %s".formatted(path, IoProblems.describe(e)), e);
    }
  }

  private void requireNoSecret(Path shown) {
    Optional<Path> secret = secrets.within(shown);
    if (secret.isPresent()) {
      throw new BadInputException(
          "every bot in the sandbox would see %s, and with it %s. Move that elsewhere, or list a narrower path in sandbox_paths"
              .formatted(shown, secret.get()));
    }
  }

  /** A copy is named by a hash, so that it is reused when the same bot is prepared again. */
  private Path readable(Path source) throws IOException {
    Map<Path, PosixFileAttributes> entries = UntrustedFolders.list(source, name -> true);
    if (entries.values().stream().allMatch(UntrustedFolders::isOpenToAll)) {
      return source;
    }
    StringBuilder version = new StringBuilder(source.toString());
    entries.forEach((name, e) -> version.append(List.of(name, e.size(), e.lastModifiedTime())));
    Path copy =
        host.tempDir()
            .resolve("copy-" + UUID.nameUUIDFromBytes(version.toString().getBytes(UTF_8)));
    synchronized (Sandbox.class) {
      if (!Files.exists(copy)) {
        Path draft = host.tempDir().resolve("draft");
        UntrustedFolders.delete(draft);
        UntrustedFolders.copyAll(source, entries, draft);
        Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
      }
    }
    return copy;
  }

  private static synchronized SandboxHost host() {
    if (proven == null || !Files.exists(proven.tempDir().resolve(SandboxHost.FILTER))) {
      SandboxHost found = SandboxHost.find();
      prove(found);
      proven = found;
    }
    return proven;
  }

  private static void prove(SandboxHost host) {
    ResourceLimits limits = ResourceLimits.NONE.inSandbox();
    Program nothing = new Program(List.of("/bin/sh", "-c", ":"), Path.of("/"), Map.of());
    Program enclosed =
        Bubblewrap.enclose(host, nothing, List.of(), limits, SandboxHandshake.forBot(limits));
    Optional<String> failure = CapabilityProbe.failure(enclosed, limits);
    if (failure.isPresent()) {
      String advice =
          new AppArmor(Path.of("/"))
              .remedy(host.bwrap())
              .orElse(
                  "It needs bubblewrap 0.5 or later and permission to create user namespaces, which"
                      + " containers and some systems deny: see docs/tournaments/sandbox.md");
      throw new FailedException(SandboxHost.refusal(failure.get()).getMessage() + ".\n" + advice);
    }
  }
}
