package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.DatabaseKind;
import kingmaker.sdk.game.Games;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A site on a real database of each kind, with an organiser and a clock that moves only when told
 * to.
 */
@ParameterizedClass
@EnumSource(DatabaseKind.class)
abstract class CompetitionFixture {
  static final String PASSWORD = "correct horse";
  static final Instant START = Instant.parse("2027-03-01T12:00:00Z");

  /** 23:59 in Paris. */
  static final Instant DEADLINE = Instant.parse("2027-03-14T22:59:00Z");

  static final Passwords CHEAP = new Passwords(8, 1, 2);

  @Parameter DatabaseKind store;
  @TempDir Path dir;
  String location;
  volatile Instant now = START;
  volatile Runnable onClockRead = () -> {};
  CompetitionServices services;
  Actor organiser;

  @BeforeEach
  void setUpSite() {
    location = store.create(dir.resolve("site.db"));
    services = open(location);
    String link = services.accounts().newSetupLink().orElseThrow();
    organiser = services.accounts().createOrganiser(link, person("teacher")).actor();
  }

  @AfterEach
  void closeSite() {
    services.close();
  }

  CompetitionServices open(Object database) {
    InstantSource time =
        () -> {
          Instant read = now;
          onClockRead.run();
          return read;
        };
    return CompetitionServices.open(
        database.toString(),
        Games.installed(),
        Optional.empty(),
        time.withZone(ZoneOffset.UTC),
        CHEAP);
  }

  static NewAccount person(String username) {
    return new NewAccount(username, "", PASSWORD);
  }

  /** Returns a good form, changed by texts such as {@code public=on}. */
  static Map<String, String> form(String... changes) {
    Map<String, String> form = new HashMap<>();
    Stream.concat(
            Stream.of(
                "title=Spring Cup",
                "game=kings-valley",
                "deadline=2027-03-14T23:59",
                "zone=Europe/Paris",
                "staff.0.sample=random",
                "staff.1.sample=greedy",
                "staff.1.name=sphinx",
                "staff.1.hidden=on"),
            Stream.of(changes))
        .map(change -> change.split("=", 2))
        .forEach(pair -> form.put(pair[0], pair[1]));
    return form;
  }

  Competition create(String... changes) {
    return services.competitions().create(organiser, form(changes));
  }

  String code(Competition competition) {
    return services.registration().joinCode(organiser, competition).orElseThrow();
  }

  /** Registers someone, in a team of the same name. */
  Actor enter(Competition competition, String name) {
    return register(code(competition), name);
  }

  Actor register(String code, String name) {
    return services.registration().register(code, person(name), "").session().actor();
  }

  Team team(Actor member, Competition competition) {
    return services.teams().own(member, competition).orElseThrow();
  }

  Version upload(Actor member, Competition competition) {
    return services.versions().upload(member, competition, "bot.py", bytes("print(1)"));
  }

  Version pass(Version version) {
    services
        .admin()
        .pass(version, new Version.Findings("f" + version.id(), "Python", "built", "ok"));
    return services.admin().version(version.id());
  }

  void fail(Version version) {
    services.admin().fail(version, new Version.Findings("", "", "SyntaxError", "did not start"));
  }

  void beginFinal(Competition competition) {
    now = DEADLINE.plusMillis(1);
    assertThat(services.admin().finals().begin(competition)).isTrue();
  }

  static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  static long id(Actor actor) {
    return actor.account().orElseThrow().id();
  }

  static <T extends Refusal> T refused(Class<T> kind, ThrowingCallable request) {
    T refusal = catchThrowableOfType(kind, request);
    assertThat(refusal).as("a refusal of the kind " + kind.getSimpleName()).isNotNull();
    return refusal;
  }

  static Refusal.Forbidden forbidden(ThrowingCallable request) {
    return refused(Refusal.Forbidden.class, request);
  }

  static void notFound(ThrowingCallable request) {
    refused(Refusal.NotFound.class, request);
  }

  static Refusal.Invalid invalid(String field, ThrowingCallable request) {
    Refusal.Invalid refusal = refused(Refusal.Invalid.class, request);
    assertThat(refusal.field()).as(refusal.getMessage()).isEqualTo(field);
    return refusal;
  }
}
