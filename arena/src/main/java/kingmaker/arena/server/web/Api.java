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
import kingmaker.arena.server.competition.Archive;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.Settings;
import kingmaker.arena.server.ladder.Engine;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.standings.Figures;
import kingmaker.sdk.game.Rules;

/** The JSON API, as {@code docs/api.md} describes it. */
final class Api {
  private static final String COMPETITION = "/api/v1/competitions/{competition}";
  private static final String SUBMISSIONS = "/api/v1/submissions";

  private final Contest contest;
  private final Engine engine;
  private final Boards boards;

  Api(Contest contest, Engine engine, Boards boards) {
    this.engine = engine;
    this.contest = contest;
    this.boards = boards;
  }

  List<Route> routes() {
    return List.of(
        get("/api/v1/health", ANYONE, visit -> visit.json(Json.object("status", "ok"))),
        get("/api/v1/competitions", ANYONE, this::competitions),
        get(COMPETITION, VIEWERS, visit -> visit.json(describe(visit.competition()))),
        get(COMPETITION + "/leaderboard", VIEWERS, this::leaderboard),
        get(COMPETITION + "/history", VIEWERS, this::history),
        get(COMPETITION + "/final", VIEWERS, this::finalStandings),
        get(COMPETITION + "/games", VIEWERS, this::games),
        get(COMPETITION + "/games/{stage}/{game}", VIEWERS, this::game),
        get(SUBMISSIONS, SIGNED_IN, this::submissions),
        post(SUBMISSIONS, SIGNED_IN, this::submit),
        get(SUBMISSIONS + "/{version}", SIGNED_IN, this::submission));
  }

  private void competitions(Visit visit) {
    List<Competition> visible = contest.competitions().list(visit.actor());
    visit.json(Json.object("competitions", Json.array(visible, Api::describe)));
  }

  private void leaderboard(Visit visit) {
    visit.send(boards.ladderJson(visit.competition()));
  }

  private void history(Visit visit) {
    Leaderboard.Row row =
        engine
            .leaderboard(visit.competition())
            .row(visit.query("team"))
            .orElseThrow(() -> new Refusal.NotFound("?team= must name a row of the leaderboard."));
    visit.json(
        Json.object("name", row.name(), "history", Json.array(row.history(), Api::describe)));
  }

  private void finalStandings(Visit visit) {
    visit.send(boards.finalJson(visit.competition()));
  }

  private void games(Visit visit) {
    Archive.Page page = GameQuery.of(visit).run(visit);
    Long older = page.older().isPresent() ? page.older().getAsLong() : null;
    visit.json(Json.object("games", Json.array(page.games(), Api::describe), "before", older));
  }

  private void game(Visit visit) {
    PlayedGame game = GamePages.game(visit);
    String record = RecordWriter.game(game.record(), RecordWriter.Standing.COUNTS);
    JsonObject json = JsonParser.parseString(record).getAsJsonObject();
    if (!visit.actor().isOrganiser()) {
      List.of("seeds", "fingerprints").forEach(json::remove);
    }
    json.add("logs", Json.array(game.logs(), JsonPrimitive::new));
    GamePages.review(visit, game.record())
        .ifPresent(review -> json.add("analysis", AnalysisData.json(review, review.steps())));
    visit.json(json);
  }

  private void submissions(Visit visit) {
    Map<Long, String> slugs = new HashMap<>();
    contest.competitions().list(visit.actor()).forEach(c -> slugs.put(c.id(), c.slug()));
    JsonArray list =
        Json.array(
            contest.versions().recent(visit.actor()),
            version -> describe(version, slugs.getOrDefault(version.team().competitionId(), "")));
    visit.json(Json.object("submissions", list));
  }

  private void submission(Visit visit) {
    Version version = contest.versions().get(visit.actor(), visit.id("version"));
    visit.json(describe(version, contest.competitions().of(visit.actor(), version.team()).slug()));
  }

  private void submit(Visit visit) {
    Competition competition = entered(visit);
    if (visit.query("filename").isBlank()) {
      throw new Refusal.Invalid("filename", "Name the file, as in ?filename=bot.zip.");
    }
    byte[] content = Body.bytes(visit.http(), competition.settings().quotas().uploadBytes());
    Version version =
        contest.versions().upload(visit.actor(), competition, visit.query("filename"), content);
    visit.http().status(201).header("Location", SUBMISSIONS + "/" + version.id());
    visit.json(describe(version, competition.slug()));
  }

  /** Returns the competition that the query names, or else the only one that can be meant. */
  private Competition entered(Visit visit) {
    Actor actor = visit.actor();
    if (!visit.query("competition").isEmpty()) {
      return contest.competitions().get(actor, visit.query("competition"));
    }
    List<Competition> own =
        contest.competitions().list(actor).stream()
            .filter(competition -> contest.teams().own(actor, competition).isPresent())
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
    Settings settings = competition.settings();
    Rules rules = settings.rules();
    return Json.object(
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
    return Json.object(
        "games", point.games(),
        "elo", Figures.brief(point.elo(), 1),
        "elo_low", Figures.brief(point.eloLow(), 1),
        "elo_high", Figures.brief(point.eloHigh(), 1));
  }

  private static JsonObject describe(GameSummary game) {
    return Json.object(
        "id", game.id(),
        "round", game.round(),
        "players", game.names(),
        "ranks", game.ranks(),
        "reason", game.reason(),
        "plies", game.plies(),
        "superseded", game.superseded());
  }

  private static JsonObject describe(Version version, String competition) {
    return Json.object(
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
