package kingmaker.arena.server.competition;

import java.time.Instant;
import kingmaker.arena.store.Account;

/** A sign-in. {@code secret} goes in the cookie, and only its hash is stored. */
public record LoginSession(String secret, Account account, Instant expires) {
  public Actor actor() {
    return Actor.of(account);
  }

  @Override
  public String toString() {
    return "session of " + account.username();
  }
}
