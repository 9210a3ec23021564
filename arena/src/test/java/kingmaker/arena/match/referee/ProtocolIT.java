package kingmaker.arena.match.referee;

import static kingmaker.arena.match.referee.RefereeFixture.bot;
import static kingmaker.arena.testing.TestBots.noted;
import static kingmaker.arena.testing.TestBots.scripted;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.testing.TestBots;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ProtocolIT {
  private static final String MOVE = "{\"type\":\"move\",\"id\":ID,\"move\":\"MOVE\"";

  private final RefereeFixture arena = new RefereeFixture();
  private final PreparedBot steady = bot("steady", TestBots.steady());
  @TempDir Path dir;

  @AfterEach
  void close() {
    arena.close();
  }

  @Test
  void aBotHearsEveryMoveOnceAndTheRecordGivesBackTheVeryLines() {
    Path heard = dir.resolve("heard");
    arena.time = new TimeControl(0, 20_000, 5, 20);
    arena.opening = List.of("b1-a2", "a5-d2", "e1-e4");
    GameRecord game =
        arena.play(steady, bot("b", scripted("heard=" + heard, "sleep=0.003"))).record();
    arena.close();

    List<String> lines = noted(heard);
    assertThat(lines.subList(0, 2))
        .containsExactly(
            "{\"type\":\"hello\",\"protocol\":1}",
            "{\"type\":\"start\",\"game\":\"kings-valley\",\"variant\":\"classic\",\"options\":"
                + "{\"king_swap\":false,\"trapped_king_loses\":false},\"players\":2,\"seat\":1,"
                + "\"seed\":8,\"max_plies\":8,\"position\":\"sskss/...../...../...../SSKSS 0 0\"}");
    assertThat(lines).endsWith("{\"type\":\"quit\"}", "EOF");
    assertThat(SentLines.of(game, arena.rules.start(), 1))
        .isEqualTo(lines.subList(0, lines.size() - 2));
    State state = arena.rules.start();
    long bank = 20_000_000;
    for (String line : lines.subList(2, lines.size() - 2)) {
      JsonObject message = JsonParser.parseString(line).getAsJsonObject();
      for (var move : message.getAsJsonArray("moves")) {
        state = state.play(move.getAsString());
      }
      if (message.has("position")) {
        assertThat(message.get("position").getAsString()).isEqualTo(state.position());
        assertThat(message.getAsJsonArray("legal"))
            .map(m -> m.getAsString())
            .isEqualTo(state.legalMoves());
        assertThat(message.get("time_ms").getAsLong()).isEqualTo(bank / 1000);
        assertThat(message.get("increment_ms").getAsLong()).isEqualTo(5);
        bank += 5000 - game.plies().get(state.ply()).micros();
      }
    }
    assertThat(state.ply()).isEqualTo(game.plies().size()).isGreaterThan(4);
  }

  @Test
  void aBankRunsOutThoughNoSingleMoveIsLong() {
    arena.time = new TimeControl(0, 700, 0, 20);
    arena.maxPlies = 200;
    arena.rules = arena.rules.withVariant("moon");
    GameRecord game = arena.play(bot("slow", scripted("sleep=0.25")), steady).record();
    assertThat(game.forfeits().get(0).cause()).isEqualTo(Forfeit.Cause.TIMEOUT);
    assertThat(game.forfeits().get(0).ply()).isGreaterThanOrEqualTo(2);
  }

  @Test
  void aBankNeverFallsBelowZero() {
    assertThat(new TimeControl(0, 100, 7, 20).nextMicros(3000, 15_000)).isEqualTo(7000);
  }

  @Test
  void settingUpAfterStartIsOffTheClockWithSync() {
    arena.time = TimeControl.perMove(500);
    assertThat(arena.play(bot("b", scripted("sync=0.8")), steady).record().forfeits()).isEmpty();
  }

  static Stream<Arguments> toleratedAnswers() {
    return Stream.of(
        Arguments.of("  {\"move\":\"MOVE\" , \"x\":[1], \"id\":ID.0,\"type\":\"move\"} ", null, ""),
        Arguments.of(
            MOVE + ",\"info\":{\"a\":-Infinity,\"b\":NaN,\"c\":\"NaN \\\" NaN\"}}",
            "{\"a\":\"-Infinity\",\"b\":\"NaN\",\"c\":\"NaN \\\" NaN\"}",
            ""),
        Arguments.of(MOVE + ",\"info\":[1]}", null, "must be an object"),
        Arguments.of(
            MOVE + ",\"info\":{\"a\":\"" + "é".repeat(508) + "\"}}",
            "{\"a\":\"" + "é".repeat(508) + "\"}",
            ""),
        Arguments.of(MOVE + ",\"info\":{\"a\":\"" + "é".repeat(509) + "\"}}", null, "1024 bytes"),
        Arguments.of(MOVE + ",\"x\":" + "[".repeat(31) + "]".repeat(31) + "}", null, ""));
  }

  @ParameterizedTest
  @MethodSource
  void toleratedAnswers(String reply, String info, String warning) {
    String escaped = reply.replace("é", "\\u00e9");
    PlayedGame game = arena.play(bot("b", scripted("reply=" + escaped)), steady);
    assertThat(game.record().forfeits()).isEmpty();
    assertThat(game.record().plies().get(0).info()).isEqualTo(info);
    assertThat(game.logs().get(0)).contains(warning).hasLineCount(warning.isEmpty() ? 0 : 1);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of("reply=" + MOVE, "protocol", "the line ends before the object does"),
        Arguments.of("reply=" + MOVE + "} ok", "protocol", "more text after the JSON"),
        Arguments.of(
            "reply={\"type\":\"ready\"}", "protocol", "its \"type\" is \"ready\", not \"move\""),
        Arguments.of(
            "reply={\"type\":\"move\",\"id\":\"1\"}", "protocol", "its \"id\" is \"1\", not 1"),
        Arguments.of(
            "reply={\"type\":\"move\",\"id\":01,\"move\":\"MOVE\"}", "protocol", "not valid JSON"),
        Arguments.of(
            "reply={\"type\":\"move\",\"id\":1,\"move\":3}", "protocol", "its \"move\" is 3"),
        Arguments.of(
            "reply=" + MOVE + ",\"x\":" + "[".repeat(32) + "]".repeat(32) + "}",
            "protocol",
            "32 deep"),
        Arguments.of("reply=" + MOVE.replace("MOVE", "b1-b3") + "}", "illegal-move", "stops early"),
        Arguments.of("reply=MOVE", "timeout", "which has a move in it"),
        Arguments.of("do=os.write(1, b'{\"type\"'); time.sleep(600)", "timeout", "with no newline"),
        Arguments.of(
            "do=while True: os.write(1, b'\\n'); time.sleep(0.0001)", "timeout", "no move came"),
        Arguments.of("do=while True: print('x' * 999)", "output-limit", "1 MiB"),
        Arguments.of("do=os.close(1); time.sleep(600)", "crash", "closed its stdout"),
        Arguments.of("do=os.kill(os.getpid(), 11)", "crash", "segmentation fault"),
        Arguments.of("do=start_orphan(); os._exit(3)", "crash", "status 3"));
  }

  @ParameterizedTest
  @MethodSource
  void faults(String option, String cause, String detail) {
    arena.time = cause.equals("timeout") ? TimeControl.perMove(500) : arena.time;
    Forfeit forfeit = arena.play(bot("b", scripted(option)), steady).record().forfeits().get(0);
    assertThat(forfeit.detail()).contains(detail);
    assertThat(forfeit.cause()).hasToString(cause);
  }

  @Test
  void resigningIsNoForfeitAndKeepsTheProcess() {
    PreparedBot meek = bot("meek", scripted("reply=" + MOVE.replace("MOVE", "resign") + "}"));
    arena.play(steady, meek);
    GameRecord game = arena.play(meek, steady).record();
    assertThat(game.forfeits()).isEmpty();
    assertThat(game.outcome().reason()).isEqualTo("resign");
    assertThat(game.outcome().ranks()).containsExactly(2, 1);
    assertThat(arena.launches).containsOnlyOnce("meek");
  }
}
