package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 32_768, 65_536, 65_537, 98_304, 250_001})
  void keepsTheFirstAndLast32KibHoweverItArrives(int size) {
    Random random = new Random(size);
    StringBuilder all = new StringBuilder();
    random.ints(size, 'a', 'z').forEach(c -> all.append((char) c));
    byte[] bytes = all.toString().getBytes(US_ASCII);
    BoundedLog log = new BoundedLog();
    for (int at = 0, piece; at < size; at += piece) {
      piece = Math.min(size - at, 1 + random.nextInt(70_000));
      log.append(bytes, at, piece);
    }
    if (size > 65_536) {
      all.replace(32_768, size - 32_768, "\n[kingmaker] " + (size - 65_536) + " bytes left out\n");
    }
    assertThat(log.take()).isEqualTo(all.toString());
    assertThat(log.take()).isEmpty();
  }
}
