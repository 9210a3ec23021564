package kingmaker.arena.server.ladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Deadline;
import kingmaker.arena.server.competition.NewAccount;
import kingmaker.arena.server.competition.Passwords;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.SmallTables;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import org.awaitility.Awaitility;

/** A site with an organiser, for tests of what plays on it. Its clock can be moved on. */
public final class LadderFixture implements AutoCloseable {
  public static final Rules VALLEY = Rules.of("kings-valley");
  public static final String PASSWORD = "a long password";

  public final CompetitionServices services;
  public final Actor organiser;
  public final Path database;
  final List<String> warnings = new CopyOnWriteArrayList<>();
  final Path folder;

  private final Map<String, Actor> members = new HashMap<>();
  private volatile Duration ahead = Duration.ZERO;
  private BackgroundServices background;

  private final Clock clock =
      new Clock() {
        @Override
        public Instant instant() {
          return Instant.now().plus(ahead);
        }

        @Override
        public ZoneId getZone() {
          return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
          throw new UnsupportedOperationException();
        }
      };

  public LadderFixture(Path dir) {
    this(dir, dir.resolve("site.db").toString());
  }

  /** Makes the site in the database at {@code location}, in the place of a file. */
  public LadderFixture(Path dir, String location) {
    this(dir, location, Games.installed(), Optional.empty());
  }

  LadderFixture(Path dir, String location, Games games, Optional<Table> table) {
    database = dir.resolve("site.db");
    folder = dir.resolve("bots");
    services = CompetitionServices.open(location, games, table, clock, new Passwords(8, 1, 1));
    String link = services.accounts().newSetupLink().orElseThrow();
    organiser =
        services.accounts().createOrganiser(link, new NewAccount("teacher", "", PASSWORD)).actor();
  }

  /** Returns a Python bot that plays at random, and runs {@code onTurn} before each move. */
  public static String bot(String onTurn) {
    Needs.program("python3");
    return """
    import json, os, random, sys, time
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            print('{"type":"ready"}', flush=True)
        if message["type"] == "start":
            random.seed(message["seed"])
        if message["type"] == "turn":
            %s
            move = random.choice(message["legal"])
            print(json.dumps({"type": "move", "id": message["id"], "move": move}), flush=True)
    """
        .formatted(onTurn);
  }

  public static void await(Callable<Boolean> condition) {
    Awaitility.await()
        .pollInterval(Duration.ofMillis(20))
        .atMost(Duration.ofMinutes(2))
        .until(condition);
  }

  /** Makes a competition that ends in a day. {@code fields} are more of its form, as NAME=VALUE. */
  public Competition create(String... fields) {
    Map<String, String> form =
        new HashMap<>(
            Map.of(
                "title", "Cup", "game", "kings-valley", "move_ms", "20000", "deadline", inDays(1)));
    Stream.of(fields).map(field -> field.split("=", 2)).forEach(pair -> form.put(pair[0], pair[1]));
    return services.competitions().create(organiser, form);
  }

  /** Returns the one member of a team, which is made on first use. */
  public Actor member(Competition competition, String team) {
    return members.computeIfAbsent(
        team,
        name -> {
          String code = services.registration().newJoinCode(organiser, competition);
          return services
              .registration()
              .register(code, new NewAccount(name, "", PASSWORD), name)
              .session()
              .actor();
        });
  }

  public Version upload(Competition competition, String team, String fileName, String text) {
    return services
        .versions()
        .upload(member(competition, team), competition, fileName, text.getBytes(UTF_8));
  }

  public Version verdict(Version version) {
    await(() -> now(version).state() != Version.State.PENDING);
    return now(version);
  }

  public Version now(Version version) {
    return services.admin().version(version.id());
  }

  public Competition now(Competition competition) {
    return services.admin().competition(competition.id());
  }

  /** Returns every stored game of a stage. */
  public List<GameRecord> games(Competition competition, Stage stage) {
    List<GameRecord> games = new ArrayList<>();
    services
        .database()
        .tournaments()
        .find(competition.tournament(stage))
        .ifPresent(
            edition ->
                services.database().games(edition).forEachStored(game -> games.add(game.record())));
    return games;
  }

  String inDays(int days) {
    return new Deadline(
            clock.instant().plus(Duration.ofDays(days)).truncatedTo(ChronoUnit.MINUTES),
            ZoneOffset.UTC)
        .local();
  }

  void pass(Duration time) {
    ahead = ahead.plus(time);
  }

  /** Starts an engine in the place of any earlier one. */
  BackgroundServices start(boolean sandboxed) {
    return start(sandboxed, List.of());
  }

  BackgroundServices start(boolean sandboxed, List<Path> sandboxPaths) {
    if (sandboxed) {
      Needs.program("bwrap");
    }
    stop();
    background =
        BackgroundServices.start(
            services,
            new BackgroundServices.Options(
                folder,
                !sandboxed,
                false,
                services.table().isPresent() ? List.of(SmallTables.JAR) : List.of(),
                Cores.allowed(),
                clock,
                this::warn,
                sandboxPaths));
    return background;
  }

  /** Tests in another JVM play on the same cores, so the warning of that is no fault. */
  private void warn(String warning) {
    if (!warning.contains("another arena is using these cores")) {
      warnings.add(warning);
    }
  }

  void stop() {
    if (background != null) {
      background.close();
      background = null;
    }
  }

  @Override
  public void close() {
    stop();
    services.close();
  }
}
