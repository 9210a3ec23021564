package kingmaker.arena.match.records;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import java.util.TreeMap;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;

/**
 * The values of a game's options. Users and bots see one list of them, in which some are true or
 * false and others are whole numbers.
 */
public record GameOptions(Map<String, Boolean> switches, Map<String, Integer> numbers) {
  public static GameOptions of(Rules rules) {
    return new GameOptions(rules.options(), rules.numbers());
  }

  /** Reads the fields of a JSON object. The caller adds the place to a mistake. */
  public static GameOptions read(Map<String, JsonElement> json) {
    Map<String, Boolean> switches = new TreeMap<>();
    Map<String, Integer> numbers = new TreeMap<>();
    json.forEach(
        (name, value) -> {
          if (value instanceof JsonPrimitive simple && simple.isBoolean()) {
            switches.put(name, simple.getAsBoolean());
          } else if (value instanceof JsonPrimitive simple
              && simple.isNumber()
              && simple.getAsDouble() == (int) simple.getAsDouble()) {
            numbers.put(name, (int) simple.getAsDouble());
          } else {
            throw new BadInputException(
                "option \"%s\" must be true or false, or a whole number, not %s"
                    .formatted(name, Printable.excerpt(value.toString(), 40)));
          }
        });
    return new GameOptions(switches, numbers);
  }

  /** Returns the options of these rules that differ from the game's defaults, sorted by name. */
  public static Map<String, Object> changedIn(Rules rules) {
    Map<String, Object> changed = of(rules).all();
    changed.entrySet().removeAll(of(Rules.of(rules.game())).all().entrySet());
    return changed;
  }

  /** Returns a new map of each name to its Boolean or Integer, sorted by name. */
  public Map<String, Object> all() {
    Map<String, Object> all = new TreeMap<>(switches);
    all.putAll(numbers);
    return all;
  }

  public Rules rules(Game game, String variant, int players) {
    return new Rules(game, variant, players, switches, numbers);
  }
}
