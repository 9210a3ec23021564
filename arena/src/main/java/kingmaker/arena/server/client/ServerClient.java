package kingmaker.arena.server.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.JsonFields;
import kingmaker.arena.util.text.Printable;

/** Speaks to a competition server's API. It follows no redirect, so the token goes nowhere else. */
public final class ServerClient {
  private static final Duration CONNECT = Duration.ofSeconds(10);
  private static final Duration UPLOAD = Duration.ofMinutes(5);
  private static final Duration ASK = Duration.ofSeconds(30);
  private static final long FIRST_PAUSE_MS = 200;
  private static final long LONGEST_PAUSE_MS = 2000;
  private static final int MOST_ANSWER_BYTES = 1 << 20;
  private static final int TOO_MANY_REQUESTS = 429;
  private static final int SERVER_ERROR = 500;

  /**
   * An upload as the server knows it. A text that is not known yet is empty.
   *
   * @param status {@code pending}, {@code passed} or {@code failed}
   */
  public record Submission(
      long id, long version, String status, boolean active, String buildOutput, String verdict) {
    public boolean pending() {
      return status.equals("pending");
    }

    public boolean passed() {
      return status.equals("passed");
    }
  }

  private record Answer(int status, String body, Optional<String> location) {}

  private final URI server;
  private final ApiToken token;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(CONNECT).build();

  public ServerClient(String address, ApiToken token) {
    server = parse(address);
    this.token = token;
  }

  /** Returns whether the token would cross a network unencrypted. */
  public boolean isExposed() {
    return server.getScheme().equalsIgnoreCase("http")
        && !server.getHost().matches("(?i)localhost|127(\\.\\d+){3}|\\[::1]");
  }

  /** Uploads a bot, and returns the submission's id. By then the server has stored it. */
  public long upload(String competition, UploadFile parcel) {
    String query = "?competition=" + encode(competition) + "&filename=" + encode(parcel.filename());
    try {
      Answer answer =
          send(
              request("submissions" + query, UPLOAD)
                  .header("Content-Type", "application/octet-stream")
                  .POST(BodyPublishers.ofByteArray(parcel.bytes())));
      return read(answer, json -> json.whole("id"));
    } catch (ConnectException e) {
      throw new FailedException(
          "cannot connect to " + server + ": check --server. Nothing was sent", e);
    } catch (IOException e) {
      throw new FailedException(
          "the upload to %s broke off (%s). It may be too large; see on the site whether it arrived"
              .formatted(server, token.hiddenIn(IoProblems.describe(e))),
          e);
    }
  }

  /** Asks until there is a verdict or the time is up, and so outlasts a restart of the server. */
  public Optional<Submission> awaitVerdict(long id, Duration patience) {
    long start = System.nanoTime();
    for (long pause = FIRST_PAUSE_MS; ; pause = Math.min(LONGEST_PAUSE_MS, pause * 3 / 2)) {
      Optional<Submission> judged = ask(id).filter(found -> !found.pending());
      if (judged.isPresent() || System.nanoTime() - start > patience.toNanos()) {
        return judged;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
    }
  }

  private Optional<Submission> ask(long id) {
    try {
      Answer answer = send(request("submissions/" + id, ASK));
      return answer.status() == TOO_MANY_REQUESTS || answer.status() >= SERVER_ERROR
          ? Optional.empty()
          : Optional.of(read(answer, this::submission));
    } catch (IOException unreachable) {
      return Optional.empty();
    }
  }

  private Submission submission(JsonFields json) {
    return new Submission(
        json.whole("id"),
        json.whole("version"),
        json.string("status"),
        new JsonPrimitive(true).equals(json.object().get("active")),
        json.string("build_output", ""),
        json.string("verdict", ""));
  }

  private HttpRequest.Builder request(String path, Duration timeout) {
    return HttpRequest.newBuilder(server.resolve("api/v1/" + path))
        .timeout(timeout)
        .header("Accept", "application/json")
        .header("Authorization", token.header());
  }

  private Answer send(HttpRequest.Builder request) throws IOException {
    try {
      HttpResponse<InputStream> response =
          http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream body = response.body()) {
        return new Answer(
            response.statusCode(),
            token.hiddenIn(new String(body.readNBytes(MOST_ANSWER_BYTES), UTF_8)),
            response.headers().firstValue("Location").map(token::hiddenIn));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new FailedException("interrupted", e);
    }
  }

  private <T> T read(Answer answer, Function<JsonFields, T> reader) {
    try {
      JsonFields json = JsonFields.parse(answer.body());
      if (answer.status() / 100 == 2) {
        return reader.apply(json);
      }
      throw new FailedException(
          "the server refused (HTTP %s): %s".formatted(answer.status(), json.string("error")));
    } catch (BadInputException notOurApi) {
      String advice =
          answer
              .location()
              .map(to -> "It points to " + Printable.excerpt(to, 200) + ": check --server")
              .orElse(
                  answer.status() == 413
                      ? "A proxy in front of it takes no upload of this size"
                      : "Give --server the site's address, without the path of a page");
      throw new FailedException(
          "%s did not answer as a Kingmaker server does (HTTP %s). %s"
              .formatted(server, answer.status(), advice),
          notOurApi);
    }
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }

  private static URI parse(String address) {
    // A wrong address is not repeated, since it may hold a password.
    String advice = "--server takes the site's address, as in https://arena.example.edu";
    try {
      URI uri = new URI(address.strip().replaceFirst("/*$", "/"));
      if (!String.valueOf(uri.getScheme()).matches("(?i)https?")
          || uri.getHost() == null
          || uri.getPort() > 0xFFFF
          || uri.getUserInfo() != null
          || uri.getQuery() != null
          || uri.getFragment() != null) {
        throw new BadInputException(advice);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new BadInputException(advice, e);
    }
  }
}
