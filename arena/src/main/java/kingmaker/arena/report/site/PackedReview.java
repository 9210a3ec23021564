package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.StringJoiner;
import kingmaker.arena.match.analysis.AnalysisSentences;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.analysis.MoveReview;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.perfect.Value;

/**
 * A review in the form that {@code archive.js} reads.
 *
 * <p>{@code values} has a number for each position: 0 for a draw, else 1 more than the plies to the
 * end, negative if seat 1 wins. {@code marks} has a letter for each move: b for best, s for sound
 * and x for a blunder, in upper case where the position was critical, or a dash. {@code better} has
 * the best move for each that was not, separated by tabs.
 */
final class PackedReview {
  private PackedReview() {}

  static void write(JsonWriter json, GameReview review) throws IOException {
    json.beginObject().name("values").beginArray();
    for (int plies = 0; plies <= review.steps().size(); plies++) {
      Value value = review.value(plies, 0);
      json.value(
          switch (value.result()) {
            case WIN -> value.plies() + 1;
            case DRAW -> 0;
            case LOSS -> -value.plies() - 1;
          });
    }
    StringBuilder marks = new StringBuilder();
    StringJoiner better = new StringJoiner("\t");
    for (MoveReview step : review.steps()) {
      marks.append(step.critical() ? Character.toUpperCase(letter(step)) : letter(step));
      better.add(step.improvable() ? review.bestMove(step) : "");
    }
    json.endArray().name("marks").value(marks.toString()).name("better").value(better.toString());
    json.name("ending")
        .value(Printable.line(AnalysisSentences.ending(review).orElse("")))
        .endObject();
  }

  private static char letter(MoveReview step) {
    return switch (step.mark()) {
      case BEST -> 'b';
      case SOUND -> 's';
      case BLUNDER -> 'x';
      case OPENING, FORFEIT -> '-';
    };
  }
}
