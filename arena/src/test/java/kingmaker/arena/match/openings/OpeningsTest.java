package kingmaker.arena.match.openings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningsTest {
  private static final Rules VALLEY = Rules.of("kings-valley");
  private final AtomicInteger ranOut = new AtomicInteger();
  @TempDir Path dir;

  @Test
  void theBundledBookIsForItsOwnRulesOnly() {
    assertThat(Book.bundled(VALLEY).orElseThrow().lines())
        .hasSize(1000)
        .allMatch(l -> l.size() == 6);
    Rules swapped = VALLEY.withOption("king_swap", true);
    Rules trapped = VALLEY.withOption("trapped_king_loses", true);
    assertThat(List.of(VALLEY, swapped, trapped, trapped.withOption("king_swap", true)))
        .map(rules -> Book.bundled(rules).orElseThrow().lines())
        .doesNotHaveDuplicates()
        .allMatch(lines -> lines.size() == 1000);
    assertThat(Book.bundled(VALLEY.withVariant("moon"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "kings-valley, false, false",
    "kings-valley-king_swap-true, true, false",
    "kings-valley-trapped_king_loses-true, false, true",
    "kings-valley-king_swap-true-trapped_king_loses-true, true, true"
  })
  void aBundledBookPassesTheChecksOfAUsersBook(String name, boolean swap, boolean trapped) {
    Rules rules = VALLEY.withOption("king_swap", swap).withOption("trapped_king_loses", trapped);
    assertThat(Book.bundled(rules))
        .contains(Book.read(Path.of("../tournaments/books", name + ".txt"), rules));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 6, 30, 1000})
  void aGroupRepeatsNothingUntilTheBookRunsOut(int size) {
    Book book = new Book(Book.bundled(VALLEY).orElseThrow().lines().subList(0, size));
    Openings openings = book.openings(ranOut::incrementAndGet);
    for (long group = 0; group < 20; group++) {
      assertThat(draw(openings, Seeds.mix(1, group), size)).doesNotHaveDuplicates();
    }
    assertThat(ranOut).hasValue(0);
    assertThat(openings.draw(5, size + 1)).isEqualTo(openings.draw(5, 1));
    assertThat(ranOut).hasValue(1);
  }

  @Test
  void aBookReadsAsPeopleSaveIt() throws IOException {
    Book book = read("\uFEFF# mine\r\n\r\n  B1-A2,\ta5-d2; # note\r\n\"e1-e4\"\r\nb1-a2 a5-d2\r\n");
    assertThat(book.lines()).containsExactly(List.of("b1-a2", "a5-d2"), List.of("e1-e4"));
  }

  @ParameterizedTest
  @CsvSource({
    "b1-a2 a5-a4,move 2 is illegal",
    "b1-b3,stops early",
    "resign,may not resign",
    "a1-d4 b5-a4 b1-a1 e5-e2 e1-b4 a4-c2 b4-c4 a5-a2 c4-b5 c5-c3,ends the game"
  })
  void aWrongLineIsNamedByNumber(String line, String problem) {
    assertThatThrownBy(() -> read("# mine\nb1-a2\n" + line))
        .hasMessageContainingAll("line 3", problem);
  }

  @Test
  void randomOpeningsAreDistinctAndGiveNobodyAQuickWin() {
    List<State> reached = draw(random(4), 3, 600).stream().map(OpeningsTest::after).toList();
    assertThat(reached).extracting(State::position).doesNotHaveDuplicates();
    for (State state : reached) {
      assertThat(winsAtOnce(state)).isFalse();
      assertThat(next(state)).anyMatch(reply -> !winsAtOnce(reply));
      assertThat(next(state))
          .allMatch(reply -> next(reply).anyMatch(again -> again.isOver() || !winsAtOnce(again)));
    }
    assertThat(ranOut).hasValue(0);
  }

  @Test
  void randomOpeningsUseAllThereAreBeforeRepeating() {
    Openings openings = random(1);
    assertThat(draw(openings, 3, 10)).doesNotHaveDuplicates();
    assertThat(ranOut).hasValue(0);
    assertThat(openings.draw(3, 11)).isEqualTo(openings.draw(3, 1));
    assertThat(ranOut).hasValue(1);
  }

  @Test
  void anOpeningDoesNotDependOnWhatWasAskedBefore() {
    Openings busy = random(2);
    draw(busy, 1, 30);
    assertThat(draw(busy, 2, 30).get(29)).isEqualTo(random(2).draw(2, 30));
  }

  private Openings random(int plies) {
    return new RandomOpenings(VALLEY.start(), plies, ranOut::incrementAndGet);
  }

  private static List<List<String>> draw(Openings openings, long group, int rounds) {
    return IntStream.rangeClosed(1, rounds).mapToObj(round -> openings.draw(group, round)).toList();
  }

  private static State after(List<String> moves) {
    State state = VALLEY.start();
    for (String move : moves) {
      state = state.play(move);
    }
    return state;
  }

  private static Stream<State> next(State state) {
    return state.legalMoves().stream().map(state::play);
  }

  private static boolean winsAtOnce(State state) {
    return next(state).anyMatch(State::isOver);
  }

  private Book read(String text) throws IOException {
    return Book.read(Files.writeString(dir.resolve("book.txt"), text), VALLEY);
  }
}
