package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Audience.STAFF;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Members;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.RosterPreview;
import kingmaker.arena.server.competition.Rosters;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.util.text.Words;

/** The roster, the preview of a corrected one, and invitation links, which are shown once. */
final class RosterPages {
  private static final String ROSTER = "/c/{competition}/roster";
  private static final int MAX_PREVIEWS = 20;

  /** A file that waits to be applied. */
  private record Previewed(long competitionId, Rosters.RosterFile file, RosterPreview preview) {}

  private final Rosters rosters;
  private final Members members;
  private final Cache<String, Previewed> previews =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(2)).maximumSize(MAX_PREVIEWS).build();

  RosterPages(CompetitionServices services) {
    rosters = services.rosters();
    members = services.members();
  }

  List<Route> routes() {
    return List.of(
        get(ROSTER, STAFF, this::page),
        post(ROSTER, ORGANISER, this::upload)
            .withFile(request -> Rosters.MAX_BYTES)
            .orShow(this::page),
        post(ROSTER + "/apply", ORGANISER, this::apply).orShow(this::page),
        post(ROSTER + "/renew", ORGANISER, this::renewAll).orShow(this::page),
        post(ROSTER + "/{invitation}/renew", ORGANISER, this::renew).orShow(this::page));
  }

  void page(RequestContext request) {
    request.show("roster", Map.of("people", members.all(request.actor(), request.competition())));
  }

  /** Returns the person in the roster's row that the path names. */
  Members.Person invited(RequestContext request) {
    long id = request.id("invitation");
    return members.all(request.actor(), request.competition()).stream()
        .filter(person -> person.invitation().filter(row -> row.id() == id).isPresent())
        .findAny()
        .orElseThrow(RequestContext::nothingHere);
  }

  static void back(RequestContext request, String notice) {
    request.done(Links.to(request.competition()) + "/roster", notice);
  }

  /** A script gets no preview, and only adds people. */
  private void upload(RequestContext request) {
    Rosters.RosterFile file = file(request);
    if (request.field(SentForms.ID).isEmpty()) {
      finish(
          request,
          rosters.add(request.actor(), request.competition(), file),
          "Everyone in that file was on the roster already.");
      return;
    }
    RosterPreview preview = rosters.preview(request.actor(), request.competition(), file);
    String key = Cookies.random();
    previews.put(key, new Previewed(request.competition().id(), file, preview));
    request.show("rosterPreview", Map.of("preview", preview, "key", key));
  }

  private void apply(RequestContext request) {
    Previewed seen = previews.getIfPresent(request.field("preview"));
    if (seen == null || seen.competitionId() != request.competition().id()) {
      throw new Refusal.Invalid("roster", "That preview has expired. Upload the file again.");
    }
    boolean withdraw = !request.field("withdraw").isEmpty();
    finish(
        request,
        rosters.apply(
            request.actor(), request.competition(), seen.file(), seen.preview(), withdraw),
        "The roster is updated.");
  }

  private void renewAll(RequestContext request) {
    long waiting =
        rosters.list(request.actor(), request.competition()).stream()
            .filter(row -> !row.accepted())
            .count();
    request.confirm(
        new Confirmation(
            "Make new links for all who have not joined?",
            List.of(
                "You get " + Words.count(waiting, "new link") + " to send out.",
                "The links that these people have now stop working.",
                "Nothing changes for those who have joined."),
            "Make new links"));
    List<Rosters.Link> links = rosters.renewAll(request.actor(), request.competition());
    finish(
        request, new Rosters.Imported(links, 0, List.of()), "Everyone on the roster has joined.");
  }

  private void renew(RequestContext request) {
    Members.Person person = invited(request);
    request.confirmInBrowser(
        new Confirmation(
            "Make a new link for " + person.name() + "?",
            List.of("The link that they have now stops working."),
            "Make a new link"));
    Rosters.Link link = rosters.renew(request.actor(), request.id("invitation"));
    showLinks(request, new Rosters.Imported(List.of(link), 0, List.of()));
  }

  private static Rosters.RosterFile file(RequestContext request) {
    Map<Column, String> columns = new EnumMap<>(Column.class);
    for (Column column : Column.values()) {
      if (!request.field(column.setting()).isBlank()) {
        columns.put(column, request.field(column.setting()).strip());
      }
    }
    byte[] content = RequestBody.content(RequestBody.file(request.http(), "roster"));
    return new Rosters.RosterFile(content, request.field("encoding"), columns);
  }

  private static void finish(RequestContext request, Rosters.Imported imported, String ifNoLinks) {
    if (imported.links().isEmpty()) {
      back(request, (ifNoLinks + " " + String.join(" ", imported.warnings())).strip());
    } else {
      showLinks(request, imported);
    }
  }

  /** The server stores only hashes of the links, so the page embeds the file to download. */
  private static void showLinks(RequestContext request, Rosters.Imported imported) {
    String prefix = request.url("/join/");
    byte[] csv = Rosters.csv(imported.links(), prefix).getBytes(UTF_8);
    String file = Base64.getEncoder().encodeToString(csv);
    request.show("invitations", Map.of("imported", imported, "prefix", prefix, "file", file));
  }
}
