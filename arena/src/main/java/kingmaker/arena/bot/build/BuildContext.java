package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.sandbox.Sandbox;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.util.text.UserLog;

/**
 * What preparing a bot needs.
 *
 * @param gameJars added games, which go on the class path of sample and Java bots
 * @param memoryMb the limit on a bot's memory, from which a JVM's heap is sized
 * @param log receives notices of progress, such as that a build has begun
 * @param sandbox where bots are built and run, unless they are trusted
 */
public record BuildContext(
    List<Path> gameJars,
    OptionalLong memoryMb,
    UserLog log,
    Duration buildTime,
    Optional<Sandbox> sandbox) {
  public BuildContext {
    gameJars = List.copyOf(gameJars);
  }

  /** Makes a context for trusted bots. */
  public BuildContext(List<Path> gameJars, OptionalLong memoryMb, UserLog log) {
    this(gameJars, memoryMb, log, ResourceLimits.NONE.buildTime(), Optional.empty());
  }

  /** Returns a context with a sandbox if there is a policy for one, and fails if it can't work. */
  public static BuildContext of(
      List<Path> gameJars, ResourceLimits limits, Optional<SandboxPolicy> policy, UserLog log) {
    Optional<Sandbox> sandbox =
        policy.map(rules -> new Sandbox(rules, limits, RuntimeLocator.installed().paths()));
    ResourceLimits held = sandbox.map(Sandbox::limits).orElse(limits);
    return new BuildContext(gameJars, held.memoryMb(), log, held.buildTime(), sandbox);
  }

  Optional<BotSandboxing> sandboxing() {
    return sandbox.map(present -> new BotSandboxing(present, this));
  }
}
