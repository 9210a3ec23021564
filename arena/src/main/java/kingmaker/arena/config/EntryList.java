package kingmaker.arena.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.Snapshots;
import kingmaker.arena.bot.submission.Submission;
import kingmaker.arena.bot.submission.Submissions;
import kingmaker.arena.bot.submission.UploadPattern;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.UserLog;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;

/** A tournament file's {@code [[bots]]}, and the submissions that play with them. */
record EntryList(TomlSection file, int seats, List<Entry> bots, List<Submission> submissions) {
  static final List<String> KEYS = List.of("submissions", "upload_pattern", "snapshots");

  static EntryList read(TomlSection file, Rules rules, List<Entry> bots) {
    if (!file.has("submissions")) {
      for (String key : KEYS) {
        if (file.has(key)) {
          throw file.problem(key, key + " is for a class: add submissions = \"its folder\"");
        }
      }
      return new EntryList(file, rules.players(), bots, List.of());
    }
    Path folder = file.path("submissions").orElseThrow();
    if (!Files.isDirectory(folder)) {
      throw file.problem(
          "submissions",
          Files.exists(folder)
              ? folder + " is a file: unpack the course system's download, and name the folder"
              : "there is no folder " + folder + " (paths are relative to the tournament file)");
    }
    Set<String> taken = new HashSet<>();
    bots.forEach(bot -> taken.add(folded(bot.name())));
    List<Submission> submissions = new ArrayList<>();
    for (Submission found :
        Submissions.read(folder, pattern(file), new Snapshots(snapshots(file, folder)))) {
      submissions.add(
          taken.add(folded(found.name()))
              ? checked(found, rules.game().id())
              : found.refused("its name is taken by another bot of the tournament: rename it"));
    }
    if (bots.size() + submissions.size() > BotKeys.MAX_BOTS) {
      throw file.problem(
          "submissions", "a tournament may have at most " + BotKeys.MAX_BOTS + " bots");
    }
    return new EntryList(file, rules.players(), bots, submissions);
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
              ? "the folder holds no submission"
              : "no submission can play:" + problems());
    }
    if (entries.size() < seats) {
      throw file.problem(
          "submissions",
          "a game needs %s, and only %s can play. Add a [[bots]] section, such as one with sample = \"random\"%s"
              .formatted(Words.count(seats, "bot"), entries.size(), problems()));
    }
    return entries;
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
      return submission.refused(String.valueOf(e.getMessage()));
    }
  }

  private static Submission checked(Submission submission, String game) {
    if (submission.name().length() > BotKeys.MAX_NAME) {
      return submission.refused("its name is over " + BotKeys.MAX_NAME + " characters: rename it");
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

  private static Path snapshots(TomlSection file, Path submissions) {
    Path snapshots =
        file.path("snapshots").orElse(file.file().resolveSibling(".kingmaker/snapshots"));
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
    return snapshots;
  }

  /** Resolves the links in as much of a path as exists. */
  private static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null || Files.exists(path)
        ? path.toRealPath()
        : real(parent).resolve(path.getFileName()).normalize();
  }
}
