package kingmaker.arena.match.referee;

import static kingmaker.arena.match.referee.RefereeFixture.bot;
import static kingmaker.arena.testing.TestBots.noted;
import static kingmaker.arena.testing.TestBots.scripted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.Forfeit.Cause;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestBots;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("alone")
class GameSlotIT {
  private final RefereeFixture arena = new RefereeFixture();
  private final PreparedBot steady = steady("steady");
  @TempDir Path dir;

  @AfterEach
  void close() {
    arena.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep=0", "sync=0"})
  void aKeptProcessThatHasExitedIsRelaunchedAtNoCost(String option) {
    PreparedBot quitter = bot("quitter", scripted("quits=1", option));
    for (int game = 0; game < 3; game++) {
      assertThat(arena.play(quitter, steady).record().forfeits()).isEmpty();
    }
    assertThat(arena.launches).filteredOn("quitter"::equals).hasSize(3);
  }

  @Test
  void aFreshProcessIsLaunchedForEachGame() {
    PreparedBot fresh =
        PreparedBot.of(new Player("fresh", "1"), RefereeFixture.program(TestBots.steady()), true);
    arena.play(fresh, steady);
    arena.play(fresh, steady);
    assertThat(arena.launches).containsExactly("fresh", "steady", "fresh");
  }

  @Test
  void aTableKeepsNoMoreThanItsCapAndDropsTheLeastRecentlyUsed() {
    arena.liveBots = 3;
    for (String name : List.of("a", "b", "a", "c", "a", "b")) {
      arena.play(steady(name), steady);
    }
    assertThat(arena.launches).containsExactly("a", "steady", "b", "c", "b");
  }

  @Test
  void eachGameHasItsOwnLog() {
    PreparedBot talker =
        bot("talker", scripted("do=kept.append(1); print('game', len(kept), file=sys.stderr)"));
    assertThat(arena.play(talker, steady).logs()).containsExactly("game 1\n", "");
    assertThat(arena.play(steady, talker).logs()).containsExactly("", "game 2\n");
  }

  @Test
  void argumentsArriveExactlyAsGiven() {
    String awkward = "x= a \"b\" 'c' $HOME ${d} \\ ";
    PlayedGame game =
        arena.play(
            bot("b", scripted(awkward, "first=print(f'<{sys.argv[1]}>', file=sys.stderr)")),
            steady);
    assertThat(game.logs().get(0)).isEqualTo("<" + awkward + ">\n");
  }

  @Test
  void aChildInASessionOfItsOwnIsEndedToo() {
    Needs.linux();
    Path pids = dir.resolve("pids");
    arena.play(bot("b", scripted("pids=" + pids, "first=start_orphan()")), steady);
    arena.close();
    assertThat(noted(pids)).hasSize(2);
    await().until(() -> noted(pids).stream().allMatch(pid -> TestBots.state(pid) == 'X'));
  }

  @Test
  void aGameInWhichNobodyStartsIsVoid() {
    GameRecord game = arena.play(broken("a"), broken("b")).record();
    assertThat(game.isVoid()).isTrue();
    assertThat(game.plies()).isEmpty();
    assertThat(game.forfeits())
        .extracting(Forfeit::cause)
        .containsExactly(Cause.START_FAILED, Cause.START_FAILED);
  }

  @Test
  void aBotThatKeepsSilentAtTheStartIsNotAwaitedForEver() {
    arena.startupMs = 300;
    PreparedBot silent = bot("silent", List.of(Needs.program("sleep").toString(), "600"));
    for (int game = 1; game <= 4; game++) {
      Forfeit forfeit = arena.play(silent, broken("other")).record().forfeits().get(0);
      assertThat(forfeit.cause()).isEqualTo(Cause.START_FAILED);
      assertThat(forfeit.stage()).isEqualTo(game < 4 ? Forfeit.Stage.HELLO : Forfeit.Stage.LAUNCH);
    }
  }

  @Test
  void aForfeitTakesOneSeatOutAndTheRestPlayOn() {
    arena.rules = Rules.of("king-of-the-hill").withPlayers(4);
    arena.maxPlies = 20;
    GameRecord game =
        arena
            .play(
                steady,
                bot("b", scripted("at=2", "do=1/0")),
                steady("c"),
                bot("d", scripted("do=1/0")))
            .record();
    assertThat(game.forfeits()).extracting(Forfeit::ply).containsExactly(3, 5);
    assertThat(game.plies()).hasSize(20);
    assertThat(game.outcome().ranks()).containsExactly(1, 3, 1, 4);
    assertThat(game.outcome().reason()).isEqualTo("move-limit");
  }

  @Test
  void seatsThatFailToStartShareTheLastRankEvenBehindAnEarlierForfeit() {
    arena.rules = Rules.of("king-of-the-hill").withPlayers(4);
    GameRecord game =
        arena.play(bot("a", scripted("do=1/0")), broken("b"), steady, broken("d")).record();
    assertThat(game.outcome().ranks()).containsExactly(2, 3, 1, 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "first=kept.append(b'x' * 200_000_000) | over the limit of 100 MB",
        "do=kept.append(b'x' * 200_000_000); time.sleep(600) | over the limit of 100 MB",
        "do=[start_orphan() for _ in range(6)]; print('{', flush=True); time.sleep(600) | over the"
            + " limit of 4"
      })
  void goingOverALimitComesBeforeAnyOtherCause(String option, String detail) {
    Needs.linux();
    arena.limits = new ResourceLimits(OptionalLong.of(100), OptionalLong.of(4));
    List<Forfeit> forfeits = arena.play(steady, bot("hog", scripted(option))).record().forfeits();
    assertThat(forfeits).extracting(Forfeit::seat).containsExactly(1);
    assertThat(forfeits.get(0).cause()).isEqualTo(Cause.RESOURCE_LIMIT);
    assertThat(forfeits.get(0).detail()).contains(detail);
  }

  @Test
  void theMoverHasOneCoreAndTheWaitingBotIsPaused() {
    JsonObject seen = watchOpponent().get(0);
    assertThat(seen.get("other").getAsString()).isEqualTo("T");
    assertThat(seen.getAsJsonArray("cores")).hasSize(1);
  }

  @Test
  void aChildInASessionOfItsOwnIsPausedWithItsBot() {
    Needs.linux();
    arena.maxPlies = 1;
    Path pids = dir.resolve("pids");
    PreparedBot watcher =
        bot(
            "a",
            scripted(
                "watch=" + pids, "do=while state_of(options['watch']) != 'T': time.sleep(0.01)"));
    GameRecord game =
        arena.play(watcher, bot("b", scripted("pids=" + pids, "first=start_orphan()"))).record();
    assertThat(game.plies().get(0).info()).contains("\"other\":\"T\"");
  }

  @Test
  void aKeptProcessThatCrashesAtItsFirstTurnLeavesItsTraceInTheLog() {
    PreparedBot stale = bot("stale", scripted("do=assert not kept, 'stale state'; kept.append(1)"));
    arena.play(stale, steady);
    PlayedGame game = arena.play(stale, steady);
    assertThat(game.record().forfeits()).isEmpty();
    assertThat(game.logs().get(0))
        .contains("AssertionError: stale state", "a new one was launched");
  }

  @Test
  void ponderingBotsRunAllTheTimeOnCoresOfTheirOwn() {
    Needs.that(Cores.allowed().numbers().size() >= 2, "two cores");
    arena.ponder = true;
    List<JsonObject> seen = watchOpponent();
    assertThat(seen)
        .allSatisfy(info -> assertThat(info.get("other").getAsString()).isNotEqualTo("T"));
    assertThat(seen).allSatisfy(info -> assertThat(info.getAsJsonArray("cores")).hasSize(1));
    assertThat(seen.get(0).get("cores")).isNotEqualTo(seen.get(1).get("cores"));
  }

  @Test
  void aWriteThatBlocksIsUnderTheDeadline() {
    arena.time = TimeControl.perMove(500);
    String fillsItsOwnStdin =
        "do=import fcntl; size = fcntl.fcntl(0, 1032);"
            + " os.write(os.open('/proc/self/fd/0', os.O_WRONLY), b'x' * size);"
            + " send(type='move', id=1, move=turn['legal'][0]); time.sleep(600)";
    Needs.linux();
    Forfeit forfeit =
        arena.play(bot("deaf", scripted(fillsItsOwnStdin)), steady).record().forfeits().get(0);
    assertThat(forfeit.cause()).isEqualTo(Cause.TIMEOUT);
    assertThat(forfeit.ply()).isEqualTo(2);
  }

  /** Returns what each seat saw of the other, late in its first turn. */
  private List<JsonObject> watchOpponent() {
    Needs.linux();
    arena.maxPlies = 2;
    Path a = dir.resolve("a");
    Path b = dir.resolve("b");
    return arena
        .play(
            bot("a", scripted("pids=" + a, "watch=" + b, "sleep=0.3")),
            bot("b", scripted("pids=" + b, "watch=" + a, "sleep=0.3")))
        .record()
        .plies()
        .stream()
        .map(ply -> JsonParser.parseString(ply.info()).getAsJsonObject())
        .toList();
  }

  private static PreparedBot steady(String name) {
    return bot(name, TestBots.steady());
  }

  private static PreparedBot broken(String name) {
    return bot(name, List.of("/no/such/program"));
  }
}
