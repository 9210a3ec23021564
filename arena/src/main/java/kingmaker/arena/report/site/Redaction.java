package kingmaker.arena.report.site;

import java.util.List;
import java.util.regex.Pattern;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.ForfeitText;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;

/** Takes logs out of games. The referee's details quote from logs, so those parts go too. */
final class Redaction {
  /** The end of a crashed bot's log. */
  private static final Pattern TAIL = Pattern.compile("Its log ends:.*", Pattern.DOTALL);

  /** Stray output of a bot that was late. It may hold backticks, so this runs to the last one. */
  private static final Pattern STRAY = Pattern.compile("It (printed|wrote) `.*`", Pattern.DOTALL);

  private Redaction() {}

  static PlayedGame withoutLogs(GameRecord game) {
    List<Forfeit> forfeits =
        game.forfeits().stream()
            .map(
                f ->
                    new Forfeit(
                        f.seat(),
                        f.ply(),
                        f.cause(),
                        f.stage(),
                        ForfeitText.of(publicDetail(f.text()))))
            .toList();
    return new PlayedGame(
        new GameRecord(
            game.fixture(),
            game.conditions(),
            game.openingPlies(),
            game.plies(),
            game.outcome(),
            forfeits),
        List.of());
  }

  /**
   * The patterns are only for forfeits that have no public detail. They match the wording of the
   * versions that stored those, so they must not follow later changes to the referee's wording.
   */
  private static String publicDetail(ForfeitText text) {
    if (text.publicDetail() != null) {
      return text.publicDetail();
    }
    String cut = TAIL.matcher(text.detail()).replaceFirst("Its log is not in this report.");
    return STRAY.matcher(cut).replaceFirst("It $1 some output");
  }
}
