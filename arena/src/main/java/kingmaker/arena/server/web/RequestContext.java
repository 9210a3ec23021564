package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.LoginSession;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.util.input.Json;
import org.jspecify.annotations.Nullable;

/** One request: its user, its parameters, and methods that send the response. */
final class RequestContext {
  private final Context http;
  private final CompetitionServices services;
  private final WebSettings settings;
  private final Cookies cookies;
  private @Nullable Actor actor;
  private @Nullable Competition competition;
  private Map<String, String> fields = Map.of();
  private @Nullable Refusal refusal;
  private @Nullable Reply reply;

  RequestContext(Context http, CompetitionServices services, WebSettings settings) {
    this.http = http;
    this.services = services;
    this.settings = settings;
    cookies = new Cookies(http, settings);
  }

  static Refusal nothingHere() {
    return new Refusal.NotFound("There is nothing at this address.");
  }

  Context http() {
    return http;
  }

  CompetitionServices services() {
    return services;
  }

  Cookies cookies() {
    return cookies;
  }

  boolean isApi() {
    return http.path().startsWith("/api/") || http.path().equals("/api");
  }

  /** The API takes tokens and no cookies, so no other site can make a browser use it. */
  Actor actor() {
    if (actor == null) {
      actor =
          isApi()
              ? bearer()
              : cookies.session().map(services.accounts()::bySession).orElse(Actor.STRANGER);
    }
    return actor;
  }

  /** Returns whether the visitor is an organiser, or an assistant in the path's competition. */
  boolean isStaff() {
    return services.access().isStaff(actor(), competition().id());
  }

  String address() {
    return Headers.address(http, settings);
  }

  /** Returns a link that works outside the site. */
  String url(String path) {
    String origin = settings.publicUrl();
    return (origin == null ? "http://" + http.host() : origin) + path;
  }

  String path(String parameter) {
    return http.pathParam(parameter);
  }

  long id(String parameter) {
    if (!path(parameter).matches("\\d{1,18}")) {
      throw nothingHere();
    }
    return Long.parseLong(path(parameter));
  }

  String query(String parameter) {
    return Objects.requireNonNullElse(http.queryParam(parameter), "");
  }

  /** Returns the competition in the path, if the visitor may see it. */
  Competition competition() {
    if (competition == null) {
      competition = services.competitions().get(actor(), path("competition"));
    }
    return competition;
  }

  /** Returns the team in the path, if the visitor may see its private details. */
  Teams.Details team() {
    long competitionId = competition().id();
    Teams.Details team = services.teams().details(actor(), id("team"));
    if (team.team().competitionId() != competitionId) {
      throw nothingHere();
    }
    return team;
  }

  void received(Map<String, String> form) {
    fields = form;
  }

  Map<String, String> fields() {
    return fields;
  }

  String field(String name) {
    return fields.getOrDefault(name, "");
  }

  /**
   * Returns only if the action is confirmed. Otherwise the handler ends here, and the visitor gets
   * a page that states the consequences and sends the same fields again. A file is not sent again.
   */
  void confirm(Confirmation confirmation) {
    confirmation.requireIn(fields);
  }

  /** Like {@link #confirm}, for a route that scripts could always use in one step. */
  void confirmInBrowser(Confirmation confirmation) {
    if (fields.containsKey(SentForms.ID)) {
      confirm(confirmation);
    }
  }

  /** Returns the page or the redirect that has been made, even if sending it has failed. */
  Optional<Reply> reply() {
    return Optional.ofNullable(reply);
  }

  /** Records why the form was refused. The page then shows the reason and the typed values. */
  void refused(Refusal why) {
    refusal = why;
  }

  /** Logs the browser in, and ends the session that it had. */
  void logIn(LoginSession session) {
    cookies.session().ifPresent(services.accounts()::logOut);
    cookies.beginSession(session.secret());
    actor = session.actor();
  }

  /** Renders a template that takes the {@link PageContext} and these parameters. */
  void show(String template, Map<String, Object> parameters) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("page", page());
    String html = Templates.render(template, all);
    reply = Reply.of(http, html);
    CachedResponse.write(http, CachedResponse.HTML, html.getBytes(UTF_8));
  }

  /** Renders a template around its {@code live} part, which is large and is not copied. */
  void showAround(String template, Map<String, Object> parameters, CachedResponse live) {
    String mark = "<!--live-->";
    Map<String, Object> all = new HashMap<>(parameters);
    all.putAll(Map.of("page", page(), "live", mark));
    String page = Templates.render(template, all);
    int at = page.indexOf(mark);
    live.sendBetween(http, page.substring(0, at), page.substring(at + mark.length()));
  }

  void send(CachedResponse response) {
    response.send(http);
  }

  void json(Object body) {
    CachedResponse.write(http, CachedResponse.JSON, Json.write(body).getBytes(UTF_8));
  }

  void download(String fileName, String type, byte[] content) {
    http.header("Content-Disposition", Headers.attachment(fileName));
    CachedResponse.write(http, type, content);
  }

  void redirect(String path) {
    http.status(303).header("Location", Headers.localPath(path));
    reply = Reply.of(http, "");
  }

  /** Redirects to a page that then says what was done. */
  void done(String path, String notice) {
    cookies.leaveNotice(notice);
    redirect(path);
  }

  private PageContext page() {
    Optional<Competition> shown = Optional.ofNullable(competition);
    String faulty = refusal instanceof Refusal.Invalid invalid ? invalid.field() : "";
    return new PageContext(
        actor(),
        shown,
        shown.flatMap(found -> services.teams().own(actor(), found)),
        shown.isPresent() ? isStaff() : actor().isOrganiser(),
        Cookies.random(),
        cookies::formToken,
        cookies.takeNotice(),
        refusal == null ? "" : refusal.getMessage(),
        new FormView(http.path(), fields, faulty));
  }

  private Actor bearer() {
    String header = http.header("Authorization");
    if (header == null) {
      return Actor.STRANGER;
    }
    Actor owner = services.accounts().byToken(header.replaceFirst("(?i)^Bearer +", ""));
    if (!owner.isSignedIn()) {
      throw new Refusal.SignInNeeded("The token is wrong or has been revoked.");
    }
    return owner;
  }
}
