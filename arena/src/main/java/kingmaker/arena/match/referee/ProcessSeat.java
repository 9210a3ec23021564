package kingmaker.arena.match.referee;

import java.util.List;
import java.util.Objects;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.sdk.game.Outcome;
import org.jspecify.annotations.Nullable;

/** A seat played by a bot's process: one kept from an earlier game, or else a new one. */
final class ProcessSeat implements Seat {
  private static final String RELAUNCHED =
      "the process of its last game ended before its first move of this one, so a new one was"
          + " launched. If it keeps state, reset that at \"start\"; if it exits after \"end\", keep"
          + " reading or set fresh_process = true";

  private final GameSlot slot;
  private final PreparedBot preparedBot;
  private final ProcessKey key;
  private @Nullable GameSpec spec;
  private int seat;
  private @Nullable BotConnection connection;

  /** Whether the process was kept, and has not yet shown in this game that it is alive. */
  private boolean unproven;

  ProcessSeat(GameSlot slot, PreparedBot preparedBot, ProcessKey key) {
    this.key = key;
    this.slot = slot;
    this.preparedBot = preparedBot;
  }

  @Override
  public void begin(GameSpec game, int number) throws BotFaultException {
    spec = preparedBot.seatedIn(game, number);
    seat = number;
    connection = slot.kept(key);
    if (connection == null || !connection.child().isAlive()) {
      launch(connection != null && connection.endedByItself() ? lastWords() : null);
      return;
    }
    unproven = true;
    try {
      slot.seat(connection, seat);
      connection.start(spec, seat);
    } catch (BotFaultException fault) {
      relaunchIfDead(fault);
    }
  }

  @Override
  public Ply move(Prompt prompt) throws BotFaultException {
    try {
      SeatLimits limits = spec().fixture().limitsOf(seat);
      Ply ply = connection().move(prompt, limits.clock(spec().conditions().time()), limits);
      unproven = false;
      return ply;
    } catch (BotFaultException fault) {
      relaunchIfDead(fault);
      return move(prompt);
    }
  }

  @Override
  public BotFaultException dismiss(BotFaultException fault) {
    return connection().dismiss(fault, Stage.TURN);
  }

  @Override
  public void end(List<String> newMoves, Outcome outcome) {
    connection().end(newMoves, outcome);
    if (preparedBot.freshProcess()) {
      slot.retire(key);
    }
  }

  @Override
  public String log() {
    return connection == null ? "" : connection.child().takeLog();
  }

  private void relaunchIfDead(BotFaultException fault) throws BotFaultException {
    if (!unproven || !fault.isDeath()) {
      throw fault.stage() == Stage.TURN ? fault : slot.failedToStart(preparedBot, fault);
    }
    unproven = false;
    launch(lastWords());
  }

  private String lastWords() {
    connection().close();
    return connection().child().takeLog();
  }

  /** {@code oldLog} is the log of the kept process that the new one replaces, if there is one. */
  private void launch(@Nullable String oldLog) throws BotFaultException {
    connection = null;
    try {
      slot.launch(
          preparedBot,
          key,
          seat,
          launched -> {
            connection = launched;
            if (oldLog != null) {
              if (!oldLog.isBlank()) {
                launched.child().log().appendLine(oldLog.stripTrailing());
              }
              launched.tolerate(RELAUNCHED);
            }
          });
      connection().start(spec(), seat);
    } catch (BotFaultException fault) {
      throw slot.failedToStart(preparedBot, fault);
    }
  }

  private BotConnection connection() {
    return Objects.requireNonNull(connection);
  }

  private GameSpec spec() {
    return Objects.requireNonNull(spec);
  }
}
