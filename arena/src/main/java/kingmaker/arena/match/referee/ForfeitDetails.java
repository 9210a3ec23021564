package kingmaker.arena.match.referee;

import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import kingmaker.arena.bot.build.PythonPackages;
import kingmaker.arena.bot.process.LineReader;
import kingmaker.arena.match.records.Forfeit.Cause;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.ForfeitText;
import kingmaker.arena.util.text.LogExcerpt;
import kingmaker.arena.util.text.Printable;

/** The text of each forfeit: what was sent, what was expected and what to try. */
final class ForfeitDetails {
  private static final int QUOTED = 200;
  private static final int MOVES_SHOWN = 8;
  private static final String FLUSH =
      "End the line with a newline and flush stdout after it (Python: print(line, flush=True);"
          + " C++: std::endl).";

  private ForfeitDetails() {}

  static BotFaultException illegalMove(String move, Seat.Prompt turn) {
    List<String> legal = turn.legal();
    String some = String.join(", ", legal.subList(0, Math.min(MOVES_SHOWN, legal.size())));
    String rule =
        turn.view()
            .wholeState()
            .flatMap(state -> state.whyIllegal(move))
            .orElse(quote(move) + " is not among the legal moves");
    return new BotFaultException(
        Cause.ILLEGAL_MOVE,
        Stage.TURN,
        "%s. The position was %s. Answer with one of the turn's \"legal\" moves: %s%s"
            .formatted(
                Printable.excerpt(rule, 2 * QUOTED),
                turn.position(),
                some,
                legal.size() > MOVES_SHOWN ? ", …" : "."));
  }

  static BotFaultException unexpected(Stage stage, String line, String problem, int id) {
    return new BotFaultException(
        Cause.PROTOCOL,
        stage,
        "it sent %s, but %s. Expected %s on one line."
            .formatted(quote(line), problem, awaited(stage, id)));
  }

  static BotFaultException longLine(Stage stage) {
    return new BotFaultException(
        Cause.OUTPUT_LIMIT,
        stage,
        "it wrote a line of over %s KiB to stdout. End each message with a newline, and send debug output to stderr."
            .formatted(LineReader.MAX_LINE / 1024));
  }

  static BotFaultException flood(Stage stage, int limit) {
    return new BotFaultException(
        Cause.OUTPUT_LIMIT,
        stage,
        "it wrote over %s MiB to stdout without answering. Send debug output to stderr."
            .formatted(limit >> 20));
  }

  static BotFaultException noReady(Stage stage, long startupMs, String unfinished) {
    return new BotFaultException(
        Cause.START_FAILED,
        stage,
        ForfeitText.of(
                "it did not answer \"%s\" with %s within %s ms. "
                    .formatted(stage, awaited(stage, 0), startupMs))
            .plus(withoutNewline(unfinished))
            .plus(FLUSH + " If it needs longer to load, raise startup_ms under [time]."));
  }

  static BotFaultException late(
      Seat.Prompt turn, long graceMs, String unfinished, Collection<String> strays) {
    ForfeitText strayMove =
        strays.stream()
            .filter(
                line -> line.contains("\"move\"") || turn.legal().stream().anyMatch(line::contains))
            .reduce((earlier, later) -> later)
            .map(
                line ->
                    ForfeitText.of("It printed ")
                        .plus(logged(line))
                        .plus(
                            ", which has a move in it, but only a line that begins with { is a"
                                + " message. "))
            .orElse(ForfeitText.of(""));
    return new BotFaultException(
        Cause.TIMEOUT,
        Stage.TURN,
        ForfeitText.of(
                "no move came within %s ms plus %s ms of grace. "
                    .formatted(turn.micros() / 1000, graceMs))
            .plus(strayMove)
            .plus(withoutNewline(unfinished))
            .plus("Expected %s. %s".formatted(awaited(Stage.TURN, turn.id()), FLUSH))
            .plus(" If it was still thinking, stop before the turn's \"time_ms\" is used up."));
  }

  /** {@code status} is empty if the process still ran when its stdout ended. */
  static BotFaultException ended(Stage stage, OptionalInt status, String log) {
    String what = "it closed its stdout";
    if (status.isPresent()) {
      what = "it exited with status " + ExitStatuses.describe(status.getAsInt());
    }
    String tail = LogExcerpt.of(log);
    ForfeitText ending =
        tail.isEmpty()
            ? ForfeitText.of("Its log is empty.")
            : new ForfeitText("Its log ends:\n" + tail, "Its log is not in this report.", tail);
    ForfeitText advice =
        new ForfeitText(PythonPackages.adviceOn(log).map(text -> text + " ").orElse(""), "", "");
    return BotFaultException.death(
        stage,
        ForfeitText.of("%s before it answered \"%s\". ".formatted(what, stage))
            .plus(advice)
            .plus(ending));
  }

  private static String awaited(Stage stage, int id) {
    return stage == Stage.TURN
        ? "{\"type\":\"move\",\"id\":" + id + ",\"move\":\"…\"}"
        : "{\"type\":\"ready\"}";
  }

  private static ForfeitText withoutNewline(String unfinished) {
    return unfinished.isBlank()
        ? ForfeitText.of("")
        : ForfeitText.of("It wrote ").plus(logged(unfinished)).plus(" with no newline. ");
  }

  /** Quotes output that was not a message. It is part of the bot's log, and so is private. */
  private static ForfeitText logged(String output) {
    return new ForfeitText(quote(output), "some output", "");
  }

  private static String quote(String text) {
    return "`" + Printable.excerpt(text, QUOTED) + "`";
  }
}
