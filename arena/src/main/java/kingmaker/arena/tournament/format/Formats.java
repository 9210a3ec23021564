package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.SettingsSource;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;

/** Makes a format from a tournament file or the site's form, or from what was stored of it. */
public final class Formats {
  /** The top-level keys of a tournament file that are read here. */
  public static final List<String> KEYS =
      List.of("format", "rounds", "games_per_bot", "gauntlet", "sprt");

  /** The formats that a tournament file or a competition's final may name. */
  public static final List<String> NAMES =
      List.of(RoundRobin.NAME, Swiss.NAME, Knockout.NAME, Gauntlet.NAME, SprtMatch.NAME);

  private static final int DEFAULT_ROUNDS = 10;
  private static final int DEFAULT_ELO1 = 10;
  private static final int MAX_ROUNDS = 100_000_000;
  private static final int MAX_SWISS_ROUNDS = 10_000;

  private Formats() {}

  public static Format read(SettingsSource source, Participants field) {
    String name = name(source);
    requireOwner(source, "games_per_bot", RoundRobin.NAME, name);
    requireOwner(source, "gauntlet", Gauntlet.NAME, name);
    requireOwner(source, "sprt", SprtMatch.NAME, name);
    Format format =
        switch (name) {
          case Gauntlet.NAME -> gauntlet(source, field);
          case Swiss.NAME -> swiss(source, field);
          case Knockout.NAME -> knockout(source);
          case SprtMatch.NAME -> sprt(source);
          case RoundRobin.NAME -> roundRobin(source);
          default -> throw new IllegalStateException("no case reads the format " + name);
        };
    if (format.followsResults() && field.seats() != 2) {
      throw source.problem(
          "format",
          "%s is for games of two, not of %s: set %s, or use round-robin or gauntlet"
              .formatted(name, field.seats(), source.nameWithValue("players", 2)));
    }
    if (format instanceof SprtMatch && field.size() != 2) {
      throw source.problem(
          "format",
          "sprt compares two bots, the new one first, but there are %s: keep two, or use gauntlet"
              .formatted(field.size()));
    }
    return format;
  }

  /** Returns the format that gave this {@link Format#name} and these {@link Format#settings}. */
  public static Format restore(String name, JsonObject settings) {
    return switch (name) {
      case RoundRobin.NAME ->
          settings.has("games_per_bot")
              ? Json.read(settings, SampledRoundRobin.class)
              : Json.read(settings, RoundRobin.class);
      case Gauntlet.NAME -> Gauntlet.restore(settings);
      case Swiss.NAME -> Json.read(settings, Swiss.class);
      case Knockout.NAME -> Json.read(settings, Knockout.class);
      case SprtMatch.NAME -> SprtMatch.restore(settings);
      case SpsaTuning.NAME -> Json.read(settings, SpsaTuning.class);
      default -> throw new BadInputException("the format \"" + name + "\" needs a newer Kingmaker");
    };
  }

  private static String name(SettingsSource source) {
    String given = source.string("format").orElse(RoundRobin.NAME);
    return NAMES.stream()
        .filter(name -> letters(name).equals(letters(given)))
        .findFirst()
        .orElseThrow(
            () ->
                source.problem(
                    "format",
                    "there is no format \"%s\": use one of %s"
                        .formatted(Printable.excerpt(given, 60), String.join(", ", NAMES))));
  }

  private static void requireOwner(SettingsSource source, String key, String owner, String name) {
    if (source.has(key) && !name.equals(owner)) {
      throw source.problem(
          key,
          "%s belongs to %s, and the format here is %s: set that, or take it out"
              .formatted(
                  key.equals(SprtMatch.NAME) ? "[sprt]" : source.name(key),
                  source.nameWithValue("format", owner),
                  name));
    }
  }

  private static Format roundRobin(SettingsSource source) {
    if (source.has("games_per_bot") && source.has("rounds")) {
      throw source.problem(
          "games_per_bot",
          "%s and %s both set the length: keep one"
              .formatted(source.name("games_per_bot"), source.name("rounds")));
    }
    return source.has("games_per_bot")
        ? new SampledRoundRobin((int) source.integer("games_per_bot", 1, MAX_ROUNDS).orElseThrow())
        : new RoundRobin(rounds(source, DEFAULT_ROUNDS, MAX_ROUNDS));
  }

  private static Format gauntlet(SettingsSource source, Participants field) {
    List<String> chosen =
        source.has("gauntlet") ? oneOrMore(source, "gauntlet") : field.names().subList(0, 1);
    if (chosen.isEmpty()) {
      throw source.problem("gauntlet", "gauntlet is empty: name the bots that play the field");
    }
    for (String name : chosen) {
      if (!field.names().contains(name)) {
        throw source.problem(
            "gauntlet",
            "no bot is named \"" + Printable.excerpt(name, 60) + "\": name some of the [[bots]]");
      }
    }
    int opponents = field.size() - chosen.size();
    if (opponents < field.seats() - 1) {
      throw source.problem(
          "gauntlet",
          "gauntlet leaves %s in the field, and a game needs %s: chosen bots don't meet each other"
              .formatted(Words.count(opponents, "bot"), field.seats() - 1));
    }
    return new Gauntlet(chosen, rounds(source, DEFAULT_ROUNDS, MAX_ROUNDS));
  }

  private static Format swiss(SettingsSource source, Participants field) {
    if (!letters(source.string("rank_by").orElse("points")).equals("points")) {
      throw source.problem("rank_by", "a swiss is ranked by points: take out rank_by");
    }
    return new Swiss(rounds(source, Swiss.defaultRounds(field), MAX_SWISS_ROUNDS));
  }

  private static Format knockout(SettingsSource source) {
    if (source.has("rank_by")) {
      throw source.problem("rank_by", "a knockout is ranked by its bracket: take out rank_by");
    }
    return new Knockout(rounds(source, DEFAULT_ROUNDS, MAX_ROUNDS));
  }

  private static Format sprt(SettingsSource source) {
    SettingsSource keys = source.section("sprt");
    keys.allowOnly("elo0", "elo1", "alpha", "beta", "model");
    Sprt test;
    try {
      test =
          new Sprt(
              keys.number("elo0", -1000, 1000).orElse(0),
              keys.number("elo1", -1000, 1000).orElse(DEFAULT_ELO1),
              keys.number("alpha", 0, 1).orElse(Sprt.DEFAULT_ERROR_RATE),
              keys.number("beta", 0, 1).orElse(Sprt.DEFAULT_ERROR_RATE),
              model(keys));
    } catch (IllegalArgumentException e) {
      throw keys.problem(String.valueOf(e.getMessage()));
    }
    int generous = (int) Math.min(SprtMatch.generousRounds(test), MAX_ROUNDS);
    return new SprtMatch(test, rounds(source, generous, MAX_ROUNDS));
  }

  private static Sprt.Model model(SettingsSource keys) {
    String given = keys.string("model").orElse("normalized");
    return switch (letters(given)) {
      case "normalized", "normalised" -> Sprt.Model.NORMALIZED;
      case "logistic" -> Sprt.Model.LOGISTIC;
      default ->
          throw keys.problem(
              "model",
              "model is \"normalized\" or \"logistic\", not \"%s\""
                  .formatted(Printable.excerpt(given, 60)));
    };
  }

  /** Normalises a word by dropping letter case, spaces, hyphens and underscores. */
  private static String letters(String word) {
    return word.toLowerCase(Locale.ROOT).replaceAll("[\\s\\p{Pd}_]", "");
  }

  private static List<String> oneOrMore(SettingsSource source, String key) {
    try {
      return List.of(source.string(key).orElseThrow());
    } catch (BadInputException notOneText) {
      return source.strings(key).orElseThrow().stream().distinct().toList();
    }
  }

  private static int rounds(SettingsSource source, int otherwise, int most) {
    return (int) source.integer("rounds", 1, most).orElse(otherwise);
  }
}
