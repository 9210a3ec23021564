package kingmaker.arena.util.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.Board.Terrain;
import kingmaker.sdk.game.Board.Tile;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.Test;

class BoardTextTest {
  @Test
  void twoSeatsDifferInCaseAsWellAsDigit() {
    Board board = Rules.of("kings-valley").withVariant("moon").start().play("b2-b3").board();
    assertThat(BoardText.draw(board, 2))
        .isEqualTo(
            """
              7  s1  s1  s1  k1  s1  s1  s1
              6  .   ##  .   .   .   ##  .
              5  .   .   .   .   .   .   .
              4  .   .   .  [**] .   .   .
              3  .   ##  .   .   .   .   .
              2  .   .   .   .   .   ##  .
              1  S0  S0  S0  K0  S0  S0  S0
                 a   b   c   d   e   f   g
            Tokens: seat 0 has 2, seat 1 has 3
            Barred: b3-b2
            """);
    assertThat(BoardText.legend(board, 2))
        .contains("## tower", "K king", "S soldier", "[**] goal", "seat 1 is in lower case")
        .doesNotContain("octagon");
  }

  @Test
  void terrainShowsAroundUnitsAndCheckIsMarked() {
    Board board = Rules.of("king-of-the-hill").parse("Kg7,Dh8/-/Kh15,Nc3/Ko8 0 99 play").board();
    assertThat(BoardText.draw(board, 4).lines())
        .containsSubsequence(
            " 15          ~   ~   ~   ~   ~   K2  ~   ~   ~   ~   ~",
            "  8  ^   ~   .   .   .   .   .  [D0] .   .   .   .   .   ~   K3",
            "  7  ~   ~   .   .   .   .  (K0! .  (  ) .   .   .   .   ~   ~",
            "  3  ~   ~  (N2) .   .   .   .   .   .   .   .   .  (  ) ~   ~",
            "     a   b   c   d   e   f   g   h   i   j   k   l   m   n   o",
            "Seat 0's king on g7 is in check",
            "Seat 1 is out");
    String legend = BoardText.legend(board, 4);
    assertThat(legend).contains("~ safe zone", "^ throne", "(  ) octagon", "0 to 3");
    assertThat(legend.lines()).allMatch(line -> line.length() < 80);
  }

  @Test
  void tilesThatAreNotNamedByFileAndRankShowTheirNames() {
    List<Tile> tiles =
        List.of(new Tile("1", 0, 0, Terrain.PLAIN, 0), new Tile("2", 1, 0, Terrain.PLAIN, 0));
    Board board = new Board(tiles, List.of(new Piece(0, 0, "stone", 'O', false)), List.of());
    assertThat(BoardText.draw(board, 2)).isEqualTo("     O0  2\n");
  }

  @Test
  void anAddedGameCannotControlTheTerminal() {
    Board board =
        new Board(
            List.of(new Tile("\033[2J", 0, 0, Terrain.PLAIN, 0), Tile.at(1, 0, Terrain.PLAIN)),
            List.of(new Piece(1, 0, "\033[31m", '\033', true)),
            List.of("\033[2J"));
    assertThat(BoardText.draw(board, 2) + BoardText.legend(board, 2)).doesNotContain("\033");
  }
}
