package kingmaker.arena.match.referee;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Outcome;
import org.junit.jupiter.api.Test;

class MessagesTest {
  @Test
  void anyMoveTextArrivesAsItWasHoweverOftenItIsSent() {
    List<String> moves =
        Stream.concat(
                Stream.of(
                    "", "a\"b", "a\\b", "é→😀", "line\nbreak", "x".repeat(13), "x".repeat(14)),
                IntStream.range(0, 20_000).mapToObj(number -> "m" + number))
            .toList();
    MessageEncoder messages = new MessageEncoder();
    for (int time = 0; time < 2; time++) {
      String line = messages.end(moves, Outcome.win(0, 2, "r")).line();
      assertThat(
              Json.parse(line).getAsJsonArray("moves").asList().stream()
                  .map(JsonElement::getAsString)
                  .toList())
          .isEqualTo(moves);
      assertThat(messages.buffer().remaining()).isEqualTo(line.length() + 1);
    }
  }
}
