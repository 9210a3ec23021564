package kingmaker.arena.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import kingmaker.arena.match.openings.Book;
import kingmaker.arena.match.openings.RandomOpenings;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;

/** The keys for the rules, the clock and the openings. */
final class FixedSettingsKeys {
  static final List<String> KEYS =
      List.of(
          "game",
          "variant",
          "players",
          "options",
          "max_plies",
          "time",
          "ponder",
          "seed",
          "opening_plies",
          "openings",
          "same_openings");

  /** A day. */
  static final long MAX_MS = 86_400_000;

  private static final int MAX_PLIES = 100_000;

  private FixedSettingsKeys() {}

  static Rules rules(TomlSection file, Games games) {
    List<String> ids = games.all().stream().map(Game::id).toList();
    String id =
        file.string("game")
            .orElseThrow(
                () ->
                    file.problem(
                        "game is missing: add one of "
                            + ids
                            + ", as in game = \""
                            + ids.get(0)
                            + "\""));
    Rules rules = at(file, "game", () -> Rules.of(games.get(spelt(id, ids))));
    Game game = rules.game();
    String variant = spelt(file.string("variant").orElse(rules.variant()), game.variants());
    rules = at(file, "variant", () -> Rules.of(game).withVariant(variant));
    int players = (int) file.integer("players", 0, 1000).orElse(rules.players());
    Rules seated =
        at(file, "players", () -> Rules.of(game).withVariant(variant).withPlayers(players));
    TomlSection options = file.section("options");
    options.allowOnly(game.options().keySet().stream().sorted().toArray(String[]::new));
    for (String option : options.keys()) {
      seated = seated.withOption(option, options.bool(option).orElseThrow());
    }
    return seated;
  }

  static FixedSettings fixedSettings(TomlSection file, Rules rules) {
    int maxPlies =
        (int) file.integer("max_plies", 1, MAX_PLIES).orElse(rules.game().defaultMaxPlies(rules));
    GameConditions conditions = GameConditions.of(rules, maxPlies, clock(file.section("time")));
    long seed =
        file.integer("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(FixedSettings.DEFAULT_SEED);
    if (file.has("openings") && file.has("opening_plies")) {
      throw file.problem(
          "opening_plies", "opening_plies and openings both set the openings: keep one");
    }
    int plies = (int) file.integer("opening_plies", 0, MAX_PLIES).orElse(0);
    Book book = file.path("openings").map(path -> book(file, path, rules)).orElse(null);
    if (!file.has("openings") && !file.has("opening_plies")) {
      FixedSettings usual = FixedSettings.withDefaultOpenings(rules, conditions, seed);
      plies = usual.openingPlies();
      book = usual.book();
    }
    int longest = book == null ? plies : book.longest();
    if (longest >= maxPlies) {
      throw file.problem(
          file.has("max_plies") ? "max_plies" : book == null ? "opening_plies" : "openings",
          "max_plies (%s) counts the opening (%s plies) too, so no bot would move: raise it, or lower opening_plies"
              .formatted(maxPlies, longest));
    }
    if (plies > 0 && !RandomOpenings.exist(rules.start(), plies)) {
      throw file.problem(
          "opening_plies",
          "after " + plies + " random plies the game is all but decided: use fewer");
    }
    return new FixedSettings(
        conditions,
        seed,
        plies,
        book,
        file.bool("same_openings").orElse(false),
        file.bool("ponder").orElse(false),
        stated(file));
  }

  private static Book book(TomlSection file, Path path, Rules rules) {
    if (!Files.isRegularFile(path)) {
      throw file.problem(
          "openings", "there is no file " + path + " (paths are relative to the tournament file)");
    }
    return Book.read(path, rules);
  }

  private static TimeControl clock(TomlSection time) {
    time.allowOnly("move_ms", "bank_ms", "increment_ms", "grace_ms", "startup_ms");
    if (time.has("move_ms") && time.has("bank_ms")) {
      throw time.problem("bank_ms", "move_ms and bank_ms are two kinds of clock: keep one");
    }
    if (time.has("increment_ms") && !time.has("bank_ms")) {
      throw time.problem("increment_ms", "increment_ms is added to a bank: set bank_ms too");
    }
    long bank = time.integer("bank_ms", 1, MAX_MS).orElse(0);
    return new TimeControl(
        time.integer("move_ms", 1, MAX_MS).orElse(bank > 0 ? 0 : TimeControl.DEFAULT_MOVE_MS),
        bank,
        time.integer("increment_ms", 0, MAX_MS).orElse(0),
        time.integer("grace_ms", 0, MAX_MS).orElse(TimeControl.DEFAULT_GRACE_MS));
  }

  /** Returns what the file sets, under the names by which {@link FixedSettings} compares it. */
  private static Set<String> stated(TomlSection file) {
    Set<String> stated = new HashSet<>(KEYS);
    stated.retainAll(file.keys());
    stated.removeAll(List.of("options", "time"));
    file.section("options").keys().forEach(option -> stated.add("options." + option));
    TomlSection time = file.section("time");
    if (time.has("move_ms") || time.has("bank_ms")) {
      stated.add("time");
    }
    if (time.has("grace_ms")) {
      stated.add("grace_ms");
    }
    if (stated.remove("opening_plies")) {
      stated.add("openings");
    }
    return stated;
  }

  /** Returns the choice that the text is in another letter case, or else the text. */
  static String spelt(String text, List<String> choices) {
    return choices.stream().filter(text.strip()::equalsIgnoreCase).findFirst().orElse(text);
  }

  private static Rules at(TomlSection file, String key, Supplier<Rules> rules) {
    try {
      return rules.get();
    } catch (RulesException e) {
      throw file.problem(key, String.valueOf(e.getMessage()));
    }
  }
}
