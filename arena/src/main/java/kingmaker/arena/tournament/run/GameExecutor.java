package kingmaker.arena.tournament.run;

import java.util.Optional;

/**
 * Plays games and stores them, on this machine or on workers. Which games are played is decided
 * elsewhere: by a tournament's schedule, or by the ladder's matchmaking.
 */
public interface GameExecutor {
  /** Plays and stores a tournament's missing games, until none is left or the run is cancelled. */
  void play(RunContext run);

  /**
   * Plays one block with new bot processes, and stores all its games or none. Several threads may
   * call this at once.
   *
   * @return nothing if the block was dropped, in which case it may be requested again
   */
  Optional<PlayedBlock> play(BlockRequest block);
}
