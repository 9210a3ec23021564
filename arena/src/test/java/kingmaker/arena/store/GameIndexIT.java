package kingmaker.arena.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.testing.DatabaseKind;
import kingmaker.arena.testing.FakeGames;
import kingmaker.sdk.game.Outcome;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameIndexIT {
  private static final List<String> NAMES = List.of("a", "b", "c", "d", "e");
  private static final List<String> REASONS = List.of("forfeit", "hill", "max-plies");
  private static final List<Player> BOTS =
      NAMES.stream()
          .flatMap(name -> List.of(new Player(name, "old"), new Player(name, "new")).stream())
          .toList();
  private static final int GAMES = 300;
  private static final int ROUNDS = 4;
  private static final int PAGE = 7;

  @TempDir Path dir;
  private final Random random = new Random(1);

  @ParameterizedTest
  @EnumSource(DatabaseKind.class)
  void everyCombinationOfFiltersFindsWhatAScanOfAllGamesFinds(DatabaseKind kind) {
    try (Database database = Database.openOrCreate(kind.create(dir.resolve("a.db")))) {
      List<GameRecord> games = store(database);
      Edition edition = database.tournaments().find("cup").orElseThrow();
      Entrants entrants = new Entrants(database, edition);
      int found = 0;
      for (int trial = 0; trial < 300; trial++) {
        GameFilter filter = anyFilter();
        Player version = new Player(filter.bot(), filter.version() == 1 ? "old" : "new");
        Set<String> without = random.nextInt(4) == 0 ? Set.of(any(NAMES)) : Set.of();
        List<Long> expected =
            games.stream()
                .filter(game -> passes(game, filter, version))
                .filter(game -> Collections.disjoint(game.fixture().names(), without))
                .map(game -> game.fixture().id())
                .sorted(Comparator.reverseOrder())
                .limit(PAGE)
                .toList();
        int entrantId = filter.bot().isEmpty() ? 0 : entrants.ids(List.of(version))[0];
        GameSearch search =
            new GameSearch(
                new Sql(database), edition.tournamentId(), filter, entrantId, without, PAGE);
        assertThat(search.ids()).as("%s without %s", filter, without).isEqualTo(expected);
        found += expected.size();
      }
      assertThat(found).isGreaterThan(500);
      assertThat(new GameIndex(database).reasons("cup")).isEqualTo(REASONS);
    }
  }

  /** The migration reads only the columns that were there before it, so it can be run again. */
  @ParameterizedTest
  @EnumSource(DatabaseKind.class)
  void theMigrationIndexesEarlierGamesAsNewOnesAre(DatabaseKind kind) throws IOException {
    try (Database database = Database.openOrCreate(kind.create(dir.resolve("a.db")))) {
      store(database);
      List<?> stored = seats(database);
      String folder = database.isOnServer() ? "postgresql" : "sqlite";
      String script = IOUtils.resourceToString("/db/" + folder + "/V10__game_filters.sql", UTF_8);
      database.write(sql -> sql.createScript(script).execute());
      assertThat(stored).hasSize(GAMES * 3).isEqualTo(seats(database));
    }
  }

  private static List<?> seats(Database database) {
    return database.read(
        sql -> sql.select("SELECT * FROM game_seat ORDER BY game_id, seat").mapToMap().list());
  }

  private static boolean passes(GameRecord game, GameFilter filter, Player version) {
    boolean anyBot = filter.bot().isEmpty();
    int seat = anyBot ? 0 : game.fixture().names().indexOf(filter.bot());
    return seat >= 0
        && (anyBot || filter.version() == 0 || game.fixture().players().contains(version))
        && filter.result().stream().allMatch(SeatResult.of(game.outcome().ranks(), seat)::equals)
        && (!filter.forfeited()
            || game.forfeits().stream().anyMatch(forfeit -> anyBot || forfeit.seat() == seat))
        && (filter.reason().isEmpty() || filter.reason().equals(game.outcome().reason()))
        && (filter.round() == 0 || filter.round() == game.fixture().round())
        && (filter.before() == 0 || game.fixture().id() < filter.before());
  }

  private GameFilter anyFilter() {
    return new GameFilter(
        random.nextBoolean() ? any(NAMES) : "",
        Optional.of(any(List.of(SeatResult.values()))).filter(result -> random.nextBoolean()),
        random.nextInt(3) == 0,
        random.nextInt(3),
        random.nextInt(3) == 0 ? any(REASONS) : "",
        random.nextInt(3) == 0 ? 1 + random.nextInt(ROUNDS) : 0,
        random.nextBoolean() ? random.nextInt(GAMES) : 0);
  }

  private List<GameRecord> store(Database database) {
    GameConditions conditions =
        FakeGames.tournament(dir, "", "a", "b").fixedSettings().conditions();
    TournamentTable tournaments = database.tournaments();
    tournaments.claim("cup").close();
    Edition edition = tournaments.update(tournaments.begin("cup", conditions, "{}"), "{}", BOTS);
    List<PlayedGame> games = new ArrayList<>();
    Set<List<?>> played = new HashSet<>();
    while (games.size() < GAMES) {
      GameRecord game = anyGame(games.size() + 1, conditions);
      if (played.add(List.of(game.fixture().round(), game.fixture().players()))) {
        games.add(new PlayedGame(game, List.of()));
      }
    }
    database.games(edition).insert(games);
    database.write(
        sql -> {
          GameIndex.add(sql, edition, new Entrants(database, edition), games);
          return games;
        });
    return games.stream().map(PlayedGame::record).toList();
  }

  private GameRecord anyGame(int id, GameConditions conditions) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    List<Player> players =
        names.stream().limit(3).map(name -> new Player(name, any(List.of("old", "new")))).toList();
    List<Forfeit> forfeits =
        IntStream.range(0, 3)
            .filter(seat -> random.nextInt(5) == 0)
            .mapToObj(seat -> new Forfeit(seat, 0, Forfeit.Cause.CRASH, Forfeit.Stage.TURN, ""))
            .toList();
    Outcome outcome = new Outcome(Outcome.ranksOf(random.ints(3, 0, 3).toArray()), any(REASONS));
    Fixture fixture =
        new Fixture("cup", id, id, 1 + random.nextInt(ROUNDS), players, List.of(1, 2, 3));
    return new GameRecord(fixture, conditions, 0, List.of(), outcome, forfeits);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
