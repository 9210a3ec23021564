package kingmaker.arena.cli;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.util.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for a time bank, a node budget and the size of notes. */
final class ClockOptions {
  @Option(
      names = "--bank-ms",
      paramLabel = "MS",
      description = "A time bank for the whole game, in place of --move-ms.")
  private @Nullable Long bankMs;

  @Option(
      names = "--increment-ms",
      paramLabel = "MS",
      description = "What the bank gains after each move.")
  private @Nullable Long incrementMs;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "A node budget, sent with each turn. The clock still runs.")
  private @Nullable Long nodes;

  @Option(
      names = "--info-bytes",
      paramLabel = "N",
      description = "How large a move's notes may be. Default: 1024.")
  private @Nullable Long infoBytes;

  /** Returns the limits that the options set, together with the command's own --move-ms. */
  SeatLimits limits(@Nullable Long moveMs) {
    Map<String, Long> given = new HashMap<>();
    given.compute("move_ms", (key, none) -> moveMs);
    given.compute("bank_ms", (key, none) -> bankMs);
    given.compute("increment_ms", (key, none) -> incrementMs);
    given.compute("nodes", (key, none) -> nodes);
    given.compute("info_bytes", (key, none) -> infoBytes);
    return checked(given, key -> "--" + key.replace('_', '-'));
  }

  /** Checks limits by key. {@code name} says how the user spelt a key. */
  static SeatLimits checked(Map<String, Long> given, UnaryOperator<String> name) {
    if (given.containsKey("move_ms") && given.containsKey("bank_ms")) {
      throw new BadInputException(
          "%s and %s are two kinds of clock: keep one"
              .formatted(name.apply("move_ms"), name.apply("bank_ms")));
    }
    if (given.containsKey("increment_ms") && !given.containsKey("bank_ms")) {
      throw new BadInputException(
          "%s is added to a bank: set %s too"
              .formatted(name.apply("increment_ms"), name.apply("bank_ms")));
    }
    given.forEach(
        (key, value) -> {
          switch (key) {
            case "nodes" -> OptionBounds.within(name.apply(key), value, 1, Integer.MAX_VALUE);
            case "info_bytes" ->
                OptionBounds.within(
                    name.apply(key), value, SeatLimits.USUAL_INFO_BYTES, SeatLimits.MAX_INFO_BYTES);
            case "increment_ms" -> OptionBounds.millis(name.apply(key), value == 0 ? 1 : value);
            default -> OptionBounds.millis(name.apply(key), value);
          }
        });
    return SeatLimits.of(given);
  }
}
