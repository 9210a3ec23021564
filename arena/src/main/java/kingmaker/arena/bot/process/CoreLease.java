package kingmaker.arena.bot.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A claim on the least busy cores, which every arena on this machine can see.
 *
 * <p>Each core has a lock file. Its first user locks byte 0, a second byte 1, and so on, so the
 * lowest free byte tells how busy the core is. The system drops the locks of a dead arena.
 */
public final class CoreLease implements AutoCloseable {
  private static final int MOST_USERS = 4096;

  /** Never closed: closing any channel to a file drops all of a process's locks on it. */
  private static final Map<Integer, FileChannel> FILES = new HashMap<>();

  private record Claim(int core, FileLock lock) {
    int level() {
      return (int) lock.position();
    }
  }

  private final Cores pool;
  private final List<Claim> claims = new ArrayList<>();

  private CoreLease(Cores pool) {
    this.pool = pool;
  }

  /** Claims up to {@code count} cores; none where threads can't be pinned. */
  public static CoreLease claim(Cores pool, int count) {
    CoreLease lease = new CoreLease(pool);
    for (int i = 0; i < count && Posix.canPin(); i++) {
      Claim claim = lease.leastBusy(MOST_USERS, lease.cores());
      if (claim != null) {
        lease.claims.add(claim);
      }
    }
    return lease;
  }

  public List<Integer> cores() {
    return claims.stream().map(Claim::core).toList();
  }

  /** Returns whether another game had one of these cores first. */
  public boolean isShared() {
    return claims.stream().anyMatch(claim -> claim.level() > 0);
  }

  /** Pins the calling thread to these cores. Processes that it launches inherit them. */
  public void pinThisThread() {
    Posix.pin(0, cores());
  }

  /** Replaces the busiest of these cores with one that has become less busy, if there is one. */
  public boolean improve() {
    Claim worst = claims.stream().max(Comparator.comparingInt(Claim::level)).orElse(null);
    if (worst == null) {
      return false;
    }
    List<Integer> others = cores().stream().filter(core -> core != worst.core()).toList();
    Claim better = leastBusy(worst.level(), others);
    if (better == null) {
      return false;
    }
    claims.set(claims.indexOf(worst), better);
    ChildProcess.closeQuietly(worst.lock()::release);
    return better.core() != worst.core();
  }

  @Override
  public void close() {
    claims.forEach(claim -> ChildProcess.closeQuietly(claim.lock()::release));
    claims.clear();
  }

  private @Nullable Claim leastBusy(int belowLevel, List<Integer> except) {
    for (int level = 0; level < belowLevel; level++) {
      for (int core : pool.numbers()) {
        try {
          FileLock lock = except.contains(core) ? null : tryLock(core, level);
          if (lock != null) {
            return new Claim(core, lock);
          }
        } catch (IOException e) {
          LoggerFactory.getLogger(CoreLease.class).debug("No lock file: games run unpinned", e);
          return null;
        }
      }
    }
    return null;
  }

  private static synchronized @Nullable FileLock tryLock(int core, int level) throws IOException {
    FileChannel file = FILES.get(core);
    if (file == null) {
      file =
          open(Path.of(System.getProperty("java.io.tmpdir"), "kingmaker-core-" + core + ".lock"));
      FILES.put(core, file);
    }
    try {
      return file.tryLock(level, 1, false);
    } catch (OverlappingFileLockException heldByThisProcess) {
      return null;
    }
  }

  private static FileChannel open(Path path) throws IOException {
    try {
      FileChannel file = FileChannel.open(path, CREATE_NEW, READ, WRITE);
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw-rw-"));
      return file;
    } catch (FileAlreadyExistsException e) {
      return FileChannel.open(path, READ, WRITE, NOFOLLOW_LINKS);
    }
  }
}
