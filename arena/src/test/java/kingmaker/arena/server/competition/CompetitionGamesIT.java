package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.SeatResult;
import kingmaker.arena.store.TournamentTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.store.VersionTable;
import kingmaker.sdk.game.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CompetitionGamesIT extends CompetitionFixture {
  private Competition cup;
  private Actor ada;
  private Actor bo;

  @BeforeEach
  void enterTeams() {
    cup = create("public=on");
    ada = enter(cup, "ada");
    bo = enter(cup, "bo");
  }

  /**
   * Each game is a text such as {@code ada@1 bo@1 1 2 valley}: two versions, their ranks, the
   * reason.
   */
  private void store(Stage stage, String... texts) {
    String name = cup.tournament(stage);
    GameConditions conditions = cup.settings().fixedSettings().conditions();
    Ply ply = new Ply(cup.settings().rules().start().legalMoves().get(0), 5, "{\"depth\":3}");
    List<PlayedGame> games = new ArrayList<>();
    for (String text : texts) {
      String[] words = text.split("[ @]", -1);
      List<Player> players =
          List.of(new Player(words[0], words[1]), new Player(words[2], words[3]));
      int id = games.size() + 1;
      Outcome outcome =
          new Outcome(List.of(Integer.valueOf(words[4]), Integer.valueOf(words[5])), words[6]);
      int loser = outcome.ranks().indexOf(2);
      List<Forfeit> forfeits =
          words[6].equals("forfeit")
              ? List.of(new Forfeit(loser, 0, Forfeit.Cause.CRASH, Forfeit.Stage.TURN, "it exited"))
              : List.of();
      Fixture fixture = new Fixture(name, id, id, id, players, List.of(1, 2));
      games.add(
          new PlayedGame(
              new GameRecord(fixture, conditions, 0, List.of(ply), outcome, forfeits),
              List.of("log of " + words[0], "log of " + words[2])));
    }
    TournamentTable tournaments = services.database().tournaments();
    tournaments.claim(name).close();
    List<Player> roster =
        games.stream().flatMap(g -> g.record().fixture().players().stream()).distinct().toList();
    Edition edition = tournaments.update(tournaments.begin(name, conditions, "{}"), "{}", roster);
    services.database().games(edition).insert(games);
  }

  private List<Long> ids(Actor actor, Stage stage, GameFilter filter) {
    return services.archive().games(actor, cup, stage, filter, 10).games().stream()
        .map(GameSummary::id)
        .toList();
  }

  @Test
  void gamesAreFilteredByVersionAndByWhoForfeited() {
    for (String fingerprint : List.of("old", "new", "old")) {
      Version version = services.versions().upload(ada, cup, "bot.py", new byte[] {1});
      new VersionTable(services.database())
          .settle(
              version.id(), Version.State.PASSED, new Version.Findings(fingerprint, "", "", ""));
      services.versions().activate(ada, version.id());
    }
    store(
        Stage.LADDER,
        "ada@old bo@1 2 1 forfeit",
        "bo@1 ada@new 1 2 forfeit",
        "bo@1 ada@new 2 1 forfeit",
        "bo@1 ada@old 1 2 valley");
    assertThat(ids(bo, Stage.LADDER, filter("ada", true, 0))).containsExactly(2L, 1L);
    assertThat(ids(bo, Stage.LADDER, filter("", true, 2))).containsExactly(3L, 2L, 1L);
    assertThat(ids(bo, Stage.LADDER, filter("ada", true, 2))).containsExactly(2L);
    assertThat(ids(bo, Stage.LADDER, filter("ada", false, 1))).containsExactly(4L, 1L);
    assertThat(ids(bo, Stage.LADDER, filter("ada", false, GameFilter.ACTIVE)))
        .containsExactly(4L, 1L);
    assertThat(ids(bo, Stage.LADDER, filter("ada", false, 9))).isEmpty();
    assertThat(services.archive().games(bo, cup, Stage.LADDER, GameFilter.ALL, 2).games())
        .extracting(GameSummary::versions)
        .containsExactly(List.of(0, 3), List.of(0, 2));
  }

  private static GameFilter filter(String bot, boolean forfeited, int version) {
    return new GameFilter(bot, Optional.empty(), forfeited, version, "", 0, 0);
  }

  @Test
  void gamesAreFilteredAcrossVersionsAndPaged() {
    store(
        Stage.LADDER,
        "ada@1 bo@1 1 2 valley",
        "bo@1 ada@1 1 2 forfeit",
        "bo@1 random@1 1 1 repetition",
        "bo@1 ada@2 2 1 forfeit");
    GameFilter adas = GameFilter.ALL.withBot("ada");
    assertThat(ids(bo, Stage.LADDER, adas)).containsExactly(4L, 2L, 1L);
    assertThat(ids(bo, Stage.LADDER, adas.withResult(SeatResult.WIN))).containsExactly(4L, 1L);
    assertThat(ids(bo, Stage.LADDER, adas.withResult(SeatResult.LOSS).withReason("forfeit")))
        .containsExactly(2L);
    assertThat(ids(bo, Stage.LADDER, GameFilter.ALL.withResult(SeatResult.DRAW)))
        .containsExactly(3L);
    assertThat(ids(bo, Stage.LADDER, GameFilter.ALL.withReason("forfeit"))).containsExactly(4L, 2L);
    assertThat(ids(bo, Stage.LADDER, GameFilter.ALL.withBot("' OR 1=1 --"))).isEmpty();
    assertThat(ids(bo, Stage.FINAL, GameFilter.ALL)).isEmpty();
    assertThat(services.archive().reasons(bo, cup, Stage.LADDER))
        .containsExactly("forfeit", "repetition", "valley");

    CompetitionGames.Page page =
        services.archive().games(Actor.STRANGER, cup, Stage.LADDER, GameFilter.ALL, 2);
    List<Player> seated = List.of(new Player("bo", "1"), new Player("ada", "2"));
    assertThat(page.games().get(0))
        .isEqualTo(
            new GameSummary(
                4, 4, seated, List.of(0, 0), List.of(2, 1), List.of(0), "forfeit", 1, false));
    GameFilter older = GameFilter.ALL.olderThan(page.older().orElseThrow());
    CompetitionGames.Page last =
        services.archive().games(Actor.STRANGER, cup, Stage.LADDER, older, 2);
    assertThat(last.games()).extracting(GameSummary::id).containsExactly(2L, 1L);
    assertThat(last.older()).isEmpty();
  }

  @Test
  void aBotsLogAndNotesAreForItsTeamAndTheOrganiser() {
    store(Stage.LADDER, "ada@1 bo@1 1 2 valley");
    Function<Actor, PlayedGame> seenBy =
        actor -> services.archive().game(actor, cup, Stage.LADDER, 1);
    assertThat(seenBy.apply(Actor.STRANGER).logs()).containsExactly("", "");
    assertThat(seenBy.apply(bo).logs()).containsExactly("", "log of bo");
    assertThat(seenBy.apply(bo).record().plies().get(0).info()).isNull();
    assertThat(seenBy.apply(ada).record().plies().get(0).info()).contains("depth");
    assertThat(seenBy.apply(organiser).logs()).containsExactly("log of ada", "log of bo");
    notFound(() -> services.archive().game(ada, cup, Stage.LADDER, 2));
  }

  @Test
  void gradingGamesAreATeamsOwnAndAHiddenBotsAreTheOrganisers() {
    store(
        Stage.GRADING,
        "ada@1 random@1 1 2 valley",
        "sphinx@1 ada@1 1 2 valley",
        "bo@1 random@1 1 2 valley");
    assertThat(ids(organiser, Stage.GRADING, GameFilter.ALL)).containsExactly(3L, 2L, 1L);
    services.rulings().setGradesReleased(organiser, cup, true);
    for (String bot : List.of("", "bo", "sphinx")) {
      assertThat(ids(ada, Stage.GRADING, GameFilter.ALL.withBot(bot))).containsExactly(1L);
    }
    notFound(() -> services.archive().game(ada, cup, Stage.GRADING, 2));
    notFound(() -> services.archive().game(ada, cup, Stage.GRADING, 3));
    refused(Refusal.SignInNeeded.class, () -> ids(Actor.STRANGER, Stage.GRADING, GameFilter.ALL));
    forbidden(() -> ids(enter(create(), "eve"), Stage.GRADING, GameFilter.ALL));
  }

  @Test
  void aChallengeHasItsOwnGamesAndTheDownloadHasAll() {
    pass(upload(ada, cup));
    services.challenges().request(ada, cup, "random");
    Challenge second = services.challenges().request(ada, cup, "random");
    store(Stage.CHALLENGES, "ada@1 random@1 1 2 valley", "ada@1 random@1 2 1 valley");
    store(Stage.LADDER, "ada@1 bo@1 1 2 valley");
    assertThat(services.archive().games(ada, second))
        .extracting(GameSummary::id)
        .containsExactly(2L);
    assertThat(services.archive().games(bo, second)).isEmpty();
    StringBuilder all = new StringBuilder();
    services.archive().writeAll(organiser, cup, all);
    assertThat(all.toString().lines())
        .map(line -> JsonParser.parseString(line).getAsJsonObject().get("tournament").getAsString())
        .containsExactly("spring-cup/ladder", "spring-cup/challenges", "spring-cup/challenges");
  }

  @Test
  void aGameKeepsItsOwnRulesWhenTheCompetitionGetsAnotherGame() {
    store(Stage.LADDER, "ada@1 bo@1 1 2 valley");
    upload(ada, cup);
    services.competitions().update(organiser, cup, form("game=king-of-the-hill"));

    assertThat(services.archive().game(ada, cup, Stage.LADDER, 1).logs())
        .containsExactly("log of ada", "");
  }
}
