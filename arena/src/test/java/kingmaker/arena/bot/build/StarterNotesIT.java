package kingmaker.arena.bot.build;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a bot attaches as notes, its move arrives in a line that the arena accepts. */
class StarterNotesIT {
  private static final String NONE = "null";
  private static final String TOO_DEEP =
      "{deep:" + "[".repeat(29) + "'<too deep>'" + "]".repeat(29) + "}";

  /** What the C++ probe writes straight into {@code turn.notes}. None of it is one line of JSON. */
  private static final List<String> RAW_TEXTS =
      List.of(
          "good move",
          "",
          "[1,]",
          "{a:1}",
          "{1:1}",
          "01",
          "1.",
          "1e",
          "-",
          "[1\n]",
          "\"a",
          "\"\\x\"",
          "\"\\u12\"",
          "1,\"id\":9",
          "truer");

  @TempDir Path dir;

  @Test
  void python() throws Exception {
    sends(
        Starter.PYTHON,
        "{'7':7, '(1, 2)':0.5, 'null':true, '<unprintable>':null}",
        "{nan:'NaN', low:'-Infinity', big:'<huge integer>'}",
        "{cycle:[1,'<cycle>'], broken:'<unprintable>', half:'a?', bytes:\"b'a'\"}",
        TOO_DEEP,
        NONE,
        NONE,
        NONE,
        "{depth:3}");
  }

  @Test
  void javascript() throws Exception {
    sends(
        Starter.JAVASCRIPT,
        "{map:{'7':[7]}, symbol:'Symbol(s)'}",
        "{nan:'NaN', low:'-Infinity', big:'18446744073709551616'}",
        "{cycle:[1,'<cycle>'], broken:'<unprintable>', '\\ufffd':'a\\ufffd'}",
        TOO_DEEP,
        NONE,
        NONE,
        NONE,
        "{depth:3}");
  }

  @Test
  void cpp() throws Exception {
    sends(
        Starter.CPP,
        "{absent:'null', half:0.5, low:'-inf', zero:0}",
        "{'\\u0000\"\\n':'a\\ufffd'}",
        NONE,
        "{a:[1, {b:-0.5e+3, c:[true, null, '\\u00e9\\n']}, []]}",
        RAW_TEXTS.stream()
            .sorted()
            .map(raw -> new JsonPrimitive(raw) + ":" + new JsonPrimitive(raw))
            .collect(Collectors.joining(",", "{", "}")),
        "{deep:'%s', digits:'%s'}".formatted("[".repeat(40) + "]".repeat(40), "1".repeat(2000)),
        "{depth:3}");
  }

  @Test
  void java() throws Exception {
    sends(
        Starter.JAVA,
        "{'null':'null', third:'1/3', broken:'<unprintable>', nan:'NaN'}",
        "{cycle:'<unprintable>', half:'a?'}",
        "{digits:'0." + "3".repeat(2000) + "'}",
        NONE,
        "{depth:3}");
  }

  /** Runs the starter's probe, and compares each turn's notes with lenient JSON. */
  private void sends(Starter starter, String... notes) throws Exception {
    Fixtures.need(starter.language());
    starter.writeTo(dir);
    String main = starter.mainFile();
    Files.copy(Fixtures.PROBES.resolve("notes").resolve(main), dir.resolve(main), REPLACE_EXISTING);
    Rules rules =
        new Rules(Games.installed().find("kings-valley").orElseThrow(), "classic", 2, Map.of());
    try (Conversation bot = new Conversation(BotSource.folder(dir).prepare(Fixtures.QUIET))) {
      bot.greet();
      for (String expected : notes) {
        bot.start(rules, rules.start(), 1);
        assertThat(String.valueOf(bot.turn(rules.start(), List.of()).get("info")))
            .isEqualTo(JsonParser.parseString(expected).toString());
      }
      assertThat(bot.log()).contains("dropped", "too big");
    }
  }
}
