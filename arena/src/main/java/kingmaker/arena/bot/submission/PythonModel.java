package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The files of an added game's forward model, which the game's Python starter has. */
final class PythonModel {
  private static final int VERSION_LENGTH = 8;

  private final Map<String, byte[]> model;

  PythonModel(Map<String, byte[]> model) {
    this.model = new TreeMap<>(model);
  }

  /**
   * Adds the files that are missing from a bot which may use them. Returns an ending for the name
   * of its snapshot, since the same hand-in gets other files once the rules have changed.
   */
  String complete(Map<String, byte[]> files, String main) {
    if (model.isEmpty() || !isImportedBy(files)) {
      return "";
    }
    List<byte[]> added = new ArrayList<>();
    model.forEach(
        (path, bytes) -> {
          if (files.putIfAbsent(FileNames.folder(main) + path, bytes) == null) {
            added.addAll(List.of(path.getBytes(UTF_8), bytes));
          }
        });
    return added.isEmpty() ? "" : "-" + Snapshots.digest(added).substring(0, VERSION_LENGTH);
  }

  /** Returns the files without those that are the model's, unchanged. */
  Map<String, byte[]> without(Map<String, byte[]> files) {
    Map<String, byte[]> own = new TreeMap<>(files);
    for (SubmissionSource source : SubmissionSource.all(model)) {
      own.computeIfPresent(
          source.path(),
          (path, bytes) ->
              SubmissionSource.of(path, bytes).essence().equals(source.essence()) ? null : bytes);
    }
    return own;
  }

  private boolean isImportedBy(Map<String, byte[]> files) {
    Set<String> modules = new HashSet<>(Set.of("kingmaker"));
    model.keySet().forEach(path -> modules.add(FileNames.stem(path)));
    return SubmissionSource.all(files).stream()
        .filter(source -> source.path().endsWith(".py"))
        .anyMatch(source -> !Collections.disjoint(source.imports(), modules));
  }
}
