package kingmaker.arena.server.ladder;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.SubmissionRefusedException;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.tournament.run.BotCache;
import org.apache.commons.io.FileUtils;

/**
 * Bounds the folder of unpacked and built uploads. An upload's folder is evicted unless its version
 * is in play or a thread has a lease on it. Thread-safe.
 */
final class UploadCache {
  /**
   * Eviction rests this many times as long as it works, since every change on the site wakes it.
   */
  static final int REST = 9;

  /** A snapshot's folder is named by its key, and its build system if it has one. */
  private static final Pattern SNAPSHOT = Pattern.compile("([0-9a-f]{32})(-.+)?");

  private static final String EVICTED = "evicted-";

  private final Path folder;
  private final Supplier<Collection<String>> inPlay;

  /** The keys of the snapshots that each thread is using. */
  private final Map<Thread, Set<String>> leases = new ConcurrentHashMap<>();

  /** Keys by stored fingerprint. The two differ if an earlier release unpacked it differently. */
  private final Map<String, String> keys = new ConcurrentHashMap<>();

  /** Keeps an eviction from coming between the look-up of a folder and its lease. */
  private final ReadWriteLock lock = new ReentrantReadWriteLock();

  /** {@code inPlay} gives the fingerprints of the versions whose folders are worth keeping. */
  UploadCache(Path folder, Supplier<Collection<String>> inPlay) {
    this.folder = folder;
    this.inPlay = inPlay;
  }

  /** Runs work, during which every snapshot that this thread gets stays on the disk. */
  boolean leasing(BooleanSupplier work) {
    return leasing(work, Set::of);
  }

  /**
   * Like {@link #leasing(BooleanSupplier)}, for work that leaves processes running. Their bots stay
   * leased until this thread's next call ends.
   */
  boolean leasing(BooleanSupplier work, Supplier<Set<Player>> stillRunning) {
    Set<String> leased =
        leases.computeIfAbsent(Thread.currentThread(), thread -> ConcurrentHashMap.newKeySet());
    try {
      return work.getAsBoolean();
    } finally {
      leased.retainAll(stillRunning.get().stream().map(bot -> key(bot.fingerprint())).toList());
      if (leased.isEmpty()) {
        leases.remove(Thread.currentThread());
      }
    }
  }

  /** Gets a version's snapshot. Its fingerprint is empty if it has not been checked yet. */
  Snapshot get(String fingerprint, BotCache.Unpacker source) throws SubmissionRefusedException {
    lock.readLock().lock();
    try {
      Snapshot snapshot = source.unpack();
      if (!fingerprint.isEmpty() && !fingerprint.equals(snapshot.key())) {
        keys.put(fingerprint, snapshot.key());
      }
      Set<String> leased = leases.get(Thread.currentThread());
      if (leased != null) {
        leased.add(snapshot.key());
      }
      return snapshot;
    } finally {
      lock.readLock().unlock();
    }
  }

  /** Deletes the folders that are not needed, including those that earlier servers left. */
  void evict() {
    if (!unneeded().isEmpty()) {
      lock.writeLock().lock();
      try {
        unneeded().forEach(this::setAside);
      } finally {
        lock.writeLock().unlock();
      }
    }
    entries().stream()
        .filter(entry -> entry.getName().startsWith(EVICTED))
        .forEach(FileUtils::deleteQuietly);
  }

  /** Leases are read first, since a check's lease ends only after its version has become active. */
  private List<File> unneeded() {
    Set<String> needed = new HashSet<>();
    leases.values().forEach(needed::addAll);
    inPlay.get().forEach(fingerprint -> needed.add(key(fingerprint)));
    return entries().stream()
        .filter(
            entry -> {
              Matcher name = SNAPSHOT.matcher(entry.getName());
              return name.matches() && !needed.contains(name.group(1));
            })
        .toList();
  }

  /** Renames a folder before it is deleted, so that half of it is never taken for the whole. */
  private void setAside(File snapshot) {
    try {
      Files.move(snapshot.toPath(), folder.resolve(EVICTED + UUID.randomUUID()), ATOMIC_MOVE);
    } catch (IOException inUse) {
      // Windows refuses while any file in it is open. The next pass tries again.
    }
  }

  private String key(String fingerprint) {
    return keys.getOrDefault(fingerprint, fingerprint);
  }

  private List<File> entries() {
    File[] entries = folder.toFile().listFiles();
    return entries == null ? List.of() : List.of(entries);
  }
}
