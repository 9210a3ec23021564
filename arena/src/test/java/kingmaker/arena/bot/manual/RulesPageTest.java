package kingmaker.arena.bot.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.util.text.BoardText;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesPageTest {
  private static final Pattern DIAGRAM = Pattern.compile("(?ms)^```(diagram[^\\n]*)\\n(.*?)^```$");
  private static final Rules VALLEY = Rules.of("kings-valley");
  private static final Rules HILL = Rules.of("king-of-the-hill");

  static Stream<Rules> allRules() {
    List<Rules> all = new ArrayList<>();
    for (Rules usual : List.of(VALLEY, HILL)) {
      usual.game().variants().forEach(variant -> all.add(usual.withVariant(variant)));
      usual.game().playerCounts().forEach(players -> all.add(usual.withPlayers(players)));
      usual.options().forEach((option, on) -> all.add(usual.withOption(option, !on)));
    }
    return all.stream().distinct();
  }

  @ParameterizedTest
  @MethodSource("allRules")
  void aPageExplainsItsOwnVariantAndOptionsAndNoOthers(Rules rules) {
    String page = RulesPage.standalone(rules);
    assertThat(page)
        .doesNotContain("<!--", "```diagram", ".md)", "Rulings")
        .contains(BoardText.draw(rules.start().board(), rules.players()));
    rules
        .options()
        .forEach((option, on) -> assertThat(page.contains(option)).as(option).isEqualTo(on));
    for (String variant : rules.game().variants()) {
      assertThat(page.contains("`" + variant + "`"))
          .as(variant)
          .isEqualTo(variant.equals(rules.variant()) && rules.game().variants().size() > 1);
    }
  }

  @ParameterizedTest
  @MethodSource("allRules")
  void everyDiagramShowsTheMovesThatItNames(Rules rules) {
    assertThat(DIAGRAM.matcher(RulesPage.markdown(rules)).results().map(block -> block.group(1)))
        .isNotEmpty()
        .allSatisfy(
            info -> {
              Diagram diagram = Diagram.of(info, rules).orElseThrow();
              assertThat(diagram.moves().isEmpty()).isEqualTo(!info.matches(".*(from|move)=.*"));
              if (diagram.arrow()) {
                assertThat(diagram.state().play(diagram.moves().get(0)).outcome()).isPresent();
              }
            });
  }

  @Test
  void theManualsDiagramsAreWhatTheGameDraws() {
    for (Rules rules : List.of(VALLEY, HILL)) {
      String source = Manual.page("authors/" + rules.game().id() + ".md").orElseThrow();
      assertThat(DIAGRAM.matcher(Sections.all(source)).results())
          .isNotEmpty()
          .allSatisfy(
              block ->
                  assertThat(block.group(2))
                      .isEqualTo(Diagram.of(block.group(1), rules).orElseThrow().text()));
    }
  }

  @Test
  void aGamesOwnPageComesFirstAndAFaultyDiagramKeepsItsText() {
    String faulty = "```diagram position=nonsense\nby hand\n```\n";
    Optional<String> own =
        Optional.of("# Mine\r\n<!-- if players=3 -->\r\nthree\r\n<!-- end -->\r\n" + faulty);
    assertThat(RulesPage.standalone(added(own))).isEqualTo("# Mine\n" + faulty);
    assertThat(RulesPage.standalone(added(Optional.empty()))).contains("no written rules", "K0");
  }

  private static Rules added(Optional<String> page) {
    return Rules.of(
        new Game() {
          @Override
          public String id() {
            return "added";
          }

          @Override
          public Optional<String> rulesPage() {
            return page;
          }

          @Override
          public State start(Rules rules) {
            return VALLEY.start();
          }

          @Override
          public State parse(Rules rules, String position) {
            return VALLEY.parse(position);
          }
        });
  }
}
