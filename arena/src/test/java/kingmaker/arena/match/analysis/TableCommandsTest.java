package kingmaker.arena.match.analysis;

import static kingmaker.arena.testing.SmallTables.JAR;
import static kingmaker.arena.testing.SmallTables.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.openings.Book;
import kingmaker.arena.testing.SmallTables;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code solve}, {@code rules --table} and {@code book}, on the game with two soldiers a side. */
class TableCommandsTest {
  @TempDir Path dir;

  @Test
  void solveReplacesAFileOnlyWhenToldTo() throws IOException {
    Path file = Files.writeString(dir.resolve("small.kvt"), "notes");
    assertThat(Cli.run("solve", "--games", JAR, "--out", file).expect(2).err()).contains("--force");
    assertThat(file).hasContent("notes");

    Cli solved = Cli.run("solve", "--games", JAR, "--out", file, "--force").expect(0);

    assertThat(solved.out())
        .contains("Drawn", "start is a " + SmallTables.table().value(RULES.start()));
    assertThat(solved.err()).contains("Decided");
    assertThat(Files.mismatch(file, SmallTables.file())).isEqualTo(-1);
    assertThat(dir.toFile().list()).containsExactly("small.kvt");
  }

  @Test
  void solveRefusesWhatItCannotDoBeforeItBegins() {
    assertThat(Cli.run("solve", "--out", dir.resolve("t"), "--variant=moon").expect(2).err())
        .contains("not known for \"kings-valley, moon\"", "the classic variant of kings-valley");
    assertThat(Cli.run("solve", "--out", dir).expect(2).err()).contains("name a file");
    assertThat(Cli.run("solve", "--out", dir.resolve("a/t")).expect(2).err()).contains("no folder");
  }

  @Test
  void aQueryGetsItsValueOrTheTableThatItNeeds() throws IOException {
    String queries =
        """
        {'game':'small-valley','position':'.s.s./..k../...../...../.SKS. 0 2'}
        {'game':'small-valley','options':{'king_swap':true}}
        {'game':'kings-valley','options':{'trapped_king_loses':true,'king_swap':true}}
        {'game':'king-of-the-hill'}
        """;
    Path file = Files.writeString(dir.resolve("queries"), queries.replace('\'', '"'));
    List<JsonObject> answers = withTable("rules", file).expect(0).jsonLines();
    assertThat(answers.get(0).get("value")).hasToString("{\"result\":\"win\",\"plies\":1}");
    assertThat(answers.get(1).get("value")).hasToString("{\"result\":\"draw\",\"plies\":null}");
    assertThat(answers.get(2).get("error").getAsString())
        .contains("solve --game kings-valley --option trapped_king_loses --out FILE");
    assertThat(answers.get(3).get("error").getAsString()).contains("not known");
    assertThat(Cli.run("rules", "--table", file, file).expect(2).err())
        .contains("not a Kingmaker table");
  }

  @Test
  void aBookHoldsDrawnPositionsAndNoMirrorImageOfThem() {
    Path file = dir.resolve("book.txt");
    withTable("book", "--count=60", "--plies=4", "--out", file).expect(0);

    List<List<String>> lines = Book.read(file, RULES).lines();
    assertThat(lines).hasSize(60).allMatch(line -> line.size() == 4);
    Table table = SmallTables.table();
    Set<String> boards = new HashSet<>();
    for (List<String> line : lines) {
      State state = RULES.start();
      for (String move : line) {
        state = state.play(move);
      }
      assertThat(table.value(state)).isEqualTo(Value.DRAW);
      String board = state.position().split(" ", -1)[0];
      assertThat(boards).doesNotContain(board, mirrored(board));
      boards.add(board);
    }
    assertThat(file).hasContent(withTable("book", "--count=60", "--plies=4").expect(0).out());
    assertThat(
            withTable("book", "--count=60", "--plies=4", "--seed=2")
                .expect(0)
                .out()
                .lines()
                .skip(3))
        .isNotEqualTo(lines.stream().map(line -> String.join(" ", line)).toList());
  }

  @Test
  void aBookThatCannotBeFilledIsNotWritten() {
    assertThat(withTable("book", "--plies=1", "--out", dir.resolve("b")).expect(2).err())
        .contains("found only", "lower --count");
    assertThat(withTable("book", "--count=0").expect(2).err()).contains("--count is from 1");
    assertThat(dir).isEmptyDirectory();
  }

  private static String mirrored(String board) {
    return Arrays.stream(board.split("/", -1))
        .map(rank -> new StringBuilder(rank).reverse())
        .collect(Collectors.joining("/"));
  }

  private static Cli withTable(Object... words) {
    List<Object> all = new ArrayList<>(List.of(words));
    all.addAll(List.of("--games", JAR, "--table", SmallTables.file()));
    return Cli.run(all.toArray());
  }
}
