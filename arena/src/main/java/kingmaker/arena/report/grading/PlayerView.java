package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Ply;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** A game as one of its players may see it: every move, but nothing else that another bot wrote. */
public final class PlayerView {
  private PlayerView() {}

  /**
   * Blanks the other seats' logs, notes and forfeit details, which quote their logs. In its own,
   * paths start from the bot's folder.
   */
  public static PlayedGame of(PlayedGame game, int seat, Rules rules) {
    GameRecord all = game.record();
    List<State> positions = all.positions(rules);
    List<Ply> plies = new ArrayList<>();
    for (Ply ply : all.plies()) {
      boolean own = positions.get(plies.size()).seat() == seat;
      plies.add(own ? ply : new Ply(ply.move(), ply.micros(), null));
    }
    List<Forfeit> forfeits =
        all.forfeits().stream()
            .map(
                f ->
                    new Forfeit(
                        f.seat(),
                        f.ply(),
                        f.cause(),
                        f.stage(),
                        f.seat() == seat ? BotPaths.relative(f.detail()) : ""))
            .toList();
    return new PlayedGame(
        new GameRecord(
            all.fixture(), all.conditions(), all.openingPlies(), plies, all.outcome(), forfeits),
        IntStream.range(0, game.logs().size())
            .mapToObj(other -> other == seat ? BotPaths.relative(game.logs().get(seat)) : "")
            .toList());
  }
}
