package kingmaker.arena.bot.build;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.Printable;

/** A bot's parameters, in the order of its {@code bot.toml}. */
public record Params(List<Param> all) {
  public static final Params NONE = new Params(List.of());

  private static final int MAX_PARAMS = 1000;
  private static final String EXAMPLE = "x = { value = 15, min = 0, max = 100 }";

  public Params {
    all = List.copyOf(all);
  }

  /** Reads the {@code [params]} of a {@code bot.toml}, which may have none. */
  public static Params read(TomlSection file) {
    TomlSection section = file.section("params");
    if (section.keys().size() > MAX_PARAMS) {
      throw section.problem("a bot may have at most " + MAX_PARAMS + " parameters");
    }
    return new Params(section.keys().stream().map(name -> param(section, name)).toList());
  }

  /** Returns what the bot is sent. */
  public Map<String, BigDecimal> values() {
    Map<String, BigDecimal> values = new LinkedHashMap<>();
    all.forEach(param -> values.put(param.name(), param.value()));
    return values;
  }

  /**
   * Returns these parameters with one value changed.
   *
   * @throws BadInputException if there is no such parameter, or it cannot take the value
   */
  public Params with(String name, double value) {
    if (all.stream().noneMatch(param -> param.name().equals(name))) {
      throw new BadInputException(
          "the bot has no parameter \"%s\": %sdeclare it under [params] in its bot.toml, as in %s"
              .formatted(
                  Printable.excerpt(name, 64),
                  all.isEmpty()
                      ? ""
                      : "choose from "
                          + Printable.excerpt(String.join(", ", values().keySet()), 300)
                          + ", or ",
                  EXAMPLE));
    }
    return new Params(
        all.stream().map(param -> param.name().equals(name) ? param.with(value) : param).toList());
  }

  /** Returns what the values add to a fingerprint. Their order and ranges do not change play. */
  List<String> identity() {
    return all.stream()
        .map(param -> param.name() + "=" + param.value().toPlainString())
        .sorted()
        .toList();
  }

  private static Param param(TomlSection section, String name) {
    if (!name.matches("[A-Za-z_][A-Za-z0-9_-]{0,63}")) {
      throw section.problem(
          name,
          "a parameter's name has up to 64 letters, digits, _ and -, and begins with a letter: rename \"%s\""
              .formatted(Printable.excerpt(name, 64)));
    }
    if (name.equals("args")) {
      throw section.problem(name, "args is not a parameter: move the line above [params]");
    }
    if (section.isNumber(name)) {
      BigDecimal value = number(section, name, section.isInteger(name));
      return new Param(name, value, Optional.empty(), Optional.empty());
    }
    if (!section.isSection(name)) {
      throw section.problem(
          name,
          "a parameter is a number, as in x = 15 or %s. If %s is not a parameter, move it above [params]"
              .formatted(EXAMPLE, name));
    }
    return withRange(section.section(name), name);
  }

  private static Param withRange(TomlSection keys, String name) {
    keys.allowOnly("value", "min", "max", "step");
    List<String> needed =
        keys.keys().equals(List.of("value")) ? List.of("value") : List.of("value", "min", "max");
    for (String key : needed) {
      if (!keys.has(key)) {
        throw keys.problem("%s has no %s: write it as in %s".formatted(name, key, EXAMPLE));
      }
    }
    boolean whole = needed.stream().allMatch(keys::isInteger);
    BigDecimal value = number(keys, "value", whole);
    if (!keys.has("min")) {
      return new Param(name, value, Optional.empty(), Optional.empty());
    }
    Param.Range range = new Param.Range(number(keys, "min", whole), number(keys, "max", whole));
    if (range.width() < 0) {
      throw keys.problem("min", "the min of " + name + " is above its max: swap them");
    }
    Optional<BigDecimal> step =
        keys.has("step") ? Optional.of(number(keys, "step", whole)) : Optional.empty();
    if (step.filter(size -> size.signum() <= 0 || size.doubleValue() > range.width()).isPresent()) {
      throw keys.problem("step", "the step of " + name + " must be above 0, and at most max - min");
    }
    try {
      return new Param(name, value, Optional.of(range), step).with(value.doubleValue());
    } catch (BadInputException e) {
      throw keys.problem("value", String.valueOf(e.getMessage()));
    }
  }

  private static BigDecimal number(TomlSection section, String key, boolean whole) {
    return Param.number(section.number(key, -Param.LIMIT, Param.LIMIT).orElseThrow(), whole);
  }
}
