package kingmaker.arena.bot.build;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static kingmaker.arena.bot.build.Fixtures.QUIET;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StartersIT {
  private static final Rules VALLEY = rules("kings-valley", "classic", 2);

  @TempDir Path temp;

  @ParameterizedTest
  @EnumSource
  void playsBothGamesInOneProcessAndRepeatsItselfForASeed(Starter starter) throws Exception {
    Path dir = written(starter);
    BotSource source = BotSource.folder(dir);
    try (Conversation bot = new Conversation(source.prepare(QUIET))) {
      bot.greet();
      bot.tell(Map.of("type", "news", "of", List.of(Map.of("a \"b\"\\\n\u2028", -1.5e9), "é]}")));
      play(bot, VALLEY, 1);
      play(bot, rules("kings-valley", "moon", 2), 1);
      Rules hill = rules("king-of-the-hill", "classic", 3);
      List<String> game = play(bot, hill, 7);
      assertThat(game).hasSizeGreaterThan(45);
      assertThat(play(bot, hill, 7)).isEqualTo(game);
      assertThat(play(bot, hill, 8)).isNotEqualTo(game);

      State canWin = VALLEY.parse("ss.ss/..k../...../...../SSKSS 0 2");
      bot.start(VALLEY, canWin, 1);
      assertThat(bot.turn(canWin, List.of()).get("move").getAsString()).isEqualTo("c1-c3");
      assertThat(bot.quit()).isZero();
      assertThat(bot.log()).isEmpty();
    }
    assertThat(BotSource.folder(dir).fingerprint()).isEqualTo(source.fingerprint());
    assertThat(source.plays("kings-valley") && source.plays("king-of-the-hill")).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void commandsInTheCommentsWorkToo(Starter starter) throws Exception {
    Path dir = written(starter);
    Path toml = dir.resolve("bot.toml");
    Files.writeString(
        toml,
        Files.readString(toml)
            .replaceAll("(?m)^(language|main) = .*", "")
            .replaceAll("(?m)^# (build|command) =", "$1 ="));
    BotSource source = BotSource.folder(dir);
    try (Conversation bot = new Conversation(source.prepare(QUIET))) {
      bot.greet();
      assertThat(play(bot, VALLEY, 1)).isNotEmpty();
    }
    assertThat(BotSource.folder(dir).fingerprint()).isEqualTo(source.fingerprint());
  }

  @ParameterizedTest
  @EnumSource(names = {"PYTHON", "JAVASCRIPT", "CPP"})
  void readsEveryVectorsBoardAndKeepsPrintsOutOfTheProtocol(Starter starter) throws Exception {
    Path dir = written(starter);
    String main = starter.mainFile();
    Files.copy(Fixtures.PROBES.resolve(main), dir.resolve(main), REPLACE_EXISTING);
    try (Conversation bot = new Conversation(BotSource.folder(dir).prepare(QUIET))) {
      bot.greet();
      for (JsonObject vector : Fixtures.vectors()) {
        Rules rules = Fixtures.rulesOf(vector);
        State state = rules.parse(vector.get("position").getAsString());
        if (!state.isOver()) {
          bot.start(rules, state, 1);
          assertThat(bot.turn(state, List.of()).get("info")).isEqualTo(describe(state));
        }
      }
      assertThat(bot.log()).contains("{\"type\":\"noise\"} é");
    }
  }

  private Path written(Starter starter) {
    Fixtures.need(starter.language());
    Path dir = temp.resolve("my first bot");
    starter.writeTo(dir);
    return dir;
  }

  /** Plays the first seat against seeded random moves, and returns all the moves. */
  private static List<String> play(Conversation bot, Rules rules, int seed) throws IOException {
    Random random = new Random(0);
    State state = rules.start();
    List<String> moves = new ArrayList<>();
    bot.start(rules, state, seed);
    int told = 0;
    while (!state.isOver() && moves.size() < 90) {
      String move = state.legalMoves().get(random.nextInt(state.legalMoves().size()));
      if (state.seat() == 0) {
        move = bot.turn(state, moves.subList(told, moves.size())).get("move").getAsString();
        told = moves.size();
      }
      moves.add(move);
      state = state.play(move);
    }
    List<Integer> ranks = state.ranksIfDrawn();
    List<String> rest = moves.subList(told, moves.size());
    bot.tell(Map.of("type", "end", "moves", rest, "ranks", ranks, "reason", "move-limit"));
    return moves;
  }

  private static JsonObject describe(State state) {
    JsonObject expected = new JsonObject();
    Board board = state.board();
    for (Board.Piece piece : board.pieces()) {
      expected.addProperty(
          board.tiles().get(piece.tile()).name(), piece.kind() + " " + piece.seat());
    }
    for (Board.Tile tile : board.tiles()) {
      if (tile.terrain() == Board.Terrain.GOAL) {
        expected.addProperty("turn", state.seat() + " " + state.ply() + " " + tile.name());
      }
    }
    return expected;
  }

  private static Rules rules(String game, String variant, int players) {
    return new Rules(Games.installed().find(game).orElseThrow(), variant, players, Map.of());
  }
}
