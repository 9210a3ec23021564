package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.SIGNED_IN;
import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import kingmaker.arena.match.analysis.AnalysisData;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionGames;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.server.web.ApiJson.CompetitionInfo;
import kingmaker.arena.server.web.ApiJson.GameList;
import kingmaker.arena.server.web.ApiJson.GameRow;
import kingmaker.arena.server.web.ApiJson.History;
import kingmaker.arena.server.web.ApiJson.HistoryPoint;
import kingmaker.arena.server.web.ApiJson.SubmissionInfo;
import kingmaker.arena.store.Version;
import kingmaker.arena.util.input.Json;

/** The JSON API, as {@code docs/teachers/api.md} describes it. */
final class Api {
  private static final String COMPETITION = "/api/v1/competitions/{competition}";
  private static final String SUBMISSIONS = "/api/v1/submissions";

  private final CompetitionServices services;
  private final BackgroundServices background;
  private final StandingsResponses standings;

  Api(CompetitionServices services, BackgroundServices background, StandingsResponses standings) {
    this.background = background;
    this.services = services;
    this.standings = standings;
  }

  List<Route> routes() {
    return List.of(
        get("/api/v1/health", ANYONE, request -> request.json(Map.of("status", "ok"))),
        get("/api/v1/competitions", ANYONE, this::competitions),
        get(COMPETITION, VIEWERS, r -> r.json(CompetitionInfo.of(r.competition()))),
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
    request.json(Map.of("competitions", visible.stream().map(CompetitionInfo::of).toList()));
  }

  private void leaderboard(RequestContext request) {
    request.send(standings.ladderJson(request.competition()));
  }

  private void history(RequestContext request) {
    Leaderboard.Row row =
        background
            .leaderboard(request.competition())
            .row(request.query("team"))
            .orElseThrow(() -> new Refusal.NotFound("?team= must name a row of the leaderboard."));
    request.json(new History(row.name(), row.history().stream().map(HistoryPoint::of).toList()));
  }

  private void finalStandings(RequestContext request) {
    request.send(standings.finalJson(request.competition()));
  }

  private void games(RequestContext request) {
    CompetitionGames.Page page = GameQuery.of(request).run(request);
    Long older = page.older().isPresent() ? page.older().getAsLong() : null;
    request.json(new GameList(page.games().stream().map(GameRow::of).toList(), older));
  }

  private void game(RequestContext request) {
    PlayedGame game = GamePages.game(request);
    String record = RecordWriter.game(game.record(), RecordWriter.Standing.COUNTS);
    JsonObject json = JsonParser.parseString(record).getAsJsonObject();
    if (!request.isStaff()) {
      List.of("seeds", "fingerprints").forEach(json::remove);
    }
    record Additions(List<String> logs, Optional<AnalysisData.Moves> analysis) {}
    Optional<AnalysisData.Moves> analysis =
        GamePages.review(request, game.record())
            .map(review -> AnalysisData.moves(review, review.steps()));
    request.json(Json.object(json, new Additions(game.logs(), analysis)));
  }

  private void submissions(RequestContext request) {
    Map<Long, String> slugs = new HashMap<>();
    services.competitions().list(request.actor()).forEach(c -> slugs.put(c.id(), c.slug()));
    List<SubmissionInfo> list =
        services.versions().recent(request.actor()).stream()
            .map(v -> SubmissionInfo.of(v, slugs.getOrDefault(v.team().competitionId(), "")))
            .toList();
    request.json(Map.of("submissions", list));
  }

  private void submission(RequestContext request) {
    Version version = services.versions().get(request.actor(), request.id("version"));
    request.json(
        SubmissionInfo.of(
            version, services.competitions().of(request.actor(), version.team()).slug()));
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
    request.json(SubmissionInfo.of(version, competition.slug()));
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
}
