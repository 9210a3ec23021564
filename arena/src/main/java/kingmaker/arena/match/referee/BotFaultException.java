package kingmaker.arena.match.referee;

import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.ForfeitText;

/** What a seat did that forfeits the game. The message is the detail for its author. */
public final class BotFaultException extends Exception {
  private final Forfeit.Cause cause;
  private final Forfeit.Stage stage;
  private final ForfeitText text;
  private final boolean death;

  BotFaultException(Forfeit.Cause cause, Forfeit.Stage stage, String detail) {
    this(cause, stage, ForfeitText.of(detail));
  }

  BotFaultException(Forfeit.Cause cause, Forfeit.Stage stage, ForfeitText text) {
    this(cause, stage, text, false);
  }

  private BotFaultException(
      Forfeit.Cause cause, Forfeit.Stage stage, ForfeitText text, boolean death) {
    super(text.detail(), null, false, false);
    this.cause = cause;
    this.stage = stage;
    this.text = text;
    this.death = death;
  }

  /** Returns the fault of a process that exited or closed its stdout. */
  static BotFaultException death(Forfeit.Stage stage, ForfeitText text) {
    boolean playing = stage == Forfeit.Stage.TURN;
    return new BotFaultException(
        playing ? Forfeit.Cause.CRASH : Forfeit.Cause.START_FAILED, stage, text, true);
  }

  boolean isDeath() {
    return death;
  }

  Forfeit.Stage stage() {
    return stage;
  }

  String detail() {
    return text.detail();
  }

  ForfeitText text() {
    return text;
  }

  Forfeit at(int seat, int ply) {
    return new Forfeit(seat, ply, cause, stage, text);
  }
}
