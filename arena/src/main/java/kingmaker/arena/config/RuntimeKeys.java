package kingmaker.arena.config;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.util.input.SettingsSource;
import kingmaker.arena.util.input.TomlSection;

/** The keys for how bots' processes are run. */
final class RuntimeKeys {
  static final List<String> KEYS =
      List.of("pin", "cores_per_game", "live_bots", "sandbox", "sandbox_paths", "limits");

  private RuntimeKeys() {}

  /** {@code secrets} are further files that the sandbox must hide from bots. */
  static BotRuntime.Settings settings(
      TomlSection file, boolean ponder, boolean sandboxByDefault, List<Path> secrets) {
    boolean sandboxed = file.bool("sandbox").orElse(sandboxByDefault);
    return settings(
        file, ponder, sandboxed ? Optional.of(policy(file, secrets)) : Optional.empty());
  }

  static BotRuntime.Settings settings(
      SettingsSource source, boolean ponder, Optional<SandboxPolicy> sandbox) {
    BotRuntime.Settings usual = BotRuntime.Settings.DEFAULT;
    return new BotRuntime.Settings(
        source
            .section("time")
            .integer("startup_ms", 1, FixedSettingsKeys.MAX_MS)
            .orElse(usual.startupMs()),
        limits(source.section("limits")),
        source.bool("pin").orElse(usual.pin()),
        (int) source.integer("cores_per_game", 1, 1024).orElse(usual.coresPerGame()),
        ponder,
        (int) source.integer("live_bots", 1, 1000).orElse(usual.liveBots()),
        sandbox);
  }

  private static ResourceLimits limits(SettingsSource limits) {
    limits.allowOnly("memory_mb", "processes", "scratch_mb", "build_seconds");
    long usualSeconds = ResourceLimits.NONE.buildTime().toSeconds();
    return new ResourceLimits(
        limits.integer("memory_mb", 1, 1 << 24),
        limits.integer("processes", 1, 1 << 20),
        limits.integer("scratch_mb", 1, 1 << 24),
        Duration.ofSeconds(limits.integer("build_seconds", 1, 86_400).orElse(usualSeconds)),
        false);
  }

  private static SandboxPolicy policy(TomlSection file, List<Path> secrets) {
    List<Path> hidden = new ArrayList<>(List.of(file.file()));
    hidden.addAll(secrets);
    hidden.addAll(file.paths("submissions"));
    file.path("snapshots").ifPresent(hidden::add);
    file.path("roster").ifPresent(hidden::add);
    return new SandboxPolicy(
        file.strings("sandbox_paths").orElse(List.of()).stream()
            .map(text -> existing(file, text))
            .toList(),
        hidden,
        file.sections("bots").stream().flatMap(bot -> bot.path("dir").stream()).toList());
  }

  private static Path existing(TomlSection file, String text) {
    String missing =
        "there is no \"%s\" (paths are relative to the tournament file, and ~ is not expanded)"
            .formatted(text);
    try {
      return Optional.of(file.file().toAbsolutePath().resolveSibling(text))
          .filter(Files::exists)
          .orElseThrow(() -> file.problem("sandbox_paths", missing));
    } catch (InvalidPathException e) {
      throw file.problem("sandbox_paths", missing);
    }
  }
}
