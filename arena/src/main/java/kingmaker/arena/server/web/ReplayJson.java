package kingmaker.arena.server.web;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.report.site.ViewerData;
import kingmaker.sdk.game.Rules;

/** One game as the replay viewer reads it. */
record ReplayJson(List<ViewerData.Tile> tiles, Listing listing, JsonElement packed) {
  record Listing(
      long id, List<PlayerLink> players, List<Integer> ranks, String reason, int plies) {}

  record PlayerLink(String name, Optional<String> page) {}

  static ReplayJson of(
      Rules rules, PlayedGame game, List<PlayerLink> players, Optional<GameReview> review) {
    GameRecord record = game.record();
    Listing listing =
        new Listing(
            record.fixture().id(),
            players,
            record.outcome().ranks(),
            record.outcome().reason(),
            record.plies().size());
    return new ReplayJson(ViewerData.tiles(rules), listing, ViewerData.game(rules, game, review));
  }
}
