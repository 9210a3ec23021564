package kingmaker.arena.util.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
  record Row(String botName, Optional<Integer> seat, Double elo, BigDecimal points) {}

  record Inner(int count, Optional<String> note) {}

  record Outer(
      String name,
      Optional<List<Inner>> items,
      Optional<Map<String, Boolean>> flags,
      Optional<BigInteger> seed) {}

  @Test
  void nullIsWrittenAndAnEmptyOptionalIsLeftOut() {
    Row row = new Row("<Zoë>", Optional.empty(), null, new BigDecimal("1.50"));
    String expected = "{\"bot_name\":\"<Zoë>\",\"elo\":null,\"points\":1.50}";
    assertThat(Json.write(row)).isEqualTo(expected);
    assertThat(Json.object(row)).hasToString(expected);
    assertThat(Json.read(expected, Row.class)).isEqualTo(row);
  }

  @Test
  void partsAreMergedInOrder() {
    assertThat(Json.object(Map.of("z", 1.0), new Inner(2, Optional.of("a"))))
        .hasToString("{\"z\":1.0,\"count\":2,\"note\":\"a\"}");
  }

  @Test
  void unknownFieldsAreIgnoredAndWholeNumbersStayExact() {
    Outer read = read("{'name':'a','new':1,'items':[{'count':3.0}],'seed':-9007199254740993}");
    assertThat(read.items()).contains(List.of(new Inner(3, Optional.empty())));
    assertThat(read.flags()).isEmpty();
    assertThat(read.seed()).contains(BigInteger.valueOf(-9007199254740993L));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'name':null}                         | "name" is missing
          {'name':1}                            | "name" takes text in quotes, not 1
          {'name':'a','items':{}}               | "items" takes a list, not {}
          {'name':'a','items':[null]}           | "items" takes an object, not null
          {'name':'a','items':[{}]}             | "count" is missing
          {'name':'a','items':[{'count':'1'}]}  | "count" takes a whole number from 0, not "1"
          {'name':'a','items':[{'count':-1}]}   | "count" takes a whole number from 0, not -1
          {'name':'a','items':[{'count':1.5}]}  | "count" takes a whole number from 0, not 1.5
          {'name':'a','items':[{'count':1e10}]} | "count" takes a whole number from 0, not 1e10
          {'name':'a','flags':{'fast':'yes'}}   | "fast" takes true or false, not "yes"
          {'name':'a','seed':true}              | "seed" takes a number, not true
          """)
  void anErrorNamesTheField(String json, String message) {
    assertThatThrownBy(() -> read(json)).isInstanceOf(BadInputException.class).hasMessage(message);
  }

  private static Outer read(String json) {
    return Json.read(json.replace('\'', '"'), Outer.class);
  }
}
