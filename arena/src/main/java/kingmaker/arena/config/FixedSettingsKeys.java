package kingmaker.arena.config;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.match.openings.Book;
import kingmaker.arena.match.openings.RandomOpenings;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.util.input.SettingsSource;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.NumberOption;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.Trait;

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
          "secret",
          "opening_plies",
          "openings",
          "same_openings");

  /** A day. */
  static final long MAX_MS = 86_400_000;

  private static final int MAX_PLIES = 100_000;

  private static final int MIN_SECRET_LENGTH = 12;

  private FixedSettingsKeys() {}

  static Rules rules(SettingsSource source, Games games) {
    List<String> ids = games.all().stream().map(Game::id).toList();
    String id =
        source
            .string("game")
            .orElseThrow(
                () ->
                    source.problem(
                        "game is missing: add one of "
                            + ids
                            + ", as in game = \""
                            + ids.get(0)
                            + "\""));
    if (source instanceof TomlSection && !ids.contains(spelt(id, ids))) {
      throw source.problem(
          "game",
          "there is no game \"%s\": use %s, or add yours with --games PATH"
              .formatted(id, String.join(" or ", ids)));
    }
    Rules rules = checked(source, "game", () -> Rules.of(games.get(spelt(id, ids))));
    Game game = rules.game();
    String variant = spelt(source.string("variant").orElse(rules.variant()), game.variants());
    rules = checked(source, "variant", () -> Rules.of(game).withVariant(variant));
    int players = (int) source.integer("players", 0, 1000).orElse(rules.players());
    rules =
        checked(source, "players", () -> Rules.of(game).withVariant(variant).withPlayers(players));
    SettingsSource options = source.section("options");
    options.allowOnly(GameOptions.of(rules).all().keySet().toArray(String[]::new));
    for (String option : options.keys()) {
      NumberOption range = game.numberOptions().get(option);
      rules =
          range == null
              ? rules.withOption(option, options.bool(option).orElseThrow())
              : rules.withNumber(
                  option, (int) options.integer(option, range.min(), range.max()).orElseThrow());
    }
    return rules;
  }

  static FixedSettings fixedSettings(SettingsSource source, Rules rules) {
    int maxPlies =
        (int) source.integer("max_plies", 1, MAX_PLIES).orElse(rules.game().defaultMaxPlies(rules));
    GameConditions conditions = GameConditions.of(rules, maxPlies, clock(source.section("time")));
    long seed =
        source.integer("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(FixedSettings.DEFAULT_SEED);
    if (source.has("openings") && source.has("opening_plies")) {
      throw source.problem(
          "opening_plies", "opening_plies and openings both set the openings: keep one");
    }
    int plies = (int) source.integer("opening_plies", 0, MAX_PLIES).orElse(0);
    if ((plies > 0 || source.has("openings")) && !conditions.traits().allowsOpenings()) {
      String key = plies > 0 ? "opening_plies" : "openings";
      throw source.problem(
          key,
          "%s has chance, hidden information or simultaneous moves, so it is played without openings: remove %s"
              .formatted(rules.game().id(), source.name(key)));
    }
    Book book = source.path("openings").map(path -> book(source, path, rules)).orElse(null);
    if (!source.has("openings") && !source.has("opening_plies")) {
      FixedSettings usual = FixedSettings.withDefaultOpenings(rules, conditions, seed);
      plies = usual.openingPlies();
      book = usual.book();
    }
    int longest = book == null ? plies : book.longest();
    if (longest >= maxPlies) {
      throw source.problem(
          source.has("max_plies") ? "max_plies" : book == null ? "opening_plies" : "openings",
          "%s (%s) counts the opening (%s plies) too, so no bot would move: raise it, or lower %s"
              .formatted(
                  source.name("max_plies"), maxPlies, longest, source.name("opening_plies")));
    }
    if (plies > 0 && !RandomOpenings.exist(rules.start(), plies)) {
      throw source.problem(
          "opening_plies",
          "after " + plies + " random plies the game is all but decided: use fewer");
    }
    return new FixedSettings(
        conditions,
        seed,
        plies,
        book,
        source.bool("same_openings").orElse(false),
        source.bool("ponder").orElse(false),
        stated(source),
        source.string("secret").map(secret -> secret(source, secret, rules)).orElse(null));
  }

  private static String secret(SettingsSource source, String secret, Rules rules) {
    if (!rules.has(Trait.CHANCE)) {
      throw source.problem(
          "secret",
          "secret decides the luck, but " + rules.game().id() + " has no chance: remove it");
    }
    if (secret.strip().length() < MIN_SECRET_LENGTH) {
      throw source.problem(
          "secret",
          "a bot could guess so short a secret: use at least %s random characters"
              .formatted(MIN_SECRET_LENGTH));
    }
    return secret;
  }

  private static Book book(SettingsSource source, Path path, Rules rules) {
    if (!OperatingSystem.current().isFile(path)) {
      throw source.problem(
          "openings", "there is no file " + path + " (paths are relative to the tournament file)");
    }
    return Book.read(path, rules);
  }

  static TimeControl clock(SettingsSource time) {
    time.allowOnly("move_ms", "bank_ms", "increment_ms", "grace_ms", "startup_ms");
    if (time.has("move_ms") && time.has("bank_ms")) {
      throw time.problem(
          "bank_ms",
          "%s and %s are two kinds of clock: keep one"
              .formatted(time.name("move_ms"), time.name("bank_ms")));
    }
    if (time.has("increment_ms") && !time.has("bank_ms")) {
      throw time.problem(
          "increment_ms",
          "%s is added to a bank: set %s too"
              .formatted(time.name("increment_ms"), time.name("bank_ms")));
    }
    long bank = time.integer("bank_ms", 1, MAX_MS).orElse(0);
    return new TimeControl(
        time.integer("move_ms", 1, MAX_MS).orElse(bank > 0 ? 0 : TimeControl.DEFAULT_MOVE_MS),
        bank,
        time.integer("increment_ms", 0, MAX_MS).orElse(0),
        time.integer("grace_ms", 0, MAX_MS).orElse(TimeControl.DEFAULT_GRACE_MS));
  }

  /** Returns the settings that the user gave, under the names that {@link FixedSettings} uses. */
  private static Set<String> stated(SettingsSource source) {
    Set<String> stated = new HashSet<>(KEYS);
    stated.retainAll(source.keys());
    stated.removeAll(List.of("options", "time"));
    source.section("options").keys().forEach(option -> stated.add("options." + option));
    SettingsSource time = source.section("time");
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

  /** Returns the choice that equals the text if letter case is ignored, or else the text itself. */
  static String spelt(String text, List<String> choices) {
    return choices.stream().filter(text.strip()::equalsIgnoreCase).findFirst().orElse(text);
  }

  private static Rules checked(SettingsSource source, String key, Supplier<Rules> rules) {
    try {
      return rules.get();
    } catch (RulesException e) {
      throw source.problem(key, String.valueOf(e.getMessage()));
    }
  }
}
