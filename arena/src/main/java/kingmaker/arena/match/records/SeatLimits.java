package kingmaker.arena.match.records;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What one bot is allowed in place of the tournament's usual limits. Zero stands for the usual.
 *
 * @param moveMs its own time for each move
 * @param bankMs its own bank, to which {@code incrementMs} is added after each move
 * @param nodes the node budget that it is sent with each turn. The arena cannot enforce it
 * @param infoBytes how large a move's {@code info} may be
 */
public record SeatLimits(long moveMs, long bankMs, long incrementMs, long nodes, int infoBytes) {
  public static final SeatLimits USUAL = new SeatLimits(0, 0, 0, 0, 0);
  public static final int USUAL_INFO_BYTES = 1024;

  /** The answer must still fit in a line of 64 KiB. */
  public static final int MAX_INFO_BYTES = 32 * 1024;

  /** Reads what {@link #byKey} returns. */
  public static SeatLimits of(Map<String, Long> values) {
    return new SeatLimits(
        values.getOrDefault("move_ms", 0L),
        values.getOrDefault("bank_ms", 0L),
        values.getOrDefault("increment_ms", 0L),
        values.getOrDefault("nodes", 0L),
        values.getOrDefault("info_bytes", 0L).intValue());
  }

  /** Returns the limits that are set, under their names in files and records. */
  public Map<String, Long> byKey() {
    Map<String, Long> values = new LinkedHashMap<>();
    values.put("move_ms", moveMs);
    values.put("bank_ms", bankMs);
    values.put("increment_ms", incrementMs);
    values.put("nodes", nodes);
    values.put("info_bytes", (long) infoBytes);
    values.values().removeIf(value -> value == 0);
    return values;
  }

  /**
   * Returns these limits, with the node budget and the size of notes from {@code usual} if unset.
   */
  public SeatLimits or(SeatLimits usual) {
    return new SeatLimits(
        moveMs,
        bankMs,
        incrementMs,
        nodes > 0 ? nodes : usual.nodes,
        infoBytes > 0 ? infoBytes : usual.infoBytes);
  }

  /** Returns the bot's clock. The grace is the same for all. */
  public TimeControl clock(TimeControl usual) {
    return moveMs > 0 || bankMs > 0
        ? new TimeControl(bankMs > 0 ? 0 : moveMs, bankMs, incrementMs, usual.graceMs())
        : usual;
  }

  public int mostInfoBytes() {
    return infoBytes > 0 ? infoBytes : USUAL_INFO_BYTES;
  }

  /** Returns what to add to the bot's fingerprint: the limits that change how well it plays. */
  public String fingerprintSuffix() {
    return new SeatLimits(moveMs, bankMs, incrementMs, nodes, 0)
        .byKey().entrySet().stream().map(limit -> "+" + limit).collect(Collectors.joining());
  }
}
