package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Reads Linux's /proc. A process that is gone, like a system without /proc, reads as empty. */
final class ProcFs {
  /** The length of the tick in which /proc counts CPU time. */
  static final long TICK_NANOS = 10_000_000;

  private ProcFs() {}

  /** What the arena uses of a process's stat file. Times are in ticks. */
  record Stat(
      char state, long parent, long group, long session, long faults, long cpu, long started) {}

  static Set<Long> processes() {
    return numberedEntries("/proc");
  }

  /** Returns the id that was last given to a process or thread, or "" where that is unknown. */
  static String newestProcess() {
    String load = read("loadavg").strip();
    String id = load.substring(load.lastIndexOf(' ') + 1);
    return id.equals("0") ? "" : id;
  }

  static Set<Long> threads(long pid) {
    return numberedEntries("/proc/" + pid + "/task");
  }

  /** Returns the kernel's id of the calling thread, or -1. */
  static long currentThread() {
    try {
      Path link = Files.readSymbolicLink(Path.of("/proc/thread-self"));
      return Long.parseLong(String.valueOf(link.getFileName()));
    } catch (IOException | UnsupportedOperationException e) {
      return -1;
    }
  }

  /** Returns whether a thread is running or only waits for a core. */
  static boolean isRunnable(long thread) {
    String id = Long.toString(thread);
    // A thread's own folder is much cheaper than its process's, which adds up all threads.
    Optional<Stat> stat = parseStat(read(String.join("/", id, "task", id, "stat")));
    return stat.isPresent() && stat.get().state() == 'R';
  }

  /** Returns the CPU time of a process, or -1 if it is gone. */
  static long cpuNanos(long pid) {
    long exact = Posix.cpuNanos(pid);
    return exact >= 0 || !Posix.LINUX
        ? exact
        : stat(pid).map(stat -> stat.cpu() * TICK_NANOS).orElse(-1L);
  }

  static Optional<Stat> stat(long pid) {
    return parseStat(read(pid + "/stat"));
  }

  static boolean hasVariable(long pid, String assignment) {
    return read(pid + "/environ").contains(assignment + '\0');
  }

  static Set<Long> descriptors(long pid) {
    return numberedEntries("/proc/" + pid + "/fd");
  }

  static String text(long pid, String file) {
    return read(pid + "/" + file);
  }

  /** Adds up fields of a text that has lines such as {@code RssAnon: 120 kB}. */
  static long sum(String text, String... fields) {
    long sum = 0;
    for (String field : fields) {
      int at = text.indexOf("\n" + field + ":");
      if (at >= 0) {
        int from = at + field.length() + 2;
        String value = text.substring(from, text.indexOf('\n', from));
        sum += Long.parseLong(value.replace("kB", "").strip());
      }
    }
    return sum;
  }

  private static Optional<Stat> parseStat(String line) {
    // The name comes first, and may itself hold spaces and brackets.
    int afterName = line.lastIndexOf(") ");
    if (afterName < 0) {
      return Optional.empty();
    }
    String[] fields = line.substring(afterName + 2).split(" ", 21);
    return Optional.of(
        new Stat(
            fields[0].charAt(0),
            Long.parseLong(fields[1]),
            Long.parseLong(fields[2]),
            Long.parseLong(fields[3]),
            Long.parseLong(fields[7]) + Long.parseLong(fields[9]),
            Long.parseLong(fields[11]) + Long.parseLong(fields[12]),
            Long.parseLong(fields[19])));
  }

  private static Set<Long> numberedEntries(String folder) {
    Set<Long> numbers = new HashSet<>();
    String[] names = Posix.LINUX ? new File(folder).list() : null;
    for (String name : names == null ? new String[0] : names) {
      if (Character.isDigit(name.charAt(0))) {
        numbers.add(Long.parseLong(name));
      }
    }
    return numbers;
  }

  private static String read(String path) {
    try (InputStream in = new FileInputStream("/proc/" + path)) {
      return new String(in.readNBytes(1 << 24), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }
}
