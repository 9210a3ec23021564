package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.TEAM;
import static kingmaker.arena.server.web.Audience.TEAM_AND_ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.UploadedFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.server.ladder.Engine;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;

/** A team's own page: starters, uploads, versions, challenges and its grade. */
final class EntryPages {
  static final String ENTRY = "/c/{competition}/entries/{team}";
  private static final int CHALLENGES_SHOWN = 5;

  private final Contest contest;
  private final Engine engine;
  private final LadderAccuracy accuracy;

  EntryPages(Contest contest, Engine engine) {
    this.contest = contest;
    this.engine = engine;
    accuracy = new LadderAccuracy(contest.database(), contest.table());
  }

  List<Route> routes() {
    return List.of(
        get("/starters/{language}", ANYONE, EntryPages::starter),
        get(ENTRY, TEAM_AND_ORGANISER, this::page),
        post(ENTRY + "/versions", TEAM, this::upload)
            .withFile(visit -> visit.competition().settings().quotas().uploadBytes())
            .orShow(this::page),
        get(ENTRY + "/versions/{version}", TEAM_AND_ORGANISER, this::download),
        post(ENTRY + "/versions/{version}/activate", TEAM, this::activate).orShow(this::page),
        post(ENTRY + "/challenges", TEAM, this::challenge).orShow(this::page));
  }

  void page(Visit visit) {
    Actor actor = visit.actor();
    Teams.Details details = visit.team();
    Team team = details.team();
    Map<Challenge, List<GameSummary>> challenges = new LinkedHashMap<>();
    contest.challenges().of(actor, team.id()).stream()
        .limit(CHALLENGES_SHOWN)
        .forEach(each -> challenges.put(each, contest.archive().games(actor, each)));
    List<Version> versions = contest.versions().of(actor, team.id());
    EntryView entry =
        new EntryView(
            details,
            contest.access().isMember(actor, team),
            contest.access().whyClosed(team),
            versions,
            engine.leaderboard(visit.competition()).row(team.name()),
            versions.stream()
                .filter(Version::active)
                .findAny()
                .flatMap(active -> accuracy.of(visit.competition(), active.player())),
            contest.challenges().left(actor, team.id()),
            challenges,
            contest.grades().of(actor, team.id()));
    visit.show("entry", Map.of("entry", entry));
  }

  static void back(Visit visit, String notice) {
    visit.done(Links.entry(visit.competition(), visit.team().team()), notice);
  }

  private void upload(Visit visit) {
    UploadedFile file = Body.file(visit.http(), "file");
    Version version =
        contest
            .versions()
            .upload(visit.actor(), visit.competition(), file.filename(), Body.content(file));
    back(visit, "Version " + version.number() + " is received and stored.");
  }

  private void download(Visit visit) {
    Version version = version(visit);
    visit.download(
        version.fileName(),
        "application/octet-stream",
        contest.versions().content(visit.actor(), version.id()));
  }

  private void activate(Visit visit) {
    Version version = contest.versions().activate(visit.actor(), version(visit).id());
    back(visit, "Version " + version.number() + " plays from now on.");
  }

  private void challenge(Visit visit) {
    contest.challenges().request(visit.actor(), visit.competition(), visit.field("opponent"));
    back(visit, "The challenge is queued.");
  }

  private Version version(Visit visit) {
    Version version = contest.versions().get(visit.actor(), visit.id("version"));
    if (version.team().id() != visit.id("team")) {
      throw Visit.nothingHere();
    }
    return version;
  }

  private static void starter(Visit visit) {
    Starter starter = Starter.named(visit.path("language")).orElseThrow(Visit::nothingHere);
    String folder = starter.language().id() + "-bot";
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : starter.files().entrySet()) {
        zip.putNextEntry(new ZipEntry(folder + "/" + file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    visit.download(folder + ".zip", "application/zip", bytes.toByteArray());
  }
}
