package kingmaker.arena.server.client;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;

/**
 * A client of a competition server's API. It follows no redirect, so the token goes nowhere else.
 */
public final class ServerClient {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration UPLOAD_TIMEOUT = Duration.ofMinutes(5);
  private static final Duration POLL_TIMEOUT = Duration.ofSeconds(30);
  private static final long FIRST_PAUSE_MS = 200;
  private static final long LONGEST_PAUSE_MS = 2000;
  private static final int MAX_RESPONSE_BYTES = 1 << 20;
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

  private record Created(long id) {}

  private record Refused(String error) {}

  private record SubmissionJson(
      long id,
      long version,
      String status,
      Optional<Boolean> active,
      Optional<String> buildOutput,
      Optional<String> verdict) {}

  private record Response(int status, String body, Optional<String> location) {}

  private final URI server;
  private final ApiToken token;
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(CONNECT_TIMEOUT)
          .build();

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
  public long upload(String competition, UploadFile file) {
    String query = "?competition=" + encode(competition) + "&filename=" + encode(file.filename());
    try {
      Response answer =
          send(
              request("submissions" + query, UPLOAD_TIMEOUT)
                  .header("Content-Type", "application/octet-stream")
                  .POST(BodyPublishers.ofByteArray(file.bytes())));
      return read(answer, Created.class).id();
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

  /** Polls until there is a verdict or the time is up. It continues if the server restarts. */
  public Optional<Submission> awaitVerdict(long id, Duration timeout) {
    long start = System.nanoTime();
    for (long pause = FIRST_PAUSE_MS; ; pause = Math.min(LONGEST_PAUSE_MS, pause * 3 / 2)) {
      Optional<Submission> judged = poll(id).filter(found -> !found.pending());
      if (judged.isPresent() || System.nanoTime() - start > timeout.toNanos()) {
        return judged;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
    }
  }

  private Optional<Submission> poll(long id) {
    try {
      Response answer = send(request("submissions/" + id, POLL_TIMEOUT));
      return answer.status() == TOO_MANY_REQUESTS || answer.status() >= SERVER_ERROR
          ? Optional.empty()
          : Optional.of(submission(read(answer, SubmissionJson.class)));
    } catch (IOException unreachable) {
      return Optional.empty();
    }
  }

  private static Submission submission(SubmissionJson json) {
    return new Submission(
        json.id(),
        json.version(),
        json.status(),
        json.active().orElse(false),
        json.buildOutput().orElse(""),
        json.verdict().orElse(""));
  }

  private HttpRequest.Builder request(String path, Duration timeout) {
    return HttpRequest.newBuilder(server.resolve("api/v1/" + path))
        .timeout(timeout)
        .header("Accept", "application/json")
        .header("Authorization", token.header());
  }

  private Response send(HttpRequest.Builder request) throws IOException {
    try {
      HttpResponse<InputStream> response =
          http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream body = response.body()) {
        return new Response(
            response.statusCode(),
            token.hiddenIn(new String(body.readNBytes(MAX_RESPONSE_BYTES), UTF_8)),
            response.headers().firstValue("Location").map(token::hiddenIn));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new FailedException("interrupted", e);
    }
  }

  private <R extends Record> R read(Response answer, Class<R> type) {
    try {
      if (answer.status() / 100 == 2) {
        return Json.read(answer.body(), type);
      }
      String error = Json.read(answer.body(), Refused.class).error();
      throw new FailedException(
          "the server refused (HTTP %s): %s".formatted(answer.status(), error));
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
