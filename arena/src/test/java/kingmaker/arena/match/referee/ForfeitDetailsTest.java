package kingmaker.arena.match.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.ForfeitText;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.RecordReader;
import kingmaker.arena.match.records.RecordWriter;
import org.junit.jupiter.api.Test;

class ForfeitDetailsTest {
  @Test
  void aCrashKeepsItsLogApartAlsoWhenStored() {
    Forfeit crash = ForfeitDetails.ended(Stage.TURN, OptionalInt.of(3), "my\nsecret\n").at(1, 4);
    String what = "it exited with status 3 before it answered \"turn\". ";
    assertThat(crash.text())
        .isEqualTo(
            new ForfeitText(
                what + "Its log ends:\nmy\nsecret",
                what + "Its log is not in this report.",
                "my\nsecret"));
    assertThat(RecordReader.forfeits(RecordWriter.forfeits(List.of(crash)))).containsExactly(crash);
  }

  @Test
  void strayOutputStaysPrivateWhenALaterForfeitRepeatsIt() {
    PreparedBot bot = PreparedBot.unrunnable(new Player("mute", ""), "");
    for (int start = 0; start < 10; start++) {
      bot.stayedSilent(ForfeitDetails.noReady(Stage.HELLO, 50, "secret").text());
    }
    assertThat(bot.startFailure().detail())
        .contains("50 ms. It wrote `secret` with no newline. End");
    assertThat(bot.startFailure().publicDetail())
        .contains("50 ms. It wrote some output with no newline. End")
        .doesNotContain("secret");
  }
}
