package kingmaker.arena.config;

import java.util.List;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.SettingsSource;

/** The keys for a bot's own clock, its node budget and the size of its notes. */
final class LimitKeys {
  private LimitKeys() {}

  /** Gives the limits at the top of the file to each bot that has none of its own. */
  static List<Entry> withFileLimits(SettingsSource file, List<Entry> entries) {
    SeatLimits usual = new SeatLimits(0, 0, 0, nodes(file), infoBytes(file));
    return entries.stream().map(bot -> bot.withLimits(bot.limits().or(usual))).toList();
  }

  /** Reads one of the {@code [[bots]]}. A sample's {@code nodes} is part of the sample. */
  static SeatLimits ofBot(SettingsSource bot) {
    long nodes = bot.has("sample") ? 0 : nodes(bot);
    if (!bot.has("time")) {
      return new SeatLimits(0, 0, 0, nodes, infoBytes(bot));
    }
    SettingsSource time = bot.section("time");
    time.allowOnly("move_ms", "bank_ms", "increment_ms");
    if (time.keys().isEmpty()) {
      throw bot.problem(
          "time", "a bot's time needs move_ms or bank_ms, as in time = { move_ms = 200 }");
    }
    TimeControl own = FixedSettingsKeys.clock(time);
    return new SeatLimits(own.moveMs(), own.bankMs(), own.incrementMs(), nodes, infoBytes(bot));
  }

  private static long nodes(SettingsSource source) {
    return source.integer("nodes", 1, Integer.MAX_VALUE).orElse(0);
  }

  private static int infoBytes(SettingsSource source) {
    return (int)
        source
            .integer("info_bytes", SeatLimits.USUAL_INFO_BYTES, SeatLimits.MAX_INFO_BYTES)
            .orElse(0);
  }
}
