package kingmaker.arena.bot.manual;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;

/** A game's rules for people to read, fitted to one variant and set of options. */
public final class RulesPage {
  /** The folder of the manual from which the page's relative links start. */
  public static final String FOLDER = "authors/";

  private static final Pattern DIAGRAM = Pattern.compile("(?ms)^```(diagram[^\\n]*)\\n.*?^```$");
  private static final Pattern RELATIVE_LINK =
      Pattern.compile("\\[([^]\\n]+)]\\((?![a-z]+:)[^)\\s]+\\)");

  private RulesPage() {}

  /** Returns the game's own page, or else the manual's, or else only its start. */
  public static String markdown(Rules rules) {
    Game game = rules.game();
    String source =
        game.rulesPage()
            .or(() -> Manual.page(FOLDER + game.id() + ".md"))
            .orElse(
                "# "
                    + game.title()
                    + "\n"
                    + "This game comes with no written rules, so ask the organiser for them. It"
                    + " starts like this:\n\n"
                    + "```diagram\n"
                    + "```\n");
    return Sections.of(source, rules);
  }

  /** Returns the first line of each diagram on the page that these rules cannot draw. */
  public static List<String> undrawnDiagrams(Rules rules) {
    return DIAGRAM
        .matcher(markdown(rules))
        .results()
        .map(block -> block.group(1))
        .filter(info -> Diagram.of(info, rules).isEmpty())
        .toList();
  }

  /** Returns the page for a file that stands alone: with diagrams as text, and no relative link. */
  public static String standalone(Rules rules) {
    String drawn =
        DIAGRAM
            .matcher(markdown(rules))
            .replaceAll(
                block ->
                    Matcher.quoteReplacement(
                        Diagram.of(block.group(1), rules)
                            .map(diagram -> "```\n" + diagram.text() + "```")
                            .orElse(block.group())));
    return RELATIVE_LINK.matcher(drawn).replaceAll("$1").replaceAll("\n{3,}", "\n\n");
  }
}
