package kingmaker.sdk.testing;

import static kingmaker.sdk.testing.ContractViolation.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;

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
  private GameContract() {}

  /**
   * Checks every variant, number of seats and combination of options, with a fixed seed.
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
    for (Rules rules : choices) {
      new Playouts(rules, seed).run();
    }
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
    for (String option : new TreeSet<>(game.options().keySet())) {
      for (Rules rules : List.copyOf(choices)) {
        choices.add(rules.withOption(option, !rules.option(option)));
      }
    }
    return choices;
  }
}
