package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Rosters;

/** The roster and its invitation links, which are shown once. */
final class RosterPages {
  private static final String ROSTER = "/c/{competition}/roster";

  private final Rosters rosters;

  RosterPages(Contest contest) {
    rosters = contest.rosters();
  }

  List<Route> routes() {
    return List.of(
        get(ROSTER, ORGANISER, this::page),
        post(ROSTER, ORGANISER, this::add).withFile(visit -> Rosters.MAX_BYTES).orShow(this::page),
        post(ROSTER + "/{invitation}/renew", ORGANISER, this::renew).orShow(this::page),
        post(ROSTER + "/{invitation}/withdraw", ORGANISER, this::withdraw).orShow(this::page));
  }

  private void page(Visit visit) {
    visit.show("roster", Map.of("roster", rosters.list(visit.actor(), visit.competition())));
  }

  private void add(Visit visit) {
    byte[] csv = Body.content(Body.file(visit.http(), "roster"));
    Rosters.Imported imported = rosters.add(visit.actor(), visit.competition(), csv);
    if (imported.links().isEmpty()) {
      back(visit, "Everyone in that file was on the roster already.");
    } else {
      showLinks(visit, imported);
    }
  }

  private void renew(Visit visit) {
    Rosters.Link link = rosters.renew(visit.actor(), invitation(visit));
    showLinks(visit, new Rosters.Imported(List.of(link), 0));
  }

  private void withdraw(Visit visit) {
    rosters.withdraw(visit.actor(), invitation(visit));
    back(visit, "The invitation is withdrawn.");
  }

  private long invitation(Visit visit) {
    long id = visit.id("invitation");
    if (rosters.list(visit.actor(), visit.competition()).stream().noneMatch(i -> i.id() == id)) {
      throw Visit.nothingHere();
    }
    return id;
  }

  /** The server keeps only hashes of the links, so the page carries their file itself. */
  private static void showLinks(Visit visit, Rosters.Imported imported) {
    String prefix = visit.url("/join/");
    byte[] csv = Rosters.csv(imported.links(), prefix).getBytes(UTF_8);
    String file = Base64.getEncoder().encodeToString(csv);
    visit.show("invitations", Map.of("imported", imported, "prefix", prefix, "file", file));
  }

  private static void back(Visit visit, String notice) {
    visit.done(Links.to(visit.competition()) + "/roster", notice);
  }
}
