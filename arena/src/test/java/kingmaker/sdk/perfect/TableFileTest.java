package kingmaker.sdk.perfect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import kingmaker.arena.testing.SmallTables;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.valley.SmallValley;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableFileTest {
  @TempDir Path dir;

  @Test
  void aDamagedOrForeignFileIsRefused() throws IOException {
    byte[] good = Files.readAllBytes(SmallTables.file());
    refused(flipped(good, good.length - 1), "its entries do not match their checksum");
    refused(flipped(good, 40), "its header does not match its checksum");
    refused(Arrays.copyOf(good, 100), "it ends within its header");
    refused(Arrays.copyOf(good, 5000), "it has 5000 bytes, not " + good.length);
    refused(Arrays.copyOf(good, good.length + 1), "bytes, not " + good.length);
    refused(new byte[0], "is not a Kingmaker table");
    refused("game = 'kings-valley'".getBytes(UTF_8), "is not a Kingmaker table");
    refused(dir.resolve("gone"), SmallTables.GAMES, "there is no table");
    refused(dir, SmallTables.GAMES, "is not a file");
    refused(SmallTables.file(), Games.installed(), "there is no game \"small-valley\"");
  }

  @Test
  void aNewerFormatOrSolverIsRefused() throws IOException {
    for (int versionAt : new int[] {16, 20}) {
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(SmallTables.file()));
      bytes.putInt(versionAt, 2).putInt(4092, Header.checksum(bytes.array(), 4092));
      refused(bytes.array(), "a newer release: it has version 2, and this one reads version 1");
    }
  }

  @Test
  void aTableCoversEitherStartButOneEnding() {
    Table table = SmallTables.table();
    assertThat(table.whyNot(SmallTables.RULES.withOption("king_swap", true))).isEmpty();
    assertThat(table.whyNot(SmallTables.RULES.withOption("trapped_king_loses", true)).orElseThrow())
        .endsWith("of \"small-valley\", not of \"small-valley, trapped_king_loses = true\"");
    assertThat(table.covers(Rules.of("kings-valley"))).isFalse();
    assertThat(Tables.tableFor(Rules.of("kings-valley").withVariant("labyrinth"))).isEmpty();
    assertThat(Tables.tableFor(Rules.of("king-of-the-hill"))).isEmpty();
  }

  @Test
  void aSolveThatStopsLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(dir.resolve("table"), "old");
    Solver.Progress stop =
        (plies, decided, positions) -> {
          throw new CancellationException();
        };
    assertThatExceptionOfType(CancellationException.class)
        .isThrownBy(() -> Tables.solve(Rules.of(new SmallValley(1)), file, stop));
    assertThat(file).hasContent("old");
    assertThat(dir.toFile().list()).containsExactly("table");
  }

  @Test
  void tooLittleMemoryIsSaidBeforeAnyWork() {
    TableMaker maker = new TableMaker(new Greedy(), SmallTables.RULES, dir.resolve("table"));
    assertThatExceptionOfType(TableException.class)
        .isThrownBy(() -> maker.make((plies, decided, positions) -> {}))
        .withMessageContainingAll("needs 1048576 MB of memory", "-Xmx");
    assertThat(dir).isEmptyDirectory();
  }

  private static byte[] flipped(byte[] bytes, int index) {
    byte[] copy = bytes.clone();
    copy[index] ^= 1;
    return copy;
  }

  private void refused(byte[] content, String words) throws IOException {
    refused(Files.write(dir.resolve("table"), content), SmallTables.GAMES, words);
  }

  private static void refused(Path file, Games games, String words) {
    assertThatExceptionOfType(TableException.class)
        .isThrownBy(() -> Tables.open(file, games))
        .withMessageContainingAll(file.toString(), words);
  }

  /** A solver that asks for a terabyte. */
  private static final class Greedy implements Solver {
    @Override
    public Optional<Rules> tableFor(Rules rules) {
      return Optional.of(rules);
    }

    @Override
    public int size(Rules solved) {
      return 1;
    }

    @Override
    public long memory(Rules solved) {
      return 1L << 40;
    }

    @Override
    public Census solve(Rules solved, byte[] table, Progress progress) {
      throw new AssertionError("the solve began");
    }

    @Override
    public Lookup read(Rules solved, Bytes table) {
      throw new AssertionError("there is no table");
    }
  }
}
