package kingmaker.arena.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A small part of what bench/statistics runs. */
class SimulationTest {
  static List<Scenario> scenarios() {
    return Simulation.SCENARIOS;
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void intervalsHoldTheTruthAsOftenAsTheyClaim(Scenario scenario) {
    assertThat(scenario.coverage(3, 2000)).isGreaterThanOrEqualTo(0.93);
    assertThat(scenario.coverage(30, 6000)).isBetween(0.93, scenario.mostCoverage());
  }

  @ParameterizedTest
  @EnumSource(names = {"H0", "H1"})
  void theSprtErrsAboutOnceInTwenty(Sprt.Verdict truth) {
    assertThat(SprtScenario.ALL.get(0).errors(truth, 1500).rate()).isBetween(0.03, 0.065);
  }
}
