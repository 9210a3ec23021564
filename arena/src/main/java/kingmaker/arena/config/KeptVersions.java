package kingmaker.arena.config;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.format.Gauntlet;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.run.BotVersion;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.UserLog;

/**
 * A file's bots after {@code keep_versions}: each version of such a bot is an entrant of its own.
 *
 * @param entries the file's bots in their order, each as its current version, and then the earlier
 *     versions
 * @param currentNames the entrant that each kept bot is now, by its name in the file
 */
record KeptVersions(
    List<Entry> entries, List<BotVersion> versions, Map<String, String> currentNames) {
  static final String KEY = "keep_versions";

  /** New versions are copied only if {@code save} is set. */
  static KeptVersions read(
      TomlSection file, String tournament, List<Entry> bots, boolean save, UserLog log) {
    List<TomlSection> sections = file.sections("bots");
    List<Entry> entries = new ArrayList<>(bots);
    List<BotVersion> versions = new ArrayList<>();
    Map<String, String> currentNames = new HashMap<>();
    FrozenBots store = null;
    for (int i = 0; i < bots.size(); i++) {
      if (!isKept(file, sections.get(i))) {
        continue;
      }
      store = store == null ? new FrozenBots(file.file(), tournament) : store;
      Entry bot = bots.get(i);
      FrozenBots.Frozen current = store.current(bot);
      if (save && !store.hasCopy(current)) {
        store.save(current, bot.source());
        log.notice(bot.name() + " is kept as " + current.version().entrant() + ".");
      }
      currentNames.put(bot.name(), current.version().entrant());
      for (FrozenBots.Frozen frozen : store.versionsOf(bot.name())) {
        if (frozen.equals(current)) {
          entries.set(
              i, entry(bot, frozen, store.hasCopy(frozen) ? store.source(frozen) : bot.source()));
          versions.add(frozen.version());
        } else if (store.hasCopy(frozen)) {
          entries.add(entry(bot, frozen, store.source(frozen)));
          versions.add(frozen.version());
        }
      }
    }
    requireOwnNames(file, entries);
    return new KeptVersions(entries, versions, currentNames);
  }

  /** Returns the names that a file's other keys may use: the entrants', then the kept bots'. */
  List<String> withBotNames(List<String> entrants) {
    return Stream.concat(entrants.stream(), currentNames.keySet().stream()).toList();
  }

  /**
   * Reads the format. In a gauntlet, a kept bot's name means its current version.
   *
   * @param reader is given the participants with each current version under its bot's name
   */
  Format format(TomlSection file, Participants field, Function<Participants, Format> reader) {
    Map<String, String> botNames = new HashMap<>();
    currentNames.forEach((bot, entrant) -> botNames.put(entrant, bot));
    List<String> names =
        field.names().stream().map(name -> botNames.getOrDefault(name, name)).toList();
    Format format = reader.apply(new Participants(names, field.seats(), field.seed()));
    if (versions.isEmpty()) {
      return format;
    }
    if (format.followsResults()) {
      throw file.problem(
          "format",
          "keep_versions adds bots over time, which a "
              + format.name()
              + " does not allow: use round-robin or gauntlet");
    }
    return format instanceof Gauntlet gauntlet
        ? new Gauntlet(
            gauntlet.chosen().stream().map(bot -> currentNames.getOrDefault(bot, bot)).toList(),
            gauntlet.rounds())
        : format;
  }

  /** An anchor must stand still, so a kept bot's name there means its oldest version. */
  RatingOptions anchored(RatingOptions scoring) {
    RatingOptions.Anchor anchor = scoring.anchor();
    return anchor == null
        ? scoring
        : versions.stream()
            .filter(version -> version.bot().equals(anchor.name()))
            .findFirst()
            .map(oldest -> scoring.withAnchor(oldest.entrant(), anchor.elo()))
            .orElse(scoring);
  }

  private static boolean isKept(TomlSection file, TomlSection bot) {
    boolean kept = bot.bool(KEY).orElse(file.bool(KEY).orElse(false) && !bot.has("sample"));
    TomlSection place = bot.has(KEY) ? bot : file;
    if (kept && bot.has("sample")) {
      throw place.problem(KEY, "a sample has no versions to keep: take out keep_versions");
    }
    if (kept
        && (file.has("submissions")
            || file.has("grades")
            || file.sections("bots").stream().anyMatch(any -> any.has("staff")))) {
      throw place.problem(KEY, "keep_versions is not for a class or its staff bots: take it out");
    }
    return kept;
  }

  private static void requireOwnNames(TomlSection file, List<Entry> entries) {
    Set<String> names = new HashSet<>();
    for (Entry entry : entries) {
      if (!names.add(entry.name())) {
        throw file.problem(
            "bots",
            "a bot has the name of the kept version \"" + entry.name() + "\": rename that bot");
      }
    }
  }

  private static Entry entry(Entry bot, FrozenBots.Frozen frozen, BotSource source) {
    return new Entry(
        frozen.version().entrant(), source, bot.freshProcess(), frozen.fingerprint(), bot.limits());
  }
}
