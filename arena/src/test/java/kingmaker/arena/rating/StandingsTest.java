package kingmaker.arena.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import kingmaker.arena.rating.Standings.Row;
import org.junit.jupiter.api.Test;

class StandingsTest {
  private static final RatingOptions DEFAULTS = RatingOptions.defaults();
  private static final RatingOptions BY_POINTS = DEFAULTS.withOrder(RatingOptions.Order.POINTS);

  private final Results results = new Results(List.of());

  private void game(long block, long key, String players, int... ranks) {
    results.add(
        block, Arrays.stream(players.split(" ")).mapToInt(results::bot).toArray(), ranks, 0, key);
  }

  private void match(String players, int wins, int draws, int losses) {
    for (int i = 0; i < wins + draws + losses; i++) {
      game(results.size(), 0, players, i < wins + draws ? 1 : 2, i < wins ? 2 : 1);
    }
  }

  private Row row(String name, RatingOptions options) {
    return Standings.of(results, options).rows().stream()
        .filter(r -> r.name().equals(name))
        .findAny()
        .orElseThrow();
  }

  private Row row(String name) {
    return row(name, DEFAULTS);
  }

  private List<String> order(RatingOptions options) {
    return Standings.of(results, options).rows().stream().map(Row::name).toList();
  }

  private static double width(Row row) {
    return row.eloHigh() - row.eloLow();
  }

  @Test
  void thePriorMovesSeventyFivePercentOfAHundredGamesByUnderFiveElo() {
    match("a b", 75, 0, 25);
    assertThat(row("a").elo() - row("b").elo()).isBetween(190.85 - 5, 190.85);
    assertThat(row("a").elo() + row("b").elo()).isCloseTo(3000, within(1e-6));
  }

  @Test
  void aLongMatchHasTheTextbookIntervalAndLikelihood() {
    match("a b", 470, 150, 410);
    Row a = row("a", DEFAULTS.withAnchor("b", 0));
    assertThat(a.elo()).isCloseTo(20.262, within(0.05));
    assertThat(width(a) / 2).isCloseTo(19.661, within(0.1));
    assertThat(a.los()).isCloseTo(0.9786, within(0.001));
    assertThat(row("b").los()).isNull();
  }

  @Test
  void aGauntletRatesBotsThatNeverMetEachOther() {
    match("hero weak", 7500, 0, 2500);
    match("hero strong", 250, 0, 750);
    RatingOptions anchored = DEFAULTS.withAnchor("hero", 2000);
    assertThat(row("hero", anchored).elo()).isEqualTo(2000);
    assertThat(width(row("hero", anchored))).isPositive();
    assertThat(row("strong", anchored).elo()).isCloseTo(2190.85, within(0.3));
    assertThat(row("weak", anchored).elo()).isCloseTo(1809.15, within(0.3));
  }

  @Test
  void aLongChainOfCleanSweepsStaysFiniteAndEven() {
    for (int i = 0; i < 60; i++) {
      match(i + " " + (i + 1), 200, 0, 0);
    }
    List<Row> rows = Standings.of(results, DEFAULTS).rows();
    assertThat(rows).allMatch(row -> row.name().equals("" + (row.rank() - 1)) && width(row) > 1);
    double gap =
        Elo.ofScore((200 + BradleyTerryFit.PRIOR_GAMES / 2) / (200 + BradleyTerryFit.PRIOR_GAMES));
    assertThat(rows.get(30).elo() - rows.get(31).elo()).isCloseTo(gap, within(0.01));
  }

  @Test
  void anyResultsGiveSoundFiguresThatIgnoreTheOrderOfGames() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      List<String> names = List.of("a", "b", "c", "d", "e", "f", "g");
      List<Consumer<Results>> games = new ArrayList<>();
      for (int i = random.nextInt(30); i > 0; i--) {
        int[] bots = random.ints(0, 7).distinct().limit(2 + random.nextInt(3)).toArray();
        int[] ranks = trial % 3 == 0 ? bots : random.ints(bots.length, 0, 1 + trial % 4).toArray();
        for (int copies = 1 + random.nextInt(3); copies > 0; copies--) {
          long block = random.nextInt(1 + trial % 60);
          long key = random.nextInt(3);
          games.add(into -> into.add(block, bots, ranks, 0, key));
        }
      }
      List<List<Row>> tables = new ArrayList<>();
      for (int pass = 0; pass < 2; pass++) {
        Results shuffled = new Results(names);
        Collections.shuffle(games, random);
        games.forEach(game -> game.accept(shuffled));
        tables.add(Standings.of(shuffled, DEFAULTS).rows());
      }
      assertThat(tables.get(0).stream().mapToDouble(Row::elo).sum())
          .isCloseTo(7 * 1500, within(1e-6));
      for (Row row : tables.get(0)) {
        Row again = tables.get(1).get(row.rank() - 1);
        assertThat(row.elo()).isStrictlyBetween(row.eloLow(), row.eloHigh());
        assertThat(width(row)).isFinite().isCloseTo(width(again), within(0.01));
        assertThat(row.elo()).isCloseTo(again.elo(), within(0.01));
        assertThat(row.name()).isEqualTo(again.name());
        assertThat(row.los() == null ? 0 : row.los()).isBetween(0.0, 1.0);
      }
    }
  }

  @Test
  void aGameOfFourCountsByRankAndWeighsOneGameForEachPlayer() {
    game(0, 0, "a b c d", 1, 2, 2, 4);
    game(1, 0, "a b c d", 1, 1, 3, 3);
    Standings standings = Standings.of(results, DEFAULTS);
    assertThat(standings.rows())
        .extracting(
            Row::name, Row::wins, Row::draws, Row::losses, row -> Math.round(row.points() * 6))
        .containsExactly(
            tuple("a", 1, 1, 0, 11L),
            tuple("b", 0, 1, 1, 8L),
            tuple("c", 0, 0, 2, 4L),
            tuple("d", 0, 0, 2, 1L));
    assertThat(standings.crossTable().games(0, 1)).isCloseTo(2 / 3.0, within(1e-12));
    assertThat(standings.seats().get(2))
        .extracting("players", "seat", "losses")
        .containsExactly(4, 2, 2);
  }

  @Test
  void repeatingEachResultWithinItsBlockAddsNoCertainty() {
    match("a b", 60, 0, 40);
    double once = width(row("a"));
    for (int i = 0; i < 900; i++) {
      game(i % 100, 0, "a b", i % 100 < 60 ? 1 : 2, i % 100 < 60 ? 2 : 1);
    }
    assertThat(width(row("a"))).isCloseTo(once, within(once * 0.02));
  }

  @Test
  void copiesOfABlockAreCountedAndNeverNarrowAnInterval() {
    for (int block = 0; block < 200; block++) {
      int opening = block < 10 ? block : 0;
      game(block, 1 + opening, "a b", 1, 2);
      game(block, 1 + opening, "b a", opening % 2 == 0 ? 1 : 3, 2);
    }
    Standings standings = Standings.of(results, DEFAULTS);
    Standings distinct = Standings.of(results.prefix(20), DEFAULTS);
    assertThat(width(row("a"))).isGreaterThanOrEqualTo(width(distinct.rows().get(0)));
    assertThat(standings.identicalGames()).isEqualTo(380);
    assertThat(standings.warnings()).singleElement().asString().startsWith("380 of 400 games");
    assertThat(distinct.identicalGames()).isZero();
  }

  @Test
  void copyKeysTellMovesApartWhereverTheyAreSplit() {
    assertThat(Results.copyKey("s", List.of("ab", "c")))
        .isEqualTo(Results.copyKey("s", List.of("ab", "c")))
        .isNotIn(
            Results.copyKey("s", List.of("a", "bc")), Results.copyKey("t", List.of("ab", "c")));
  }

  @Test
  void separateGroupsAndIdleBotsAreNamed() {
    results.bot("idle");
    match("a b", 3, 0, 1);
    match("c d", 9, 0, 1);
    Standings standings = Standings.of(results, DEFAULTS);
    assertThat(standings.groups()).containsExactly(List.of("c", "d"), List.of("a", "b"));
    assertThat(standings.rows())
        .extracting(Row::name, Row::group, row -> row.los() != null)
        .containsExactly(
            tuple("c", 1, false),
            tuple("a", 2, true),
            tuple("b", 2, false),
            tuple("d", 1, false),
            tuple("idle", 0, false));
    assertThat(standings.warnings().get(0)).contains("2 separate groups", "(c, d), (a, b)");
    assertThat(standings.warnings().get(1)).endsWith("for idle");
  }

  @Test
  void classicEloMovesGameByGame() {
    match("a b", 1, 0, 0);
    assertThat(row("a", DEFAULTS.withKFactor(32)).elo()).isCloseTo(1516, within(1e-9));
    match("a b", 0, 0, 1);
    assertThat(row("a", DEFAULTS.withKFactor(32)).elo()).isCloseTo(1498.53, within(0.005));
  }

  @Test
  void headToHeadBreaksATieOnPoints() {
    match("z a", 1, 0, 0);
    match("a c", 1, 0, 0);
    match("a d", 1, 0, 0);
    match("z c", 0, 1, 0);
    match("z d", 0, 1, 0);
    assertThat(order(BY_POINTS)).containsExactly("z", "a", "c", "d");
    assertThat(order(BY_POINTS.withPoints(3, 1, 0))).startsWith("a", "z");
  }

  @Test
  void sonnebornBergerPrefersAWinOverTheBetterOpponent() {
    match("good bad", 3, 0, 0);
    match("z good", 0, 2, 0);
    match("a bad", 1, 0, 0);
    assertThat(order(BY_POINTS)).containsExactly("good", "z", "a", "bad");
  }

  @Test
  void aFormatMayGiveByesAndItsOwnOrder() {
    match("a b", 1, 0, 0);
    results.bot("bye");
    assertThat(order(BY_POINTS.withBonusPoints(Map.of("bye", 2.0))))
        .containsExactly("bye", "a", "b");
    assertThat(order(DEFAULTS.withFinalOrder(List.of("b")))).containsExactly("b", "a", "bye");
  }
}
