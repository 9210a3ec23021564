package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Client.header;
import static kingmaker.arena.server.web.TestSite.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.store.Version;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsIT {
  private static final String UPLOAD = "/c/cup/entries/1/versions";
  private static TestSite site;
  private static Actor ada;
  private static String bearer;

  @BeforeAll
  static void start(@TempDir Path dir) {
    site = new TestSite(dir);
    Actor organiser = site.organiser();
    Competition cup =
        site.services.competitions().create(organiser, TestSite.settings("Cup", "upload_mb", "1"));
    ada = site.entrant(site.code(organiser, cup), "ada");
    site.entrant(site.code(organiser, cup), "alan");
    bearer = "Bearer " + site.services.accounts().newToken(ada, "");
  }

  @AfterAll
  static void stop() {
    if (site != null) {
      site.close();
    }
  }

  @Test
  void loggingInReplacesTheCookieAndLoggingOutEndsItOnTheServer() {
    Client client = new Client(site);
    client.token();
    String guest = client.cookies.get("kingmaker");
    assertThat(header(client.logIn("ada", PASSWORD), "Set-Cookie"))
        .contains("HttpOnly", "SameSite=Lax")
        .doesNotContain(guest, "Secure");
    Map<String, String> copy = Map.copyOf(client.cookies);
    assertThat(client.get("/account").statusCode()).isEqualTo(200);

    client.post("/logout", Map.of("csrf", client.token()));
    client.cookies.putAll(copy);
    assertThat(header(client.get("/account"), "Location")).isEqualTo("/login?next=%2Faccount");
  }

  @Test
  void aFormNeedsThisBrowsersTokenAndMustComeFromThisSite() {
    Client client = loggedIn();
    assertThat(client.post("/logout", Map.of("csrf", loggedIn().token())).statusCode())
        .isEqualTo(403);
    String token = client.token();
    client.headers.put("Sec-Fetch-Site", "same-site");
    assertThat(client.post("/logout", Map.of("csrf", token)).statusCode()).isEqualTo(403);
    assertThat(client.get("/account").statusCode()).isEqualTo(200);
  }

  @Test
  void theApiTakesNoCookieAndPagesTakeNoToken() {
    HttpResponse<String> refused = loggedIn().get("/api/v1/submissions");
    assertThat(refused.statusCode()).isEqualTo(401);
    assertThat(header(refused, "WWW-Authenticate")).isEqualTo("Bearer");
    assertThat(withToken().get("/account").statusCode()).isEqualTo(303);

    Client wrong = new Client(site);
    wrong.headers.put("Authorization", bearer + "0");
    assertThat(wrong.get("/api/v1/competitions").body()).contains("wrong or has been revoked");
  }

  @Test
  void aSubmissionNeedsNoCompetitionWhenThereIsOneAndGetsItsVerdict() {
    Client client = withToken();
    HttpResponse<String> created =
        client.send(
            "POST",
            "/api/v1/submissions?filename=bot.py",
            "application/x-www-form-urlencoded",
            BodyPublishers.ofString("def ("));
    assertThat(created.statusCode()).isEqualTo(201);
    String address = header(created, "Location");
    TestSite.await(() -> !client.get(address).body().contains("\"pending\""));

    JsonObject verdict = JsonParser.parseString(client.get(address).body()).getAsJsonObject();
    assertThat(verdict.keySet()).contains("id", "version", "active", "build_output");
    assertThat(verdict.get("status").getAsString()).isEqualTo("failed");
    assertThat(verdict.get("verdict").getAsString()).contains("SyntaxError");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "//example.org",
        "https://example.org",
        "/\\example.org",
        "/\t/example.org",
        "/a\r\nX: y",
        ""
      })
  void loggingInLeadsOnlyToThisSite(String next) {
    Client client = new Client(site);
    Map<String, String> form =
        Map.of("csrf", client.token(), "username", "ada", "password", PASSWORD, "next", next);
    assertThat(header(client.post("/login", form), "Location")).isEqualTo("/");
  }

  @Test
  void aRefusedFormKeepsAllButThePassword() {
    HttpResponse<String> refused = new Client(site).logIn("no<body", "a wrong password");
    assertThat(refused.statusCode()).isEqualTo(401);
    assertThat(refused.body())
        .contains("value=\"no&lt;body\"", "is wrong")
        .doesNotContain("a wrong password");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/login", UPLOAD, "/api/v1/submissions?filename=a.zip"})
  void aBodyThatAnnouncesTooMuchIsRefusedBeforeItIsSent(String path) throws IOException {
    String request =
        "POST %s HTTP/1.1\r\nHost: x\r\nCookie: kingmaker=%s\r\nAuthorization: %s\r\nContent-Length: 9000000000\r\n\r\n"
            .formatted(path, loggedIn().cookies.get("kingmaker"), bearer);
    assertThat(raw(request)).startsWith("HTTP/1.1 413").contains("the limit is");
  }

  @Test
  void aBodyWithoutALengthIsCutOffAtTheLimit() {
    byte[] tooMuch = new byte[(1 << 20) + 1];
    HttpResponse<String> answer =
        withToken()
            .send(
                "POST",
                "/api/v1/submissions?filename=a.zip",
                "application/zip",
                BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooMuch)));
    assertThat(answer.statusCode()).isEqualTo(413);
  }

  @Test
  void aFormWithoutALengthIsCutOffAtTheLimit() {
    byte[] tooMuch = new byte[RequestBody.FORM_BYTES + 1];
    HttpResponse<String> answer =
        new Client(site)
            .send(
                "POST",
                "/login",
                "application/x-www-form-urlencoded",
                BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooMuch)));
    assertThat(answer.statusCode()).isEqualTo(413);
    assertThat(answer.body()).contains("the limit is 128 KiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"multipart/form-data; boundary=b", "text/plain; charset=unknown"})
  void aFormInAnotherEncodingIsRefused(String type) {
    HttpResponse<String> answer =
        new Client(site).send("POST", "/login", type, BodyPublishers.ofString("a=b"));
    assertThat(answer.statusCode()).isEqualTo(400);
  }

  @Test
  void malformedRequestsGetAReasonAndNoTrace() throws IOException {
    Client client = loggedIn();
    assertThat(
            client
                .send("POST", "/login", "text/plain", BodyPublishers.ofString("a=%zz"))
                .statusCode())
        .isEqualTo(400);
    assertThat(
            client
                .send(
                    "POST",
                    UPLOAD,
                    "multipart/form-data; boundary=b",
                    BodyPublishers.ofString("--b\r\nx"))
                .statusCode())
        .isEqualTo(400);
    assertThat(client.upload(UPLOAD, client.token(), "other", "a.py", "x").body())
        .contains("Choose a file");
    assertThat(client.get("/c/cup/entries/99999999999999999999").statusCode()).isEqualTo(404);
    assertThat(client.get("/assets/..%2Fdb%2Fsite.css").statusCode()).isIn(400, 404);
    assertThat(client.get("/nowhere").body()).contains("<h2>Not Found</h2>");
    assertThat(raw("GET /%zz HTTP/1.1\r\nHost: x\r\n\r\n"))
        .startsWith("HTTP/1.1 400")
        .endsWith("too large.\"}");

    Client api = withToken();
    assertThat(api.get("/api/v2").body())
        .isEqualTo("{\"error\":\"There is nothing at this address.\"}");
    assertThat(api.send("DELETE", "/api/v1/health", "text/plain", BodyPublishers.noBody()).body())
        .isEqualTo("{\"error\":\"Method Not Allowed.\"}");
    assertThat(api.get("/api/v1/competitions/cup/games?limit=0").body()).contains("from 1 to 200");
    assertThat(api.get("/api/v1/competitions/cup/games?result=won").body())
        .contains("[win, draw, loss, forfeit]");
  }

  @Test
  void anUploadComesBackAsAFileWithAHarmlessName() {
    Competition cup = site.services.competitions().get(ada, "cup");
    Version version =
        site.services.versions().upload(ada, cup, ".é \";x.html", "<p>".getBytes(UTF_8));
    HttpResponse<String> file = loggedIn().get(UPLOAD + "/" + version.id());

    assertThat(file.body()).isEqualTo("<p>");
    assertThat(header(file, "Content-Type")).isEqualTo("application/octet-stream");
    assertThat(header(file, "Content-Disposition"))
        .isEqualTo("attachment; filename=\"_-x.html\"; filename*=UTF-8''%C3%A9-x.html");
    assertThat(header(file, "Referrer-Policy")).isEqualTo("no-referrer");
  }

  @Test
  void anUnchangedAnswerIsNotSentAgain() {
    Client client = new Client(site);
    client.headers.put("If-None-Match", header(client.get("/assets/site.css"), "ETag"));
    assertThat(client.get("/assets/site.css").statusCode()).isEqualTo(304);
    assertThat(client.get("/assets/server.css").statusCode()).isEqualTo(200);
  }

  @Test
  void aForwardedAddressIsIgnoredUnlessTheProxyIsTrusted() {
    Client client = new Client(site);
    for (int guess = 0; guess < 10; guess++) {
      client.headers.put("X-Forwarded-For", "address-" + guess);
      assertThat(client.logIn("alan", "a wrong password").statusCode()).isEqualTo(401);
    }
    HttpResponse<String> limited = client.logIn("alan", PASSWORD);
    assertThat(limited.statusCode()).isEqualTo(429);
    assertThat(header(limited, "Retry-After")).isNotEmpty();
    assertThat(client.logIn("ada", PASSWORD).statusCode()).as("a classmate").isEqualTo(303);
  }

  @Test
  void behindATlsProxyCookiesAreSecureAndItsWordOnTheAddressCounts(@TempDir Path dir) {
    try (TestSite proxied =
        new TestSite(dir, new WebSettings("127.0.0.1", 0, "https://Arena.example/", true))) {
      proxied.services.competitions().create(proxied.organiser(), TestSite.settings("Cup"));
      Client client = new Client(proxied);
      for (int guess = 0; guess < 10; guess++) {
        client.headers.put("X-Forwarded-For", "claimed-" + guess + ", first");
        client.logIn("organiser", "a wrong password");
      }
      assertThat(client.logIn("organiser", PASSWORD).statusCode()).isEqualTo(429);

      client.headers.put("X-Forwarded-For", "second");
      HttpResponse<String> answer = client.logIn("organiser", PASSWORD);
      assertThat(header(answer, "Set-Cookie")).startsWith("__Host-kingmaker=").contains("; Secure");
      assertThat(header(answer, "Strict-Transport-Security")).isNotEmpty();
      assertThat(client.get("/c/cup/manage").body()).contains("https://arena.example/join/");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arena.example",
        "ftp://arena.example",
        "https://arena.example/cup",
        "https://a@arena.example",
        "https://a b"
      })
  void aPublicUrlMustBeASitesRoot(String url) {
    assertThatThrownBy(() -> new WebSettings("127.0.0.1", 0, url, false))
        .hasMessageContaining("--public-url");
  }

  private static Client loggedIn() {
    Client client = new Client(site);
    client.logIn("ada", PASSWORD);
    return client;
  }

  private static Client withToken() {
    Client client = new Client(site);
    client.headers.put("Authorization", bearer);
    return client;
  }

  /** Sends what no client would, and returns all that the server says before it hangs up. */
  private static String raw(String request) throws IOException {
    URI address = URI.create(site.url());
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket.setSoTimeout(20_000);
      socket
          .getOutputStream()
          .write(request.replaceFirst("\r\n", "\r\nConnection: close\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
