package kingmaker.arena.report.site;

import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The top of every page of a site.
 *
 * @param facts what was played, in a few words each
 * @param hasOverview whether the site has more pages than the viewer
 */
public record PageHeading(String title, List<String> facts, boolean hasOverview) {
  public static PageHeading of(
      String title, Rules rules, @Nullable TimeControl time, boolean hasOverview) {
    Game game = rules.game();
    List<String> facts = new ArrayList<>(List.of(game.title()));
    if (game.variants().size() > 1) {
      facts.add(rules.variant());
    }
    if (game.playerCounts().size() > 1) {
      facts.add(rules.players() + " players");
    }
    GameOptions.changedIn(rules).forEach((option, value) -> facts.add(option + " = " + value));
    if (time != null) {
      facts.add(time.toString());
    }
    return new PageHeading(Printable.line(title), facts, hasOverview);
  }
}
