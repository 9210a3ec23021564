package kingmaker.sdk.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One game's rules: its variants and options, and how to create a {@link State}.
 *
 * <p>An implementation is a public class with a no-argument constructor, listed in {@code
 * META-INF/services/kingmaker.sdk.game.Game}. It does no I/O and reads no clock.
 */
public interface Game {
  /** The regular expression that every {@link #id} matches. */
  String ID_PATTERN = "[a-z0-9]+(-[a-z0-9]+)*";

  /** Returns the name used in files and in the protocol: lower-case words joined by hyphens. */
  String id();

  /** Returns the name shown to people. */
  default String title() {
    return id();
  }

  /**
   * Returns the rules in plain words, as Markdown. A competition's site and its starters show them.
   * The manual's "Writing a page of rules" explains diagrams, and parts for one variant or option.
   */
  default Optional<String> rulesPage() {
    return Optional.empty();
  }

  /** Returns the variants. The first is the default. */
  default List<String> variants() {
    return List.of("classic");
  }

  /** Returns every option with its default. */
  default Map<String, Boolean> options() {
    return Map.of();
  }

  /** Returns every option whose value is a whole number. No name is also in {@link #options}. */
  default Map<String, NumberOption> numberOptions() {
    return Map.of();
  }

  /** Returns what the game has beyond open moves played in turn. */
  default Set<Trait> traits() {
    return Set.of();
  }

  /**
   * Returns whether the third occurrence of a position draws the game. By default it does, unless
   * the game has a trait.
   */
  default boolean drawsByRepetition(Rules rules) {
    return traits().isEmpty();
  }

  /** Returns the numbers of seats that the game is played with. The first is the default. */
  default List<Integer> playerCounts() {
    return List.of(2);
  }

  /** Returns the position in which a game under these rules starts. */
  State start(Rules rules);

  /**
   * Reads what {@link State#position()} writes. The number of seats comes from the position, not
   * from {@code rules}.
   *
   * @throws RulesException if the text is malformed or the position impossible, saying why
   */
  State parse(Rules rules, String position);

  /**
   * Returns whether a position's text holds {@link State#ply}. If not, the plies of a state from
   * {@link #parse} count from 0.
   */
  default boolean notationHasPly() {
    return true;
  }

  /** Returns after how many plies a game is drawn, where a tournament sets no limit. */
  default int defaultMaxPlies(Rules rules) {
    return 200;
  }

  /**
   * Returns whether a new tournament counts only who won, and not the order of the other seats.
   * Return true if a seat can rank well without trying to win.
   */
  default boolean ratedByWins(Rules rules) {
    return false;
  }

  /** Returns how many random plies open a game, where there is no book and none are asked for. */
  default int defaultOpeningPlies(Rules rules) {
    return 0;
  }
}
