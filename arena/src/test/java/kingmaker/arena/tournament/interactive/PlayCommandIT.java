package kingmaker.arena.tournament.interactive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.input.ShellWords;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandIT {
  @Test
  void aWrongMoveIsExplainedAndAskedAgain() {
    String typed = "\uFEFFB1-B3\r\n\nhelp\nMoves\n" + "x".repeat(5000) + "\n A1 D4 \nresign\n";

    assertThat(play(typed, steady()).expect(0).out())
        .containsSubsequence(
            "1  S0  S0  K0  S0  S0",
            "b1-b3 stops early",
            "resign  give up",
            "a1-a4 a1-d4 b1-a2",
            "over the limit",
            "1. human: a1-d4",
            "2. steady: ",
            "Result: steady wins (resign).");
  }

  @Test
  void autoPlacesTheRestOfTheArmyAndThenAsksAgain() {
    String out = play("d@H8\nd@C1\nauto\nresign\n", steady(), "--players=3").expect(0).out();

    assertThat(out)
        .containsSubsequence(
            "seat 2: steady-2",
            "D@h8",
            "1. human: D@c1",
            "43. human: ",
            "45. steady-2: ",
            "Your move: You resigned")
        .doesNotContain("46. ", "is not a move");
  }

  @Test
  void theEndOfInputLeavesTheGame() {
    assertThat(play("", steady(), "--seat=1").expect(0).out())
        .containsSubsequence(
            "seat 1: human (you)", "1. steady: ", "Your move: ", "Game abandoned.");
  }

  @Test
  void aBotThatForfeitsLosesAndOneThatCannotStartIsAnError() {
    assertThat(play("a1-d4\n", ShellWords.join(TestBots.unruly("crashes"))).expect(0).out())
        .contains("human wins (forfeit)", "IndexError");
    assertThat(play("", ShellWords.join(TestBots.unruly("dies-at-once"))).expect(1).err())
        .contains("unruly cannot start", "numpy");
  }

  @Test
  void aGameStartsFromAPositionOrFromAPlyOfAStoredGame(@TempDir Path dir) {
    String winInOne = "--position=sskss/..S../...../...../SSK.S 0 2";
    assertThat(play("c1-c3\n", steady(), winInOne).expect(0).out()).contains("human wins");

    TestTournament cup = new TestTournament(dir, "games.db");
    cup.write(TestTournament.VALLEY + "rounds = 1\n" + TestTournament.bots("a", "b"))
        .run()
        .expect(0);
    JsonObject ply = cup.command("export", "--positions").jsonLines().get(3);
    String move = ply.get("move").getAsString();
    Cli stored =
        play(
            move + "\n",
            steady(),
            "--from-db=" + cup.db(),
            "--from-game=" + ply.get("game"),
            "--from-ply=3",
            "--seat=1");
    assertThat(stored.expect(0).err()).contains(ply.get("position").getAsString());
    assertThat(stored.out()).contains("1. human: " + move);
  }

  @Test
  void aPersonIsToldNeitherAHiddenMoveNorWhoMadeIt(@TempDir Path dir) throws IOException {
    Needs.program("python3");
    PathUtils.copyDirectory(Path.of("src/test/resources/games/treasure"), dir);
    Path rules = dir.resolve("treasure.py");
    Files.writeString(rules, Files.readString(rules) + "\n    move_seen_by = Game.move_seen_by\n");

    String out =
        play("z0\n", steady(), "--games=" + dir, "--players=3", "--seat=1", "--option=size=9")
            .expect(0)
            .out();

    assertThat(out)
        .containsSubsequence(
            "1. chance: ?", "3. chance: ?", "4. someone: ?", "Your move", "Your move")
        .doesNotContain("careless");
  }

  @Test
  void seatsThatDoNotExistAreRefused() {
    assertThat(play("", "--seat=2").expect(2).err()).contains("--seat is from 0 to 1");
    assertThat(play("", "random", "mcts", "--players=2").expect(2).err()).contains("too many");
  }

  private static String steady() {
    return ShellWords.join(TestBots.steady());
  }

  private static Cli play(String typed, String... arguments) {
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
    try {
      return Cli.run(
          Stream.concat(Stream.of("play", "--move-ms=20000"), Stream.of(arguments)).toArray());
    } finally {
      System.setIn(keyboard);
    }
  }
}
