package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.report.site.ViewerData;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.sdk.game.Rules;

/** The list of games, replays, and what the projector plays. */
final class GamePages {
  private final CompetitionServices services;
  private final BackgroundServices background;

  GamePages(CompetitionServices services, BackgroundServices background) {
    this.services = services;
    this.background = background;
  }

  List<Route> routes() {
    return List.of(
        get("/c/{competition}/games", VIEWERS, this::list),
        get("/c/{competition}/games/{stage}/{game}", VIEWERS, this::replay),
        get("/c/{competition}/games/{stage}/{game}/data", VIEWERS, this::data),
        get("/c/{competition}/latest", VIEWERS, this::latest));
  }

  /** Returns the game in the path, with only those logs that the visitor may see. */
  static PlayedGame game(RequestContext request) {
    return request
        .services()
        .archive()
        .game(
            request.actor(),
            request.competition(),
            GameQuery.stageInPath(request),
            request.id("game"));
  }

  /** Judges a stored game, if there is a table that covers its competition. */
  static Optional<GameReview> review(RequestContext request, GameRecord game) {
    Rules rules = request.competition().settings().rules();
    return request
        .services()
        .table()
        .filter(known -> known.covers(rules))
        .map(known -> GameReview.of(game, rules, known));
  }

  private void list(RequestContext request) {
    Actor actor = request.actor();
    Competition competition = request.competition();
    GameQuery query = GameQuery.of(request);
    CompetitionSettings settings = competition.settings();
    List<String> bots = new ArrayList<>();
    services.teams().list(actor, competition).forEach(team -> bots.add(team.name()));
    (actor.isOrganiser() ? settings.staff() : settings.visibleStaff())
        .forEach(bot -> bots.add(bot.name()));
    request.show(
        "games",
        Map.of(
            "query",
            query,
            "found",
            query.run(request),
            "bots",
            bots,
            "reasons",
            services.archive().reasons(actor, competition, query.stage())));
  }

  private void replay(RequestContext request) {
    request.show(
        "replay", Map.of("game", game(request).record(), "stage", GameQuery.stageInPath(request)));
  }

  private void data(RequestContext request) {
    PlayedGame game = game(request);
    GameRecord record = game.record();
    Competition competition = request.competition();
    Rules rules = competition.settings().rules();
    JsonArray players =
        JsonBuilder.array(
            record.fixture().names(),
            name -> JsonBuilder.object("name", name, "page", Links.bot(competition, name)));
    JsonObject listing =
        JsonBuilder.object(
            "id", record.fixture().id(),
            "players", players,
            "ranks", record.outcome().ranks(),
            "reason", record.outcome().reason(),
            "plies", record.plies().size());
    request.json(
        JsonBuilder.object(
            "tiles", ViewerData.tiles(rules),
            "listing", listing,
            "packed", ViewerData.game(rules, game, review(request, record))));
  }

  /** Names the newest public game, which is the final's once that has any. */
  private void latest(RequestContext request) {
    Competition competition = request.competition();
    BackgroundServices.Latest latest = background.latest(competition, 1);
    request.json(
        latest.games().stream()
            .map(
                game ->
                    JsonBuilder.object(
                        "game", Links.game(competition, latest.stage(), game.id()) + "/data"))
            .findAny()
            .orElseGet(JsonObject::new));
  }
}
