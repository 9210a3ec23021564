package kingmaker.arena.tournament.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * In the files of these tests a tilde stands for a line break, and a backtick for a quotation mark.
 */
class RateCommandTest {
  private static final String GAMES =
      "{`players`:[`Zoë`,`bob`],`ranks`:[1,2]}~{`players`:[`bob`,`Zoë`],`ranks`:[1,1]}~{`players`:[`bob`,`Zoë`],`ranks`:[2,1]}~";

  @TempDir Path folder;

  private Cli rate(String content, Charset charset, String flags) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("cup.txt"), content.replace('~', '\n').replace('`', '"'), charset);
    List<Object> args = new ArrayList<>(List.of("rate", file));
    args.addAll(List.of(flags.split(" ", -1)));
    return Cli.run(args.toArray());
  }

  private Cli rate(String content) throws IOException {
    return rate(content, UTF_8, "--format json");
  }

  private static JsonObject row(Cli cli, int index) {
    return cli.expect(0).json().getAsJsonArray("standings").get(index).getAsJsonObject();
  }

  @Test
  void ratesBareRecords() throws IOException {
    assertThat(rate(GAMES).expect(0).out())
        .startsWith(
            "{\"tournament\":\"cup\",\"games\":3,\"standings\":[{\"rank\":1,\"name\":\"Zoë\",\"elo\":1617.3,")
        .contains("\"games\":3,\"wins\":2,\"draws\":1,\"losses\":0,\"points\":2.5,\"forfeits\":0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "player1,player2,rank1,rank2~Zoë,bob,1,2~bob,Zoë,1,1~bob,Zoë,2,1",
        "\uFEFFsep=;\r"
            + "~Player 1;Player 2;RESULT\r"
            + "~Zoë;bob;1\r"
            + "~;;\r"
            + "~\r"
            + "~bob;Zoë;5,0E-01\r"
            + "~bob;Zoë;0\r"
            + "~",
        "Class cup, `spring`\t~~White\tBlack\tResult\t~Zoë\tbob\t1-0\t~bob\tZoë\t½–½~bob\tZoë"
            + "\t'0-1",
        "result,note,player_2,player_1~1 - 0,`a~b`, bob , Zoe\u0308~1/2-1/2,,Zoë,bob~#"
            + " end~=`0-1`,,Zoë,bob",
        "bot_a,bot_b,winner~Zoë,bob,Zoë~bot_a,bot_b,winner~bob,Zoë,Draw~bob,Zoë,Zoë",
        "player0,player1,score0,score1~Zoë,bob,10,9~bob,Zoë,`2,5`,2.5~bob,Zoë,-1,0",
        "player1,player2,player3,rank1,rank2,rank3~Zoë,bob,,1,2,~bob,Zoë,,1.0,1~bob,Zoë,,3,1,",
        "date,home_team,away_team,home_score,away_score~1,Zoë,bob,2,1~2,bob,Zoë,0,0~3,bob,Zoë,1,4",
        "home,away,winner~Zoë,bob,Home~bob,Zoë,draw~bob,Zoë,away",
        "botA,botB,scoreA,scoreB,winner~Zoë,bob,30,12,1~bob,Zoë,5,5,tie~bob,Zoë,25,20,2",
        "player0,player1,winner~Zoë,bob,0~bob,Zoë,draw~bob,Zoë,1",
        "player1,player2,player1_score,player2_score~Zoë,bob,3,1~bob,Zoë,2,2~bob,Zoë,0,1",
        "player1,player2,rank1,rank2~Zoë,bob,0,1~bob,Zoë,0,0~bob,Zoë,1,0",
        "player1,player2,winner~Zoë,bob,Zoë~eve,eve,eve~bob,Zoë,draw~bob,Zoë,Zoë",
        "\uFEFF[White `Zoë`]\r"
            + "~[Black `bob`]\r"
            + "~[Result `1-0`]\r"
            + "~\r"
            + "~1. e4 {a~[%clk 0:01]} 1-0~~[White `bob`] [Black `Zoë`] [Result `1/2-1/2`]~[White"
            + " `bob`]~[Black `Zoë`]~[Result `*`]~*~[Event `?`]~[White `bob`]~[Black `Zoë`]~[Result"
            + " `0-1`]",
        "\uFEFF\r~" + GAMES + "  \r~"
      })
  void everyLayoutGivesTheSameStandings(String content) throws IOException {
    assertThat(rate(content).expect(0).out()).isEqualTo(rate(GAMES).out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "x-UTF-16LE-BOM"})
  void readsTheEncodingsThatSpreadsheetsSave(String charset) throws IOException {
    String csv = "player1;player2;result~Zoë;bob;1-0~bob;Zoë;½-½~bob;Zoë;0-1~";
    assertThat(rate(csv, Charset.forName(charset), "--format json").expect(0).out())
        .isEqualTo(rate(GAMES).out());
  }

  @Test
  void aGuessedEncodingIsReportedAndAnotherCanBeNamed() throws IOException {
    String csv = "white,black,result~Łukasz Wałęsa,bob,1~";
    Charset saved = Charset.forName("windows-1250");
    assertThat(rate(csv, saved, "--format json").expect(0).err())
        .contains("not Unicode", "--encoding");
    Cli named = rate(csv, saved, "--format json --encoding cp1250").expect(0);
    assertThat(named.out()).contains("Łukasz Wałęsa");
    assertThat(named.err()).doesNotContain("not Unicode");
  }

  @Test
  void exportedRecordsGiveForfeitsCopiesAndVoidGames() throws IOException {
    String head = "{`tournament`:`spring`,`players`:[`a`,`b`],`start`:`s`,`opening_plies`:1,";
    String played = head + "`moves`:[`x`,`y`,`z`,`w`],`ranks`:[1,2],`forfeits`:[]}~";
    String crashed =
        head + "`moves`:[`x`,`resign`],`ranks`:[1,2],`forfeits`:[{`seat`:1,`ply`:1}]}~";
    Cli cli = rate(played.repeat(3) + crashed.repeat(4) + head + "`reason`:`void`,`ranks`:null}");
    assertThat(row(cli, 1).get("forfeits").getAsInt()).isEqualTo(4);
    assertThat(cli.out())
        .contains("\"tournament\":\"spring\",\"games\":7,", "\"identical_games\":2,");
    assertThat(cli.err()).contains("left out: 1", "warning: 2 of 7 games are identical");
  }

  @Test
  void blocksOfDifferentTournamentsStayApart() throws IOException {
    String line = "{`tournament`:`t%s`,`block`:%s,`players`:[`a`,`b`],`ranks`:[%s,2]}~";
    StringBuilder apart = new StringBuilder();
    StringBuilder numbered = new StringBuilder();
    StringBuilder shared = new StringBuilder();
    for (int game = 0; game < 40; game++) {
      apart.append(line.formatted(game / 10, game % 10, 1 + game % 2));
      numbered.append(line.formatted(0, game, 1 + game % 2));
      shared.append(line.formatted(0, game % 10, 1 + game % 2));
    }
    assertThat(row(rate(apart.toString()), 0))
        .isEqualTo(row(rate(numbered.toString()), 0))
        .isNotEqualTo(row(rate(shared.toString()), 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,a_wins,b_wins,draws~ann,bob,12,7,1",
        "a,b,a_wins,b_wins,draws~ann,bob,12.0,7.00,1.0",
        "engine1;engine2;wins;draws;losses~bob;ann;3;;5~ann;bob;7;1;4",
        "player1,player2,wins1,wins2,draws,score1,score2~ann,bob,12,7,1,12.5,7.5"
      })
  void totalsCountAsTheirGames(String content) throws IOException {
    Cli cli = rate(content);
    assertThat(row(cli, 0).toString())
        .contains("\"name\":\"ann\"", "\"games\":20,\"wins\":12,\"draws\":1,\"losses\":7");
    assertThat(cli.err()).contains("the file has totals");
  }

  @Test
  void whatWasSkippedOrAssumedIsSaid() throws IOException {
    assertThat(rate("white,black,result~a,b,1~a,a,1~b,b,0").expect(0).err())
        .contains("a bot played itself: 2");
    assertThat(rate("{`players`:[`a`,`b`],`ranks`:[1,0]}").expect(0).err()).contains("0 is first");
    assertThat(rate("botA,botB,winner~x,y,2.0").expect(0).err())
        .contains("'2.0' was read as the player under botB");
    assertThat(rate("a,b,A wins,B wins~x,y,,3").expect(0).err())
        .contains("empty cells under A wins were read as 0")
        .doesNotContain("draws");
    assertThat(rate("a,b,a_wins,b_wins~x,y,1.000,3").expect(2).err())
        .contains("'1.000' is not a number");
  }

  @Test
  void theUserCanNameTheColumns() throws IOException {
    String csv = "Heim;Gast;Tore H;Tore G;result~Zoë;bob;2;1;x~bob;Zoë;0;0;x~bob;Zoë;0;3;x";
    String flags =
        "--format json --column player1=heim --column Player2=Gast --column score1=ToreH --column"
            + " score2=";
    assertThat(rate(csv, UTF_8, flags + "ToreG").expect(0).out()).isEqualTo(rate(GAMES).out());
    assertThat(rate(csv, UTF_8, flags + "Tore").expect(2).err())
        .contains("seem to be: Heim;Gast", "each heading that --column names");
    assertThat(rate(csv, UTF_8, "--column goals=Heim").expect(2).err())
        .contains("cannot name 'goals'");
  }

  @Test
  void twoFingerprintsUnderOneNameAreTwoBotsUnlessMerged() throws IOException {
    String line = "{`players`:[`a`,`b`],`fingerprints`:[`%s`,`b1`],`ranks`:[%s,2]}~";
    String games =
        line.formatted("a1", 3) + line.formatted("a2", 1) + "{`players`:[`a`,`b`],`ranks`:[2,1]}";
    Cli apart = rate(games).expect(0);
    assertThat(List.of(row(apart, 0), row(apart, 1), row(apart, 2)))
        .map(row -> row.get("name").getAsString() + " " + row.get("games"))
        .containsExactly("a@a2 1", "b 3", "a@a1 2");
    assertThat(apart.err()).contains("'a' has 2 fingerprints", "--merge-versions");
    assertThat(row(rate(games, UTF_8, "--format json --merge-versions"), 1).get("games").getAsInt())
        .isEqualTo(3);
  }

  @Test
  void flagsChooseAnchorMethodAndPoints() throws IOException {
    Cli cli = rate(GAMES, UTF_8, "--format json --anchor bob=1000 --k-factor 10 --points 3/1/0");
    assertThat(row(cli, 1).get("elo").getAsDouble()).isEqualTo(1000);
    assertThat(row(cli, 0).get("elo").getAsDouble()).isEqualTo(1019.4);
    assertThat(row(cli, 0).get("points").getAsDouble()).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"AB", "ab.", "a b", "ａｂ"})
  void namesThatLookAlikeGetAWarning(String twin) throws IOException {
    assertThat(rate("white,black,result~ab,c,1~" + twin + ",c,0").expect(0).err())
        .contains("'ab' and '" + twin + "'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ~{`players`:[`a`,`b`],`ranks`:[1,2]}~{`players`:[`a`       | line 3: each line must be one whole JSON
          {`players`:[`a`,`b`],`ranks`:[1,2]} {}                     | line 1: each line must be one whole JSON
          [{`players`:[`a`,`b`],`ranks`:[1,2]}]                      | line 1: each line must be one whole JSON
          {`players`:[`a`,`b`]}                                      | ranks
          {`players`:`a`,`ranks`:[1,2]}                              | must be a list of names
          {`players`:[`a`,`b`],`ranks`:[1,`x`]}                      | must be a list of numbers
          {`players`:[`a`,`b`],`ranks`:[0.5,0.5]}                    | places, not scores
          {`players`:[`a`,`b`],`ranks`:[1,0]}~{`players`:[`a`,`b`],`ranks`:[1,1]} | line 2: ranks are places
          {`players`:[`a`,`b`],`ranks`:[1,2,3]}                      | 2 players need as many ranks, not 3
          {`players`:[`a`],`ranks`:[1]}                              | 2 to 32 players, not 1
          {`players`:[`a`,`a`],`ranks`:[1,2]}                        | a bot played itself: 1
          {`players`:[`a`,` `],`ranks`:[1,2]}                        | name is empty
          {`players`:[`a`,`b`],`ranks`:[1,2],`forfeits`:[{`seat`:2}]} | from 0 to 1
          ~                                                          | no finished game
          a,b,1-0                                                    | no header found
          title~white,black,result~`a~a`,b,1~~a,b,Jan-00             | line 6: 'Jan-00' is not a result
          white,black,result~a,b,1-1                                 | line 2: '1-1' is not a result
          white,black,result~a,b,0,5                                 | line 2: the row has more cells
          white,black,result~a,b,1~`a,b,1                            | line 3: a quotation mark
          white,black,result,Result~a,b,1,0                          | line 1: two columns are named result
          white,black,winner~a,b,c                                   | line 2: the winner 'c'
          white,black,rank1,rank2~a,b,1,-1                           | line 2: '-1' is not a rank
          white,black,rank1,rank2~a,b,1,2~a,b,1,0                    | line 3: ranks are places
          bot_a,bot_b,winner~x,y,0                                   | If seats count from 0
          bot_a,bot_b,winner~x,y,-1                                  | line 2: the winner '-1'
          a,b,a_wins,b_wins~x,y,1.5,2                                | line 2: '1.5' is not a number of games
          a,b,a_wins,b_wins~x,y,9000000,9000000                      | limit of 10 million games
          Liga~Heim;Gast;Tore~x;y;1                                  | headings seem to be: Heim;Gast;Tore
          [White `a`]~[Result `1-0`]                                 | line 1: the game needs a tag such as [Black
          ~[White `a`]~[Black `b`]~[Result `2-0`]                    | line 2: '2-0' is not a result
          white,black,score1,score2~a,b,1.200,900                    | line 2: the score '1.200' is ambiguous
          """)
  void aBadFileIsNamedWithItsLine(String content, String message) throws IOException {
    assertThat(rate(content).expect(2).err()).contains("cup.txt", message);
  }

  @Test
  void tooManyBotsAreRefusedBeforeAnyRating() throws IOException {
    String rows =
        IntStream.range(0, 3000).mapToObj(i -> "~hero,b" + i + ",1").collect(Collectors.joining());
    assertThat(rate("white,black,result" + rows).expect(2).err())
        .contains("line 3001", "limit of 3000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --anchor eve      | The bots are: Zoë, bob
          --anchor bob=high | is not a number
          --k-factor 0      | above 0
          --k-factor NaN    | is not a number
          --points 3/1      | three numbers
          --points 0/1/3    | must fall
          """)
  void refusesBadFlags(String flags, String message) throws IOException {
    assertThat(rate(GAMES, UTF_8, flags).expect(2).err()).contains(message);
  }
}
