package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.server.ladder.LadderFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.Version;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackgroundServicesIT {
  @TempDir Path dir;
  private LadderFixture site;

  @BeforeEach
  void open() {
    site = new LadderFixture(dir);
  }

  @AfterEach
  void close() {
    site.close();
  }

  @Test
  void theLadderFollowsResubmissionsDisqualificationsAndRestarts() throws IOException {
    Competition cup = site.create();
    BackgroundServices background = site.start(true);
    assertThat(background.notice(cup)).get().asString().contains("begins when");
    Stream.of("ada", "bob", "cy").forEach(team -> site.upload(cup, team, "bot.py", bot("pass")));
    await(
        () ->
            background.leaderboard(cup).rows().stream().filter(row -> row.games() >= 4).count()
                == 3);
    assertThat(background.notice(cup)).isEmpty();

    Player second = site.verdict(site.upload(cup, "ada", "bot.py", bot("'second'"))).player();
    await(() -> gamesOf(site.games(cup, Stage.LADDER), second) > 0);
    site.services.competitions().setPaused(site.organiser, cup, true);
    site.stop();
    List<GameRecord> games = site.games(cup, Stage.LADDER);
    assertWholeBlocks(games, 2);

    FileUtils.deleteDirectory(site.folder.toFile());
    BackgroundServices restarted = site.start(true);
    Leaderboard board = restarted.leaderboard(cup);
    assertThat(board.games()).isEqualTo(games.size());
    assertThat(board.row("ada").orElseThrow().games()).isEqualTo(gamesOf(games, second));
    assertThat(board.row("bob").orElseThrow().games())
        .isEqualTo(gamesOf(games, new Player("bob", board.row("bob").orElseThrow().fingerprint())));
    assertThat(restarted.latest(cup, 1).games().get(0).id()).isEqualTo(games.size());

    long cy = site.services.teams().own(site.member(cup, "cy"), cup).orElseThrow().id();
    site.services.teams().disqualify(site.organiser, cy, "copied");
    await(() -> restarted.leaderboard(cup).row("cy").isEmpty());
    assertThat(site.games(cup, Stage.LADDER)).as("while paused").hasSameSizeAs(games);
    assertThat(restarted.leaderboard(cup).games())
        .isEqualTo(games.stream().filter(game -> !game.fixture().names().contains("cy")).count());
    site.services.competitions().setPaused(site.organiser, cup, false);
    await(() -> site.games(cup, Stage.LADDER).size() >= games.size() + 4);
    assertThat(site.games(cup, Stage.LADDER).stream().skip(games.size()))
        .noneMatch(game -> game.fixture().names().contains("cy"));
    assertThat(
            Cli.run("standings", "--db", site.database, "--tournament", "cup/ladder")
                .expect(0)
                .out())
        .contains("ada", "bob")
        .doesNotContain("cy ");
    assertThat(site.warnings).isEmpty();
  }

  @Test
  void threeSeatsPlayWholeBlocksAndAChallengeIsNotRated() {
    Competition cup =
        site.create("game=king-of-the-hill", "players=3", "max_plies=30", "staff.0.sample=random");
    BackgroundServices background = site.start(false);
    site.verdict(site.upload(cup, "ada", "bot.py", bot("pass")));
    Challenge challenge =
        site.services.challenges().request(site.member(cup, "ada"), cup, "random");
    await(() -> site.services.admin().waitingChallenges().isEmpty());
    assertWholeBlocks(site.games(cup, Stage.CHALLENGES), 3);
    assertThat(site.services.archive().games(site.member(cup, "ada"), challenge)).hasSize(3);
    assertThat(background.leaderboard(cup).games()).isZero();
    assertThat(background.notice(cup)).get().asString().contains("3 bots");

    site.upload(cup, "bob", "bot.py", bot("pass"));
    await(() -> background.leaderboard(cup).games() > 0);
    assertWholeBlocks(site.games(cup, Stage.LADDER), 3);
    assertThat(background.leaderboard(cup).rows())
        .filteredOn(Leaderboard.Row::staff)
        .extracting(Leaderboard.Row::name)
        .containsExactly("random");
    assertThat(site.warnings).isEmpty();
  }

  @Test
  void theFinalWaitsForTheLastExtensionAndItsBuildAndThenGrades() {
    Competition cup =
        site.create(
            "format=knockout",
            "rounds=1",
            "grading_rounds=1",
            "staff.0.sample=random",
            "staff.0.hidden=true",
            "grade.0.against=random",
            "grade.0.percent=50",
            "grade.0.points=10");
    site.services.competitions().setPaused(site.organiser, cup, true);
    site.upload(cup, "ada", "bot.py", bot("pass"));
    Version first = site.upload(cup, "bob", "bot.py", bot("pass"));
    site.services.rulings().extend(site.organiser, first.team().id(), site.inDays(3), true);
    site.pass(Duration.ofDays(2));
    site.start(false);
    site.verdict(first);
    site.stop();
    assertThat(site.now(cup).phase()).isEqualTo(Phase.FROZEN);

    Version last = site.upload(cup, "bob", "bot.py", bot("'last'"));
    site.pass(Duration.ofDays(2));
    BackgroundServices background = site.start(false);
    await(() -> site.now(cup).phase() == Phase.FINISHED);
    List<GameRecord> played = site.games(cup, Stage.FINAL);
    assertWholeBlocks(played, 2);
    assertThat(played).allMatch(game -> game.fixture().players().contains(site.now(last).player()));
    assertThat(site.games(cup, Stage.GRADING))
        .hasSize(4)
        .allMatch(game -> game.fixture().names().contains("random"));
    await(
        () ->
            background
                .finalTable(cup)
                .filter(table -> table.played() == played.size())
                .isPresent());
    assertThat(background.latest(cup, 1).stage()).isEqualTo(Stage.FINAL);
    assertThat(background.notice(site.now(cup))).isEmpty();
    assertThat(site.warnings).isEmpty();
  }

  @Test
  void tooFewEntriesEndACompetitionWithoutAFinal() {
    Competition cup = site.create();
    site.upload(cup, "ada", "bot.py", bot("pass"));
    site.pass(Duration.ofDays(2));
    BackgroundServices background = site.start(false);
    await(() -> site.now(cup).phase() == Phase.FINISHED);
    assertThat(background.notice(site.now(cup))).get().asString().contains("too few bots");
    assertThat(site.warnings).isEmpty();
  }

  @Test
  void aSettledLadderRestsUntilABotIsNew() {
    List<Player> roster = List.of(new Player("a", "1"), new Player("b", "1"));
    Leaderboard board =
        new Leaderboard(
            200,
            roster.stream()
                .map(
                    bot ->
                        new Leaderboard.Row(
                            1,
                            bot.name(),
                            "1",
                            false,
                            1500,
                            1480,
                            1520,
                            200,
                            100,
                            0,
                            100,
                            0,
                            Optional.empty(),
                            List.of()))
                .toList());
    LadderState ladder = new LadderState();
    Instant now = Instant.EPOCH;
    assertThat(ladder.next(roster, Set.of(), board, 2, 1, now)).isPresent();
    assertThat(ladder.next(roster, Set.of(), board, 2, 1, now)).as("on a second core").isEmpty();
    ladder.ended(now);
    assertThat(ladder.next(roster, Set.of(), board, 2, 1, now.plusSeconds(30))).isEmpty();
    assertThat(ladder.next(roster, Set.of(), board, 2, 1, now.plus(LadderState.REST))).isPresent();
    assertThat(
            ladder.next(List.of(roster.get(0), new Player("b", "2")), Set.of(), board, 2, 1, now))
        .isPresent();
  }

  private static long gamesOf(List<GameRecord> games, Player bot) {
    return games.stream().filter(game -> game.fixture().players().contains(bot)).count();
  }

  private static void assertWholeBlocks(List<GameRecord> games, int seats) {
    assertThat(games).isNotEmpty().allMatch(game -> game.forfeits().isEmpty());
    for (List<GameRecord> block :
        games.stream().collect(Collectors.groupingBy(game -> game.fixture().block())).values()) {
      assertThat(block.stream().map(game -> game.fixture().players().get(0)))
          .hasSize(seats)
          .doesNotHaveDuplicates();
      assertThat(
              block.stream().map(game -> game.moves().subList(0, game.openingPlies())).distinct())
          .hasSize(1);
    }
  }
}
