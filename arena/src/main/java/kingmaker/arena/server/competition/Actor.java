package kingmaker.arena.server.competition;

import java.util.Optional;
import kingmaker.arena.store.Account;

/** Who makes a request: an account, or a visitor who is not signed in. */
public record Actor(Optional<Account> account) {
  public static final Actor STRANGER = new Actor(Optional.empty());

  public static Actor of(Account account) {
    return new Actor(Optional.of(account));
  }

  public boolean isSignedIn() {
    return account.isPresent();
  }

  public boolean isOrganiser() {
    return account.filter(Account::organiser).isPresent();
  }
}
