package kingmaker.arena.tournament.format;

import static kingmaker.arena.tournament.format.SimulatedTournament.EARLIER_WINS;
import static kingmaker.arena.tournament.format.SimulatedTournament.field;
import static kingmaker.arena.tournament.format.SimulatedTournament.luck;
import static kingmaker.arena.tournament.format.SimulatedTournament.play;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.GameResult.Soundness;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwissTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 25, 64})
  void noPairMeetsTwiceUntilAllHaveMet(int bots) {
    for (int seed = 0; seed < (bots > 20 ? 1 : 12); seed++) {
      Swiss swiss = new Swiss(bots - 1 + bots % 2);
      SimulatedTournament run = play(swiss, field(bots, 2, seed), luck(seed), 0);
      assertThat(pairsMet(run.waves())).isEqualTo(bots * (bots - 1) / 2);
      assertThat(run.games().size()).isEqualTo(2 * swiss.blocks(run.field()));
    }
  }

  @Test
  void bigFieldRepeatsNothingInItsUsualRounds() {
    Participants field = field(501, 2, 1);
    SimulatedTournament run = play(new Swiss(Swiss.defaultRounds(field)), field, luck(1), 0);
    assertThat(pairsMet(run.waves())).isEqualTo(11 * 250);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 7, 67})
  void everyBotPlaysOnceARoundAndByesGoRoundEvenWhenPairingsMustRepeat(int bots) {
    SimulatedTournament run = play(new Swiss(2 * bots + 1), field(bots, 2, 1), luck(bots), 0);
    int[] byes = new int[bots];
    for (List<Pairing> round : run.waves()) {
      Set<Integer> idle = new HashSet<>(IntStream.range(0, bots).boxed().toList());
      round.forEach(block -> idle.removeAll(block.bots()));
      assertThat(round).hasSize(bots / 2);
      assertThat(idle).hasSize(1);
      int bye = idle.iterator().next();
      assertThat(byes[bye]).isEqualTo(Arrays.stream(byes).min().orElseThrow());
      byes[bye]++;
    }
  }

  @Test
  void winnersMeetWinnersAndALoserGetsTheBye() {
    SimulatedTournament run = play(new Swiss(4), field(16, 2, 1), EARLIER_WINS, 0);
    int[] won = new int[16];
    for (List<Pairing> round : run.waves().subList(0, 3)) {
      assertThat(round).allMatch(block -> won[block.bots().get(0)] == won[block.bots().get(1)]);
      round.forEach(block -> won[Collections.min(block.bots())]++);
    }
    assertThat(run.order()).startsWith("b0").endsWith("b15");

    SimulatedTournament odd = play(new Swiss(2), field(9, 2, 1), EARLIER_WINS, 0);
    assertThat(odd.waves().get(0).stream().map(block -> "b" + Collections.max(block.bots())))
        .contains(byes(odd).get(1));
  }

  @Test
  void arrivalOrderResumingAndMoreRoundsChangeNoPairing() {
    for (int seed = 0; seed < 20; seed++) {
      Participants field = field(5 + seed, 2, seed);
      RatingOptions tenths = RatingOptions.defaults().withPoints(0.3, 0.1, 0);
      SimulatedTournament brief = play(new Swiss(4), field, tenths, luck(seed), 1);
      SimulatedTournament full = play(new Swiss(7), field, tenths, luck(seed), 2);
      assertThat(full.waves().subList(0, 4)).isEqualTo(brief.waves());

      List<GameResult> stored = new ArrayList<>(full.games().subList(0, full.games().size() - 1));
      Collections.shuffle(stored, new Random(seed));
      Scheduler resumed = new Swiss(7).begin(field, tenths);
      stored.forEach(resumed::add);
      for (int wave = 0; wave < 7; wave++) {
        assertThat(SimulatedTournament.list(resumed.wave(wave).orElseThrow()))
            .isEqualTo(full.waves().get(wave));
      }
    }
  }

  @Test
  void ranksByPointsWithByesAsWonBlocksAndThenByBuchholz() {
    RatingOptions football = RatingOptions.defaults().withPoints(3, 1, 0);
    SimulatedTournament run = play(new Swiss(4), field(21, 2, 1), football, luck(1), 0);
    Standings standings = run.standings();
    double[] points = new double[21];
    for (Standings.Row row : standings.rows()) {
      points[row.bot()] = row.points();
      assertThat(row.points()).isEqualTo(3 * row.wins() + row.draws() + 3 * (8 - row.games()));
    }
    double[] buchholz = new double[21];
    for (Pairing block : run.waves().stream().flatMap(List::stream).toList()) {
      buchholz[block.bots().get(0)] += points[block.bots().get(1)];
      buchholz[block.bots().get(1)] += points[block.bots().get(0)];
    }
    byes(run).stream().map(run.field().names()::indexOf).forEach(b -> buchholz[b] += points[b]);
    RatingOptions.Column column = standings.options().columns().get(0);
    assertThat(column.name()).isEqualTo("buchholz");
    assertThat(standings.rows())
        .allMatch(
            row -> Double.valueOf(buchholz[row.bot()]).equals(column.values().get(row.name())))
        .isSortedAccordingTo(
            Comparator.comparingDouble(Standings.Row::points)
                .thenComparingDouble(row -> buchholz[row.bot()])
                .reversed());
  }

  @Test
  void gameIsReplayedOnlyIfNoLaterRoundHasASoundOne() {
    Swiss swiss = new Swiss(3);
    SimulatedTournament run = play(swiss, field(4, 2, 1), luck(1), 0);
    assertThat(run.games())
        .allMatch(game -> run.scheduler().mayReplay(game) == (game.round() == 3));

    List<GameResult> brokenLater =
        run.games().stream()
            .map(
                game ->
                    game.round() == 3 ? SimulatedTournament.with(game, Soundness.VOID, 0) : game)
            .toList();
    Scheduler scheduler = SimulatedTournament.hearing(swiss, run.field(), brokenLater);
    assertThat(brokenLater).allMatch(game -> scheduler.mayReplay(game) == (game.round() >= 2));
  }

  private static List<String> byes(SimulatedTournament run) {
    return run.scheduler().details().getAsJsonArray("byes").asList().stream()
        .map(bye -> bye.getAsJsonObject().get("name").getAsString())
        .toList();
  }

  private static long pairsMet(List<List<Pairing>> waves) {
    return waves.stream().flatMap(List::stream).map(p -> Set.copyOf(p.bots())).distinct().count();
  }
}
