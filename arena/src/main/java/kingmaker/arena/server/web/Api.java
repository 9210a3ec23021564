package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.SIGNED_IN;
import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kingmaker.arena.match.analysis.AnalysisData;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionGames;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.standings.Figures;
import kingmaker.sdk.game.Rules;

/** The JSON API, as {@code docs/teachers/api.md} describes it. */
final class Api {
  private static final String COMPETITION = "/api/v1/competitions/{competition}";
  private static final String SUBMISSIONS = "/api/v1/submissions";

  private final CompetitionServices services;
  private final BackgroundServices background;
  private final StandingsResponses boards;

  Api(CompetitionServices services, BackgroundServices background, StandingsResponses boards) {
    this.background = background;
    this.services = services;
    this.boards = boards;
  }

  List<Route> routes() {
    return List.of(
        get("/api/v1/health", ANYONE, request -> request.json(JsonBuilder.object("status", "ok"))),
        get("/api/v1/competitions", ANYONE, this::competitions),
        get(COMPETITION, VIEWERS, request -> request.json(describe(request.competition()))),
        get(COMPETITION + "/leaderboard", VIEWERS, this::leaderboard),
        get(COMPETITION + "/history", VIEWERS, this::history),
        get(COMPETITION + "/final", VIEWERS, this::finalStandings),
        get(COMPETITION + "/games", VIEWERS, this::games),
        get(COMPETITION + "/games/{stage}/{game}", VIEWERS, this::game),
        get(SUBMISSIONS, SIGNED_IN, this::submissions),
        post(SUBMISSIONS, SIGNED_IN, this::submit),
        get(SUBMISSIONS + "/{version}", SIGNED_IN, this::submission));
  }

  private void competitions(RequestContext request) {
    List<Competition> visible = services.competitions().list(request.actor());
    request.json(JsonBuilder.object("competitions", JsonBuilder.array(visible, Api::describe)));
  }

  private void leaderboard(RequestContext request) {
    request.send(boards.ladderJson(request.competition()));
  }

  private void history(RequestContext request) {
    Leaderboard.Row row =
        background
            .leaderboard(request.competition())
            .row(request.query("team"))
            .orElseThrow(() -> new Refusal.NotFound("?team= must name a row of the leaderboard."));
    request.json(
        JsonBuilder.object(
            "name", row.name(), "history", JsonBuilder.array(row.history(), Api::describe)));
  }

  private void finalStandings(RequestContext request) {
    request.send(boards.finalJson(request.competition()));
  }

  private void games(RequestContext request) {
    CompetitionGames.Page page = GameQuery.of(request).run(request);
    Long older = page.older().isPresent() ? page.older().getAsLong() : null;
    request.json(
        JsonBuilder.object(
            "games", JsonBuilder.array(page.games(), Api::describe), "before", older));
  }

  private void game(RequestContext request) {
    PlayedGame game = GamePages.game(request);
    String record = RecordWriter.game(game.record(), RecordWriter.Standing.COUNTS);
    JsonObject json = JsonParser.parseString(record).getAsJsonObject();
    if (!request.actor().isOrganiser()) {
      List.of("seeds", "fingerprints").forEach(json::remove);
    }
    json.add("logs", JsonBuilder.array(game.logs(), JsonPrimitive::new));
    GamePages.review(request, game.record())
        .ifPresent(review -> json.add("analysis", AnalysisData.json(review, review.steps())));
    request.json(json);
  }

  private void submissions(RequestContext request) {
    Map<Long, String> slugs = new HashMap<>();
    services.competitions().list(request.actor()).forEach(c -> slugs.put(c.id(), c.slug()));
    JsonArray list =
        JsonBuilder.array(
            services.versions().recent(request.actor()),
            version -> describe(version, slugs.getOrDefault(version.team().competitionId(), "")));
    request.json(JsonBuilder.object("submissions", list));
  }

  private void submission(RequestContext request) {
    Version version = services.versions().get(request.actor(), request.id("version"));
    request.json(
        describe(version, services.competitions().of(request.actor(), version.team()).slug()));
  }

  private void submit(RequestContext request) {
    Competition competition = entered(request);
    if (request.query("filename").isBlank()) {
      throw new Refusal.Invalid("filename", "Name the file, as in ?filename=bot.zip.");
    }
    byte[] content =
        RequestBody.bytes(request.http(), competition.settings().quotas().uploadBytes());
    Version version =
        services
            .versions()
            .upload(request.actor(), competition, request.query("filename"), content);
    request.http().status(201).header("Location", SUBMISSIONS + "/" + version.id());
    request.json(describe(version, competition.slug()));
  }

  /** Returns the competition that the query names, or else the only one that can be meant. */
  private Competition entered(RequestContext request) {
    Actor actor = request.actor();
    if (!request.query("competition").isEmpty()) {
      return services.competitions().get(actor, request.query("competition"));
    }
    List<Competition> own =
        services.competitions().list(actor).stream()
            .filter(competition -> services.teams().own(actor, competition).isPresent())
            .toList();
    if (own.isEmpty()) {
      throw new Refusal.Forbidden("You are in no team. Join a competition on the site first.");
    }
    if (own.size() > 1) {
      String slugs = own.stream().map(Competition::slug).collect(Collectors.joining(", "));
      throw new Refusal.Invalid("competition", "Name the competition. You are in " + slugs + ".");
    }
    return own.get(0);
  }

  private static JsonObject describe(Competition competition) {
    CompetitionSettings settings = competition.settings();
    Rules rules = settings.rules();
    return JsonBuilder.object(
        "id", competition.slug(),
        "title", settings.title(),
        "description", settings.description(),
        "public", settings.isPublic(),
        "game", rules.game().id(),
        "variant", rules.variant(),
        "players", rules.players(),
        "options", rules.options(),
        "deadline", settings.deadline().instant().toString(),
        "zone", settings.deadline().zone().getId(),
        "phase", competition.phase().toString(),
        "paused", competition.paused(),
        "upload_bytes", settings.quotas().uploadBytes());
  }

  private static JsonObject describe(Leaderboard.Point point) {
    return JsonBuilder.object(
        "games", point.games(),
        "elo", Figures.brief(point.elo(), 1),
        "elo_low", Figures.brief(point.eloLow(), 1),
        "elo_high", Figures.brief(point.eloHigh(), 1));
  }

  private static JsonObject describe(GameSummary game) {
    return JsonBuilder.object(
        "id", game.id(),
        "round", game.round(),
        "players", game.names(),
        "ranks", game.ranks(),
        "reason", game.reason(),
        "plies", game.plies(),
        "superseded", game.superseded());
  }

  private static JsonObject describe(Version version, String competition) {
    return JsonBuilder.object(
        "id", version.id(),
        "competition", competition,
        "team", version.team().name(),
        "version", version.number(),
        "filename", version.fileName(),
        "received", version.received().toString(),
        "status", version.state().toString(),
        "active", version.active(),
        "build_output", version.findings().buildOutput(),
        "verdict", version.findings().verdict());
  }
}
