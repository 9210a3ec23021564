package kingmaker.arena.report.grading;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotPathsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          File "/srv/my data/bots/HASH/bot.py", line 3 | File "bot.py", line 3
          at choose (file:///var/km/HASH/lib/a.mjs:4:9) | at choose (lib/a.mjs:4:9)
          /home/t/.cache/HASHHASH/bot: 1 / 2 in /home/t/HASH/b.c | bot: 1 / 2 in b.c
          cwd=/srv/bots/HASH | cwd=.
          File "/usr/lib/python3/random.py" | File "/usr/lib/python3/random.py"
          table/HASH is my key | table/HASH is my key
          """)
  void pathsStartFromTheBotsFolder(String logged, String shown) {
    String hash = "0123456789abcdef".repeat(2);
    assertThat(BotPaths.relative(logged.replace("HASH", hash)))
        .isEqualTo(shown.replace("HASH", hash));
  }
}
