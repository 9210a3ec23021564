package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import kingmaker.arena.server.competition.Refusal;

/** Reads requests' bodies. One that announces more than its limit is refused unread. */
final class RequestBody {
  static final int FORM_BYTES = 128 << 10;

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

  static Map<String, String> form(Context http) {
    Map<String, String> fields = new HashMap<>();
    for (String pair : new String(bytes(http, FORM_BYTES), UTF_8).split("&", -1)) {
      String[] parts = pair.split("=", 2);
      try {
        fields.putIfAbsent(
            URLDecoder.decode(parts[0], UTF_8),
            parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
      } catch (IllegalArgumentException e) {
        throw new Refusal.Invalid("", "The form is not encoded as a browser would send it.");
      }
    }
    return fields;
  }

  /** Reads a form that carries a file, and returns its token, which is its only other field. */
  static Map<String, String> formWithFile(Context http, int mostFileBytes) {
    long length = http.req().getContentLengthLong();
    requireAtMost(length - FORM_BYTES, mostFileBytes);
    if (length < 0 || !http.isMultipartFormData()) {
      throw new Refusal.Invalid("", "Send the file as multipart/form-data, with a Content-Length.");
    }
    try {
      return Map.of("csrf", Objects.requireNonNullElse(http.formParam("csrf"), ""));
    } catch (Exception e) { // Javalin's Kotlin throws checked exceptions without declaring them.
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
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void requireAtMost(long length, int most) {
    if (length > most) {
      String limit = most < 1 << 20 ? (most >> 10) + " KiB" : (most >> 20) + " MiB";
      throw new Refusal.TooLarge("That is too large: the limit is " + limit + ".");
    }
  }

  private static Refusal brokenOff() {
    return new Refusal.Invalid("", "The request broke off or is malformed. Send it again.");
  }
}
