package kingmaker.arena.cli;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;

/**
 * What follows a bot's name on the command line, as in {@code my-bot:x=20,y=0.5}. A last part
 * {@code args=WORDS} takes the rest of the text.
 *
 * @param bot the argument without the overrides
 * @param text the overrides, without the colon
 */
record BotOverrides(String bot, String text) {
  private static final Pattern COLON = Pattern.compile("(?<=.):(?= *[A-Za-z_][\\w-]* *=)");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final String ARGS = "args=";

  /** These names set a bot's limits, unless it declares a parameter of that name. */
  private static final Set<String> LIMITS =
      Set.of("move_ms", "bank_ms", "increment_ms", "nodes", "info_bytes");

  record Applied(BotSource source, SeatLimits limits) {}

  /** Splits an argument, if it has overrides. */
  static Optional<BotOverrides> of(String argument) {
    Matcher colon = COLON.matcher(argument);
    return colon.find()
        ? Optional.of(
            new BotOverrides(argument.substring(0, colon.start()), argument.substring(colon.end())))
        : Optional.empty();
  }

  /** Returns the bot with its parameters and arguments changed, and its own limits. */
  Applied applyTo(BotSource source) {
    try {
      return apply(source);
    } catch (BadInputException e) {
      throw new BadInputException(
          bot + ":" + Printable.excerpt(text, 100) + ": " + e.getMessage(), e);
    }
  }

  private Applied apply(BotSource source) {
    BotSource changed = source;
    Set<String> seen = new HashSet<>();
    Map<String, Long> limits = new HashMap<>();
    String rest = text.strip();
    while (!rest.isEmpty() && !rest.startsWith(ARGS)) {
      String[] firstAndRest = rest.split(",", 2);
      String[] pair = firstAndRest[0].split("=", 2);
      if (pair.length < 2 || !NUMBER.matcher(pair[1].strip()).matches()) {
        throw new BadInputException(
            "\"%s\" is not NAME=NUMBER. Write overrides as in x=20,y=0.5"
                .formatted(Printable.excerpt(firstAndRest[0], 60)));
      }
      if (!seen.add(pair[0].strip())) {
        throw new BadInputException(pair[0].strip() + " is given twice: keep one");
      }
      String name = pair[0].strip();
      double value = Double.parseDouble(pair[1]);
      if (!LIMITS.contains(name) || source.params().values().containsKey(name)) {
        changed = changed.withParam(name, value);
      } else if (value == Math.rint(value)) {
        limits.put(name, (long) value);
      } else {
        throw new BadInputException(name + " must be a whole number");
      }
      rest = firstAndRest.length == 1 ? "" : firstAndRest[1].strip();
    }
    return new Applied(
        rest.isEmpty()
            ? changed
            : changed.withArgs(ShellWords.split(rest.substring(ARGS.length()))),
        ClockOptions.checked(limits, key -> key));
  }
}
