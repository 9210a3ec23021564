package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Rosters;

/** The roster and its invitation links, which are shown once. */
final class RosterPages {
  private static final String ROSTER = "/c/{competition}/roster";

  private final Rosters rosters;

  RosterPages(CompetitionServices services) {
    rosters = services.rosters();
  }

  List<Route> routes() {
    return List.of(
        get(ROSTER, ORGANISER, this::page),
        post(ROSTER, ORGANISER, this::add)
            .withFile(request -> Rosters.MAX_BYTES)
            .orShow(this::page),
        post(ROSTER + "/{invitation}/renew", ORGANISER, this::renew).orShow(this::page),
        post(ROSTER + "/{invitation}/withdraw", ORGANISER, this::withdraw).orShow(this::page));
  }

  private void page(RequestContext request) {
    request.show("roster", Map.of("roster", rosters.list(request.actor(), request.competition())));
  }

  private void add(RequestContext request) {
    byte[] csv = RequestBody.content(RequestBody.file(request.http(), "roster"));
    String encoding = Objects.requireNonNullElse(request.http().formParam("encoding"), "");
    Rosters.Imported imported = rosters.add(request.actor(), request.competition(), csv, encoding);
    if (imported.links().isEmpty()) {
      String warnings = String.join(" ", imported.warnings());
      back(request, ("Everyone in that file was on the roster already. " + warnings).strip());
    } else {
      showLinks(request, imported);
    }
  }

  private void renew(RequestContext request) {
    Rosters.Link link = rosters.renew(request.actor(), invitation(request));
    showLinks(request, new Rosters.Imported(List.of(link), 0, List.of()));
  }

  private void withdraw(RequestContext request) {
    rosters.withdraw(request.actor(), invitation(request));
    back(request, "The invitation is withdrawn.");
  }

  private long invitation(RequestContext request) {
    long id = request.id("invitation");
    if (rosters.list(request.actor(), request.competition()).stream()
        .noneMatch(i -> i.id() == id)) {
      throw RequestContext.nothingHere();
    }
    return id;
  }

  /** The server keeps only hashes of the links, so the page embeds the file to download. */
  private static void showLinks(RequestContext request, Rosters.Imported imported) {
    String prefix = request.url("/join/");
    byte[] csv = Rosters.csv(imported.links(), prefix).getBytes(UTF_8);
    String file = Base64.getEncoder().encodeToString(csv);
    request.show("invitations", Map.of("imported", imported, "prefix", prefix, "file", file));
  }

  private static void back(RequestContext request, String notice) {
    request.done(Links.to(request.competition()) + "/roster", notice);
  }
}
