package kingmaker.arena.bot.manual;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/**
 * Chooses the parts of a Markdown page that apply to some rules. A part lies between the lines
 * {@code <!-- if NAME=VALUE,VALUE -->} and {@code <!-- end -->}, and parts may nest. The name is
 * {@code game}, {@code variant}, {@code players}, {@code added} (whether the game is) or an
 * option's. A part under {@code <!-- if manual -->} applies to no rules, so only the manual shows
 * it.
 */
public final class Sections {
  private static final Pattern BEGIN = Pattern.compile("<!-- *if +([^=\\s]+)(?:=(\\S+))? *-->");
  private static final Pattern END = Pattern.compile("<!-- *end *-->");

  private Sections() {}

  /** Returns the page with only the parts for these rules. */
  public static String of(String markdown, Rules rules) {
    Map<String, Object> facts = new HashMap<>(rules.options());
    facts.putAll(rules.numbers());
    facts.putAll(
        Map.of("game", rules.game().id(), "variant", rules.variant(), "players", rules.players()));
    facts.put("added", Games.installed().find(rules.game().id()).isEmpty());
    return of(markdown, facts);
  }

  /** Returns the page with only the parts whose name has one of its values among these facts. */
  public static String of(String markdown, Map<String, Object> facts) {
    return select(
        markdown,
        begin ->
            begin.group(2) != null
                && List.of(begin.group(2).split(",", -1))
                    .contains(String.valueOf(facts.get(begin.group(1)))));
  }

  /** Returns the page with every part, and without the lines that mark them. */
  public static String all(String markdown) {
    return select(markdown, begin -> true);
  }

  private static String select(String markdown, Predicate<Matcher> applies) {
    Deque<Boolean> open = new ArrayDeque<>();
    StringBuilder kept = new StringBuilder();
    for (String line : markdown.lines().toList()) {
      Matcher begin = BEGIN.matcher(line.strip());
      if (begin.matches()) {
        open.push(applies.test(begin));
      } else if (END.matcher(line.strip()).matches()) {
        open.poll();
      } else if (!open.contains(false)) {
        kept.append(line).append('\n');
      }
    }
    return kept.toString();
  }
}
