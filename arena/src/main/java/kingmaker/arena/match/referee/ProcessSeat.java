package kingmaker.arena.match.referee;

import java.util.List;
import java.util.Objects;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.Ply;
import kingmaker.sdk.game.Outcome;
import org.jspecify.annotations.Nullable;

/** A seat played by a bot's process: one kept from an earlier game, or else a new one. */
final class ProcessSeat implements Seat {
  private static final String RELAUNCHED =
      "the process of its last game ended before its first move of this one, so a new one was"
          + " launched. If it keeps state, reset that at \"start\"; if it exits after \"end\", keep"
          + " reading or set fresh_process = true";

  private final Table table;
  private final Contestant contestant;
  private @Nullable GameSpec spec;
  private int seat;
  private @Nullable Connection connection;

  /** Whether the process was kept, and has not yet shown in this game that it is alive. */
  private boolean unproven;

  ProcessSeat(Table table, Contestant contestant) {
    this.table = table;
    this.contestant = contestant;
  }

  @Override
  public void begin(GameSpec game, int number) throws Fault {
    spec = game;
    seat = number;
    connection = table.kept(contestant);
    if (connection == null || !connection.child().isAlive()) {
      launch(connection != null && connection.endedByItself() ? lastWords() : null);
      return;
    }
    unproven = true;
    try {
      table.seat(connection, seat);
      connection.start(game, seat);
    } catch (Fault fault) {
      relaunchIfDead(fault);
    }
  }

  @Override
  public Ply move(Prompt prompt) throws Fault {
    try {
      Ply ply = connection().move(prompt, spec().conditions().time());
      unproven = false;
      return ply;
    } catch (Fault fault) {
      relaunchIfDead(fault);
      return move(prompt);
    }
  }

  @Override
  public Fault dismiss(Fault fault) {
    return connection().dismiss(fault, Stage.TURN);
  }

  @Override
  public void end(List<String> news, Outcome outcome) {
    connection().end(news, outcome);
    if (contestant.freshProcess()) {
      table.retire(contestant);
    }
  }

  @Override
  public String log() {
    return connection == null ? "" : connection.child().takeLog();
  }

  private void relaunchIfDead(Fault fault) throws Fault {
    if (!unproven || !fault.isDeath()) {
      throw fault.stage() == Stage.TURN ? fault : table.failedToStart(contestant, fault);
    }
    unproven = false;
    launch(lastWords());
  }

  private String lastWords() {
    connection().close();
    return connection().child().takeLog();
  }

  /** {@code oldLog} is that of the kept process that this one replaces, if it does. */
  private void launch(@Nullable String oldLog) throws Fault {
    connection = null;
    try {
      table.launch(
          contestant,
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
    } catch (Fault fault) {
      throw table.failedToStart(contestant, fault);
    }
  }

  private Connection connection() {
    return Objects.requireNonNull(connection);
  }

  private GameSpec spec() {
    return Objects.requireNonNull(spec);
  }
}
