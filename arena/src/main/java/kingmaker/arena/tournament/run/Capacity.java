package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.sandbox.Sandbox;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Words;

/** How many games are played at once on these cores, and what this machine can't give them. */
public record Capacity(Cores cores, int concurrency, boolean overbooked, List<String> warnings) {
  /** Returns a capacity that needs no warnings. */
  public static Capacity of(Cores cores, int concurrency) {
    return new Capacity(cores, concurrency, false, List.of());
  }

  /** {@code asked} overrides the tournament's own concurrency. */
  public static Capacity of(Tournament tournament, Cores cores, OptionalInt asked) {
    BotRuntime.Settings settings = tournament.settings();
    int needed = settings.coresFor(tournament.rules().players());
    String available = Words.count(cores.fair(), "core");
    if (needed > cores.numbers().size()) {
      throw new BadInputException(
          settings.ponder()
              ? "ponder = true needs a core for each seat, %s in all, and there is room on %s. Set ponder = false, or allow more cores"
                  .formatted(needed, available)
              : "cores_per_game is %s, and there is room on %s. Lower it, or allow more cores"
                  .formatted(needed, available));
    }
    int fair = Math.max(1, cores.fair() / needed);
    int concurrency = asked.orElse(tournament.concurrency().orElse(fair));
    List<String> warnings = new ArrayList<>();
    boolean overbooked = (long) concurrency * needed > cores.fair();
    if (overbooked) {
      warnings.add(
          "concurrency %s needs %s, and there is room on %s. Bots will slow each other, and may lose on time through no fault of theirs."
              .formatted(concurrency, Words.count((long) concurrency * needed, "core"), available));
    }
    if (settings.sandboxed()) {
      warnings.addAll(Sandbox.check());
    } else if (settings.limits().scratchMb().isPresent()) {
      warnings.add(
          "scratch_mb can only be enforced with sandbox = true: here bots run without it.");
    }
    if (settings.limits().any() && !ResourceLimits.canBeEnforced()) {
      warnings.add("[limits] can only be enforced on Linux: here bots run without them.");
    }
    return new Capacity(cores, concurrency, overbooked, warnings);
  }
}
