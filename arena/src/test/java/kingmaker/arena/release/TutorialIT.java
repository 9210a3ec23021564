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

  /** Keeps the user's own git settings and cache out of the test. */
  private static final String ENVIRONMENT =
      """
      export XDG_CACHE_HOME="$PWD/../cache" GIT_CONFIG_GLOBAL=/dev/null
      export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.org
      export GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.org
      """;

  @TempDir Path temp;

  @Test
  void theTutorialLeadsToARatedBot() throws Exception {
    Needs.program("python3");
    TestShell shell = TestShell.withKingmaker(temp);
    String printed = follow("authors/tutorial.md", shell);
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

  @Test
  void theSecondTutorialTestsTunesAndKeepsVersions() throws Exception {
    Needs.program("python3");
    Needs.program("git");
    TestShell shell = TestShell.withKingmaker(temp);
    assertThat(follow("authors/improving.md", shell))
        .containsSubsequence(
            "my-bot is kept as my-bot-v1",
            "LLR",
            "PASSED: my-bot against my-bot@HEAD",
            "Course over 100 rounds",
            "[params]\ncrowd = { value = ",
            "my-bot:crowd=30",
            "progress: 60 games");
    assertThat(shell.run("git rev-list --count HEAD")).isEqualTo("2\n");
    assertThat(shell.dir().resolve("site/index.html")).content().contains("Progress of");
  }

  @Test
  void theTeachersTutorialLeadsToATournamentOfANewGame() throws Exception {
    Needs.program("python3");
    TestShell shell = TestShell.withKingmaker(temp);
    assertThat(follow("teachers/adding-a-game.md", shell))
        .containsSubsequence(
            "Stones left: 21",
            "PASSED: bluff",
            "with a mean score",
            "PASSED: bluff",
            "PASSED: my-bot",
            "bluff: 40 games",
            "1. chance: ");
    assertThat(shell.dir().resolve("site/index.html")).content().contains("my-bot");
  }

  @Test
  void theGameProtocolsExamplePassesItsCheck() throws Exception {
    Needs.program("node");
    assertThat(follow("teachers/game-protocol.md", TestShell.withKingmaker(temp)))
        .contains("PASSED: count");
  }

  private static String follow(String page, TestShell shell) throws Exception {
    StringBuilder printed = new StringBuilder();
    for (MatchResult block :
        BLOCK.matcher(Files.readString(Path.of("../docs", page))).results().toList()) {
      if (block.group(1).equals("sh")) {
        printed.append(shell.run(ENVIRONMENT + block.group(3)));
      } else {
        Path file = shell.dir().resolve(block.group(2));
        Files.createDirectories(file.getParent());
        Files.writeString(file, block.group(3));
      }
    }
    return printed.toString();
  }
}
