package kingmaker.arena.tournament.format;

import static java.util.stream.Collectors.toSet;
import static kingmaker.arena.tournament.format.SimulatedTournament.field;
import static kingmaker.arena.tournament.format.SimulatedTournament.schedule;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.hipparchus.util.CombinatoricsUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats whose schedule is known before any game. */
class FixedSchedulesTest {
  private record Block(int round, Set<String> bots) {}

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void roundRobinPlaysEveryGroupOnceARound(int seats) {
    for (int bots = seats; bots <= 20; bots++) {
      long groups = CombinatoricsUtils.binomialCoefficient(bots, seats);
      Set<Block> blocks = checkedBlocks(new RoundRobin(2), field(bots, seats, 1));
      assertThat(blocks.stream().filter(block -> block.round == 1).count()).isEqualTo(groups);
      assertThat(blocks.stream().filter(block -> block.round == 2).count()).isEqualTo(groups);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void gauntletSeatsOneChosenBotWithEveryGroupOfTheField(int seats) {
    Random random = new Random(seats);
    for (int trial = 0; trial < 12; trial++) {
      int opponents = seats - 1 + random.nextInt(8);
      Participants field = field(opponents + 1 + random.nextInt(8), seats, 1);
      List<String> chosen = shuffled(field, random).names().subList(opponents, field.size());
      int rounds = 1 + random.nextInt(seats == 2 ? 45 : 3);
      Set<Block> expected =
          checkedBlocks(new RoundRobin(rounds), field).stream()
              .filter(block -> block.bots.stream().filter(chosen::contains).count() == 1)
              .collect(toSet());
      assertThat(checkedBlocks(new Gauntlet(chosen, rounds), field).equals(expected))
          .as("%s of %s, %s rounds", chosen, field, rounds)
          .isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"100, 3, 2", "100, 3, 4", "1, 100, 2", "3, 100, 2"})
  void lopsidedGauntletLaunchesEachBotOnce(int chosen, int opponents, int seats) {
    Participants field = field(chosen + opponents, seats, 1);
    Gauntlet gauntlet = new Gauntlet(field.names().subList(0, chosen), 10);
    Set<Integer> alive = new LinkedHashSet<>();
    int launches = 0;
    for (Pairing block : schedule(gauntlet, field)) {
      for (int bot : block.bots()) {
        launches += alive.remove(bot) ? 0 : 1;
        alive.add(bot);
        if (alive.size() > 8) {
          alive.remove(alive.iterator().next());
        }
      }
    }
    assertThat(launches).isEqualTo(field.size());
  }

  @ParameterizedTest
  @CsvSource({
    "2, 2, 5",
    "2, 9, 16",
    "2, 20, 38",
    "2, 30, 100",
    "3, 3, 7",
    "3, 4, 30",
    "3, 10, 27",
    "3, 31, 90",
    "4, 5, 40",
    "4, 6, 9",
    "4, 16, 20",
    "4, 30, 120",
    "4, 100, 200"
  })
  void samplingGivesAllBotsTheSameGamesAndAllPairsNearlyTheSame(int seats, int bots, int asked) {
    Format format = new SampledRoundRobin(asked);
    Participants field = field(bots, seats, asked);
    checkedBlocks(format, field);
    int[][] together = new int[bots][bots];
    for (Pairing block : schedule(format, field)) {
      block.bots().forEach(a -> block.bots().forEach(b -> together[a][b]++));
    }
    int games = together[0][0] * seats;
    double mean = together[0][0] * (seats - 1.0) / (bots - 1);
    assertThat(games).isBetween(asked, asked + seats * seats - 1);
    assertThat(format.remarks(field)).hasSize(games == asked ? 0 : 1);
    for (int a = 0; a < bots; a++) {
      assertThat(together[a][a] * seats).isEqualTo(games);
      for (int b = 0; b < a; b++) {
        assertThat(together[a][b]).isBetween((int) mean - 1, (int) Math.ceil(mean) + 1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void samplingFollowsTheSeedButNotTheOrderOfTheFileAndGrowsAtTheEnd(int seats) {
    Participants field = field(14, seats, 1);
    Set<Block> blocks = checkedBlocks(new SampledRoundRobin(24), field);
    assertThat(checkedBlocks(new SampledRoundRobin(24), shuffled(field, new Random(1))))
        .isEqualTo(blocks);
    assertThat(checkedBlocks(new SampledRoundRobin(24), field(14, seats, 2))).isNotEqualTo(blocks);
    assertThat(checkedBlocks(new SampledRoundRobin(48), field)).containsAll(blocks);
  }

  @Test
  void schedulesTooLongToHoldStillYieldTheirFirstBlock() {
    Participants field = field(1000, 4, 1);
    int endless = 100_000_000;
    for (Format format :
        List.of(
            new RoundRobin(endless),
            new SampledRoundRobin(endless),
            new Gauntlet(List.of("b7"), endless))) {
      assertThat(format.blocks(field)).isGreaterThan(1_000_000_000);
      Scheduler scheduler = SimulatedTournament.hearing(format, field, List.of());
      assertThat(scheduler.wave(0).orElseThrow().next().round()).isEqualTo(1);
    }
  }

  /** Checks that the blocks are as many as announced, full, and never the same in one round. */
  private static Set<Block> checkedBlocks(Format format, Participants field) {
    List<Pairing> pairings = schedule(format, field);
    Set<Block> blocks =
        pairings.stream()
            .map(
                p ->
                    new Block(
                        p.round(), p.bots().stream().map(field.names()::get).collect(toSet())))
            .filter(block -> block.bots.size() == field.seats())
            .collect(toSet());
    assertThat((long) blocks.size()).isEqualTo(pairings.size()).isEqualTo(format.blocks(field));
    return blocks;
  }

  private static Participants shuffled(Participants field, Random random) {
    List<String> names = new ArrayList<>(field.names());
    Collections.shuffle(names, random);
    return new Participants(names, field.seats(), field.seed());
  }
}
