package kingmaker.arena.match.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import kingmaker.arena.util.input.TextLines;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleQueriesTest {
  private final RuleQueries queries = new RuleQueries(Games.installed(), () -> 0);

  @Test
  void aBareQueryGetsTheStartAndItsMoves() {
    JsonObject answer = ask("{'game':'king-of-the-hill','players':3,'move':null,'note':[1]}");
    assertThat(answer.keySet()).containsExactly("position", "legal");
    assertThat(answer.get("position").getAsString()).isEqualTo("Kh1/Ka8/Kh15 0 0 setup");
    assertThat(answer.getAsJsonArray("legal")).hasSize(63);
  }

  @Test
  void aPositionImpliesThePlayersAndResigningCountsAsAPly() {
    assertThat(
            ask("{'game':'king-of-the-hill','position':'Kh1/Ka8/Kh15 1 1 play','move':'resign'}"))
        .asString()
        .endsWith("\"after\":\"Kh1/-/Kh15 2 2 play\",\"winner\":null}");
    assertThat(ask("{'game':'kings-valley','move':'resign'}").get("winner").getAsInt())
        .isEqualTo(1);
  }

  @Test
  void aFinishedGameHasNoMovesAndNoPaths() {
    JsonObject answer = ask("{'game':'king-of-the-hill','position':'Kh8/Kh15 1 9 play','depth':2}");
    assertThat(answer.getAsJsonArray("legal")).isEmpty();
    assertThat(answer.get("perft")).hasToString("[0,0]");
    assertThat(ask("{'game':'kings-valley','depth':0}").get("perft")).hasToString("[]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {game:'kings-valley'}                    | not valid JSON near column 3
          {'game':'kings-valley',}                 | not valid JSON
          {'game':'kings-valley'} {}               | not valid JSON
          {'game':'kings-valley'                   | not valid JSON
          ['kings-valley']                         | a query must be an object
          null                                     | a query must be an object
          {}                                       | "game" is missing
          {'game':7}                               | "game" must be a string, not 7
          {'game':'chess'}                         | there is no game "chess"
          {'game':'kings-valley','variant':'sun'}  | has no variant "sun"
          {'game':'kings-valley','players':3}      | is for 2 players, not 3
          {'game':'kings-valley','players':'2'}    | "players" must be a small whole number, not "2"
          {'game':'kings-valley','options':[]}     | "options" must be an object
          {'game':'kings-valley','options':{'king_swap':1}} | option "king_swap" must be true or false
          {'game':'kings-valley','options':{'swap':true}}   | has no option "swap"
          {'game':'kings-valley','position':''}    | a position has 3 fields
          {'game':'kings-valley','move':'b1-b3'}   | b1-b3 stops early
          {'game':'kings-valley','depth':1.5}      | "depth" must be a small whole number
          {'game':'kings-valley','depth':1e999}    | "depth" must be a small whole number
          {'game':'kings-valley','depth':-1}       | "depth" must be from 0 to 64, not -1
          {'game':'kings-valley','depth':1000}     | "depth" must be from 0 to 64, not 1000
          {'game':'kings-valley','depth':30}       | 2 billion move paths: use at most 8 here
          {'game':'king-of-the-hill','depth':6}    | 2 billion move paths: use at most 5 here
          {'game':'king-of-the-hill','players':4,'position':'Kh1/Kh15 0 0 setup'} | but the position has 2
          """)
  void aBadQueryGetsOnlyItsReason(String query, String reason) {
    JsonObject answer = ask(query);
    assertThat(answer.keySet()).containsExactly("error");
    assertThat(answer.get("error").getAsString()).contains(reason);
  }

  @Test
  void deepNestingIsAnErrorLikeAnyOther() {
    assertThat(ask("[".repeat(100_000)).get("error").getAsString()).contains("not valid JSON");
  }

  @Test
  void aCountThatRunsForAMinuteIsGivenUp() {
    AtomicLong now = new AtomicLong();
    RuleQueries slow =
        new RuleQueries(Games.installed(), () -> now.addAndGet(Duration.ofSeconds(25).toNanos()));
    assertThat(slow.answer("{\"game\":\"kings-valley\",\"depth\":5}").get("error").getAsString())
        .contains("given up after a minute");
  }

  @Test
  void anAnswerIsFlushedBeforeTheNextLineIsRead() {
    StringWriter written = new StringWriter();
    List<String> writtenAtNextRead = new ArrayList<>();
    InputStream waiting =
        new ByteArrayInputStream(new byte[0]) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            writtenAtNextRead.add(written.toString());
            return -1;
          }
        };
    InputStream first = new ByteArrayInputStream("{\"game\":\"kings-valley\"}\n".getBytes(UTF_8));
    queries.answerAll(
        new TextLines(Path.of("pipe"), new SequenceInputStream(first, waiting), 1024),
        new PrintWriter(new BufferedWriter(written)));
    assertThat(writtenAtNextRead.get(0)).startsWith("{\"position\":\"sskss/").endsWith("}\n");
  }

  private JsonObject ask(String query) {
    return queries.answer(query.replace('\'', '"'));
  }
}
