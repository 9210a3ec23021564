package kingmaker.arena.match.referee;

import java.util.Objects;
import java.util.Optional;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.match.records.ForfeitText;
import kingmaker.arena.match.records.Player;
import org.jspecify.annotations.Nullable;

/**
 * A bot as one run knows it: how to launch it, or why that can't be done. Shared by all game slots.
 */
public final class PreparedBot {
  /**
   * After this many starts with no answer, and no successful one, the bot is not launched again.
   */
  private static final int SILENT_STARTS = 3;

  private final Player player;
  private final @Nullable Program program;
  private final boolean freshProcess;
  private @Nullable ForfeitText startFailure;
  private int silentStarts;
  private boolean everStarted;

  private PreparedBot(Player player, @Nullable Program program, boolean freshProcess) {
    this.player = player;
    this.program = program;
    this.freshProcess = freshProcess;
  }

  /** Returns a bot that gets a new process for each game if {@code freshProcess} is set. */
  public static PreparedBot of(Player player, Program program, boolean freshProcess) {
    return new PreparedBot(player, program, freshProcess);
  }

  /** Returns a bot that fails to start in every game, for this reason. */
  public static PreparedBot unrunnable(Player player, String reason) {
    PreparedBot preparedBot = new PreparedBot(player, null, false);
    preparedBot.startFailure = ForfeitText.of(reason);
    return preparedBot;
  }

  public Player player() {
    return player;
  }

  boolean freshProcess() {
    return freshProcess;
  }

  /** Returns what to launch, unless there is a {@link #startFailure}. */
  synchronized Optional<Program> program() {
    return startFailure == null ? Optional.ofNullable(program) : Optional.empty();
  }

  synchronized ForfeitText startFailure() {
    return Objects.requireNonNull(startFailure);
  }

  synchronized void started() {
    everStarted = true;
    startFailure = null;
  }

  synchronized void stayedSilent(ForfeitText text) {
    if (!everStarted && ++silentStarts >= SILENT_STARTS) {
      startFailure =
          ForfeitText.of(
                  "it was not launched again in this run, after %s starts like this one: "
                      .formatted(SILENT_STARTS))
              .plus(text);
    }
  }
}
