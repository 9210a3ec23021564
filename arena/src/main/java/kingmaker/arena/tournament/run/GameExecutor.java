package kingmaker.arena.tournament.run;

/** Where a run's games are played: on this machine, or on others. */
public interface GameExecutor {
  /** Plays and stores the docket's games, until none is left or the run is cancelled. */
  void play(RunContext runContext);
}
