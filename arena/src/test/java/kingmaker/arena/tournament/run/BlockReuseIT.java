package kingmaker.arena.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.server.ladder.LadderFixture;
import kingmaker.arena.store.Database;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which processes go on from one block to the next. Each bot logs its process's random name. */
class BlockReuseIT {
  private static final String NAME_AND_PID =
      "print(globals().setdefault('me', os.urandom(8).hex()), os.getpid(), file=sys.stderr)";

  @TempDir Path dir;
  private final BotCache cache = new BotCache(List.of());
  private final Cores cores = Cores.allowed();
  private final LocalGameExecutor executor = new LocalGameExecutor(Capacity.of(cores, 1), cache);
  private Database database;
  private Tournament cup;

  @BeforeEach
  void open() {
    Needs.linux();
    database = Database.openOrCreate(dir.resolve("cup.db").toString());
  }

  @AfterEach
  void close() {
    executor.closeIdleSlots(Duration.ZERO);
    // The games were played on this thread, which later tests would find pinned to one core.
    cores.confineThisProcess();
    database.close();
  }

  @Test
  void aProcessIsPausedBetweenBlocksAndEndsWhenItsBotIsNoLongerWanted() throws IOException {
    enter("", "pass");
    String process = processOfA(play(reuse("ladder")));
    Path stat = Path.of("/proc", process.split(" ", -1)[1], "stat");
    await().until(() -> Files.readString(stat).contains(") T "));
    assertThat(executor.keptBots()).containsExactlyInAnyOrderElementsOf(cup.roster());

    Set<Player> onlyB = Set.of(cup.roster().get(1));
    assertThat(processOfA(play(Optional.of(new BlockRequest.Reuse("ladder", onlyB)))))
        .isEqualTo(process);
    assertThat(executor.keptBots()).isEqualTo(onlyB);
    assertThat(stat).doesNotExist();
  }

  @Test
  void noProcessCrossesAScopeAPrivateBlockOrANewBuild() throws Exception {
    enter("", "pass");
    String first = processOfA(play(reuse("first")));
    String second = processOfA(play(reuse("second")));
    String alone = processOfA(play(Optional.empty()));
    assertThat(executor.keptBots()).isEmpty();
    String again = processOfA(play(reuse("second")));
    cache.prepare(cup.settings(), cup.entries().get(0));

    assertThat(List.of(first, second, alone, again, processOfA(play(reuse("second")))))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "open('/tmp/' + os.urandom(8).hex(), 'wb').write(bytes(2 << 20))",
        "globals().setdefault('leak', []).append(b'x' * (12 << 20))",
        "os.fork() or time.sleep(99)"
      })
  void aBotThatFitsItsLimitsForOneBlockNeverForfeitsForBeingKept(String leak) throws IOException {
    Needs.program("bwrap");
    enter("sandbox = true\nlimits = {scratch_mb = 10, memory_mb = 64, processes = 6}\n", leak);

    for (int block = 0; block < 4; block++) {
      assertThat(play(reuse("ladder"))).allMatch(game -> game.record().forfeits().isEmpty());
    }
  }

  /** In a game of two plies, bot "a" runs {@code onTurn} once. */
  private void enter(String settings, String onTurn) throws IOException {
    writeBot("a", NAME_AND_PID + ";" + onTurn);
    writeBot("b", "pass");
    Path file =
        Files.writeString(
            dir.resolve("cup.toml"),
            settings
                + """
                game = 'kings-valley'
                max_plies = 2
                opening_plies = 0
                time.move_ms = 20000
                bots = [{name = 'a', dir = 'a'}, {name = 'b', dir = 'b'}]
                """);
    cup = TournamentFile.read(file, Games.installed(), Optional::empty, UserLog.SILENT);
  }

  private void writeBot(String name, String onTurn) throws IOException {
    Path folder = Files.createDirectories(dir.resolve(name));
    Files.writeString(folder.resolve("bot.py"), LadderFixture.bot(onTurn));
    Files.writeString(folder.resolve("bot.toml"), "language = 'python'\nmain = 'bot.py'");
  }

  private Optional<BlockRequest.Reuse> reuse(String scope) {
    return Optional.of(new BlockRequest.Reuse(scope, Set.copyOf(cup.roster())));
  }

  private List<PlayedGame> play(Optional<BlockRequest.Reuse> reuse) {
    return executor
        .play(
            new BlockRequest(
                new OpenTournament(database, "cup"),
                cup.settings(),
                cup.rules(),
                cup.entries(),
                OpenTournament.block(cup.fixedSettings(), cup.rules().start(), cup.roster(), 1),
                games -> {},
                () -> true,
                reuse))
        .orElseThrow()
        .games();
  }

  private static String processOfA(List<PlayedGame> block) {
    Set<String> logs =
        block.stream()
            .map(game -> game.logs().get(game.record().fixture().names().indexOf("a")).strip())
            .collect(Collectors.toSet());
    assertThat(logs).hasSize(1);
    return logs.iterator().next();
  }
}
