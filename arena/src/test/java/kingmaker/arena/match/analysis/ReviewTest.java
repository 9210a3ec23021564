package kingmaker.arena.match.analysis;

import static kingmaker.arena.testing.SmallTables.RULES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import kingmaker.arena.match.analysis.MoveReview.Mark;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.ForfeitRules;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.report.site.Playouts;
import kingmaker.arena.testing.SmallTables;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Value;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final Table TABLE = SmallTables.table();
  private static final List<GameRecord> GAMES =
      LongStream.rangeClosed(1, 40)
          .mapToObj(id -> Playouts.random(RULES, id, 80).record())
          .toList();

  /** Seat 0's king reaches the valley by c1-c3. */
  private static final String WIN_IN_ONE = "s.k../..S../....s/...../..K.S 0 10";

  @Test
  void everyMoveIsMarkedAsTheDefinitionsSay() {
    List<String> marks = new ArrayList<>();
    for (GameRecord game : GAMES) {
      GameReview review = review(game);
      for (BruteForceSolver truth : BruteForceSolver.of(game)) {
        MoveReview step = review.steps().get(truth.number() - 1);
        assertThat(List.of(step.mark().toString(), step.critical(), step.before(), step.after()))
            .as("%s", truth)
            .isEqualTo(List.of(truth.mark(), truth.critical(), truth.best(), truth.kept()));
        assertThat(review.bestMove(step)).isIn(truth.bestMoves());
        marks.add(truth.mark() + " " + truth.critical());
      }
    }
    assertThat(marks)
        .containsOnly("best true", "best false", "sound true", "sound false", "blunder true");
  }

  @Test
  void shortWinsAreThoseThatAPlainSearchFinds() {
    List<MoveReview> steps = GAMES.stream().flatMap(game -> review(game).steps().stream()).toList();
    assertThat(steps.stream().filter(step -> winsWithin(step.from(), 3)).toList())
        .isNotEmpty()
        .isEqualTo(
            steps.stream().filter(step -> step.before().compareTo(Value.win(3)) >= 0).toList());
  }

  @Test
  void aBotsSumsAreThoseOfItsMovesInAnyOrder() {
    List<BruteForceSolver> moves = BruteForceSolver.of(GAMES, "bot0");
    List<BruteForceSolver> blunders = moves.stream().filter(BruteForceSolver::blunder).toList();
    List<Integer> missed =
        blunders.stream().map(move -> move.best().plies()).filter(n -> n > 0).sorted().toList();

    Accuracy bot = sums(GAMES).of("bot0");

    assertThat(bot.moves()).isEqualTo(moves.size());
    assertThat(bot.best()).isEqualTo(moves.stream().filter(m -> m.mark().equals("best")).count());
    assertThat(bot.label()).isEqualTo(BruteForceSolver.percent(moves) + "%");
    assertThat(bot.drawsToLosses()).isEqualTo(blunders.size() - missed.size());
    assertThat(bot.winsToDraws())
        .isEqualTo(blunders.stream().filter(move -> move.kept().equals(Value.DRAW)).count());
    assertThat(bot.wins().shortestMissed()).contains(missed.get(0));
    assertThat(bot.wins().medianMissed()).contains(missed.get((missed.size() - 1) / 2));
    assertThat(bot.wins().bands().stream().mapToLong(WinDepths.Band::missed).sum())
        .isEqualTo(missed.size());
    assertThat(bot.clearest().stream().map(Mistake::game)).hasSize(5).doesNotHaveDuplicates();
    assertThat(bot.clearest().get(0).depth()).isEqualTo(missed.get(0));
    List<GameRecord> backwards = new ArrayList<>(GAMES);
    Collections.reverse(backwards);
    assertThat(sums(backwards).of("bot0").clearest()).isEqualTo(bot.clearest());
  }

  @Test
  void resigningIsABlunderUnlessTheGameIsLostAndAForfeitIsNotJudged() {
    GameReview resigned = review(game(WIN_IN_ONE, 0, List.of(), "resign"));
    assertThat(AnalysisSentences.of(resigned, resigned.steps().get(0)))
        .isEqualTo("BLUNDER: loss in 1 ply; c1-c3 won in 1 ply");

    MoveReview hopeless = review(game(lostPosition(), 0, List.of(), "resign")).steps().get(0);
    assertThat(List.of(hopeless.mark(), hopeless.critical())).containsExactly(Mark.SOUND, false);

    Forfeit late = new Forfeit(0, 0, Forfeit.Cause.TIMEOUT, Forfeit.Stage.TURN, "");
    GameRecord forfeited = game(WIN_IN_ONE, 0, List.of(late), "resign");
    assertThat(review(forfeited).steps().get(0).mark()).isEqualTo(Mark.FORFEIT);
    assertThat(sums(List.of(forfeited)).of("bot0").moves()).isZero();
  }

  @Test
  void givenMovesAndVoidGamesCountForNobody() {
    GameRecord given = game(WIN_IN_ONE, 1, List.of(), "c1-c3");
    GameRecord nothing =
        new GameRecord(
            given.fixture(), given.conditions(), 0, List.of(), ForfeitRules.voided(2), List.of());

    Accuracy bot = sums(List.of(given, nothing)).of("bot0");

    assertThat(List.of(bot.games(), bot.moves(), bot.label())).containsExactly(1L, 0L, "–");
  }

  @Test
  void aWinThatIsRepeatedAwayIsSoundAndExplained() {
    String[] moves = "e1-e2 a5-b5 e2-e1 b5-a5 e1-e2 a5-b5 e2-e1 b5-a5".split(" ", -1);
    GameRecord game = game(WIN_IN_ONE, 0, List.of(), moves);

    Accuracy bot = sums(List.of(game)).of("bot0");

    assertThat(List.of(bot.moves(), bot.best(), bot.blunders())).containsExactly(4L, 0L, 0L);
    assertThat(bot.unfinished())
        .extracting(Mistake::number, Mistake::text)
        .containsExactly(tuple(8, "Drawn by repetition, with a win in 1 ply on the board."));
    assertThat(sums(List.of(game)).of("bot1").unfinishedWins()).isZero();
    assertThat(AnalysisSentences.ending(review(game)).orElseThrow())
        .startsWith("The game was drawn by repetition while bot0 could win in 1 ply.");
  }

  @Test
  void aWinThatComesWithTheLastMoveIsNotHeldAgainstItsOwner() {
    List<GameRecord> late =
        GAMES.stream()
            .filter(game -> game.outcome().reason().equals(Outcome.MOVE_LIMIT))
            .filter(game -> BruteForceSolver.of(game).get(78).kept().result() == Value.Result.LOSS)
            .filter(game -> BruteForceSolver.of(game).get(79).kept().result() == Value.Result.LOSS)
            .toList();

    assertThat(late)
        .isNotEmpty()
        .allSatisfy(game -> assertThat(review(game).unfinishedWinner()).hasValue(0));
    assertThat(sums(late).of("bot0").unfinishedWins()).isZero();
  }

  @Test
  void aRepeatedBlunderIsToldOnce() {
    GameRecord game = game(WIN_IN_ONE, 0, List.of(), "resign");

    Accuracy bot = sums(List.of(game, game)).of("bot0");

    assertThat(bot.winsToLosses()).isEqualTo(2);
    assertThat(bot.clearest()).hasSize(1);
  }

  private static String lostPosition() {
    return GAMES.stream()
        .flatMap(game -> review(game).steps().stream())
        .filter(step -> step.before().equals(Value.loss(4)))
        .findFirst()
        .orElseThrow()
        .from()
        .position();
  }

  private static boolean winsWithin(State state, int plies) {
    return state.legalMoves().stream()
        .map(state::play)
        .anyMatch(
            next ->
                next.isOver()
                    || (plies > 1
                        && next.legalMoves().stream()
                            .map(next::play)
                            .allMatch(reply -> winsWithin(reply, plies - 2))));
  }

  private static GameReview review(GameRecord game) {
    return GameReview.of(game, RULES, TABLE);
  }

  private static AccuracyByBot sums(List<GameRecord> games) {
    AccuracyByBot tallies = new AccuracyByBot(Set.of());
    games.forEach(game -> tallies.add(review(game)));
    return tallies;
  }

  private static GameRecord game(String start, int given, List<Forfeit> forfeits, String... moves) {
    History history = new History(RULES.parse(start), 200);
    List.of(moves).forEach(history::play);
    return new GameRecord(
        GAMES.get(0).fixture(),
        new GameConditions(
            SmallTables.ID, "classic", RULES.options(), 2, start, 200, TimeControl.perMove(1)),
        given,
        history.moves().stream().map(move -> new Ply(move, 0, null)).toList(),
        ForfeitRules.withForfeits(history.outcome().orElseThrow(), moves.length, forfeits),
        forfeits);
  }
}
