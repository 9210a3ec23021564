package kingmaker.arena.tournament.standings;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StandingsPrinterTest {
  /** Each bot beats the next, and draws with it once. */
  private static String print(StandingsFormat format, List<String> names) {
    Results results = new Results(names);
    for (int bot = 1; bot < names.size(); bot++) {
      results.add(bot, new int[] {bot - 1, bot}, new int[] {1, 2}, 0b10, 0);
      results.add(bot, new int[] {bot, bot - 1}, new int[] {1, 1}, 0, 0);
    }
    RatingOptions options = RatingOptions.defaults().withColumn("buchholz", Map.of("a", 2.5));
    JsonObject extra = new JsonObject();
    extra.addProperty("complete", true);
    StringWriter out = new StringWriter();
    StandingsPrinter.print(
        "cup", Standings.of(results, options), format, extra, new PrintWriter(out));
    return out.toString().replace("\r\n", "\n");
  }

  @Test
  void theTableShowsRankingCrossTableAndSeats() {
    assertThat(print(StandingsFormat.TABLE, List.of("a", "王様", "x\u001b")))
        .startsWith("cup: 4 games")
        .contains("Points  Buchholz  Forfeits")
        .endsWith(
            """
            #  Bot          1      2      3
            -  -------  -----  -----  -----
            1  a            -  1.5/2
            2  王様     0.5/2      -  1.5/2
            3  x\\u001b         0.5/2      -

            Results by seat (a fair seat scores 50%)
            Seat  Games  Won  Drawn  Lost  Score
            ----  -----  ---  -----  ----  -----
            0         4    2      2     0  75.0%
            1         4    0      2     2  25.0%
            """);
  }

  @Test
  void aWideCrossTableIsLeftOutWithANote() {
    assertThat(print(StandingsFormat.TABLE, IntStream.range(0, 25).mapToObj(i -> "b" + i).toList()))
        .contains("The cross table of 25 bots is too wide to show.");
  }

  @Test
  void jsonHasTheDocumentedFieldsAndTheCallersOwn() {
    JsonObject json =
        JsonParser.parseString(print(StandingsFormat.JSON, List.of("a", "b"))).getAsJsonObject();
    assertThat(json.keySet())
        .containsExactly(
            "tournament",
            "games",
            "standings",
            "cross_table",
            "seats",
            "identical_games",
            "groups",
            "warnings",
            "rate_by",
            "complete");
    assertThat(json.getAsJsonArray("standings").get(1).toString())
        .startsWith("{\"rank\":2,\"name\":\"b\",\"elo\":14")
        .endsWith(
            "\"games\":2,\"wins\":0,\"draws\":1,\"losses\":1,\"points\":0.5,\"forfeits\":1,\"los\":null,\"group\":1,\"buchholz\":null}");
    assertThat(json.get("cross_table").toString())
        .isEqualTo(
            "[{\"name\":\"a\",\"opponent\":\"b\",\"games\":2,\"wins\":1,\"draws\":1,\"losses\":0}]");
  }

  @Test
  void csvKeepsFormulasInNamesAsText() {
    assertThat(print(StandingsFormat.CSV, List.of("=1+1", " @x", "a;-b", "c,\"d\"")))
        .startsWith(
            "rank,name,elo,elo_low,elo_high,games,wins,draws,losses,points,forfeits,los,group,buchholz\n")
        .contains("1,'=1+1,", "2,\" '@x\",", "3,a;'-b,", "4,\"c,\"\"d\"\"\",");
  }

  @ParameterizedTest
  @EnumSource
  void standingsWithoutGamesOrBotsStillPrint(StandingsFormat format) {
    assertThat(print(format, List.of("alone"))).contains("alone").doesNotContain("NaN", "Infinity");
    assertThat(print(format, List.of())).containsIgnoringCase("games");
  }
}
