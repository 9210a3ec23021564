package kingmaker.arena.tournament.run;

import java.util.Optional;
import java.util.Set;
import kingmaker.arena.match.records.Player;

/**
 * Plays games and stores them, on this machine or on workers. Which games are played is decided
 * elsewhere: by a tournament's schedule, or by the ladder's matchmaking.
 */
public interface GameExecutor {
  /** Plays and stores a tournament's missing games, until none is left or the run is cancelled. */
  void play(RunContext run);

  /**
   * Plays one block, and stores all its games or none. Several threads may call this at once.
   *
   * @return nothing if the block was dropped, in which case it may be requested again
   */
  Optional<PlayedBlock> play(BlockRequest block);

  /** Returns the bots whose processes were kept after the calling thread's last block. */
  default Set<Player> keptBots() {
    return Set.of();
  }
}
