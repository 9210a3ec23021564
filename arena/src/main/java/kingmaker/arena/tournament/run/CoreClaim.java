package kingmaker.arena.tournament.run;

import kingmaker.arena.util.concurrent.CancellationToken;

/** The right to play games on some cores, until it is closed or revoked. */
public interface CoreClaim extends AutoCloseable {
  /** Returns the token that is cancelled when more urgent work needs the cores. */
  CancellationToken revoked();

  @Override
  default void close() {}
}
