package kingmaker.sdk.perfect.valley;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only the full army can show, without a full solve. */
class EntriesTest {
  private static final Shapes SHAPES = new Shapes(10);
  private static final Casts CASTS = new Casts(5);

  @ParameterizedTest
  @CsvSource({
    "...../...../...../sskss/SSKSS 0 9, false, loss in 0 plies",
    "...../...../...../sskss/SSKSS 1 9, false, draw",
    "SSk.s/...../...../Ss..s/Ks..S 0 9, false, draw",
    "SSk.s/...../...../Ss..s/Ks..S 0 9, true,  loss in 0 plies",
    "ss.ss/..k../...../...../SSKSS 0 9, true,  win in 1 ply",
  })
  void theRulesAloneDecideTheEndsOfAGame(String position, boolean trapped, String beforeAnyPass) {
    State state = Rules.of("kings-valley").parse(position);
    byte[] entries = new byte[CASTS.count()];
    ValleyLookup lookup =
        new ValleyLookup(
            SHAPES,
            CASTS,
            index -> {
              Entries.begin(SHAPES.squares(index / CASTS.count()), CASTS, trapped, entries, 0);
              Entries.finish(entries);
              return entries[index % CASTS.count()];
            });
    assertThat(lookup.value(state)).hasToString(beforeAnyPass);
  }

  @Test
  void aDistanceFitsAByteOrStopsTheSolve() {
    for (int plies = 0; plies <= 213; plies++) {
      byte entry = Entries.decidedIn(plies);
      assertThat(Entries.oneIfOpen(entry)).isZero();
      assertThat(Entries.value(entry))
          .isEqualTo(plies % 2 == 1 ? Value.win(plies) : Value.loss(plies));
    }
    assertThatIllegalStateException().isThrownBy(() -> Entries.decidedIn(214));
  }
}
