package kingmaker.arena.bot.process;

import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;

/** Linux, macOS and other systems with process groups and signals. */
final class Unix implements OperatingSystem {
  static final Unix INSTANCE = new Unix();

  private static final String SETSID_IN_PERL =
      "use POSIX; POSIX::setsid(); exec { $ARGV[0] } @ARGV or die \"$ARGV[0]: $!\\n\"";

  private Unix() {}

  @Override
  public ProgramNames programNames() {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin");
    return new ProgramNames(
        List.of(path.split(":", -1)), List.of(), "", List.of("python3", "python", "py"));
  }

  @Override
  public List<String> newGroupPrefix() {
    return NewGroup.PREFIX;
  }

  @Override
  public ProcessTree track(ProcessHandle leader, Optional<String> mark) {
    return new UnixProcessTree(leader, mark);
  }

  @Override
  public OutputPipe shareable(OutputPipe pipe) {
    return pipe;
  }

  @Override
  public boolean closingUnblocks() {
    return true;
  }

  @Override
  public void sleepOneTick() {
    LockSupport.parkNanos(StallDetector.TICK);
  }

  @Override
  public long longestTick() {
    return 10 * StallDetector.TICK;
  }

  /** The first name exists from macOS 12 on. Level 0 is the fastest kind of core. */
  @Override
  public OptionalInt performanceCores() {
    OptionalInt fastest = Posix.macSetting("hw.perflevel0.physicalcpu");
    return fastest.isPresent() ? fastest : Posix.macSetting("hw.physicalcpu");
  }

  /** The terminal's encoding is the user's choice, and is nearly always UTF-8. */
  @Override
  public void useUtf8InTerminal() {}

  @Override
  public boolean isFile(BasicFileAttributes attributes) {
    return attributes.isRegularFile();
  }

  /** Looked up at the first launch. macOS has no setsid program, but has Perl. */
  private static final class NewGroup {
    static final List<String> PREFIX =
        find("setsid")
            .or(() -> find("/usr/bin/setsid"))
            .map(setsid -> List.of(setsid))
            .or(() -> find("perl").map(perl -> List.of(perl, "-e", SETSID_IN_PERL)))
            .orElse(List.of());

    private static Optional<String> find(String program) {
      return Executables.find(program, Path.of("/")).map(Path::toString);
    }
  }
}
