package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.TEAM_AND_STAFF;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.report.grading.PlayerView;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.store.CheckGameTable;
import kingmaker.sdk.game.Rules;

/** Replays of the games that an upload played in its check, each with the bot's log. */
final class CheckPages {
  private static final String GAME = EntryPages.ENTRY + "/versions/{version}/check/{game}";

  private final CompetitionServices services;
  private final CheckGameTable table;

  CheckPages(CompetitionServices services) {
    this.services = services;
    table = new CheckGameTable(services.database());
  }

  List<Route> routes() {
    return List.of(
        Route.get(GAME, TEAM_AND_STAFF, this::page),
        Route.get(GAME + "/data", TEAM_AND_STAFF, this::data));
  }

  private void page(RequestContext request) {
    game(request);
    request.show(
        "check", Map.of("version", EntryPages.version(request), "number", request.id("game")));
  }

  private void data(RequestContext request) {
    CheckGameTable.Stored stored = game(request);
    GameRecord record = stored.game().record();
    Rules rules = record.conditions().rules(services.games());
    List<ReplayJson.PlayerLink> players =
        record.fixture().names().stream()
            .map(name -> new ReplayJson.PlayerLink(name, Optional.empty()))
            .toList();
    PlayedGame shown = PlayerView.of(stored.game(), stored.seat(), rules);
    request.json(ReplayJson.of(rules, shown, players, Optional.empty()));
  }

  private CheckGameTable.Stored game(RequestContext request) {
    return table
        .find(EntryPages.version(request).id(), request.id("game"), services.games())
        .orElseThrow(() -> new Refusal.NotFound("That check has no such game."));
  }
}
