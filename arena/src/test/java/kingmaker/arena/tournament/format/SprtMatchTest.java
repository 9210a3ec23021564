package kingmaker.arena.tournament.format;

import static kingmaker.arena.tournament.format.SimulatedTournament.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.GameResult.Soundness;
import kingmaker.arena.rating.MatchCounts;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.util.input.Json;
import org.junit.jupiter.api.Test;

class SprtMatchTest {
  private static final Sprt TEST = new Sprt(0, 100, 0.05, 0.05, Sprt.Model.NORMALIZED);
  private static final Participants FIELD = new Participants(List.of("new", "old"), 2, 1);

  @Test
  void stopsAtTheFirstPairBeyondABoundWhateverTheOrderOfArrival() {
    for (int seed = 0; seed < 20; seed++) {
      boolean better = seed % 2 == 0;
      List<GameResult> games = games(200, better ? 0.8 : 0.3, seed);
      long[] counts = new long[5];
      List<Double> llrs = new ArrayList<>(List.of(0.0));
      int used = 0;
      for (; TEST.verdict(llrs.get(used / 2)) == Sprt.Verdict.CONTINUE; used += 2) {
        counts[2 * (4 - games.get(used).ranks()[0] - games.get(used + 1).ranks()[1])]++;
        llrs.add(TEST.llr(MatchCounts.ofPairs(counts)));
      }
      List<Long> beyond = games.subList(used, games.size()).stream().map(GameResult::id).toList();
      Scheduler resumed = hearing(games.subList(0, used));

      Collections.shuffle(games, new Random(seed));
      Scheduler scheduler = hearing(games);
      assertThat(scheduler.llrCurve().orElseThrow().llrs()).isEqualTo(llrs.subList(1, llrs.size()));
      assertThat(scheduler.surplus()).isEqualTo(beyond);
      assertThat(sprt(scheduler).get("verdict").getAsString()).isEqualTo(better ? "h1" : "h0");
      assertThat(resumed.isDecided()).isTrue();
      assertThat(resumed.details()).isEqualTo(scheduler.details());
    }
  }

  @Test
  void waitsForAMissingGame() {
    List<GameResult> games = games(100, 1, 1);
    Scheduler scheduler = hearing(games.subList(1, games.size()));
    assertThat(scheduler.isDecided()).isFalse();
    assertThat(scheduler.surplus()).isEmpty();
    assertThat(scheduler.status()).isEqualTo("LLR 0.00 (-2.94, 2.94)");
    scheduler.add(games.get(0));
    assertThat(scheduler.isDecided()).isTrue();
    assertThat(scheduler.summary())
        .anyMatch(line -> line.contains("new won every game against old"));
  }

  @Test
  void copiesDoNotMoveItAndARunOfThemEndsIt() {
    Scheduler scheduler =
        hearing(changed(games(100, 1, 1), game -> with(game, Soundness.SOUND, 7)));
    assertThat(scheduler.llrCurve().orElseThrow().llrs()).hasSize(1);
    assertThat(scheduler.surplus()).hasSize(2 * (100 - 1 - SprtScheduler.MAX_UNCOUNTED_PAIRS));
    assertThat(sprt(scheduler).get("stopped").getAsString()).isEqualTo("copies");
    assertThat(scheduler.summary()).anyMatch(line -> line.contains("keep playing the same games"));
  }

  @Test
  void voidPairIsPassedOverAndNeverReopensAVerdict() {
    List<GameResult> games = games(100, 1, 1);
    games.set(2, with(games.get(2), Soundness.VOID, 0));
    assertThat(hearing(games.subList(0, 6)).mayReplay(games.get(2))).isTrue();
    Scheduler scheduler = hearing(games);
    assertThat(sprt(scheduler).get("verdict").getAsString()).isEqualTo("h1");
    assertThat(sprt(scheduler).get("void_pairs").getAsInt()).isEqualTo(1);
    assertThat(scheduler.mayReplay(games.get(2))).isFalse();
  }

  @Test
  void runOfVoidPairsEndsItUntilTheNextRun() {
    List<GameResult> games = changed(games(60, 1, 1), game -> with(game, Soundness.VOID, 0));
    Scheduler scheduler = hearing(games);
    assertThat(sprt(scheduler).get("stopped").getAsString()).isEqualTo("void");
    assertThat(scheduler.mayReplay(games.get(0))).isTrue();
  }

  @Test
  void verdictThatRestsOnFailedStartsSaysSoAndIsReopened() {
    List<GameResult> games =
        changed(games(60, 1, 1), game -> with(game, Soundness.START_FAILED, 0));
    Scheduler scheduler = hearing(games);
    assertThat(scheduler.summary()).anyMatch(line -> line.startsWith("A bot failed to start in"));
    assertThat(games)
        .allMatch(game -> scheduler.mayReplay(game) != scheduler.surplus().contains(game.id()));
  }

  @Test
  void capEndsItWithAdviceThatFitsItsPairs() {
    SprtMatch capped = new SprtMatch(TEST, 3);
    SimulatedTournament run =
        SimulatedTournament.play(capped, FIELD, SimulatedTournament.EARLIER_WINS, 0);
    assertThat(run.games()).hasSize(6);
    assertThat(run.scheduler().summary())
        .contains("Stopped at the cap of 3 pairs: raise rounds to go on.");
    for (Soundness all : List.of(Soundness.SOUND, Soundness.VOID)) {
      List<GameResult> idle = changed(run.games(), game -> with(game, all, 7));
      assertThat(SimulatedTournament.hearing(capped, FIELD, idle).summary())
          .anyMatch(line -> line.contains(all == Soundness.VOID ? "was void" : "the same games"));
    }
  }

  @Test
  void settingsSurviveStorageAndOnlyTheCapMayChange() {
    SprtMatch other = new SprtMatch(new Sprt(-1.5, 100, 0.05, 0.05, Sprt.Model.LOGISTIC), 9);
    assertThat(Formats.restore("sprt", Json.parse(other.settings().toString()))).isEqualTo(other);
    assertThat(new SprtMatch(TEST, 5).objectionToChangeFrom(new SprtMatch(TEST, 9))).isEmpty();
    assertThat(other.objectionToChangeFrom(new SprtMatch(TEST, 9)))
        .contains("sprt.elo0 was 0 and is now -1.5; sprt.model was normalized and is now logistic");
  }

  private static List<GameResult> games(int pairs, double chanceToWin, long seed) {
    Random random = new Random(seed);
    List<GameResult> games = new ArrayList<>();
    for (int game = 0; game < 2 * pairs; game++) {
      int first = game % 2;
      boolean firstWins = (random.nextDouble() < chanceToWin) == (first == 0);
      games.add(
          SimulatedTournament.game(game + 1, game / 2 + 1, first, 1 - first, firstWins ? 1 : -1));
    }
    return games;
  }

  private static List<GameResult> changed(
      List<GameResult> games, UnaryOperator<GameResult> change) {
    return games.stream().map(change).toList();
  }

  private static Scheduler hearing(List<GameResult> games) {
    return SimulatedTournament.hearing(new SprtMatch(TEST, 1000), FIELD, games);
  }

  private static JsonObject sprt(Scheduler scheduler) {
    return scheduler.details().getAsJsonObject("sprt");
  }
}
