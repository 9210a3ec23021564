package kingmaker.arena.bot.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.CapabilityProbe;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.bot.process.OrphanReaper;
import kingmaker.arena.bot.process.Posix;
import kingmaker.arena.bot.process.Supervisor;
import kingmaker.arena.bot.sandbox.SyscallFilter.Processor;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.TemporaryFolder;

/**
 * The tools and capabilities of this machine that every sandbox uses.
 *
 * @param root whether the arena runs as root, so that bots must become another user
 * @param sizesScratch whether bubblewrap can give the scratch folder a size
 * @param countsTasks whether the kernel's limit on tasks counts those of one sandbox alone
 * @param system the system's programs, libraries and their settings
 * @param tempDir a private folder, which is removed however the arena ends
 */
record SandboxHost(
    Path bwrap,
    boolean root,
    boolean sizesScratch,
    boolean countsTasks,
    List<Path> system,
    Path tempDir) {
  /** The user and group "nobody", which bots become when the arena is root. */
  static final int NOBODY = 65534;

  /** The user and group that a bot sees itself as. */
  static final int BOT = 1000;

  static final String FILTER = "seccomp";
  static final List<String> OWN_SETTINGS = List.of("passwd", "group", "hosts");

  private static final Pattern SOFTWARE =
      Pattern.compile("s?bin|lib(32|64|x32|exec)?|include|share|.*-linux-gnu");
  private static final Pattern SETTINGS =
      Pattern.compile("alternatives|ld\\.so\\..*|localtime|java.*|python3.*|crypto-policies");
  private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d{1,4})");

  /** Throws a {@link FailedException} that says what is missing. */
  static SandboxHost find() {
    if (!Posix.LINUX) {
      throw refusal("it needs Linux. Use WSL2 on Windows, or a Linux virtual machine");
    }
    Processor processor =
        Processor.current().orElseThrow(() -> refusal("it needs an x86-64 or AArch64 processor"));
    Path bwrap =
        Executables.find("bwrap", Path.of("/"))
            .orElseThrow(
                () ->
                    refusal(
                        "the PATH has no bwrap. Install bubblewrap (on Debian or Ubuntu, `sudo apt"
                            + " install bubblewrap`)"));
    if (!Supervisor.canPause()) {
      TemporaryFolder.problem()
          .ifPresent(
              problem -> {
                throw new FailedException("the sandbox cannot start, as " + problem);
              });
      throw refusal(
          "bots cannot be paused here. That needs setsid, from util-linux, and a temporary folder"
              + " from which Java may load a library");
    }
    try {
      Path tempDir = Files.createTempDirectory("kingmaker-sandbox").toRealPath();
      OrphanReaper.removeAtEnd(tempDir);
      Files.write(tempDir.resolve(FILTER), SyscallFilter.assemble(processor));
      writeForAll(tempDir.resolve("passwd"), "bot:x:" + BOT + ":" + BOT + "::/tmp:/bin/sh\n");
      writeForAll(tempDir.resolve("group"), "bot:x:" + BOT + ":\n");
      writeForAll(tempDir.resolve("hosts"), "127.0.0.1 localhost sandbox\n");
      return new SandboxHost(
          bwrap,
          Files.getAttribute(tempDir, "unix:uid").equals(0),
          isAtLeast(
              CapabilityProbe.output(List.of(bwrap.toString(), "--version")).orElse(""), 0, 7),
          isAtLeast(System.getProperty("os.version"), 5, 14),
          systemPaths(),
          tempDir);
    } catch (IOException e) {
      throw new FailedException("the sandbox cannot start, as " + TemporaryFolder.describe(e), e);
    }
  }

  static FailedException refusal(String reason) {
    return new FailedException(
        "the sandbox cannot work on this machine: "
            + reason
            + ". For bots that you trust, set sandbox = false");
  }

  /** Returns the path of a util-linux program, in a folder that the sandbox also sees. */
  static String utility(String name) {
    return Stream.of("/usr/bin/", "/bin/")
        .map(folder -> Executables.find(folder + name, Path.of("/")))
        .flatMap(Optional::stream)
        .findFirst()
        .orElseThrow(() -> refusal("there is no /usr/bin/" + name + ". Install util-linux"))
        .toString();
  }

  /** Leaves out the rest of /usr, since folders such as /usr/src are where some people work. */
  private static List<Path> systemPaths() throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String folder : List.of("/", "/usr", "/usr/local")) {
      paths.addAll(entries(Path.of(folder), SOFTWARE));
    }
    paths.remove(Path.of("/share"));
    paths.addAll(entries(Path.of("/etc"), SETTINGS));
    return List.copyOf(paths);
  }

  private static List<Path> entries(Path folder, Pattern names) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> names.matcher(entry.getFileName().toString()).matches())
          .filter(Files::exists)
          .sorted()
          .toList();
    }
  }

  private static void writeForAll(Path file, String text) throws IOException {
    Files.writeString(file, text);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
  }

  private static boolean isAtLeast(String text, int major, int minor) {
    Matcher version = VERSION.matcher(text);
    return version.find()
        && Integer.parseInt(version.group(1)) * 10_000 + Integer.parseInt(version.group(2))
            >= major * 10_000 + minor;
  }
}
