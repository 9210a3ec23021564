package kingmaker.sdk.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import org.junit.jupiter.api.Test;

class RulesTest {
  private static final Rules VALLEY = Rules.of("kings-valley");
  private static final Rules HILL = Rules.of("king-of-the-hill");

  @Test
  void optionsLeftOutGetTheirDefaults() {
    assertThat(HILL.withOption("fitted_tiles", true).options())
        .containsExactly(entry("fitted_tiles", true), entry("knight_row_attacks", true));
    assertThat(HILL.withOption("fitted_tiles", false)).isEqualTo(HILL);
  }

  @Test
  void aWrongChoiceIsRefusedWithTheRightOnes() {
    assertThatThrownBy(() -> Rules.of("chess"))
        .hasMessage(
            "there is no game \"chess\": use king-of-the-hill or kings-valley, or add its folder or"
                + " jar with --games");
    assertThatThrownBy(() -> VALLEY.withVariant("sun"))
        .hasMessage("kings-valley has no variant \"sun\": use classic, labyrinth or moon");
    assertThatThrownBy(() -> VALLEY.withPlayers(3))
        .hasMessage("kings-valley is for 2 players, not 3");
    assertThatThrownBy(() -> VALLEY.withOption("swap", true))
        .hasMessage("kings-valley has no option \"swap\": use king_swap or trapped_king_loses");
  }

  @Test
  void theDescriptionNamesWhatDiffersFromTheDefaults() {
    assertThat(VALLEY).hasToString("kings-valley");
    assertThat(VALLEY.withVariant("moon").withOption("king_swap", true))
        .hasToString("kings-valley, moon, king_swap = true");
    assertThat(HILL.withPlayers(3)).hasToString("king-of-the-hill, 3 players");
  }
}
