package kingmaker.arena.tournament.run;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/**
 * A bot as it is entered.
 *
 * @param freshProcess whether it is launched anew for each game
 * @param fingerprint its games are played again when this or one of its {@code limits} changes
 */
public record Entry(
    String name, BotSource source, boolean freshProcess, String fingerprint, SeatLimits limits) {
  public Entry(String name, BotSource source, boolean freshProcess, String fingerprint) {
    this(name, source, freshProcess, fingerprint, SeatLimits.USUAL);
  }

  public Entry(String name, BotSource source, boolean freshProcess) {
    this(name, source, freshProcess, source.fingerprint());
  }

  /** See {@link BotSource#withTable}. */
  public Entry withTable(Rules rules, Supplier<Optional<Table>> table) {
    return new Entry(name, source.withTable(rules, table), freshProcess, fingerprint, limits);
  }

  public Entry withLimits(SeatLimits own) {
    return new Entry(name, source, freshProcess, fingerprint, own);
  }

  /** Returns what the bot is sent as {@code params}. */
  public Map<String, BigDecimal> params() {
    return source.params().values();
  }

  public Player player() {
    return new Player(name, fingerprint + limits.fingerprintSuffix());
  }
}
