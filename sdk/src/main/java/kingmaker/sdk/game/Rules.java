package kingmaker.sdk.game;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A game with every choice made. An instance is always valid for its game.
 *
 * @param game the game
 * @param variant one of the game's variants
 * @param players the number of seats
 * @param options every option that is on or off, sorted by name; those left out get their default
 * @param numbers every option that is a whole number, likewise
 */
public record Rules(
    Game game,
    String variant,
    int players,
    Map<String, Boolean> options,
    Map<String, Integer> numbers) {
  /**
   * Checks the choices and fills in the options.
   *
   * @throws RulesException if the game has no such variant, option or number of seats, or a number
   *     is out of its range
   */
  public Rules {
    if (!game.variants().contains(variant)) {
      throw new RulesException(
          "%s has no variant \"%s\": use %s"
              .formatted(game.id(), variant, alternatives(game.variants())));
    }
    if (!game.playerCounts().contains(players)) {
      throw new RulesException(
          "%s is for %s players, not %s"
              .formatted(game.id(), alternatives(game.playerCounts()), players));
    }
    Map<String, Boolean> all = new TreeMap<>(game.options());
    for (String name : options.keySet()) {
      if (!all.containsKey(name)) {
        throw wrongOption(game, name);
      }
    }
    all.putAll(options);
    options = Collections.unmodifiableMap(all);
    numbers = allNumbers(game, numbers);
  }

  /** Creates rules in which every whole-number option has its default. */
  public Rules(Game game, String variant, int players, Map<String, Boolean> options) {
    this(game, variant, players, options, Map.of());
  }

  /** Returns a game's default rules. */
  public static Rules of(Game game) {
    return new Rules(game, game.variants().get(0), game.playerCounts().get(0), Map.of());
  }

  /** Returns the default rules of the installed game with this id. */
  public static Rules of(String gameId) {
    return of(Games.installed().get(gameId));
  }

  /** Returns these rules with another variant. */
  public Rules withVariant(String variant) {
    return new Rules(game, variant, players, options, numbers);
  }

  /** Returns these rules for another number of seats. */
  public Rules withPlayers(int players) {
    return new Rules(game, variant, players, options, numbers);
  }

  /** Returns these rules with one option set. */
  public Rules withOption(String name, boolean value) {
    Map<String, Boolean> changed = new TreeMap<>(options);
    changed.put(name, value);
    return new Rules(game, variant, players, changed, numbers);
  }

  /** Returns these rules with one whole-number option set. */
  public Rules withNumber(String name, int value) {
    Map<String, Integer> changed = new TreeMap<>(numbers);
    changed.put(name, value);
    return new Rules(game, variant, players, options, changed);
  }

  /**
   * Returns the value of a whole-number option.
   *
   * @throws RulesException if the game has no such option
   */
  public int number(String name) {
    Integer value = numbers.get(name);
    if (value == null) {
      throw wrongOption(game, name);
    }
    return value;
  }

  /** Returns whether the game declares a trait. */
  public boolean has(Trait trait) {
    return game.traits().contains(trait);
  }

  /** Returns whether the option is on. */
  public boolean option(String name) {
    return Boolean.TRUE.equals(options.get(name));
  }

  /** Returns the position in which a game starts. */
  public State start() {
    return game.start(this);
  }

  /**
   * Reads a position, which also gives the number of seats.
   *
   * @throws RulesException if the text is malformed or the position impossible
   */
  public State parse(String position) {
    return game.parse(this, position);
  }

  /** Returns the game's id, then whatever differs from its defaults. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(game.id());
    if (!variant.equals(game.variants().get(0))) {
      text.append(", ").append(variant);
    }
    if (game.playerCounts().size() > 1) {
      text.append(", ").append(players).append(" players");
    }
    options.forEach(
        (name, value) -> {
          if (!value.equals(game.options().get(name))) {
            text.append(", ").append(name).append(" = ").append(value);
          }
        });
    Map<String, Integer> defaults = allNumbers(game, Map.of());
    numbers.forEach(
        (name, value) -> {
          if (!value.equals(defaults.get(name))) {
            text.append(", ").append(name).append(" = ").append(value);
          }
        });
    return text.toString();
  }

  private static Map<String, Integer> allNumbers(Game game, Map<String, Integer> chosen) {
    Map<String, NumberOption> declared = game.numberOptions();
    Map<String, Integer> all = new TreeMap<>();
    declared.forEach((name, option) -> all.put(name, option.defaultValue()));
    chosen.forEach(
        (name, value) -> {
          NumberOption option = declared.get(name);
          if (option == null || value < option.min() || value > option.max()) {
            throw wrongOption(game, name);
          }
          all.put(name, value);
        });
    return Collections.unmodifiableMap(all);
  }

  /** Says what values an option takes, or which options there are if it is none of them. */
  private static RulesException wrongOption(Game game, String name) {
    NumberOption number = game.numberOptions().get(name);
    if (number != null) {
      return new RulesException(
          "option \"%s\" must be a whole number from %s to %s"
              .formatted(name, number.min(), number.max()));
    }
    if (game.options().containsKey(name)) {
      return new RulesException("option \"%s\" must be true or false".formatted(name));
    }
    Set<String> names = new TreeSet<>(game.options().keySet());
    names.addAll(game.numberOptions().keySet());
    String known = names.isEmpty() ? "it has none" : "use " + alternatives(List.copyOf(names));
    return new RulesException("%s has no option \"%s\": %s".formatted(game.id(), name, known));
  }

  static String alternatives(List<?> choices) {
    int last = choices.size() - 1;
    String others =
        choices.subList(0, last).stream().map(String::valueOf).collect(Collectors.joining(", "));
    return (last == 0 ? "" : others + " or ") + choices.get(last);
  }
}
