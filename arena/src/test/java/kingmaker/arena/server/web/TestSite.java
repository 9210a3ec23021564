package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.NewAccount;
import kingmaker.arena.server.competition.Passwords;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.testing.Needs;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.perfect.Table;
import org.awaitility.Awaitility;

/**
 * A whole server on a free loopback port, with cheap password hashes. It keeps this process and its
 * new children off the games' cores, so start a browser first.
 */
final class TestSite implements AutoCloseable {
  static final String PASSWORD = "a long password";

  /** Would make an element if it were ever taken as HTML. */
  static final String MARKUP = "<i id=x>\"'&";

  final CompetitionServices services;
  final BackgroundServices background;
  final WebServer server;
  private final List<String> warnings = new CopyOnWriteArrayList<>();

  TestSite(Path dir) {
    this(dir, new WebSettings("127.0.0.1", 0, null, false));
  }

  TestSite(Path dir, WebSettings settings) {
    this(dir, settings, Games.installed(), Optional.empty());
  }

  TestSite(Path dir, WebSettings settings, Games games, Optional<Table> table) {
    this(dir, settings, new GameJars(List.of(), games), table, dir.resolve("site.db").toString());
  }

  TestSite(Path dir, GameJars added) {
    this(
        dir,
        new WebSettings("127.0.0.1", 0, null, false),
        added,
        Optional.empty(),
        dir.resolve("site.db").toString());
  }

  /** Returns a server that hands its games out through a PostgreSQL database. */
  static TestSite distributed(Path dir, String url) {
    WebSettings settings = new WebSettings("127.0.0.1", 0, null, false);
    return new TestSite(dir, settings, GameJars.load(List.of()), Optional.empty(), url);
  }

  private TestSite(
      Path dir, WebSettings settings, GameJars added, Optional<Table> table, String location) {
    Needs.linux();
    Needs.program("bwrap");
    Needs.program("python3");
    Clock clock = Clock.systemUTC();
    services =
        CompetitionServices.open(location, added.games(), table, clock, new Passwords(8, 1, 2));
    background =
        BackgroundServices.start(
            services,
            new BackgroundServices.Options(
                dir.resolve("bots"),
                false,
                services.database().isOnServer(),
                added.jars(),
                Cores.allowed(),
                clock,
                warning -> {}));
    server = WebServer.start(services, background, settings, warnings::add);
  }

  String url() {
    return server.localUrl();
  }

  Actor organiser() {
    String secret = services.accounts().newSetupLink().orElseThrow();
    return services.accounts().createOrganiser(secret, account("organiser")).actor();
  }

  static NewAccount account(String username) {
    return new NewAccount(username, username + MARKUP, PASSWORD);
  }

  /** Returns a competition's form. {@code more} are fields and values in turn. */
  static Map<String, String> settings(String title, String... more) {
    Map<String, String> form = new HashMap<>();
    form.putAll(Map.of("title", title, "game", "kings-valley", "deadline", "2999-01-01T12:00"));
    form.putAll(Map.of("description", MARKUP, "rounds", "1", "staff.0.sample", "random"));
    for (int i = 0; i < more.length; i += 2) {
      form.put(more[i], more[i + 1]);
    }
    return form;
  }

  String code(Actor organiser, Competition competition) {
    return services.registration().joinCode(organiser, competition).orElseThrow();
  }

  /** Makes an account with a team of its own. */
  Actor entrant(String code, String username) {
    return services
        .registration()
        .register(code, account(username), username + MARKUP)
        .session()
        .actor();
  }

  /** Returns the Python starter as a zip, changed to log this text and send it with each move. */
  static byte[] botSaying(String text) throws IOException {
    Map<String, String> files = Starter.PYTHON.files();
    files.put(
        "bot.py",
        """
        from kingmaker import run
        def choose(turn):
            turn.info["note"] = TEXT
            print(TEXT)
            return turn.random.choice(list(turn.legal))
        run(choose)
        """
            .replace("TEXT", new Gson().toJson(text)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  static void await(Callable<Boolean> condition) {
    Awaitility.await().atMost(Duration.ofMinutes(2)).pollDelay(Duration.ZERO).until(condition);
  }

  @Override
  public void close() {
    server.close();
    background.close();
    services.close();
    assertThat(warnings).as("requests that failed").isEmpty();
  }
}
