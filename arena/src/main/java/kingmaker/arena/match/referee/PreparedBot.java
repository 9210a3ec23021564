package kingmaker.arena.match.referee;

import java.math.BigDecimal;
import java.util.Map;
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
  private final Map<String, BigDecimal> params;
  private @Nullable ForfeitText startFailure;
  private int silentStarts;
  private boolean everStarted;

  private PreparedBot(
      Player player,
      @Nullable Program program,
      boolean freshProcess,
      Map<String, BigDecimal> params) {
    this.player = player;
    this.program = program;
    this.freshProcess = freshProcess;
    this.params = params;
  }

  /** Returns a bot that gets a new process for each game if {@code freshProcess} is set. */
  public static PreparedBot of(Player player, Program program, boolean freshProcess) {
    return new PreparedBot(player, program, freshProcess, Map.of());
  }

  /** Returns a bot that fails to start in every game, for this reason. */
  public static PreparedBot unrunnable(Player player, String reason) {
    PreparedBot preparedBot = new PreparedBot(player, null, false, Map.of());
    preparedBot.startFailure = ForfeitText.of(reason);
    return preparedBot;
  }

  /** Returns this bot with the parameters that it is sent where a game's fixture gives none. */
  public PreparedBot withParams(Map<String, BigDecimal> values) {
    return new PreparedBot(player, program, freshProcess, values);
  }

  /** Returns this bot as another player, which gets a process of its own. */
  public PreparedBot as(Player other) {
    return new PreparedBot(other, program, freshProcess, params);
  }

  /** Returns the game with this bot's parameters at its seat. */
  GameSpec seatedIn(GameSpec game, int seat) {
    return params.isEmpty()
        ? game
        : game.withFixture(game.fixture().withDefaultParams(seat, params));
  }

  public Player player() {
    return player;
  }

  /** Returns whether this is the same player, with files that were made again since. */
  @SuppressWarnings("ReferenceEquality") // A new build gives an equal program.
  boolean isRebuildOf(PreparedBot earlier) {
    return player.equals(earlier.player) && program != earlier.program;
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
