package kingmaker.sdk.testing;

import static kingmaker.sdk.testing.ContractViolation.require;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.Trait;

/**
 * Plays seeded random games, and checks all that the arena and bots rely on in a {@link Game}. It
 * can't know whether the rules are the intended ones, only whether they agree with themselves.
 *
 * <pre>{@code
 * @Test
 * void keepsTheContract() {
 *   GameContract.check(new TicTacToe());
 * }
 * }</pre>
 */
public final class GameContract {
  private static final int MOST_COMBINED_OPTIONS = 6;

  private GameContract() {}

  /**
   * Checks every variant, number of seats and combination of options, with a fixed seed. More than
   * six options are tried one at a time, as are the ends of each whole-number option's range.
   *
   * @throws AssertionError at the first fault, with the rules, the seed and the position
   */
  public static void check(Game game) {
    check(game, 1);
  }

  /**
   * Checks as {@link #check(Game)} does, with other random games.
   *
   * @throws AssertionError at the first fault, with the rules, the seed and the position
   */
  public static void check(Game game, long seed) {
    List<Rules> choices;
    try {
      choices = everyChoice(game);
    } catch (ContractViolation e) {
      throw new AssertionError(game.getClass().getName() + ": " + e.getMessage(), e);
    }
    Set<Trait> used = new HashSet<>();
    for (Rules rules : choices) {
      used.addAll(new Playouts(rules, seed).run());
    }
    if (isUnused(Trait.SIMULTANEOUS_MOVES, game, used)) {
      throw new AssertionError(
          game.id()
              + ": a leak: no position is in the middle of a round, so each of the simultaneous"
              + " moves is shown as soon as it is made");
    }
    if (isUnused(Trait.HIDDEN_INFORMATION, game, used)) {
      throw new AssertionError(
          game.id() + ": a leak: the game has hidden information, but every view shows everything");
    }
  }

  private static boolean isUnused(Trait trait, Game game, Set<Trait> used) {
    return game.traits().contains(trait) && !used.contains(trait);
  }

  /**
   * Checks the games on the class path whose ids are given, or else all of them. The exit status is
   * 1 at the first fault, and 2 for an unknown id.
   */
  public static void main(String[] ids) {
    try {
      Games games = Games.installed();
      for (Game game :
          ids.length == 0 ? games.all() : List.of(ids).stream().map(games::get).toList()) {
        check(game);
        System.out.println(game.id() + " keeps the contract");
      }
    } catch (AssertionError | RulesException e) {
      System.err.println(e.getMessage());
      System.exit(e instanceof AssertionError ? 1 : 2);
    }
  }

  private static List<Rules> everyChoice(Game game) {
    require(game.id().matches(Game.ID_PATTERN), "id() must be lower-case words joined by hyphens");
    require(!game.title().isBlank(), "title() must not be blank");
    require(!game.variants().isEmpty(), "variants() must not be empty");
    require(!game.playerCounts().isEmpty(), "playerCounts() must not be empty");
    List<Rules> choices = new ArrayList<>();
    for (String variant : game.variants()) {
      for (int players : game.playerCounts()) {
        require(players >= 2, "each of playerCounts() must be at least 2");
        choices.add(new Rules(game, variant, players, Map.of()));
      }
    }
    List<Rules> plain = List.copyOf(choices);
    boolean combine = game.options().size() <= MOST_COMBINED_OPTIONS;
    for (String option : new TreeSet<>(game.options().keySet())) {
      for (Rules rules : combine ? List.copyOf(choices) : plain) {
        choices.add(rules.withOption(option, !rules.option(option)));
      }
    }
    new TreeMap<>(game.numberOptions())
        .forEach(
            (name, range) -> {
              require(!game.options().containsKey(name), "two options are named " + name);
              choices.add(Rules.of(game).withNumber(name, range.min()));
              choices.add(Rules.of(game).withNumber(name, range.max()));
            });
    return choices.stream().distinct().toList();
  }
}
