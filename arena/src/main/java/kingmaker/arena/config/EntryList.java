package kingmaker.arena.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.Snapshots;
import kingmaker.arena.bot.submission.Submission;
import kingmaker.arena.bot.submission.Submissions;
import kingmaker.arena.bot.submission.UploadPattern;
import kingmaker.arena.match.games.GameCopy;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.UserLog;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;

/** A tournament file's {@code [[bots]]}, and the submissions that play with them. */
record EntryList(TomlSection file, int seats, List<Entry> bots, List<Submission> submissions) {
  static final List<String> KEYS =
      List.of("submissions", "upload_pattern", "ignore_uploads", "snapshots");

  static EntryList read(
      TomlSection file, Rules rules, List<Entry> bots, Supplier<Classroom> stored, UserLog log) {
    if (!file.has("submissions")) {
      for (String key : KEYS) {
        if (file.has(key)) {
          throw file.problem(key, key + " is for a class: add submissions = \"its zip or folder\"");
        }
      }
      return new EntryList(file, rules.players(), bots, List.of());
    }
    Set<String> taken = new HashSet<>();
    bots.forEach(bot -> taken.add(folded(bot.name())));
    List<Submission> submissions = new ArrayList<>();
    for (Submission found :
        submissions(
            file,
            bots.stream().map(Entry::name).toList(),
            GameCopy.pythonModel(rules.game()),
            stored,
            log)) {
      submissions.add(
          taken.add(folded(found.name()))
              ? checked(found, rules.game().id())
              : found.unsure("its name is taken by another bot of the tournament: rename it"));
    }
    if (bots.size() + submissions.size() > BotKeys.MAX_BOTS) {
      throw file.problem(
          "submissions", "a tournament may have at most " + BotKeys.MAX_BOTS + " bots");
    }
    return new EntryList(file, rules.players(), bots, submissions);
  }

  /** Reads the downloads. {@code stored} gives the class as an earlier run left it. */
  static List<Submission> submissions(
      TomlSection file,
      List<String> reserved,
      Map<String, byte[]> pythonModel,
      Supplier<Classroom> stored,
      UserLog log) {
    List<Path> sources = file.paths("submissions").stream().distinct().toList();
    if (sources.isEmpty()) {
      throw file.problem(
          "submissions", "name the download, as in submissions = \"submissions.zip\"");
    }
    Path snapshots =
        file.path("snapshots").orElse(file.file().resolveSibling(".kingmaker/snapshots"));
    for (Path source : sources) {
      if (!Files.exists(source)) {
        throw file.problem(
            "submissions",
            "there is no folder or zip " + source + " (paths are relative to the tournament file)");
      }
      requireOutside(file, snapshots, source);
    }
    Map<String, String> storedNames = new HashMap<>();
    stored.get().handIns().stream()
        .filter(HandIn::plays)
        .forEach(h -> storedNames.putIfAbsent(h.upload(), h.name()));
    Submissions.Options options =
        new Submissions.Options(
            pattern(file), file.oneOrMore("ignore_uploads"), reserved, storedNames);
    return Submissions.read(
        sources, options, new Snapshots(snapshots).withPythonModel(pythonModel), log);
  }

  /** Builds each submission as its games will, and refuses those that fail. */
  EntryList built(BotRuntime.Settings settings, List<Path> gameJars, UserLog log) {
    if (submissions.isEmpty()) {
      return this;
    }
    // The only notice is that a build begins. It would name the snapshot's folder, which is a hash.
    AtomicReference<String> current = new AtomicReference<>();
    BotCache botCache =
        new BotCache(gameJars)
            .loggingTo(log.withNotices(building -> log.notice("Building " + current.get())));
    List<Submission> built = new ArrayList<>();
    for (Submission submission : submissions) {
      current.set(submission.name());
      built.add(
          submission.snapshot().isEmpty() ? submission : build(submission, botCache, settings));
    }
    return new EntryList(file, seats, bots, built);
  }

  /** Returns every bot that will play, the file's own bots first. */
  List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(bots);
    submissions.stream().filter(s -> s.snapshot().isPresent()).forEach(s -> entries.add(entry(s)));
    if (file.has("submissions") && entries.size() == bots.size()) {
      throw file.problem(
          "submissions",
          submissions.isEmpty()
              ? "it holds no submission"
              : "no submission can play:" + problems());
    }
    if (entries.size() < seats) {
      throw file.problem(
          "submissions",
          "a game needs %s, and only %s can play. Add a [[bots]] section, such as one with sample = \"random\"%s"
              .formatted(Words.count(seats, "bot"), entries.size(), problems()));
    }
    return LimitKeys.withFileLimits(file, entries);
  }

  private String problems() {
    return submissions.stream()
        .filter(submission -> submission.snapshot().isEmpty())
        .map(submission -> "\n  " + submission.name() + ": " + submission.problem())
        .collect(Collectors.joining());
  }

  private static Entry entry(Submission submission) {
    Snapshot snapshot = submission.snapshot().orElseThrow();
    return new Entry(submission.name(), snapshot.source(), false, snapshot.key());
  }

  private static Submission build(
      Submission submission, BotCache botCache, BotRuntime.Settings settings) {
    try {
      botCache.prepare(settings, entry(submission));
      return submission;
    } catch (NotRunnableException e) {
      String reason = String.valueOf(e.getMessage());
      return e.isMissingTool() ? submission.unsure(reason) : submission.refused(reason);
    }
  }

  private static Submission checked(Submission submission, String game) {
    if (submission.name().length() > BotKeys.MAX_NAME) {
      return submission.unsure("its name is over " + BotKeys.MAX_NAME + " characters: rename it");
    }
    return submission.snapshot().filter(found -> !found.source().plays(game)).isPresent()
        ? submission.refused("it does not play " + game + ": add that to games in its bot.toml")
        : submission;
  }

  private static String folded(String name) {
    return Normalizer.normalize(name.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  private static UploadPattern pattern(TomlSection file) {
    String regex = file.string("upload_pattern").orElse(null);
    try {
      return regex == null ? UploadPattern.NONE : UploadPattern.of(regex);
    } catch (BadInputException e) {
      throw file.problem("upload_pattern", String.valueOf(e.getMessage()));
    }
  }

  private static void requireOutside(TomlSection file, Path snapshots, Path submissions) {
    try {
      if (real(snapshots.toAbsolutePath()).startsWith(submissions.toRealPath())) {
        throw file.problem(
            "submissions",
            "the snapshots would be kept inside the submissions. Move the submissions into a folder"
                + " of their own, or set snapshots to a folder outside");
      }
    } catch (IOException e) {
      throw file.problem("submissions", "cannot read the folder: " + IoProblems.describe(e));
    }
  }

  /** Resolves the links in as much of a path as exists. */
  private static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null || Files.exists(path)
        ? path.toRealPath()
        : real(parent).resolve(path.getFileName()).normalize();
  }
}
