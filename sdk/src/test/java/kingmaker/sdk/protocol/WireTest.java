package kingmaker.sdk.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
  @Test
  void readsEveryMessageAndIgnoresFieldsThatItDoesNotKnow() {
    assertThat(Wire.read("{\"protocol\":1,\"type\":\"hello\",\"new\":[{}]}"))
        .contains(new ArenaMessage.Hello(1));
    assertThat(
            Wire.read(
                """
                {"type":"start","game":"g","variant":"v","options":{"a":true,"n":-3,"new":"text"},"players":2,
                 "seat":1,"seed":2147483647,"max_plies":200,"position":"p"}\
                """))
        .contains(
            new ArenaMessage.Start(
                "g", "v", Map.of("a", true), 2, 1, 2147483647, 200, "p", Map.of("n", -3)));
    assertThat(
            Wire.read(
                "{\"type\":\"end\",\"moves\":[],\"ranks\":[1,2],\"scores\":[2,-0.5],\"reason\":\"r\"}"))
        .contains(new ArenaMessage.End(List.of(), List.of(1, 2), "r", List.of(2.0, -0.5)));
    assertThat(
            Wire.read(
                """
                {"type":"turn","id":4,"moves":["a"],"position":"p","legal":["b","c"],"time_ms":90,
                 "increment_ms":0}\
                """))
        .contains(
            new ArenaMessage.MoveRequest(
                4, List.of("a"), "p", List.of("b", "c"), 90, OptionalLong.of(0)));
    assertThat(Wire.read("{\"type\":\"end\",\"moves\":[],\"ranks\":[2,1],\"reason\":\"hill\"}"))
        .contains(new ArenaMessage.End(List.of(), List.of(2, 1), "hill"));
    assertThat(Wire.read("{\"type\":\"quit\"}")).contains(new ArenaMessage.Quit());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "  ", "{\"type\":\"weather\",\"moves\":3}"})
  void skipsBlankLinesAndUnknownTypes(String line) {
    assertThat(Wire.read(line)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hello                                | not a JSON object
          {"type":"turn"                       | End of input
          {"protocol":1}                       | has no "type"
          {"type":"end","ranks":[1]}           | has no "moves"
          {"type":"end","ranks":1}             | Not a JSON Array
          {"type":"hello","protocol":"first"}  | first
          """)
  void quotesALineThatItCannotRead(String line, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Wire.read(line))
        .withMessageContainingAll("cannot read the arena's line " + line, reason);
  }

  @Test
  void writesOneLineOfStrictJsonWhateverTheInfoHolds() {
    Map<String, Object> info = new LinkedHashMap<>();
    info.put("depth", 3);
    info.put("score", Double.NEGATIVE_INFINITY);
    info.put("sure", true);
    info.put("comment", "a \"b\"\nc");
    assertThat(Wire.write(new BotMessage.Move(7, "a1-a4", info)))
        .isEqualTo(
            """
            {"type":"move","id":7,"move":"a1-a4","info":\
            {"depth":3,"score":"-Infinity","sure":true,"comment":"a \\"b\\"\\nc"}}\
            """);
  }
}
