package kingmaker.arena.bot.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The memory files and anonymous shared mappings of one tree. Their pages need not be resident in
 * any process, so each counts at the largest size that it was seen to have, for as long as it
 * exists.
 */
final class SharedMemory {
  private static final Pattern MAPPING =
      Pattern.compile(
          "(\\p{XDigit}+)-(\\p{XDigit}+) \\S+ (\\p{XDigit}+) \\S+ (\\d+) +"
              + "(/memfd:|/dev/zero \\(deleted\\)|\\[anon_shmem:)");

  /** Far above any limit, and low enough that no sum overflows. */
  private static final long MOST_KIB = 1L << 36;

  private final ProcessCache<Map<Long, Long>> byProcess =
      new ProcessCache<>(SharedMemory::sizesByInode, Duration.ofMillis(100), Duration.ofSeconds(5));
  private Map<Long, Long> sizeByInode = Map.of();

  /** Makes the next measurement read every process again. */
  void clearCache() {
    byProcess.clear();
  }

  long kibibytes(List<Long> pids) {
    Map<Long, Long> seen = new HashMap<>();
    for (Map<Long, Long> sizes : byProcess.get(pids)) {
      sizes.forEach((inode, size) -> seen.merge(inode, size, Math::max));
    }
    seen.replaceAll((inode, size) -> Math.max(size, sizeByInode.getOrDefault(inode, 0L)));
    sizeByInode = seen;
    return seen.values().stream().mapToLong(size -> Math.min(size, MOST_KIB)).sum();
  }

  private static Map<Long, Long> sizesByInode(long pid) {
    Map<Long, Long> seen = new HashMap<>();
    addMapped(pid, seen);
    ProcFs.descriptors(pid).forEach(number -> addOpen(pid, number, seen));
    return seen;
  }

  private static void addMapped(long pid, Map<Long, Long> seen) {
    String maps = ProcFs.text(pid, "maps");
    if (!maps.contains("/memfd:")
        && !maps.contains("/dev/zero")
        && !maps.contains("[anon_shmem:")) {
      return;
    }
    for (String line : maps.split("\n", -1)) {
      Matcher mapping = MAPPING.matcher(line);
      if (mapping.lookingAt()) {
        long end = kib(mapping.group(3)) + kib(mapping.group(2)) - kib(mapping.group(1));
        seen.merge(Long.parseUnsignedLong(mapping.group(4)), end, Math::max);
      }
    }
  }

  private static void addOpen(long pid, long descriptor, Map<Long, Long> seen) {
    Path link = Path.of("/proc/" + pid + "/fd/" + descriptor);
    try {
      if (Files.readSymbolicLink(link).toString().startsWith("/memfd:")) {
        Map<String, Object> file = Files.readAttributes(link, "unix:ino,size");
        if (file.get("ino") instanceof Long inode && file.get("size") instanceof Long size) {
          seen.merge(inode, size / 1024, Math::max);
        }
      }
    } catch (IOException closedMeanwhile) {
      // It holds no memory any more.
    }
  }

  private static long kib(String hexBytes) {
    return Long.parseUnsignedLong(hexBytes, 16) >>> 10;
  }
}
