package kingmaker.arena.match.games;

import static kingmaker.arena.testing.FolderGames.GUESSING;
import static kingmaker.arena.testing.FolderGames.edit;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.testing.FolderGames;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tournaments of a game in a folder that fails, or is edited. */
class FolderGameIT {
  private static final String GUESS = "game = 'guess'\ntime.move_ms = 20000\n";

  private Path rules;
  private Path toml;
  private String games;
  private TestTournament cup;

  @BeforeEach
  void copyGame(@TempDir Path dir) {
    Path game = FolderGames.guess(dir);
    rules = game.resolve("game.py");
    toml = game.resolve("game.toml");
    games = "--games=" + game;
    cup = new TestTournament(dir, "cup.db").write(GUESS + "rounds = 1\n" + bots("a", "b"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          return 1 / 0                          | guess/game.py", line 31, in play
          return None                           | play() must return a Guess, but returned None
          import os; os._exit(3)                | its program ended with status 3
          import sys; sys.exit('giving up')     | SystemExit: giving up
          return self.play(move)                | RecursionError
          return replace(self, guesses=[move])  | a field must have the type of its annotation
          """)
  void aFailingGameStopsTheRunAndNoBotLoses(String fault, String message) {
    edit(rules, GUESSING, fault);

    assertThat(run().expect(1).err()).contains("the game guess failed when asked to play", message);
    assertThat(cup.records()).isEmpty();
  }

  @Test
  void aGameThatHangsStopsTheRunAndSaysWhere() {
    edit(toml, "traits", "timeout_s = 2\ntraits");
    edit(rules, GUESSING, "import time; time.sleep(600)");

    assertThat(run().expect(1).err()).contains("no answer in time", "line 31, in play");
    assertThat(cup.records()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          hello                                         | Only answers may go to stdout
          {"position":"p","legal":["a"]}                | "seat" is missing
          {"position":"p","legal":["a"],"seat":2}       | the seat to move must be from 0 to 1
          {"position":"p","legal":["a b"],"seat":0}     | must be one word
          {"position":"p","legal":["a","a"],"seat":0}   | is listed twice
          {"position":"p","legal":[null],"seat":0}      | legal
          {"position":"p","legal":["a"],"seat":-1}      | needs "chance" among the traits
          {"position":"p","legal":[],"ranks":[1]}       | one rank for each seat
          {"position":"p","legal":[],"scores":[1,2]}    | needs "scores" among the traits
          {"position":"p","legal":[],"reason":"forfeit"} | only the referee
          """)
  void nonsenseFromAProgramStopsTheRun(String answer, String message) throws IOException {
    Files.writeString(toml, "id = 'guess'\ncommand = ['sh', 'rules.sh']");
    Files.writeString(
        toml.resolveSibling("rules.sh"),
        """
        while read -r line; do
          case $line in
            *'"play"'*) echo '%s' ;;
            *) echo '{"position":"p","legal":["a"],"seat":0}' ;;
          esac
        done
        """
            .formatted(answer));

    assertThat(run().expect(1).err()).contains("failed when asked to play \"a\"", message);
    assertThat(cup.records()).isEmpty();
  }

  @Test
  void printingAndALongPositionDoNoHarm() {
    edit(rules, GUESSING, "print('trace ' * 30000); " + GUESSING);
    edit(rules, "    guesses: tuple", "    filler: str = 'é' + 'x' * 100000\n    guesses: tuple");
    cup.write(
        GUESS
            + "rounds = 1\n"
            + TestBots.entry("a", TestBots.scripted())
            + TestBots.entry("b", TestBots.scripted()));

    run().expect(0);

    assertThat(cup.records()).hasSize(2).flatMap(GameRecord::forfeits).isEmpty();
  }

  @Test
  void aSampleDoesNotLoseForAFaultThatItsSearchFinds(@TempDir Path dir) {
    Path game = FolderGames.copy(FolderGames.CONNECT_FOUR, dir);
    Needs.linux();
    // The fault is only in the copy that a sample runs, so the referee never meets it.
    edit(
        game.resolve("connect_four.py"),
        "at = LETTERS",
        "import os; parent = open(f'/proc/{os.getppid()}/cmdline').read();"
            + " assert move != 'g1' or 'samples.Samples' not in parent; at = LETTERS");
    cup.write(
        """
        game = 'connect-four'
        rounds = 1
        opening_plies = 0
        max_plies = 1
        time = {move_ms = 20000, startup_ms = 60000}
        [[bots]]
        sample = 'greedy'
        """
            + bots("b"));

    cup.run("--games", game, "--concurrency=1").expect(0);

    assertThat(cup.records()).hasSize(2).flatMap(GameRecord::forfeits).isEmpty();
    assertThat(cup.command("replay", 1, "--games", game).expect(0).out())
        .contains("AssertionError");
  }

  @Test
  void aBotThatBreaksTheRulesStillLoses() {
    String reply = "reply={\"type\":\"move\",\"id\":ID,\"move\":\"cheat\"}";
    cup.write(GUESS + "rounds = 1\n" + bots("a") + TestBots.entry("b", TestBots.scripted(reply)));

    run().expect(0);

    assertThat(cup.records())
        .hasSize(2)
        .allSatisfy(
            game ->
                assertThat(game.outcome().winner()).hasValue(game.fixture().names().indexOf("a")));
  }

  @Test
  void changedRulesAreNoticedAndTheGamesKeptOnlyOnRequest() throws IOException {
    run().expect(0);
    List<GameRecord> before = cup.records();
    cup.write(GUESS + "rounds = 2\n" + bots("a", "b"));
    edit(toml, "traits", "# A remark.\ntitle = 'Guess!'\ntimeout_s = 30\ntraits");
    Files.writeString(toml.resolveSibling("rules.md"), "# Rules");
    run().expect(0);

    edit(rules, "return 2 if", "return 3 if");
    assertThat(run().expect(2).err())
        .contains("the files of the game guess have changed", "--restart", "--same-rules");
    cup.run(games, "--same-rules").expect(0);
    assertThat(run().expect(0).err()).contains("with 4 games: nothing to play");
    assertThat(cup.records().get(0).plies()).isEqualTo(before.get(0).plies());

    edit(toml, "traits", "max_plies = 3\ntraits");
    run().expect(2);
    edit(rules, "    guesses: tuple", "    more: int = 0\n    guesses: tuple");
    assertThat(cup.run(games, "--same-rules").expect(2).err()).contains("another start position");
    cup.run(games, "--restart").expect(0);
    assertThat(cup.records()).hasSize(4).allMatch(game -> game.moves().size() == 3);
  }

  private Cli run() {
    return cup.run(games, "--concurrency=1");
  }
}
