package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import kingmaker.arena.store.Backup;
import org.junit.jupiter.api.Test;

class AccountsIT extends CompetitionFixture {
  private LoginSession logIn(String name, String password, String address) {
    return services.accounts().logIn(name, password, address);
  }

  private void guess(String name, String address) {
    refused(Refusal.SignInNeeded.class, () -> logIn(name, "a wrong guess", address));
  }

  @Test
  void onlyTheNewestSetupLinkCreatesTheOrganiserAndOnlyOnce() {
    try (CompetitionServices fresh = open(dir.resolve("fresh.db"))) {
      Accounts accounts = fresh.accounts();
      String old = accounts.newSetupLink().orElseThrow();
      String link = accounts.newSetupLink().orElseThrow();
      notFound(() -> accounts.createOrganiser(old, person("a")));
      invalid("password", () -> accounts.createOrganiser(link, new NewAccount("a", "", "short")));
      assertThat(accounts.createOrganiser(link, person("a")).actor().isOrganiser()).isTrue();
      notFound(() -> accounts.createOrganiser(link, person("b")));
      assertThat(accounts.newSetupLink()).isEmpty();
    }
  }

  @Test
  void aSessionEndsAtSignOutOrAfterThirtyDays() {
    Accounts accounts = services.accounts();
    String first = logIn(" Teacher ", PASSWORD, "a").secret();
    String second = logIn("teacher", PASSWORD, "a").secret();
    accounts.logOut(first);
    assertThat(accounts.bySession(first)).isEqualTo(Actor.STRANGER);
    now = START.plus(Duration.ofDays(30)).minusMillis(1);
    assertThat(accounts.bySession(second)).isEqualTo(organiser);
    now = now.plusMillis(1);
    assertThat(accounts.bySession(second)).isEqualTo(Actor.STRANGER);
  }

  @Test
  void aTokenIsNoSessionAndOnlyItsOwnerRevokesIt() {
    Accounts accounts = services.accounts();
    Actor ada = enter(create(), "ada");
    String token = accounts.newToken(ada, "laptop");
    long id = accounts.tokens(ada).get(0).id();
    notFound(() -> accounts.revokeToken(organiser, id));
    assertThat(accounts.byToken(token)).isEqualTo(ada);
    assertThat(accounts.bySession(token)).isEqualTo(Actor.STRANGER);
    accounts.revokeToken(ada, id);
    assertThat(accounts.byToken(token)).isEqualTo(Actor.STRANGER);
  }

  @Test
  void theDatabaseHoldsNoSecret() throws IOException {
    Competition cup = create();
    List<String> secrets =
        List.of(
            PASSWORD,
            logIn("teacher", PASSWORD, "a").secret(),
            services.accounts().newToken(organiser, ""),
            services.accounts().newResetLink(organiser, id(enter(cup, "ada"))),
            services.rosters().add(organiser, cup, bytes("name\nBo")).links().get(0).secret());
    Backup.write(location, dir.resolve("copy.db"));
    String stored = Files.readString(dir.resolve("copy.db"), StandardCharsets.ISO_8859_1);
    assertThat(secrets).noneMatch(stored::contains);
    assertThat(stored.contains("$argon2id$v=19$")).isTrue();
  }

  @Test
  void aHashIsTriedAtTheCostThatItNames() {
    String stored = Passwords.standard().hash("caf\u00e9 au lait");
    assertThat(stored).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
    assertThat(CHEAP.matches("cafe\u0301 au lait", stored)).isTrue();
    assertThat(CHEAP.matches("cafe au lait", stored)).isFalse();
    assertThat(CHEAP.hash(PASSWORD)).isNotEqualTo(CHEAP.hash(PASSWORD));
  }

  @Test
  void aHashStoredByTheFirstReleaseStillVerifies() {
    String stored =
        "$argon2id$v=19$m=19456,t=2,p=1$utQjDtxBBEHekzosUlut1g$DupIxqyCdGvpYjf0SXb/xy0BacNioQFSUTlDjOC0rfs";
    assertThat(CHEAP.matches("caf\u00e9 \ud83d\udc51 au lait", stored)).isTrue();
    assertThat(CHEAP.matches("caf\u00e9 au lait", stored)).isFalse();
    assertThat(CHEAP.matches("", stored)).isFalse();
  }

  @Test
  void changingAPasswordEndsOtherSessionsAndTokens() {
    Accounts accounts = services.accounts();
    String old = logIn("teacher", PASSWORD, "a").secret();
    String token = accounts.newToken(organiser, "");
    invalid("current", () -> accounts.changePassword(organiser, "not it", "a new password", "a"));
    LoginSession fresh = accounts.changePassword(organiser, PASSWORD, "a new password", "a");
    assertThat(List.of(accounts.bySession(old), accounts.byToken(token)))
        .containsOnly(Actor.STRANGER);
    assertThat(accounts.bySession(fresh.secret())).isEqualTo(organiser);
    refused(Refusal.SignInNeeded.class, () -> logIn("teacher", PASSWORD, "a"));
    assertThat(logIn("teacher", "a new password", "a").actor()).isEqualTo(organiser);
  }

  @Test
  void aResetLocksTheAccountUntilItsLinkIsUsedOnce() {
    Accounts accounts = services.accounts();
    Actor ada = enter(create(), "ada");
    String session = logIn("ada", PASSWORD, "a").secret();
    IntStream.range(0, 10).forEach(i -> guess("ada", "lab"));
    String link = accounts.newResetLink(organiser, id(ada));
    assertThat(accounts.bySession(session)).isEqualTo(Actor.STRANGER);
    refused(Refusal.SignInNeeded.class, () -> logIn("ada", PASSWORD, "a"));
    accounts.resetPassword(link, "a new password");
    notFound(() -> accounts.resetPassword(link, "another password"));
    assertThat(logIn("ada", "a new password", "lab").actor()).isEqualTo(ada);

    String stale = accounts.newResetLink(organiser, id(ada));
    now = now.plus(Duration.ofDays(3));
    notFound(() -> accounts.requireResetLink(stale));
  }

  @Test
  void whoeverHoldsTheDatabaseCanLetTheOrganiserBackIn() {
    String link = services.accounts().newOrganiserResetLink().orElseThrow();
    assertThat(services.accounts().resetPassword(link, "a new password").actor())
        .isEqualTo(organiser);
  }

  @Test
  void wrongPasswordsStopOneNameAtOneAddressAndNotTheClass() {
    enter(create(), "ada");
    IntStream.range(0, 10).forEach(i -> guess("ada", "lab"));
    IntStream.range(0, 300).forEach(i -> guess("student" + i, "lab"));
    now = now.plus(Duration.ofMinutes(5));
    assertThat(refused(Refusal.TooMany.class, () -> logIn("ADA", PASSWORD, "lab")).retryAfter())
        .isEqualTo(Duration.ofMinutes(10));
    assertThat(logIn("teacher", PASSWORD, "lab").actor()).isEqualTo(organiser);
    assertThat(logIn("ada", PASSWORD, "home").account().username()).isEqualTo("ada");
    now = now.plus(Duration.ofMinutes(10));
    assertThat(logIn("ada", PASSWORD, "lab").account().username()).isEqualTo("ada");
  }

  @Test
  void guessesSpreadOverAddressesOrNamesAreLimitedToo() {
    LoginLimits limits = new LoginLimits();
    IntStream.range(0, 100).forEach(i -> limits.begin("ada", "address" + i, now));
    refused(Refusal.TooMany.class, () -> limits.begin("ada", "another", now));
    IntStream.range(0, 1000).forEach(i -> limits.begin("name" + i, "lab", now));
    refused(Refusal.TooMany.class, () -> limits.begin("another", "lab", now));
  }

  @Test
  void aRightPasswordOrAResetTakesAttemptsOutOfEveryCount() {
    LoginLimits limits = new LoginLimits();
    for (int round = 0; round < 200; round++) {
      IntStream.range(0, 9).forEach(i -> limits.begin("ada", "lab", now));
      limits.succeeded(limits.begin("ada", "lab", now));
      IntStream.range(0, 10).forEach(i -> limits.begin("bo", "lab", now));
      refused(Refusal.TooMany.class, () -> limits.begin("bo", "lab", now));
      limits.forget("bo");
    }
  }
}
