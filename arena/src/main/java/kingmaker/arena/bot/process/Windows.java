package kingmaker.arena.bot.process;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Windows 10 and later. */
final class Windows implements OperatingSystem {
  static final boolean IS_CURRENT = System.getProperty("os.name").startsWith("Windows");
  static final Windows INSTANCE = new Windows();

  /** The default period of the system's timer. */
  private static final long TIMER_PERIOD = 15_625_000;

  private static final int UTF_8_CODE_PAGE = 65001;

  // The constant, and the offsets in SYSTEM_LOGICAL_PROCESSOR_INFORMATION_EX, for physical cores.
  private static final int RELATION_PROCESSOR_CORE = 0;
  private static final int SIZE_AT = 4;
  private static final int EFFICIENCY_CLASS_AT = 9;

  private Windows() {}

  /**
   * Windows has a {@code python} and a {@code python3} that only open the Microsoft Store. Most
   * installers put their own {@code python} ahead on the PATH, but no {@code python3}.
   */
  @Override
  public ProgramNames programNames() {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    String endings = Objects.requireNonNullElse(System.getenv("PATHEXT"), ".COM;.EXE;.BAT;.CMD");
    return new ProgramNames(
        List.of((".;" + path.replace("\"", "")).split(";", -1)),
        List.of(endings.toLowerCase(Locale.ROOT).split(";", -1)),
        ".exe",
        List.of("py", "python", "python3"));
  }

  /** Java gives each child a hidden console of its own, which Ctrl-C does not reach. */
  @Override
  public List<String> newGroupPrefix() {
    return List.of();
  }

  @Override
  public ProcessTree track(ProcessHandle leader, Optional<String> mark) {
    return new JobObject(leader);
  }

  @Override
  public OutputPipe shareable(OutputPipe pipe) {
    return new ExclusivePipe(pipe);
  }

  @Override
  public boolean closingUnblocks() {
    return false;
  }

  /** For a sleep, Java asks Windows for a timer of 1 ms. For {@code parkNanos} it does not. */
  @Override
  public void sleepOneTick() {
    try {
      Thread.sleep(1);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * Windows 11 may ignore that request while a program's window is hidden. A sleep then lasts up to
   * two periods.
   */
  @Override
  public long longestTick() {
    return 2 * TIMER_PERIOD + Unix.INSTANCE.longestTick();
  }

  @Override
  public OptionalInt performanceCores() {
    if (!Kernel32.isLoaded()) {
      return OptionalInt.empty();
    }
    // The first call only gives the size that the answer needs.
    int[] size = {0};
    Kernel32.GetLogicalProcessorInformationEx(RELATION_PROCESSOR_CORE, new byte[1], size);
    byte[] cores = new byte[size[0]];
    return size[0] > 0
            && Kernel32.GetLogicalProcessorInformationEx(RELATION_PROCESSOR_CORE, cores, size)
        ? countFastest(cores)
        : OptionalInt.empty();
  }

  /** Counts the cores of the highest efficiency class, which despite its name is the fastest. */
  static OptionalInt countFastest(byte[] processorInformation) {
    ByteBuffer cores = ByteBuffer.wrap(processorInformation).order(ByteOrder.LITTLE_ENDIAN);
    TreeMap<Integer, Integer> byClass = new TreeMap<>();
    for (int at = 0; at < cores.limit(); at += cores.getInt(at + SIZE_AT)) {
      byClass.merge(Byte.toUnsignedInt(cores.get(at + EFFICIENCY_CLASS_AT)), 1, Integer::sum);
    }
    return byClass.isEmpty() ? OptionalInt.empty() : OptionalInt.of(byClass.lastEntry().getValue());
  }

  /** The code page belongs to the console and outlives the arena, so it is put back at exit. */
  @Override
  public void useUtf8InTerminal() {
    int before = Kernel32.isLoaded() ? Kernel32.GetConsoleOutputCP() : 0;
    if (before != 0 && before != UTF_8_CODE_PAGE && Kernel32.SetConsoleOutputCP(UTF_8_CODE_PAGE)) {
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> Kernel32.SetConsoleOutputCP(before), "code-page"));
    }
  }

  /**
   * OneDrive's files, and programs from the Microsoft Store, are reparse points. Java reports those
   * as "other".
   */
  @Override
  public boolean isFile(BasicFileAttributes attributes) {
    return attributes.isRegularFile() || (attributes.isOther() && !attributes.isDirectory());
  }
}
