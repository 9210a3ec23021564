package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A visitor without a browser. It keeps cookies, and follows no redirect. */
final class Client {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final Pattern TOKEN = Pattern.compile("name=\"csrf\" value=\"(.+?)\"");

  final Map<String, String> cookies = new HashMap<>();
  final Map<String, String> headers = new HashMap<>();
  private final String url;

  Client(TestSite site) {
    this(site.url());
  }

  Client(String url) {
    this.url = url;
  }

  static String header(HttpResponse<String> answer, String name) {
    return answer.headers().firstValue(name).orElse("");
  }

  HttpResponse<String> logIn(String username, String password) {
    return post("/login", Map.of("csrf", token(), "username", username, "password", password));
  }

  /** Returns the token of this visitor's forms. */
  String token() {
    return TOKEN.matcher(get("/login").body()).results().findFirst().orElseThrow().group(1);
  }

  HttpResponse<String> get(String path) {
    return send("GET", path, "text/plain", BodyPublishers.noBody());
  }

  static String encoded(Map<String, String> fields) {
    return fields.entrySet().stream()
        .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
        .collect(Collectors.joining("&"));
  }

  HttpResponse<String> post(String path, Map<String, String> fields) {
    return send(
        "POST",
        path,
        "application/x-www-form-urlencoded",
        BodyPublishers.ofString(encoded(fields)));
  }

  HttpResponse<String> upload(String path, String token, String field, String name, String text) {
    String part = "--cut\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n";
    String body =
        part.formatted("csrf", "", token)
            + part.formatted(field, "; filename=\"" + name + "\"", text)
            + "--cut--\r\n";
    return send("POST", path, "multipart/form-data; boundary=cut", BodyPublishers.ofString(body));
  }

  HttpResponse<String> send(String method, String path, String type, BodyPublisher body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url + path))
            .method(method, body)
            .header("Content-Type", type);
    headers.forEach(request::header);
    if (!cookies.isEmpty()) {
      request.header(
          "Cookie",
          cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
    }
    HttpResponse<String> answer = HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join();
    for (String line : answer.headers().allValues("Set-Cookie")) {
      String[] cookie = line.split("[=;]", 3);
      cookies.put(cookie[0], cookie[1]);
      cookies.remove(cookie[0], "");
    }
    return answer;
  }
}
