package kingmaker.arena.match.records;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/**
 * What all games of a tournament share, as plain data that can be read without the game's rules.
 *
 * @param start the position before any opening moves
 */
public record GameConditions(
    String game,
    String variant,
    Map<String, Boolean> options,
    int players,
    String start,
    int maxPlies,
    TimeControl time) {
  public GameConditions {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
  }

  public static GameConditions of(Rules rules, int maxPlies, TimeControl time) {
    return new GameConditions(
        rules.game().id(),
        rules.variant(),
        rules.options(),
        rules.players(),
        rules.start().position(),
        maxPlies,
        time);
  }

  /** Looks the rules up among these games. */
  public Rules rules(Games games) {
    return new Rules(games.get(game), variant, players, options);
  }
}
