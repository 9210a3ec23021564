package kingmaker.arena.bot.build;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a build did, kept so that it is not run again and its output is not mistaken for source.
 *
 * @param key what was built, or empty if the build failed
 * @param outputs the files that must still exist for the build to be reused
 * @param edits how the build changed files that would otherwise count in the fingerprint
 */
record BuildRecord(String key, Set<String> outputs, Map<String, Edit> edits) {
  static final String NAME = "build.json";

  private static final BuildRecord NONE = new BuildRecord("", Set.of(), Map.of());
  private static final Gson GSON = new Gson();

  BuildRecord {
    Objects.requireNonNull(key);
    outputs = Set.copyOf(outputs);
    edits = Map.copyOf(edits);
  }

  /** A file's digests before and after the build; null if it did not exist. */
  record Edit(@Nullable String before, @Nullable String after) {}

  /** Reads a record. If it is missing or damaged, the bot is simply built again. */
  static BuildRecord read(Path file) {
    try {
      return Objects.requireNonNullElse(
          GSON.fromJson(Files.readString(file), BuildRecord.class), NONE);
    } catch (IOException | RuntimeException e) {
      return NONE;
    }
  }

  static Map<String, Edit> edits(Map<String, String> before, Map<String, String> after) {
    Set<String> names = new HashSet<>(before.keySet());
    names.addAll(after.keySet());
    Map<String, Edit> edits = new HashMap<>();
    for (String name : names) {
      if (!Objects.equals(before.get(name), after.get(name))) {
        edits.put(name, new Edit(before.get(name), after.get(name)));
      }
    }
    return edits;
  }

  void write(Path file) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".new");
    Files.deleteIfExists(draft);
    Files.writeString(draft, GSON.toJson(this), StandardOpenOption.CREATE_NEW);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Returns the files that the build added and that would otherwise count as sources. */
  Set<String> additions() {
    Map<String, Edit> added = new HashMap<>(edits);
    added.values().removeIf(edit -> edit.before() != null);
    return added.keySet();
  }

  boolean standsFor(String wanted, Path dir) {
    return key.equals(wanted) && outputs.stream().allMatch(name -> Files.exists(dir.resolve(name)));
  }

  /**
   * Returns the digests as they would be without the build. A file that was edited after the build
   * keeps its current digest.
   */
  SortedMap<String, String> undo(Map<String, String> digests) {
    SortedMap<String, String> sources = new TreeMap<>(digests);
    edits.forEach(
        (name, edit) -> {
          if (Objects.equals(digests.get(name), edit.after())) {
            sources.compute(name, (same, digest) -> edit.before());
          }
        });
    return sources;
  }
}
