package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import kingmaker.arena.bot.process.Limits;
import kingmaker.arena.bot.sandbox.Policy;
import kingmaker.arena.bot.sandbox.Sandbox;

/**
 * What preparing a bot needs.
 *
 * @param gameJars added games, which go on the class path of sample and Java bots
 * @param memoryMb the limit on a bot's memory, from which a JVM's heap is sized
 * @param notices takes a line of progress for the user, such as that a build has begun
 * @param sandbox where bots are built and run, unless they are trusted
 */
public record Workshop(
    List<Path> gameJars,
    OptionalLong memoryMb,
    Consumer<String> notices,
    Duration buildTime,
    Optional<Sandbox> sandbox) {
  public Workshop {
    gameJars = List.copyOf(gameJars);
  }

  /** Makes a workshop for trusted bots. */
  public Workshop(List<Path> gameJars, OptionalLong memoryMb, Consumer<String> notices) {
    this(gameJars, memoryMb, notices, Limits.NONE.buildTime(), Optional.empty());
  }

  /** Returns a workshop with a sandbox if there is a policy for one, and fails if it can't work. */
  public static Workshop of(
      List<Path> gameJars, Limits limits, Optional<Policy> policy, Consumer<String> notices) {
    Optional<Sandbox> sandbox =
        policy.map(rules -> new Sandbox(rules, limits, Runtimes.installed().paths()));
    Limits held = sandbox.map(Sandbox::limits).orElse(limits);
    return new Workshop(gameJars, held.memoryMb(), notices, held.buildTime(), sandbox);
  }

  Optional<Confinement> confinement() {
    return sandbox.map(present -> new Confinement(present, this));
  }
}
