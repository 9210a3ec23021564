package kingmaker.arena.compatibility;

import static com.google.gson.JsonParser.parseString;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoldenTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {a:[{b:1}]}    | {a:[{b:1,c:2}],d:3} |
          ["<text>"]     | ["reworded"]        |
          ["<number>"]   | [0.25]              |
          [0.3]          | [0.30000000000001]  |
          {a:[{b:1}]}    | {a:[{c:1}]}         | $.a[0].b is missing
          {a:null}       | {}                  | $.a is missing
          {a:1}          | {a:2}               | $.a was 1 and is 2
          {a:1}          | {a:1.0}             | $.a was 1 and is 1.0
          {a:1}          | {a:"1"}             | $.a was 1 and is "1"
          [1500.1]       | [1500.2]            | $[0] was 1500.1 and is 1500.2
          [1]            | [1,2]               | $ had 1 items and has 2
          ["<text>"]     | [null]              | $[0] was "<text>" and is null
          ["<number>"]   | ["1"]               | $[0] was "<number>" and is "1"
          """)
  void onlyAddedFieldsAndPlaceholdersMayDiffer(String released, String actual, String difference) {
    assertThat(Golden.differences(parseString(released), parseString(actual)))
        .containsExactly(difference == null ? new String[0] : new String[] {difference});
  }
}
