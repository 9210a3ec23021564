package kingmaker.arena.tournament.run;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.sdk.game.Rules;

/**
 * One block of games that belongs to no schedule, such as a ladder's.
 *
 * @param tournament where it will be stored
 * @param store stores the games. It is called inside a transaction
 * @param stillWanted is polled while the block waits for workers
 * @param reuse empty if the block gets new processes, which end with it
 */
public record BlockRequest(
    OpenTournament tournament,
    BotRuntime.Settings settings,
    Rules rules,
    List<Entry> bots,
    List<GameSpec> games,
    Consumer<List<PlayedGame>> store,
    BooleanSupplier stillWanted,
    Optional<Reuse> reuse) {
  /**
   * Allows bots' processes to go on from one block to the next. A process can remember its games,
   * so this is only for games that every bot's author may see.
   *
   * @param scope only blocks with the same scope share processes
   * @param bots those whose processes may stay after this block
   */
  public record Reuse(String scope, Set<Player> bots) {}

  public BlockRequest withReuse(Reuse allowed) {
    return new BlockRequest(
        tournament, settings, rules, bots, games, store, stillWanted, Optional.of(allowed));
  }
}
