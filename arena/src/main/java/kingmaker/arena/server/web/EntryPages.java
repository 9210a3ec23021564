package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.TEAM;
import static kingmaker.arena.server.web.Audience.TEAM_AND_STAFF;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.UploadedFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.CheckGameTable;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;

/** A team's own page: starters, uploads, versions, challenges and its grade. */
final class EntryPages {
  static final String ENTRY = "/c/{competition}/entries/{team}";
  private static final int CHALLENGES_SHOWN = 5;

  private final CompetitionServices services;
  private final BackgroundServices background;
  private final LadderAccuracy accuracy;
  private final CheckGameTable checkGames;

  EntryPages(CompetitionServices services, BackgroundServices background) {
    this.services = services;
    this.background = background;
    accuracy = new LadderAccuracy(services.database(), services.table());
    checkGames = new CheckGameTable(services.database());
  }

  List<Route> routes() {
    return List.of(
        get(ENTRY, TEAM_AND_STAFF, this::page),
        post(ENTRY + "/versions", TEAM, this::upload)
            .withFile(request -> request.competition().settings().quotas().uploadBytes())
            .orShow(this::page),
        get(ENTRY + "/versions/{version}", TEAM_AND_STAFF, this::download),
        post(ENTRY + "/versions/{version}/activate", TEAM, this::activate).orShow(this::page),
        post(ENTRY + "/challenges", TEAM, this::challenge).orShow(this::page));
  }

  void page(RequestContext request) {
    Actor actor = request.actor();
    Teams.Details details = request.team();
    Team team = details.team();
    if (team.staff()) {
      request.redirect(Links.to(request.competition()) + "/manage");
      return;
    }
    Map<Challenge, List<GameSummary>> challenges = new LinkedHashMap<>();
    services.challenges().of(actor, team.id()).stream()
        .limit(CHALLENGES_SHOWN)
        .forEach(each -> challenges.put(each, services.archive().games(actor, each)));
    List<Version> versions = services.versions().of(actor, team.id());
    EntryView entry =
        new EntryView(
            details,
            services.access().isMember(actor, team),
            services.access().whyClosed(team),
            details.deadline().hasPassedAt(services.now()),
            versions,
            checkGames.of(team.id()),
            background.leaderboard(request.competition()).row(team.name()),
            versions.stream()
                .filter(Version::active)
                .findAny()
                .flatMap(active -> accuracy.of(request.competition(), active.player())),
            services.challenges().left(actor, team.id()),
            challenges,
            services.grades().of(actor, team.id()));
    request.show("entry", Map.of("entry", entry));
  }

  static void back(RequestContext request, String notice) {
    request.done(Links.entry(request.competition(), request.team().team()), notice);
  }

  private void upload(RequestContext request) {
    UploadedFile file = RequestBody.file(request.http(), "file");
    Version version =
        services
            .versions()
            .upload(
                request.actor(), request.competition(), file.filename(), RequestBody.content(file));
    back(
        request,
        "Version "
            + version.number()
            + " is received and stored."
            + (version.late() ? " It came after your deadline, so it counts as late." : ""));
  }

  private void download(RequestContext request) {
    Version version = version(request);
    request.download(
        version.fileName(),
        "application/octet-stream",
        services.versions().content(request.actor(), version.id()));
  }

  private void activate(RequestContext request) {
    Version version = services.versions().activate(request.actor(), version(request).id());
    back(request, "Version " + version.number() + " plays from now on.");
  }

  private void challenge(RequestContext request) {
    services
        .challenges()
        .request(request.actor(), request.competition(), request.field("opponent"));
    back(request, "The challenge is queued.");
  }

  /** Returns the version in the path, if the visitor may see it. */
  static Version version(RequestContext request) {
    Version version = request.services().versions().get(request.actor(), request.id("version"));
    if (version.team().id() != request.id("team")) {
      throw RequestContext.nothingHere();
    }
    return version;
  }
}
