package kingmaker.arena.tournament.check;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.sdk.game.Rules;

/**
 * What a bot did in the games of one set of rules. Its texts are the bot's own, and not escaped.
 *
 * @param moves how many legal moves it made
 * @param processes how many of its processes answered {@code hello}
 * @param startupMicros the longest that one of them took to do so
 * @param warnings what does not forfeit, but is worth fixing
 * @param faults the first forfeit of each cause
 * @param played the games, in order
 */
public record GameFindings(
    Rules rules,
    int games,
    int moves,
    int processes,
    OptionalLong startupMicros,
    OptionalLong slowestMicros,
    long strayPrints,
    Optional<String> firstStray,
    List<String> warnings,
    List<Incident> faults,
    List<Played> played) {
  /** A game, and the seat that the bot had in it. */
  public record Played(PlayedGame game, int seat) {}

  /** A forfeit, the number of its game from 1, and the bot's log of that game. */
  public record Incident(int game, Forfeit forfeit, String log) {
    /** Returns whether it came before the bot was told which game to play. */
    public boolean beforeAnyGame() {
      return forfeit.stage() == Forfeit.Stage.LAUNCH || forfeit.stage() == Forfeit.Stage.HELLO;
    }
  }

  public boolean clean() {
    return faults.isEmpty();
  }

  boolean cannotStart() {
    return faults.stream().anyMatch(Incident::beforeAnyGame);
  }
}
