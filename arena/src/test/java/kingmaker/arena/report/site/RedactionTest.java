package kingmaker.arena.report.site;

import static org.assertj.core.api.Assertions.assertThat;

import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.RecordReader;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.Test;

class RedactionTest {
  private static GameRecord game(String texts) {
    String json =
        "{'game':'kings-valley','players':['a','b'],'moves':['resign'],'ranks':[2,1],"
            + "'reason':'forfeit','forfeits':[{'seat':0,'ply':0,'cause':'crash',"
            + texts
            + "}]}";
    return RecordReader.game(Json.parse(json.replace('\'', '"')), Games.installed());
  }

  private static String shown(GameRecord game) {
    return Redaction.withoutLogs(game).record().forfeits().get(0).detail();
  }

  @Test
  void thePublicDetailIsShownWhateverTheWording() {
    assertThat(shown(game("'detail':'Last words: secret','public_detail':'It crashed.'")))
        .isEqualTo("It crashed.");
  }

  @Test
  void aForfeitStoredWithOnlyItsDetailLosesItsQuotesToo() {
    assertThat(shown(game("'detail':'it exited. Its log ends:\\nsecret'")))
        .isEqualTo("it exited. Its log is not in this report.");
    assertThat(shown(game("'detail':'It wrote `se`cret` with no newline.'")))
        .isEqualTo("It wrote some output with no newline.");
  }

  @Test
  void anExportedRecordHasOnlyTheDetail() {
    GameRecord game = game("'detail':'all','public_detail':'some','log_excerpt':'end'");
    assertThat(RecordWriter.game(game, RecordWriter.Standing.COUNTS))
        .contains("\"stage\":\"turn\",\"detail\":\"all\"}]");
  }
}
