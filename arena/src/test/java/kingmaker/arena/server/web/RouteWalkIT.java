package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.TestSite.MARKUP;
import static kingmaker.arena.server.web.TestSite.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import kingmaker.arena.server.competition.Accounts;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.ladder.BrowserGame;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sends every route a request that would succeed, as each kind of visitor. */
class RouteWalkIT {
  private static final List<String> VISITORS =
      List.of("stranger", "outsider", "rival", "owner", "assistant", "organiser");
  private static final String PRIVATE = "the owner's private words";
  private static final String HIDDEN = "the-hidden-bot";

  private final Set<String> showPrivate = new HashSet<>();
  private final Set<String> showHidden = new HashSet<>();
  private final Map<String, String> parameters = new HashMap<>();
  private final Map<String, String> fields = new HashMap<>();
  private final Map<String, Actor> actors = new HashMap<>();
  private final Map<String, Client> clients = new HashMap<>();
  private final Map<String, String> formTokens = new HashMap<>();
  private TestSite site;
  private CompetitionServices services;
  private Competition competition;
  private Actor organiser;
  private String otherCode;
  private int requests;

  @ParameterizedTest(name = "public: {0}")
  @ValueSource(booleans = {true, false})
  void everyRouteAdmitsJustWhomItShould(boolean isPublic, @TempDir Path dir) throws IOException {
    List<String[]> table =
        Files.readAllLines(Path.of("src/test/resources/web/routes.txt")).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split(" *\\| *", -1))
            .toList();
    try (TestSite started = new TestSite(dir)) {
      site = started;
      services = site.services;
      assertThat(table.stream().map(row -> row[0]))
          .as("each route needs a line in routes.txt")
          .containsExactlyInAnyOrderElementsOf(
              site.server.routes().stream().map(Route::toString).toList());
      populate(isPublic);
      for (String[] row : table) {
        if (!isPublic && row.length == 2) {
          continue;
        }
        if (row[0].equals("GET /api/v1/competitions/{competition}/final")) {
          services.competitions().closeNow(organiser, competition);
          TestSite.await(() -> site.background.finalTable(competition).isPresent());
        }
        assertThat(VISITORS.stream().map(visitor -> visit(row[0], visitor)))
            .as("%s for %s", row[0], VISITORS)
            .containsExactly(row[isPublic ? 1 : 2].split(" +", -1));
      }
    }
    assertThat(showPrivate).containsExactlyInAnyOrder("owner", "assistant", "organiser");
    assertThat(showHidden).containsExactlyInAnyOrder("assistant", "organiser");
  }

  private void populate(boolean isPublic) throws IOException {
    organiser = site.organiser();
    fields.putAll(TestSite.settings("Cup " + MARKUP, "public", "" + isPublic, "max_plies", "10"));
    fields.putAll(
        Map.of("staff.1.sample", "greedy", "staff.1.name", HIDDEN, "staff.1.hidden", "on"));
    fields.putAll(
        Map.of(
            "grade.0.against",
            HIDDEN,
            "grade.0.percent",
            "50",
            "grade.0.points",
            "1",
            "grading_rounds",
            "1"));
    competition = services.competitions().create(organiser, fields);
    otherCode =
        site.code(organiser, services.competitions().create(organiser, TestSite.settings("Other")));
    String code = site.code(organiser, competition);
    Actor owner = site.entrant(code, "owner");
    actors.putAll(Map.of("owner", owner, "organiser", organiser));
    actors.put("rival", site.entrant(code, "rival"));
    actors.put("outsider", site.entrant(otherCode, "outsider"));
    site.entrant(otherCode, "spare"); // Routes change its role, so it is none of the visitors.
    Actor assistant = site.entrant(otherCode, "assistant");
    services.roles().addAssistant(organiser, competition, assistant.account().orElseThrow());
    actors.put("assistant", assistant);
    Team team = services.teams().own(owner, competition).orElseThrow();
    String teamCode = services.teams().details(owner, team.id()).code();
    Account mate =
        services
            .registration()
            .register(teamCode, TestSite.account("mate"), "")
            .session()
            .account();
    Version version =
        services
            .versions()
            .upload(owner, competition, "a&b.zip", TestSite.botSaying(PRIVATE + MARKUP));
    services.announcements().addFile(organiser, competition, "sheet.txt", MARKUP.getBytes(UTF_8));
    byte[] roster = "name\n<i id=x>".getBytes(UTF_8);
    long invitation =
        services.rosters().add(organiser, competition, roster).links().get(0).invitation().id();
    BrowserGame game =
        site.background.play(
            "owner",
            competition.settings().rules(),
            0,
            competition.settings().staff().get(0).entry());
    TestSite.await(
        () ->
            site.background.leaderboard(competition).games() > 0 && !game.view().legal().isEmpty());
    services.competitions().setPaused(organiser, competition, true);

    parameters.putAll(
        Map.of(
            "competition",
            competition.slug(),
            "team",
            "" + team.id(),
            "version",
            "" + version.id()));
    parameters.putAll(
        Map.of("account", "" + mate.id(), "invitation", "" + invitation, "session", game.id()));
    parameters.putAll(
        Map.of("file", "site.css", "language", "java", "stage", "ladder", "game", "1"));
    parameters.putAll(Map.of("folder", "authors", "page", "protocol"));
    parameters.putAll(Map.of("announcement", "1", "attachment", "sheet.txt"));
    fields.putAll(Map.of("number", "1", "extra", "0", "points", "1", "why", MARKUP));
    fields.putAll(Map.of("text", MARKUP, "row", "" + invitation));
    fields.putAll(
        Map.of("password", PASSWORD, "current", PASSWORD, "code", otherCode, "reason", MARKUP));
    fields.putAll(Map.of("move", "resign", "opponent", "random", "seat", "0", "label", MARKUP));
  }

  private String visit(String route, String visitor) {
    Client client = client(visitor);
    String path = path(route);
    HttpResponse<String> answer;
    if (route.startsWith("GET")) {
      answer = client.get(path);
      assertThat(outcome(client.send("HEAD", path, "text/plain", BodyPublishers.noBody())))
          .as("HEAD of %s, for the %s", route, visitor)
          .isEqualTo(outcome(answer));
    } else if (route.contains("/api/")) {
      answer = client.send("POST", path, "text/plain", BodyPublishers.ofString("not a bot"));
    } else {
      String token =
          formTokens.computeIfAbsent(
              client.cookies.getOrDefault("kingmaker", "new" + requests++),
              cookie -> client.token());
      assertThat(outcome(post(client, path, "")))
          .as("%s without its token, for the %s", route, visitor)
          .isNotEqualTo("ok");
      answer = post(client, path, token);
    }
    assertThat(Client.header(answer, "Content-Security-Policy"))
        .as(route)
        .startsWith("default-src 'none'");
    if (Client.header(answer, "Content-Type").startsWith("text/html")) {
      assertThat(answer.body())
          .as(route)
          .doesNotContain("<i id=x>\"", "><i id=x>", " style=", "<script>");
    }
    if (answer.body().contains("private words")) {
      showPrivate.add(visitor);
    }
    if (answer.body().contains(HIDDEN)) {
      showHidden.add(visitor);
    }
    if (route.matches("POST /(log.*|reset.*|join.*|account/(password|tokens/.*))")) {
      clients.remove(visitor); // Its session or its API token may have changed.
    }
    return outcome(answer);
  }

  /**
   * Returns the visitor with a session and an API token. Pages ignore the token, and the API the
   * session.
   */
  private Client client(String visitor) {
    return clients.computeIfAbsent(
        visitor,
        name -> {
          Client client = new Client(site);
          if (actors.containsKey(name)) {
            client.cookies.put("kingmaker", services.accounts().logIn(name, PASSWORD, "").secret());
            client.headers.put(
                "Authorization", "Bearer " + services.accounts().newToken(actors.get(name), ""));
          }
          return client;
        });
  }

  private String path(String route) {
    Accounts accounts = services.accounts();
    Map<String, String> values = new HashMap<>(parameters);
    values.put("secret", otherCode);
    if (route.contains("/staff/{secret}")) {
      Competition other = services.competitions().create(organiser, TestSite.settings("Assisted"));
      values.put("secret", services.roles().newLink(organiser, Optional.of(other)));
    } else if (route.contains("/reset/")) {
      values.put("secret", accounts.newResetLink(organiser, Long.parseLong(values.get("account"))));
    } else if (route.contains("{token}")) {
      accounts.newToken(actors.get("owner"), "");
      values.put("token", "" + accounts.tokens(actors.get("owner")).get(0).id());
    }
    String team = "owner" + MARKUP;
    return Pattern.compile("\\{(\\w+)}")
            .matcher(route.split(" ", 2)[1])
            .replaceAll(name -> values.get(name.group(1)))
        + Links.query(
            "name", team, "team", team, "competition", competition.slug(), "filename", "notes.txt");
  }

  private HttpResponse<String> post(Client client, String path, String token) {
    if (path.contains("/versions?") || path.contains("/files?")) {
      return client.upload(path, token, "file", "notes.txt", "not a bot");
    }
    if (path.contains("/gradebook?") || path.contains("/feedback.zip?")) {
      return client.upload(path, token, "gradebook", "class.csv", "name\nAda");
    }
    if (path.contains("/roster?")) {
      return client.upload(path, token, "roster", "class.csv", "name\nAda");
    }
    Map<String, String> form = new HashMap<>(fields);
    form.put("csrf", token);
    form.put("username", path.startsWith("/login") ? "owner" : "new" + requests++);
    if (path.contains("/assistants?") || path.contains("/members?")) {
      form.putAll(Map.of("username", "spare", "team", MARKUP));
    }
    return client.post(path, form);
  }

  private static String outcome(HttpResponse<String> answer) {
    int status = answer.statusCode();
    if (status == 401 || Client.header(answer, "Location").startsWith("/login")) {
      return "login";
    }
    return status < 400 ? "ok" : Integer.toString(status);
  }
}
