package kingmaker.arena.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One person's cookies and API token. A stranger's token is empty. */
final class SiteVisitor {
  private static final Pattern CSRF = Pattern.compile("name=\"csrf\" value=\"([^\"]+)\"");

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .cookieHandler(new CookieManager())
          .build();
  private final String site;
  private final String token;

  SiteVisitor(String site, String token) {
    this.site = site;
    this.token = token;
  }

  /** Sends the login form, and returns whether the account's page then opens. */
  boolean logIn(String username, String password) throws IOException, InterruptedException {
    submit(
        "/login",
        "username=%s&password=%s".formatted(username, URLEncoder.encode(password, UTF_8)));
    return get("/account").statusCode() == 200;
  }

  /** Sends a form as a script for the release did: with a CSRF token, and no confirmation. */
  HttpResponse<String> submit(String path, String fields) throws IOException, InterruptedException {
    Matcher csrf = CSRF.matcher(get("/login").body());
    assertThat(csrf.find()).as("the login form has a CSRF token").isTrue();
    return post(path, "application/x-www-form-urlencoded", "csrf=" + csrf.group(1) + "&" + fields);
  }

  HttpResponse<String> get(String path) throws IOException, InterruptedException {
    return http.send(request(path).build(), BodyHandlers.ofString(UTF_8));
  }

  JsonObject json(String path) throws IOException, InterruptedException {
    HttpResponse<String> answer = get(path);
    assertThat(answer.statusCode()).as("%s: %s", path, answer.body()).isEqualTo(200);
    return JsonParser.parseString(answer.body()).getAsJsonObject();
  }

  HttpResponse<String> post(String path, String type, String body)
      throws IOException, InterruptedException {
    HttpRequest.Builder request = request(path).header("Content-Type", type);
    return http.send(request.POST(BodyPublishers.ofString(body)).build(), BodyHandlers.ofString());
  }

  private HttpRequest.Builder request(String path) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(site).resolve(path)).timeout(Duration.ofMinutes(1));
    return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
  }
}
