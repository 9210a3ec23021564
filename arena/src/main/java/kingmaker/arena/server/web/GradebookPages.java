package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.STAFF;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.UploadedFile;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Gradebooks;
import kingmaker.arena.server.competition.Rosters;
import kingmaker.arena.tournament.imports.Roster;

/** The filled gradebook, the feedback and the code, for the staff to download. */
final class GradebookPages {
  private static final String COMPETITION = "/c/{competition}";
  private static final String ZIP = "application/zip";

  private final Gradebooks gradebooks;
  private final Consumer<RequestContext> manage;

  GradebookPages(CompetitionServices services, Consumer<RequestContext> manage) {
    gradebooks = services.gradebooks();
    this.manage = manage;
  }

  List<Route> routes() {
    return List.of(
        post(COMPETITION + "/gradebook", STAFF, this::fill)
            .withFile(request -> Rosters.MAX_BYTES)
            .orShow(manage),
        post(COMPETITION + "/feedback.zip", STAFF, this::feedback)
            .withFile(request -> Rosters.MAX_BYTES)
            .orShow(manage),
        get(COMPETITION + "/code.zip", STAFF, this::code));
  }

  /** The file is not kept, so the page embeds it beside what is unsure. */
  private void fill(RequestContext request) {
    Roster roster = read(request, RequestBody.file(request.http(), "gradebook"));
    Gradebooks.Filled filled =
        gradebooks.fill(request.actor(), request.competition(), roster, request.field("column"));
    String file = Base64.getEncoder().encodeToString(filled.file().bytes());
    request.show("gradebook", Map.of("filled", filled, "file", file));
  }

  private void feedback(RequestContext request) {
    Optional<Roster> roster =
        Optional.ofNullable(request.http().uploadedFile("gradebook"))
            .filter(file -> !file.filename().isEmpty())
            .map(file -> read(request, file));
    Competition competition = request.competition();
    request.download(
        competition.slug() + "-feedback.zip",
        ZIP,
        gradebooks.feedback(request.actor(), competition, roster));
  }

  private void code(RequestContext request) {
    Competition competition = request.competition();
    request.download(
        competition.slug() + "-code.zip", ZIP, gradebooks.code(request.actor(), competition));
  }

  private static Roster read(RequestContext request, UploadedFile file) {
    Map<Roster.Column, String> named = new EnumMap<>(Roster.Column.class);
    for (Roster.Column column : Roster.Column.values()) {
      named.put(column, request.field("heading_" + column.setting()));
    }
    return Gradebooks.read(RequestBody.content(file), request.field("encoding"), named);
  }
}
