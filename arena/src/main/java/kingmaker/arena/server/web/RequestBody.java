package kingmaker.arena.server.web;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.competition.Refusal;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.LoggerFactory;

/** Reads requests' bodies. One that announces more than its limit is refused unread. */
final class RequestBody {
  static final int FORM_BYTES = 128 << 10;

  private static final long MOST_DISCARDED_BYTES =
      ((long) CompetitionSettings.MAX_UPLOAD_MB << 20) + FORM_BYTES;

  /** Javalin would silently drop a field that has one of these. */
  private static final Pattern BAD_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

  private RequestBody() {}

  static byte[] bytes(Context http, int most) {
    requireAtMost(http.req().getContentLengthLong(), most);
    try {
      byte[] bytes = http.req().getInputStream().readNBytes(most + 1);
      requireAtMost(bytes.length, most);
      return bytes;
    } catch (IOException e) {
      throw brokenOff();
    }
  }

  /** Reads a form without a file. Of a repeated field, the first value counts. */
  static Map<String, String> form(Context http) {
    requireAtMost(http.req().getContentLengthLong(), FORM_BYTES);
    Map<String, String> fields = new HashMap<>();
    try {
      if (!http.isMultipart() && !BAD_ESCAPE.matcher(http.body()).find()) {
        http.formParamMap().forEach((name, values) -> fields.put(name, values.get(0)));
        return fields;
      }
    } catch (Exception e) { // Javalin's Kotlin throws checked exceptions without declaring them.
      throw e instanceof HttpResponseException refused && refused.getStatus() == 413
          ? tooLarge(FORM_BYTES)
          : brokenOff();
    }
    throw new Refusal.Invalid("", "The form is not encoded as a browser would send it.");
  }

  /** Reads a form that carries a file, and returns its other fields. */
  static Map<String, String> formWithFile(Context http, int mostFileBytes) {
    long length = http.req().getContentLengthLong();
    requireAtMost(length - FORM_BYTES, mostFileBytes);
    if (length < 0 || !http.isMultipartFormData()) {
      throw new Refusal.Invalid("", "Send the file as multipart/form-data, with a Content-Length.");
    }
    try {
      Map<String, String> fields = new HashMap<>();
      http.formParamMap()
          .forEach((name, values) -> values.forEach(v -> fields.putIfAbsent(name, v)));
      return fields;
    } catch (Exception e) { // Javalin's Kotlin throws checked exceptions without declaring them.
      // Jetty wraps whatever its parser throws, and running out of memory is not the sender's
      // fault.
      Error own = ExceptionUtils.throwableOfType(e, Error.class);
      if (own != null) {
        throw own;
      }
      throw brokenOff();
    }
  }

  static UploadedFile file(Context http, String field) {
    UploadedFile file = http.uploadedFile(field);
    if (file == null || file.filename().isEmpty()) {
      throw new Refusal.Invalid(field, "Choose a file first.");
    }
    return file;
  }

  static byte[] content(UploadedFile file) {
    try (InputStream in = file.content()) {
      return IOUtils.toByteArray(in, file.size());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Discards what is left of a body, unless it was refused for its size. A browser or {@code
   * submit} reads the response only once it has sent everything, so closing the connection earlier
   * would hide why an upload was refused.
   */
  static void discardRest(Context http) {
    long length = http.req().getContentLengthLong();
    if (length > 0
        && length <= MOST_DISCARDED_BYTES
        && http.status() != HttpStatus.CONTENT_TOO_LARGE) {
      try {
        IOUtils.consume(http.req().getInputStream());
      } catch (IOException senderLeft) {
        LoggerFactory.getLogger(RequestBody.class).debug("A body broke off", senderLeft);
      }
    }
  }

  private static void requireAtMost(long length, int most) {
    if (length > most) {
      throw tooLarge(most);
    }
  }

  private static Refusal tooLarge(int most) {
    String limit = most < 1 << 20 ? (most >> 10) + " KiB" : (most >> 20) + " MiB";
    return new Refusal.TooLarge("That is too large: the limit is " + limit + ".");
  }

  private static Refusal brokenOff() {
    return new Refusal.Invalid("", "The request broke off or is malformed. Send it again.");
  }
}
