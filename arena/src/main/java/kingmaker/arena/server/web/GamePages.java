package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.analysis.Review;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.report.site.ViewerData;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Settings;
import kingmaker.arena.server.ladder.Engine;
import kingmaker.sdk.game.Rules;

/** The list of games, replays, and what the projector plays. */
final class GamePages {
  private final Contest contest;
  private final Engine engine;

  GamePages(Contest contest, Engine engine) {
    this.contest = contest;
    this.engine = engine;
  }

  List<Route> routes() {
    return List.of(
        get("/c/{competition}/games", VIEWERS, this::list),
        get("/c/{competition}/games/{stage}/{game}", VIEWERS, this::replay),
        get("/c/{competition}/games/{stage}/{game}/data", VIEWERS, this::data),
        get("/c/{competition}/latest", VIEWERS, this::latest));
  }

  /** Returns the game in the path, with only those logs that the visitor may see. */
  static PlayedGame game(Visit visit) {
    return visit
        .contest()
        .archive()
        .game(visit.actor(), visit.competition(), GameQuery.stageInPath(visit), visit.id("game"));
  }

  /** Judges a stored game, if there is a table that covers its competition. */
  static Optional<Review> review(Visit visit, GameRecord game) {
    Rules rules = visit.competition().settings().rules();
    return visit
        .contest()
        .table()
        .filter(known -> known.covers(rules))
        .map(known -> Review.of(game, rules, known));
  }

  private void list(Visit visit) {
    Actor actor = visit.actor();
    Competition competition = visit.competition();
    GameQuery query = GameQuery.of(visit);
    Settings settings = competition.settings();
    List<String> bots = new ArrayList<>();
    contest.teams().list(actor, competition).forEach(team -> bots.add(team.name()));
    (actor.isOrganiser() ? settings.staff() : settings.visibleStaff())
        .forEach(bot -> bots.add(bot.name()));
    visit.show(
        "games",
        Map.of(
            "query",
            query,
            "found",
            query.run(visit),
            "bots",
            bots,
            "reasons",
            contest.archive().reasons(actor, competition, query.stage())));
  }

  private void replay(Visit visit) {
    visit.show(
        "replay", Map.of("game", game(visit).record(), "stage", GameQuery.stageInPath(visit)));
  }

  private void data(Visit visit) {
    PlayedGame game = game(visit);
    GameRecord record = game.record();
    Competition competition = visit.competition();
    Rules rules = competition.settings().rules();
    JsonArray players =
        Json.array(
            record.fixture().names(),
            name -> Json.object("name", name, "page", Links.bot(competition, name)));
    JsonObject listing =
        Json.object(
            "id", record.fixture().id(),
            "players", players,
            "ranks", record.outcome().ranks(),
            "reason", record.outcome().reason(),
            "plies", record.plies().size());
    visit.json(
        Json.object(
            "tiles", ViewerData.tiles(rules),
            "listing", listing,
            "packed", ViewerData.game(rules, game, review(visit, record))));
  }

  /** Names the newest public game, which is the final's once that has any. */
  private void latest(Visit visit) {
    Competition competition = visit.competition();
    Engine.Latest latest = engine.latest(competition, 1);
    visit.json(
        latest.games().stream()
            .map(
                game ->
                    Json.object(
                        "game", Links.game(competition, latest.stage(), game.id()) + "/data"))
            .findAny()
            .orElseGet(JsonObject::new));
  }
}
