package kingmaker.arena.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.Submission;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.format.Formats;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/** Reads a tournament file. Every mistake is found here, with its line, before a game is played. */
public final class TournamentFile {
  public static final int MAX_CONCURRENCY = 1024;
  private static final long MAX_GAMES = 1_000_000_000;

  private TournamentFile() {}

  /**
   * Reads the file and makes snapshots of its submissions. No bot's code or build is run.
   *
   * @param table gives the table of perfect play, and is asked only if a bot needs it
   */
  public static Tournament read(
      Path path, Games games, Supplier<Optional<Table>> table, UserLog log) {
    return read(path, games, table, name -> Classroom.NONE, log);
  }

  /**
   * {@code stored} gives a tournament's class from an earlier run, whose entries keep their names.
   */
  public static Tournament read(
      Path path,
      Games games,
      Supplier<Optional<Table>> table,
      Function<String, Classroom> stored,
      UserLog log) {
    return read(path, games, table, stored, log, false, (settings, entryList) -> entryList);
  }

  /** Reads only the submissions. */
  public static List<Submission> submissions(Path path, UserLog log) {
    return EntryList.submissions(
        TomlSection.read(path), List.of(), Map.of(), () -> Classroom.NONE, log);
  }

  /**
   * Also builds the submissions, so that one that does not build is listed and left out, and keeps
   * the bots' new versions.
   */
  public static Tournament readAndBuild(
      Path path,
      Games games,
      Supplier<Optional<Table>> table,
      List<Path> gameJars,
      Function<String, Classroom> stored,
      UserLog log) {
    return read(
        path,
        games,
        table,
        stored,
        log,
        true,
        (settings, entryList) -> entryList.built(settings, gameJars, log));
  }

  private static Tournament read(
      Path path,
      Games games,
      Supplier<Optional<Table>> table,
      Function<String, Classroom> stored,
      UserLog log,
      boolean saveVersions,
      BiFunction<BotRuntime.Settings, EntryList, EntryList> build) {
    TomlSection file = TomlSection.read(path);
    file.allowOnly(
        Stream.of(
                List.of("name", "concurrency"),
                FixedSettingsKeys.KEYS,
                Formats.KEYS,
                ScoringKeys.KEYS,
                RuntimeKeys.KEYS,
                BotKeys.KEYS,
                EntryList.KEYS,
                ClassKeys.KEYS)
            .flatMap(List::stream)
            .toArray(String[]::new));
    String name = name(file);
    Rules rules = FixedSettingsKeys.rules(file, games);
    FixedSettings fixedSettings =
        ClassKeys.fixedSettings(file, FixedSettingsKeys.fixedSettings(file, rules));
    List<Entry> bots = BotKeys.entries(file, rules, table);
    List<Path> tables = bots.stream().flatMap(bot -> bot.source().table().stream()).toList();
    BotRuntime.Settings settings =
        RuntimeKeys.settings(file, fixedSettings.ponder(), file.has("submissions"), tables);
    OptionalInt concurrency =
        file.has("concurrency")
            ? OptionalInt.of((int) file.integer("concurrency", 1, MAX_CONCURRENCY).orElseThrow())
            : OptionalInt.empty();
    ClassKeys keys = ClassKeys.read(file, bots, log);
    KeptVersions kept = KeptVersions.read(file, name, bots, saveVersions, log);
    EntryList entryList =
        build.apply(
            settings, EntryList.read(file, rules, kept.entries(), () -> stored.apply(name), log));
    List<Entry> entries = entryList.entries();
    Participants participants =
        new Participants(
            entries.stream().map(Entry::name).toList(), rules.players(), fixedSettings.seed());
    Format format = kept.format(file, participants, keys::format);
    if (format.blocks(participants) > MAX_GAMES / rules.players()) {
      throw file.problem(
          "rounds",
          "this asks for over a billion games: lower rounds, or sample with games_per_bot");
    }
    RunSettings plan =
        new RunSettings(
            format,
            kept.anchored(
                ScoringKeys.scoring(file, kept.withBotNames(participants.names()), rules, format)),
            keys.classroom(entryList),
            kept.versions());
    return new Tournament(name, rules, fixedSettings, plan, entries, settings, concurrency);
  }

  private static String name(TomlSection file) {
    String fileName = String.valueOf(file.file().getFileName());
    return BotKeys.checkedName(
        file, file.string("name").orElse(fileName.replaceFirst("(?i)(?<=.)\\.toml$", "")));
  }
}
