package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import kingmaker.arena.server.competition.Accounts;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.SentFormTable;
import kingmaker.arena.util.input.Json;

/**
 * Makes every form idempotent. Each page gives its forms a random id. A request with the same id,
 * path, fields and file as one that was carried out gets that one's response, and does nothing.
 *
 * <p>Responses may hold secrets, so they are kept only in memory, for an hour. The database keeps
 * the requests' hashes, so that a later repeat is still not carried out.
 */
final class SentForms {
  static final String ID = "form-id";

  private static final long MAX_CHARACTERS = 32 << 20;
  private static final int ENTRY_OVERHEAD = 1000;

  /** A response, and the cookies that its browser had before and after it. */
  private record Sent(Reply reply, List<String> browser) {}

  private final SentFormTable table;
  private final Map<String, CompletableFuture<Void>> running = new ConcurrentHashMap<>();
  private final Cache<String, Sent> responses =
      Caffeine.newBuilder()
          .expireAfterWrite(Duration.ofHours(1))
          .maximumWeight(MAX_CHARACTERS)
          .<String, Sent>weigher((hash, sent) -> sent.reply().page().length() + ENTRY_OVERHEAD)
          .build();

  SentForms(Database database) {
    table = new SentFormTable(database);
  }

  /**
   * Runs the handler, unless this form has been carried out. If it is being carried out, waits for
   * that. A request without an id comes from a script, and is always handled.
   */
  void once(RequestContext request, Runnable handler) {
    if (request.field(ID).isEmpty()) {
      handler.run();
      return;
    }
    String hash = hash(request);
    CompletableFuture<Void> turn = new CompletableFuture<>();
    CompletableFuture<Void> earlier;
    while ((earlier = running.putIfAbsent(hash, turn)) != null) {
      earlier.join();
    }
    try {
      if (!resend(request, hash)) {
        runAndKeep(request, hash, handler);
      }
    } finally {
      running.remove(hash);
      turn.complete(null);
    }
  }

  /** Sends the response that this form has had before, and returns whether there was one. */
  boolean resend(RequestContext request) {
    String hash = hash(request);
    Optional.ofNullable(running.get(hash)).ifPresent(CompletableFuture::join);
    return resend(request, hash);
  }

  private boolean resend(RequestContext request, String hash) {
    Sent sent = responses.getIfPresent(hash);
    if (sent == null || !sent.browser().contains(request.cookies().fingerprint())) {
      return false;
    }
    sent.reply().send(request.http());
    return true;
  }

  private void runAndKeep(RequestContext request, String hash, Runnable handler) {
    if (table.has(hash)) {
      throw new Refusal.Invalid(
          "", "That form was carried out earlier, so nothing was done this time.");
    }
    String before = request.cookies().fingerprint();
    try {
      handler.run();
    } finally {
      // After a double click the browser hangs up on the first request, so sending may have failed.
      Optional<Reply> reply = request.reply().filter(made -> made.status() < 400);
      if (reply.isPresent()) {
        responses.put(
            hash, new Sent(reply.get(), List.of(before, request.cookies().fingerprint())));
        table.add(hash, Instant.now(), Accounts.SESSION_LIFE);
      }
    }
  }

  /** The id and the CSRF token are random and not stored, so the hash gives no password away. */
  private static String hash(RequestContext request) {
    Context http = request.http();
    List<Object> parts = new ArrayList<>(List.of(http.path(), new TreeMap<>(request.fields())));
    if (http.isMultipartFormData()) {
      for (UploadedFile file : http.uploadedFiles()) {
        parts.add(List.of(file.filename(), Cookies.hash(RequestBody.content(file))));
      }
    }
    return Cookies.hash(Json.write(parts).getBytes(UTF_8));
  }
}
