package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import kingmaker.arena.bot.build.PackagedFiles;
import kingmaker.arena.bot.build.Starter;
import org.apache.commons.io.IOUtils;

/** The code that comes with the arena: it completes a hand-in, and shows one to be a mere copy. */
final class BundledCode {
  /** A main method that only starts a sample has less code than this. */
  private static final int LAUNCHER_CHARACTERS = 300;

  /** The starters as first released. Fingerprints depend on this file: never edit it. */
  private static final String FIRST_STARTERS = "/intake/first-starters.zip";

  private static final Pattern SAMPLE_PACKAGE = Pattern.compile("\\bkingmaker\\.samples\\b");

  private final Map<Starter, SortedMap<String, byte[]>> helpers = new EnumMap<>(Starter.class);
  private final Map<Starter, SortedMap<String, byte[]>> firstHelpers = new EnumMap<>(Starter.class);

  /** By {@link #digest}: the bot that a file is the heart of, or "" for one that only helps. */
  private final Map<String, String> known = new HashMap<>();

  /** Reads the starters by writing them into an empty folder. */
  BundledCode(Path scratch) throws IOException, SubmissionRefusedException {
    Path zip =
        Files.write(scratch.resolve("first.zip"), IOUtils.resourceToByteArray(FIRST_STARTERS));
    SortedMap<String, byte[]> first = UploadReader.read(Map.of("first.zip", zip));
    for (Starter starter : Starter.values()) {
      Path dir = scratch.resolve(starter.language().id());
      starter.writeTo(dir);
      helpers.put(starter, knowStarter(starter, UploadReader.read(Map.of("", dir))));
      SortedMap<String, byte[]> files = new TreeMap<>();
      String folder = starter.language().id() + "/";
      first
          .subMap(folder, starter.language().id() + "0")
          .forEach((path, bytes) -> files.put(path.substring(folder.length()), bytes));
      firstHelpers.put(starter, knowStarter(starter, files));
      for (boolean searches : List.of(false, true)) {
        starter
            .mainForAddedGame(searches)
            .map(code -> new TreeMap<>(Map.of(starter.mainFile(), code.getBytes(UTF_8))))
            .ifPresent(main -> knowStarter(starter, main));
      }
    }
    PackagedFiles.under("/intake/samples").forEach(this::knowSample);
  }

  /** Remembers a starter's source files, and returns its helpers. */
  private SortedMap<String, byte[]> knowStarter(Starter starter, SortedMap<String, byte[]> files) {
    files.keySet().removeIf(path -> !FileNames.isSource(path));
    for (SubmissionSource source : SubmissionSource.all(files)) {
      boolean main = source.path().equals(starter.mainFile());
      known.put(digest(source), main ? "the " + starter.language().id() + " starter" : "");
    }
    files.remove(starter.mainFile());
    return files;
  }

  private void knowSample(String path, String code) {
    SubmissionSource source = SubmissionSource.of(path, code.getBytes(UTF_8));
    String name = source.stem().replaceFirst("Bot$", "").toLowerCase(Locale.ROOT);
    known.put(digest(source), source.stem().endsWith("Bot") ? "the " + name + " sample" : "");
  }

  /** Adds a starter's helper files to a bot that uses them and was handed in without them. */
  void complete(SortedMap<String, byte[]> files, String main) {
    complete(files, main, helpers);
  }

  /**
   * Returns the files that a hand-in's fingerprint is made from. Missing helpers count as they were
   * first released, so that an improved starter changes no stored entry's fingerprint.
   */
  SortedMap<String, byte[]> fingerprinted(SortedMap<String, byte[]> files, String main) {
    SortedMap<String, byte[]> completed = new TreeMap<>(files);
    complete(completed, main, firstHelpers);
    return completed;
  }

  private static void complete(
      SortedMap<String, byte[]> files, String main, Map<Starter, SortedMap<String, byte[]>> from) {
    byte[] code = files.get(main);
    Optional<Starter> starter = FileNames.language(main).flatMap(l -> Starter.named(l.id()));
    if (code == null || starter.isEmpty()) {
      return;
    }
    Set<String> imports = SubmissionSource.of(main, code).imports();
    SortedMap<String, byte[]> missing = new TreeMap<>();
    boolean used = false;
    for (Map.Entry<String, byte[]> helper :
        Objects.requireNonNull(from.get(starter.get())).entrySet()) {
      String top = helper.getKey().split("/", 2)[0];
      String place = FileNames.folder(main) + top;
      if (!files.containsKey(place) && files.subMap(place + "/", place + "0").isEmpty()) {
        missing.put(FileNames.folder(main) + helper.getKey(), helper.getValue());
        used |= imports.contains(FileNames.stem(top)) && !ownsModule(files, FileNames.stem(top));
      }
    }
    if (used) {
      files.putAll(missing);
    }
  }

  /** Returns the starter or sample that these files add nothing to. */
  Optional<String> original(Map<String, byte[]> files, SubmissionRecipe recipe) {
    String original = SAMPLE_PACKAGE.matcher(recipe.toml()).find() ? "a sample bot" : "";
    int own = 0;
    for (SubmissionSource source : SubmissionSource.all(files)) {
      String bot = known.get(digest(source));
      if (bot == null) {
        own += source.essence().length();
        original = source.has(SAMPLE_PACKAGE) ? "a sample bot" : original;
      } else if (!bot.isEmpty()
          && (source.path().equals(recipe.main()) || bot.contains("sample"))) {
        original = original.isEmpty() ? bot : "a sample bot";
      }
    }
    // A starter's strength may lie in a changed helper, however small.
    int allowed = original.contains("sample") ? LAUNCHER_CHARACTERS : 0;
    return original.isEmpty() || own > allowed ? Optional.empty() : Optional.of(original);
  }

  private static String digest(SubmissionSource source) {
    return Snapshots.digest(List.of(source.essence().getBytes(UTF_8)));
  }

  private static boolean ownsModule(Map<String, byte[]> files, String stem) {
    return files.keySet().stream()
        .anyMatch(path -> FileNames.isSource(path) && FileNames.stem(path).equals(stem));
  }
}
