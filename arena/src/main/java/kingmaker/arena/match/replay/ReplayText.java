package kingmaker.arena.match.replay;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.match.analysis.AnalysisSentences;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.RecordWriter.Standing;
import kingmaker.arena.util.text.BoardText;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.ScoreText;
import kingmaker.sdk.game.State;

/** Prints a game for a terminal, part by part. */
public final class ReplayText {
  private final GameRecord game;
  private final PrintWriter out;
  private final List<String> names;

  public ReplayText(GameRecord game, PrintWriter out) {
    this.game = game;
    this.out = out;
    names = game.fixture().names();
  }

  public void printHeading(Standing standing) {
    Fixture fixture = game.fixture();
    GameConditions conditions = game.conditions();
    line(
        "Game %s of %s, round %s: %s (%s), %s"
            .formatted(
                fixture.id(),
                fixture.tournament(),
                fixture.round(),
                conditions.game(),
                conditions.variant(),
                conditions.time()));
    for (int seat = 0; seat < names.size(); seat++) {
      Map<String, Long> limits = fixture.limitsOf(seat).byKey();
      line("  seat " + seat + ": " + names.get(seat) + (limits.isEmpty() ? "" : " " + limits));
    }
    switch (standing) {
      case SUPERSEDED -> line("This game is superseded, and no longer counts.");
      case WITHDRAWN -> line("This game no longer counts: one of its bots was taken out.");
      case COUNTS -> {}
    }
  }

  /** Prints the moves, with the board after each of them or only after the last. */
  public void printMoves(State start, boolean everyBoard, Optional<GameReview> review) {
    List<State> positions = game.positions(start);
    out.println();
    if (everyBoard) {
      printBoard(start);
    }
    for (int ply = 0; ply < game.plies().size(); ply++) {
      int seat = positions.get(ply).seat();
      line(
          String.format(
                  Locale.ROOT,
                  "%d. %s: %s  %s%s",
                  ply + 1,
                  seat == State.CHANCE ? "chance" : names.get(seat) + " (seat " + seat + ")",
                  game.plies().get(ply).move(),
                  remark(review, ply),
                  seat == State.CHANCE ? "" : note(ply))
              .stripTrailing());
      if (everyBoard) {
        printBoard(positions.get(ply + 1));
      }
    }
    State state = positions.get(game.plies().size());
    if (!everyBoard) {
      printBoard(state);
    }
    out.print(BoardText.legend(state.board(), names.size()));
    line("Position: " + state.position());
  }

  public void printResult() {
    out.println();
    line("Result: " + result(game));
    for (Forfeit forfeit : game.forfeits()) {
      line(names.get(forfeit.seat()) + " forfeited (" + forfeit.cause() + "):");
      out.print(Printable.block(forfeit.detail()).indent(2));
    }
  }

  /** Prints the result without a forfeit's detail, if that could show what only its bot saw. */
  public void printResultForPlayer() {
    if (!game.conditions().traits().hidesAnything()) {
      printResult();
      return;
    }
    out.println();
    line("Result: " + result(game));
    for (Forfeit forfeit : game.forfeits()) {
      line(
          "%s forfeited (%s). 'kingmaker check-bot' shows what goes wrong."
              .formatted(names.get(forfeit.seat()), forfeit.cause()));
    }
  }

  public void printLog(int seat, String log) {
    out.println();
    line("Log of " + names.get(seat) + " (seat " + seat + "):" + (log.isEmpty() ? " empty" : ""));
    out.print(Printable.block(log).indent(2));
  }

  /** Returns who won and why, with any scores, and with every rank if there are more than two. */
  public static String result(GameRecord game) {
    List<String> names = game.fixture().names();
    List<Integer> ranks = game.outcome().ranks();
    if (game.isVoid()) {
      return "void, and not rated.";
    }
    int winner = game.outcome().winner().orElse(-1);
    String verdict =
        (winner < 0 ? "a draw" : names.get(winner) + " wins")
            + " ("
            + game.outcome().reason()
            + ")."
            + scores(game);
    return names.size() == 2
        ? verdict
        : IntStream.range(0, names.size())
            .boxed()
            .sorted((a, b) -> ranks.get(a) - ranks.get(b))
            .map(seat -> ranks.get(seat) + ". " + names.get(seat))
            .collect(Collectors.joining(", ", verdict + " Ranks: ", ""));
  }

  private static String scores(GameRecord game) {
    List<Double> scores = game.outcome().scores();
    return scores.isEmpty()
        ? ""
        : IntStream.range(0, scores.size())
            .mapToObj(
                seat -> game.fixture().names().get(seat) + " " + ScoreText.shown(scores.get(seat)))
            .collect(Collectors.joining(", ", " Scores: ", "."));
  }

  private static String remark(Optional<GameReview> review, int ply) {
    return review
        .filter(judged -> judged.steps().get(ply).chosen())
        .map(judged -> "[" + AnalysisSentences.of(judged, judged.steps().get(ply)) + "]  ")
        .orElse("");
  }

  private String note(int ply) {
    Ply move = game.plies().get(ply);
    if (ply < game.openingPlies()) {
      return "(opening)";
    }
    return game.forfeits().stream()
        .filter(forfeit -> forfeit.ply() == ply)
        .map(forfeit -> "(forfeit: " + forfeit.cause() + ")")
        .findFirst()
        .orElse(
            String.format(
                Locale.ROOT,
                "%.2f ms  %s",
                move.micros() / 1000.0,
                move.info() == null ? "" : move.info()));
  }

  private void printBoard(State state) {
    out.println(BoardText.draw(state.board(), state::description, names.size()).stripTrailing());
    out.println();
  }

  private void line(String text) {
    out.println(Printable.line(text));
  }
}
