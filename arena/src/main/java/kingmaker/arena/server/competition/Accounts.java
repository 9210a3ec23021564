package kingmaker.arena.server.competition;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.AccountTable;
import kingmaker.arena.store.AccountTable.Credential;
import kingmaker.arena.store.AccountTable.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Signing in: passwords, sessions, API tokens and one-time links. Entrants register by {@link
 * Registration}.
 */
public final class Accounts {
  public static final Duration SESSION_LIFE = Duration.ofDays(30);
  public static final Duration RESET_LIFE = Duration.ofDays(3);

  private static final int MAX_TOKENS = 20;
  private static final String DEAD_LINK = "This link has been used, replaced or has expired.";

  /** A new account that has been checked, and whose password has been hashed. */
  record Draft(String username, String name, String passwordHash) {}

  private final ServiceContext context;
  private final AccountTable table;
  private final Access access;
  private final Passwords passwords;
  private final LoginLimits limits = new LoginLimits();

  Accounts(ServiceContext context, Access access, Passwords passwords) {
    this.context = context;
    this.access = access;
    this.passwords = passwords;
    table = context.accounts;
  }

  public boolean hasOrganiser() {
    return table.hasOrganiser();
  }

  /**
   * If there is no organiser, returns the secret of a link that creates one, and revokes older
   * links.
   */
  public Optional<String> newSetupLink() {
    return context.database.inTransaction(
        () -> {
          table.removeSetupLinks();
          return hasOrganiser() ? Optional.empty() : Optional.of(issue(Kind.SETUP, null, "", null));
        });
  }

  public void requireSetupLink(String secret) {
    if (find(secret, Kind.SETUP).isEmpty()) {
      throw new Refusal.NotFound(DEAD_LINK);
    }
  }

  public LoginSession createOrganiser(String setupSecret, NewAccount wanted) {
    requireSetupLink(setupSecret);
    Draft draft = draft(wanted);
    return context.database.inTransaction(
        () -> {
          requireSetupLink(setupSecret);
          table.removeSetupLinks();
          return create(draft, true);
        });
  }

  /** {@code address} is the client's, for the limits on wrong passwords. */
  public LoginSession logIn(String username, String password, String address) {
    String folded = NameRules.folded(username.substring(0, Math.min(username.length(), 200)));
    Optional<Account> account = table.named(folded);
    String hash = account.map(found -> table.passwordHash(found.id())).orElseGet(passwords::decoy);
    boolean right = tryPassword(folded, password, hash, address);
    Refusal wrong = new Refusal.SignInNeeded("The username or the password is wrong.");
    if (!right) {
      throw wrong;
    }
    // The password may have been reset while it was being verified.
    return context.database.inTransaction(
        () ->
            begin(
                account
                    .filter(a -> table.passwordHash(a.id()).equals(hash))
                    .orElseThrow(() -> wrong)));
  }

  public void logOut(String sessionSecret) {
    find(sessionSecret, Kind.SESSION).ifPresent(session -> table.removeCredential(session.id()));
  }

  /** Returns {@link Actor#STRANGER} if the session is unknown or has expired. */
  public Actor bySession(String secret) {
    return new Actor(owner(secret, Kind.SESSION));
  }

  /** Returns {@link Actor#STRANGER} if the API token is unknown or revoked. */
  public Actor byToken(String secret) {
    return new Actor(owner(secret, Kind.TOKEN));
  }

  /** Returns a new API token, which cannot be shown again: only its hash is stored. */
  public String newToken(Actor actor, String label) {
    long id = access.requireSignedIn(actor).id();
    String checked =
        NameRules.line("label", "The label", label.isBlank() ? "API token" : label, 60);
    return context.database.inTransaction(
        () -> {
          if (tokens(actor).size() >= MAX_TOKENS) {
            throw new Refusal.Invalid(
                "label", "You have " + MAX_TOKENS + " tokens. Revoke one first.");
          }
          return issue(Kind.TOKEN, id, checked, null);
        });
  }

  public List<Credential> tokens(Actor actor) {
    return table.credentials(access.requireSignedIn(actor).id(), Kind.TOKEN);
  }

  public void revokeToken(Actor actor, long tokenId) {
    if (tokens(actor).stream().noneMatch(token -> token.id() == tokenId)) {
      throw new Refusal.NotFound("You have no such token.");
    }
    table.removeCredential(tokenId);
  }

  /** Revokes all the account's sessions and tokens, and returns a new session. */
  public LoginSession changePassword(Actor actor, String current, String password, String address) {
    Account account = access.requireSignedIn(actor);
    String before = table.passwordHash(account.id());
    Refusal wrong = new Refusal.Invalid("current", "The current password is wrong.");
    if (!tryPassword(account.username(), current, before, address)) {
      throw wrong;
    }
    String hash = passwords.hash(password);
    return context.database.inTransaction(
        () -> {
          if (!table.passwordHash(account.id()).equals(before)) {
            throw wrong;
          }
          replacePassword(account, hash);
          return begin(account);
        });
  }

  public List<Account> all(Actor actor) {
    access.requireOrganiser(actor);
    return table.all();
  }

  public Account get(Actor actor, long accountId) {
    access.requireOrganiser(actor);
    return table
        .find(accountId)
        .orElseThrow(() -> new Refusal.NotFound("There is no such account."));
  }

  /**
   * Returns the account with the username that an organiser has typed into the field "username".
   */
  public Account named(Actor actor, String username) {
    access.requireOrganiser(actor);
    return table
        .named(NameRules.folded(username))
        .orElseThrow(
            () ->
                new Refusal.Invalid(
                    "username", "No account has that username. The page People lists them all."));
  }

  /** Revokes the account's password, sessions and tokens. Returns the secret of a one-time link. */
  public String newResetLink(Actor actor, long accountId) {
    if (access.requireOrganiser(actor).id() == accountId) {
      throw new Refusal.Forbidden("Change your own password on your account's page.");
    }
    Account account = get(actor, accountId);
    requireActive(account);
    return context.database.inTransaction(
        () -> {
          replacePassword(account, passwords.decoy());
          context.audit.recordForSite(
              actor, "Reset the password of " + AuditLog.named(account) + ".");
          return issueReset(account);
        });
  }

  /**
   * Returns the secret of a reset link for the organiser with the oldest account. Only someone with
   * access to the database may call this, never a web request. Nothing is revoked until the link is
   * used.
   */
  public Optional<String> newOrganiserResetLink() {
    return context.database.inTransaction(
        () ->
            table.all().stream()
                .filter(Account::organiser)
                .min(Comparator.comparingLong(Account::id))
                .map(this::issueReset));
  }

  /** Returns the account whose password a link resets. */
  public Account requireResetLink(String secret) {
    return owner(secret, Kind.RESET).orElseThrow(() -> new Refusal.NotFound(DEAD_LINK));
  }

  public LoginSession resetPassword(String secret, String password) {
    requireResetLink(secret);
    String hash = passwords.hash(password);
    return context.database.inTransaction(
        () -> {
          Account account = requireResetLink(secret);
          replacePassword(account, hash);
          limits.forget(account.username());
          return begin(account);
        });
  }

  /** This is slow, so call it outside a transaction. */
  Draft draft(NewAccount wanted) {
    String username = NameRules.username(wanted.username());
    requireFree(username);
    String name = wanted.name().isBlank() ? username : wanted.name();
    return new Draft(
        username,
        NameRules.line("name", "Your name", name, NameRules.MAX_PERSON),
        passwords.hash(wanted.password()));
  }

  LoginSession create(Draft draft, boolean organiser) {
    requireFree(draft.username());
    return begin(table.insert(draft.username(), draft.name(), organiser, draft.passwordHash()));
  }

  private void requireFree(String username) {
    if (table.named(username).isPresent()) {
      throw new Refusal.Invalid(
          "username", "That username is taken. If it is yours, sign in first.");
    }
  }

  private boolean tryPassword(String username, String password, String hash, String address) {
    LoginLimits.Attempt attempt = limits.begin(username, address, context.now());
    boolean right = passwords.matches(password, hash);
    if (right) {
      limits.succeeded(attempt);
    }
    return right;
  }

  private void replacePassword(Account account, String hash) {
    table.setPasswordHash(account.id(), hash);
    Arrays.stream(Kind.values()).forEach(kind -> table.removeCredentials(account.id(), kind));
  }

  private static void requireActive(Account account) {
    if (account.archived()) {
      throw new Refusal.Forbidden("That account is archived. An organiser can restore it.");
    }
  }

  private LoginSession begin(Account account) {
    requireActive(account);
    Instant expires = context.now().plus(SESSION_LIFE);
    return new LoginSession(issue(Kind.SESSION, account.id(), "", expires), account, expires);
  }

  private String issueReset(Account account) {
    table.removeCredentials(account.id(), Kind.RESET);
    return issue(Kind.RESET, account.id(), "", context.now().plus(RESET_LIFE));
  }

  String issue(Kind kind, @Nullable Long accountId, String label, @Nullable Instant expires) {
    String secret = (kind == Kind.TOKEN ? "km_" : "") + SecretGenerator.secret();
    table.addCredential(
        SecretGenerator.hash(secret), kind, accountId, label, context.now(), expires);
    return secret;
  }

  Optional<Credential> find(String secret, Kind kind) {
    return table.credential(SecretGenerator.hash(secret), kind, context.now());
  }

  private Optional<Account> owner(String secret, Kind kind) {
    return table.owner(SecretGenerator.hash(secret), kind, context.now());
  }
}
