package kingmaker.arena.cluster;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import kingmaker.arena.bot.build.BotPackage;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSpec;
import org.jspecify.annotations.Nullable;

/**
 * All that a worker needs to play some blocks, apart from the blocks. It travels as JSON.
 *
 * @param gameJars the hash of the bundle of added jars, or empty
 * @param gameFolder the hash of the bundle of the game's folder, or empty if the game is in Java
 * @param keepsProcesses whether bots' processes may go on to the next job
 */
public record Job(
    Settings settings, List<Bot> bots, String gameJars, String gameFolder, boolean keepsProcesses) {
  private static final Gson GSON = new Gson();

  /**
   * One bot.
   *
   * @param parcel the hash of its {@link FileBundle}, or empty if it has no files. The name is part
   *     of the JSON
   */
  public record Bot(Player player, boolean freshProcess, BotPackage.Label label, String parcel) {}

  /**
   * The runtime's settings, without the paths that only exist on the coordinator.
   *
   * @param sandboxPaths null outside the sandbox
   */
  public record Settings(
      long startupMs,
      @Nullable Long memoryMb,
      @Nullable Long processes,
      @Nullable Long scratchMb,
      long buildMs,
      boolean pin,
      int coresPerGame,
      boolean ponder,
      int liveBots,
      @Nullable List<String> sandboxPaths) {
    public static Settings of(BotRuntime.Settings botRuntime) {
      ResourceLimits limits = botRuntime.limits();
      return new Settings(
          botRuntime.startupMs(),
          boxed(limits.memoryMb()),
          boxed(limits.processes()),
          boxed(limits.scratchMb()),
          limits.buildTime().toMillis(),
          botRuntime.pin(),
          botRuntime.coresPerGame(),
          botRuntime.ponder(),
          botRuntime.liveBots(),
          botRuntime
              .sandbox()
              .map(policy -> policy.readOnly().stream().map(Path::toString).toList())
              .orElse(null));
    }

    /** Returns the settings for a worker that keeps all bots' files in {@code cache}. */
    public BotRuntime.Settings onWorker(Path cache, Optional<Path> table) {
      return new BotRuntime.Settings(
          startupMs,
          new ResourceLimits(
              optional(memoryMb),
              optional(processes),
              optional(scratchMb),
              Duration.ofMillis(buildMs),
              false),
          pin,
          coresPerGame,
          ponder,
          liveBots,
          Optional.ofNullable(sandboxPaths)
              .map(paths -> paths.stream().map(Path::of).toList())
              .map(shown -> new SandboxPolicy(shown, List.of(cache), table.stream().toList())));
    }

    private static @Nullable Long boxed(OptionalLong limit) {
      return limit.isPresent() ? limit.getAsLong() : null;
    }

    private static OptionalLong optional(@Nullable Long limit) {
      return limit == null ? OptionalLong.empty() : OptionalLong.of(limit);
    }
  }

  public static Job parse(String json) {
    return GSON.fromJson(json, Job.class);
  }

  public static List<GameSpec> parseBlock(String json) {
    return List.of(GSON.fromJson(json, GameSpec[].class));
  }

  public static String toJson(List<GameSpec> block) {
    return GSON.toJson(block);
  }

  public String toJson() {
    return GSON.toJson(this);
  }
}
