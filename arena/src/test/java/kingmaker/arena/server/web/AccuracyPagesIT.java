package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import kingmaker.arena.match.analysis.BruteForceSolver;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.report.site.Playouts;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.server.ladder.LadderFixture;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.SmallTables;
import kingmaker.arena.tournament.run.OpenTournament;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server with a table. Its ladders are paused, so that the tests decide what games there are. */
class AccuracyPagesIT {
  private static TestSite site;
  private static Actor organiser;

  @BeforeAll
  static void start(@TempDir Path dir) {
    WebSettings local = new WebSettings("127.0.0.1", 0, null, false);
    site = new TestSite(dir, local, SmallTables.GAMES, Optional.of(SmallTables.table()));
    organiser = site.organiser();
  }

  @AfterAll
  static void stop() {
    if (site != null) {
      site.close();
    }
  }

  @Test
  void aTeamsPageCatchesUpWithItsActiveVersionsGames() {
    Competition cup = paused("Small", SmallTables.ID);
    Actor ada = site.entrant(site.code(organiser, cup), "ada");
    Version version =
        site.services
            .versions()
            .upload(ada, cup, "bot.py", LadderFixture.bot("pass").getBytes(UTF_8));
    TestSite.await(() -> site.services.admin().version(version.id()).active());
    Player own = site.services.admin().version(version.id()).player();
    Client client = new Client(site);
    client.logIn("ada", TestSite.PASSWORD);
    String page = Links.entry(cup, version.team());
    store(cup, new Player(own.name(), "an older version"), 2);
    assertThat(client.get(page).body()).contains("Version 1").doesNotContain("Accuracy");

    List<GameRecord> games = store(cup, own, LadderAccuracy.GAMES_A_READING + 6);
    assertThat(client.get(page).body()).contains("6 older games still to judge");
    games.addAll(store(cup, own, 2));

    String percent = BruteForceSolver.percent(BruteForceSolver.of(games, own.name()));
    assertThat(client.get(page).body())
        .contains("Accuracy " + percent + "%", "in 108 games on the ladder")
        .containsPattern("href=\"/c/small/games/ladder/\\d+#move=\\d+\"")
        .doesNotContain("still to judge");
    assertThat(client.get(Links.bot(cup, own.name())).body()).doesNotContain("Accuracy");
    assertThat(new Client(site).get(page).statusCode()).isEqualTo(303);
  }

  @Test
  void onlyGamesThatTheTableCoversAreMarked() {
    GameRecord game = store(paused("Covered", SmallTables.ID), new Player("bob", "1"), 1).get(0);
    store(paused("Full", "kings-valley"), new Player("bob", "1"), 1);

    assertThat(
            json("/api/v1/competitions/covered/games/ladder/1")
                .getAsJsonObject("analysis")
                .getAsJsonArray("moves"))
        .map(move -> move.getAsJsonObject().get("mark").getAsString())
        .isEqualTo(BruteForceSolver.of(game).stream().map(BruteForceSolver::mark).toList());
    assertThat(json("/c/covered/games/ladder/1/data").getAsJsonObject("packed").keySet())
        .contains("review");
    assertThat(json("/api/v1/competitions/full/games/ladder/1").keySet())
        .contains("moves")
        .doesNotContain("analysis");
    assertThat(json("/c/full/games/ladder/1/data").getAsJsonObject("packed").keySet())
        .doesNotContain("review");
  }

  private static JsonObject json(String path) {
    return JsonParser.parseString(new Client(site).get(path).body()).getAsJsonObject();
  }

  private static Competition paused(String title, String game) {
    Competition competition =
        site.services
            .competitions()
            .create(organiser, TestSite.settings(title, "game", game, "public", "on"));
    site.services.competitions().setPaused(organiser, competition, true);
    return competition;
  }

  /** Puts random games on the ladder, with the bot in each seat by turns. */
  private static List<GameRecord> store(Competition competition, Player bot, int count) {
    CompetitionSetup setup = site.services.admin().setup(competition, Optional.empty());
    List<GameRecord> games = new ArrayList<>();
    for (long seed : LongStream.range(count, 2L * count).toArray()) {
      GameRecord game = Playouts.random(setup.rules(), seed, 30).record();
      Player rival = new Player("rival", "1");
      List<Player> seats = seed % 2 == 0 ? List.of(bot, rival) : List.of(rival, bot);
      games.add(
          new GameRecord(
              new Fixture("", 0, 0, 0, seats, List.of(0, 0)),
              game.conditions(),
              0,
              game.plies(),
              game.outcome(),
              List.of()));
    }
    OpenTournament ladder =
        new OpenTournament(site.services.database(), competition.tournament(Stage.LADDER));
    ladder
        .database()
        .atomically(
            () -> {
              for (GameRecord game : games) {
                List<PlayedGame> block = List.of(new PlayedGame(game, List.of("", "")));
                ladder.store(setup.fixedSettings(), setup.plan(), block, OptionalInt.empty());
              }
            });
    return games;
  }
}
