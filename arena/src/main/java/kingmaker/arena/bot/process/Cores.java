package kingmaker.arena.bot.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.util.input.BadInputException;

/**
 * The cores that games may use.
 *
 * @param numbers the system's numbers for them, with one hardware thread of each core first
 * @param fair how many games can think at once without slowing each other
 */
public record Cores(List<Integer> numbers, int fair) {
  private static final Pattern RANGE =
      Pattern.compile("\\s*(\\d{1,4})\\s*(?:-\\s*(\\d{1,4})\\s*)?");

  /** Returns the cores that this process may use. {@code fair} is capped by its CPU quota. */
  public static Cores allowed() {
    List<Integer> numbers = Posix.allowedCores();
    return of(numbers.isEmpty() ? IntStream.range(0, Quota.CORES).boxed().toList() : numbers);
  }

  /** Returns those of these cores that a list such as {@code 0-3,6} names. */
  public Cores select(String list) {
    NavigableSet<Integer> wanted = parse(list);
    if (wanted.isEmpty() || !numbers.containsAll(wanted)) {
      throw new BadInputException(
          "--cores %s: give core numbers, as in 0-3,6. This process may use %s"
              .formatted(
                  list,
                  numbers.stream().sorted().map(String::valueOf).collect(Collectors.joining(","))));
    }
    return of(List.copyOf(wanted));
  }

  /** Restricts the calling thread, and the processes that it launches, to these cores. */
  public void confineThisThread() {
    Posix.pin(0, numbers);
  }

  /** Restricts every thread of this process, and everything that they start, to these cores. */
  public void confineThisProcess() {
    // Two passes: a thread that starts during the first is missed, but its parent is restricted by
    // then.
    for (int pass = 0; pass < 2; pass++) {
      ProcFs.threads(ProcessHandle.current().pid()).forEach(thread -> Posix.pin(thread, numbers));
    }
  }

  private static Cores of(List<Integer> numbers) {
    List<Integer> firstThreads = new ArrayList<>();
    for (int number : numbers) {
      if (siblings(number).stream().noneMatch(firstThreads::contains)) {
        firstThreads.add(number);
      }
    }
    List<Integer> ordered =
        numbers.stream().sorted(Comparator.comparing(n -> !firstThreads.contains(n))).toList();
    int physical = OperatingSystem.current().performanceCores().orElse(firstThreads.size());
    return new Cores(ordered, Math.min(Math.min(firstThreads.size(), physical), Quota.CORES));
  }

  private static NavigableSet<Integer> siblings(int number) {
    String file = "/sys/devices/system/cpu/cpu" + number + "/topology/thread_siblings_list";
    try {
      return parse(Files.readString(Path.of(file)));
    } catch (IOException e) {
      return new TreeSet<>();
    }
  }

  /** Returns the numbers in a list of ranges, or none if it is malformed. */
  private static NavigableSet<Integer> parse(String list) {
    NavigableSet<Integer> numbers = new TreeSet<>();
    for (String part : list.split(",", -1)) {
      Matcher range = RANGE.matcher(part);
      if (!range.matches()) {
        return new TreeSet<>();
      }
      int first = Integer.parseInt(range.group(1));
      int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
      IntStream.rangeClosed(Math.min(first, last), Math.max(first, last)).forEach(numbers::add);
    }
    return numbers;
  }

  /** Read once, before any thread is pinned: a pinned thread sees only its own cores. */
  private static final class Quota {
    static final int CORES = Runtime.getRuntime().availableProcessors();
  }
}
