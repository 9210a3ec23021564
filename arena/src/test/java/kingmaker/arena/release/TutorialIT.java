package kingmaker.arena.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestShell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the page: each sh block is run, and a block that names a file is saved as that file. */
class TutorialIT {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\\n(.*?)^```$");

  @TempDir Path temp;

  @Test
  void theTutorialLeadsToARatedBot() throws Exception {
    Needs.program("python3");
    TestShell shell = TestShell.withKingmaker(temp);
    StringBuilder printed = new StringBuilder();

    for (MatchResult block :
        BLOCK
            .matcher(Files.readString(Path.of("../docs/authors/tutorial.md")))
            .results()
            .toList()) {
      if (block.group(1).equals("sh")) {
        printed.append(shell.run(block.group(3)));
      } else {
        Files.writeString(shell.dir().resolve(block.group(2)), block.group(3));
      }
    }

    assertThat(printed)
        .containsSubsequence(
            "PASSED: my-bot",
            "kingmaker replay ",
            " --db .matches.db\n",
            "Game 1 of match-",
            "{\"type\": \"move\", \"id\": 1,",
            "PASSED: my-bot",
            "first: 12 games")
        .containsPattern("(?s)first: 12 games\n.*\n\\d +my-bot +\\d{3,4} ");
    assertThat(
            shell.run(
                "(cd my-bot; kingmaker match . . --rounds 1 --move-ms 1); kingmaker run"
                    + " first.toml"))
        .as("a match leaves the bot's fingerprint as it was")
        .contains("nothing to play");
  }
}
