package kingmaker.arena.match.games;

import static kingmaker.arena.testing.FolderGames.edit;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.FolderGames;
import kingmaker.arena.testing.TraitGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckGameIT {
  @TempDir Path dir;

  @Test
  void eachGameInFoldersAndJarsGetsItsVerdict() {
    assertThat(
            Cli.run("check-game", FolderGames.guess(dir), TraitGames.buildJar(dir)).expect(1).out())
        .contains("PASSED: guess", "PASSED: kuhn-poker", "with a mean score")
        .containsSubsequence("parse(\"\") must throw RulesException", "FAILED: prizes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          if at == seat else   | if at <= seat else           | a leak: a chance move that is hidden
          if move.isupper() and | if False and                | a leak: a seat sees a chance move
          ["j", "k", "q"] if   | [c.lower() for c in self.cards[1:]] + ["x"] if | by the legal moves
          return 2 if          | return 0 if                  | a weight must be above 0
          return 2 if          | return -1 if                 | a weight must be above 0
          return 2 if          | return float("nan") if       | NaN
          return 2 if          | return "2" if                | chance_weight() must return a number
          (*self.cards, move)  | (*self.cards, next(globals().setdefault("deal", __import__("itertools").cycle("JKQ")))) | no random numbers
          def seat_scores      | def seat_score               | needs winning_seat(), seat_scores()
          return cls()         | return cls(                  | SyntaxError
          """)
  void aFaultIsNamed(String text, String replacement, String complaint) {
    Path game = FolderGames.guess(dir);
    edit(game.resolve("game.py"), text, replacement);

    Cli check = Cli.run("check-game", game).expect(1);

    assertThat(check.out() + check.err()).contains(complaint).doesNotContain("PASSED");
  }

  @Test
  void aChoiceThatDependsOnASimultaneousMoveIsALeak() {
    Path game = FolderGames.copy(FolderGames.DILEMMA, dir);
    edit(
        game.resolve("prisoners_dilemma.py"),
        "[COOPERATE, DEFECT] if",
        "([self.chosen] if self.chosen else [COOPERATE, DEFECT]) if");

    assertThat(Cli.run("check-game", game).expect(1).out())
        .contains("a leak: the choices later in a round depend on its earlier moves");
  }

  @Test
  void newGameOverwritesNothing() {
    Path game = FolderGames.guess(dir);

    assertThat(Cli.run("new-game", game).expect(2).err()).contains("game.py");
    assertThat(game.resolve("game.py")).content().contains("class Guess");
    assertThat(game.resolve("rules.md")).doesNotExist();
  }
}
