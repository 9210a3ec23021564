package kingmaker.arena.server.competition;

import static kingmaker.arena.server.competition.CompetitionFixture.form;
import static kingmaker.arena.server.competition.CompetitionFixture.invalid;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsFormTest {
  private static final Games GAMES = Games.installed();

  static List<FormField> fields() {
    return FormField.ALL;
  }

  private static CompetitionSettings read(String... changes) {
    return SettingsForm.read(form(changes), GAMES);
  }

  /** This also fails for a field that is on the form but that no validator reads. */
  @ParameterizedTest
  @MethodSource("fields")
  void aWrongValueIsRefusedByTheFieldsLabel(FormField field) {
    String name = field.nameIn(0);
    String sample = name.endsWith("error_chance") ? "perfect" : "random";
    List<String> values =
        field.type().equals("number")
            ? List.of("-1", "1s", "999999999999")
            : List.of("x".repeat(10_001));
    for (String value : values) {
      String[] changes = {
        "staff.0.sample=" + sample,
        "grade.0.against=sphinx",
        "grade.0.percent=50",
        "grade.0.points=1",
        "place.0.top=1",
        "place.0.points=1",
        name.equals("increment_ms") ? "bank_ms=1000" : "bank_ms=",
        name + "=" + value
      };
      assertThat(invalid(name, () -> read(changes)).getMessage())
          .containsIgnoringCase(field.label())
          .doesNotContain("_");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          move_ms=9&bank_ms=9 | bank_ms | "Time for a move (ms)" and "Or a bank for the game (ms)" are
          increment_ms=9 | increment_ms | set "Or a bank for the game (ms)" too.
          max_plies=4&opening_plies=4 | max_plies | or lower "Random opening plies".
          rounds=2&games_per_bot=4 | games_per_bot | "Or games for each bot" and "Rounds" both
          format=swiss&games_per_bot=4 | games_per_bot | belongs to "Format: round-robin"
          game=king-of-the-hill&players=4&format=swiss | format | set "Players: 2"
          staff.0.error_chance=0.1 | staff.0.error_chance | is only for "Bot: perfect".
          staff.0.sample=perfect&staff.0.nodes=9 | staff.0.nodes | with "Chance of error" instead
          grade.0.against=random&grade.0.percent=70 | grade.0.points | "Earns (points)" is missing
          """)
  void settingsThatConflictAreNamedByTheirLabels(String changes, String field, String words) {
    assertThat(invalid(field, () -> read(changes.split("&", -1))).getMessage())
        .contains(words)
        .doesNotContain("_");
  }

  @Test
  void storedSettingsKeepTheirMeaning() {
    String stored =
        """
        {"title":"Cup","game":" Kings-Valley","deadline":"2027-03-14T23:59","grace_ms":"007",
         "option.king_swap":"yes","opening_plies":"2","format":"Round Robin","staff.3.sample":"MCTS",
         "grade.1.against":"Mcts","grade.1.percent":"66,5","grade.1.points":"10.00"}
        """;
    CompetitionSettings settings = SettingsForm.restore(stored, GAMES);
    assertThat(settings.rules().options()).containsEntry("king_swap", true);
    assertThat(settings.fixedSettings().conditions().time().graceMs()).isEqualTo(7);
    assertThat(settings.fixedSettings().stated())
        .containsExactlyInAnyOrder("game", "options.king_swap", "grace_ms", "openings");
    assertThat(settings.finalFormat()).isEqualTo("round-robin");
    assertThat(settings.thresholds())
        .containsExactly(new Threshold("mcts", new BigDecimal("66.5"), BigDecimal.TEN));
  }
}
