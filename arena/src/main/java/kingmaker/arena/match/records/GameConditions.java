package kingmaker.arena.match.records;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import kingmaker.arena.bot.build.GameDigest;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;

/**
 * What all games of a tournament share, as plain data that can be read without the game's rules.
 *
 * @param options the options that are on or off
 * @param numbers the options that are whole numbers
 * @param start the position before any opening moves
 * @param gameDigest identifies an added game's content. It is empty for a bundled game, and in a
 *     tournament that release 1.0.0 stored
 */
public record GameConditions(
    String game,
    String variant,
    Map<String, Boolean> options,
    int players,
    String start,
    int maxPlies,
    TimeControl time,
    Map<String, Integer> numbers,
    GameTraits traits,
    String gameDigest) {
  public GameConditions {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
    numbers = Collections.unmodifiableMap(new TreeMap<>(numbers));
  }

  /** Makes the conditions of a game with no traits and no whole-number options. */
  public GameConditions(
      String game,
      String variant,
      Map<String, Boolean> options,
      int players,
      String start,
      int maxPlies,
      TimeControl time) {
    this(game, variant, options, players, start, maxPlies, time, Map.of(), GameTraits.NONE, "");
  }

  public static GameConditions of(Rules rules, int maxPlies, TimeControl time) {
    return new GameConditions(
        rules.game().id(),
        rules.variant(),
        rules.options(),
        rules.players(),
        rules.start().position(),
        maxPlies,
        time,
        rules.numbers(),
        GameTraits.of(rules),
        GameDigest.of(rules.game()));
  }

  /** Looks the rules up among these games. */
  public Rules rules(Games games) {
    return rules(
        games
            .find(game)
            .orElseThrow(
                () ->
                    new RulesException(
                        "there is no game \"" + game + "\": add it with --games PATH")));
  }

  public Rules rules(Game found) {
    return new Rules(found, variant, players, options, numbers);
  }

  /** Returns each option's Boolean or Integer, sorted by name. */
  public Map<String, Object> allOptions() {
    return new GameOptions(options, numbers).all();
  }

  /** Begins a game under these conditions, from the state that {@link #start} describes. */
  public History newGame(State first) {
    return new History(traits.declared(), traits.drawsByRepetition(), first, maxPlies);
  }

  public GameConditions withStart(String position) {
    return new GameConditions(
        game, variant, options, players, position, maxPlies, time, numbers, traits, gameDigest);
  }

  public GameConditions withGameDigest(String digest) {
    return new GameConditions(
        game, variant, options, players, start, maxPlies, time, numbers, traits, digest);
  }

  /** Returns whether the game is the same as before, but its content is known to differ. */
  public boolean hasOtherDigestThan(GameConditions before) {
    return game.equals(before.game)
        && !before.gameDigest.isEmpty()
        && !gameDigest.equals(before.gameDigest);
  }

  /** Returns false if an edited game's rules cannot be those of before. */
  public boolean mayHaveRulesOf(GameConditions before) {
    return start.equals(before.start) && traits.equals(before.traits);
  }
}
