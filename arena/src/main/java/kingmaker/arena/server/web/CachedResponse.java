package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;

/** A response that many clients request. Its bytes, gzip form and ETag are computed once. */
final class CachedResponse {
  static final String HTML = "text/html; charset=utf-8";
  static final String JSON = "application/json";

  private final String type;
  private final byte[] plain;
  private final GzipText gzip;
  private final String tag;

  CachedResponse(String type, String text) {
    this.type = type;
    plain = text.getBytes(UTF_8);
    tag = "W/\"" + Cookies.hash(plain) + "\"";
    gzip = new GzipText(plain);
  }

  void send(Context http) {
    http.header("Cache-Control", "private, no-cache").header("Vary", "Accept-Encoding");
    http.header("ETag", tag);
    if (tag.equals(http.header("If-None-Match"))) {
      http.status(304);
    } else {
      sendBetween(http, "", "");
    }
  }

  void sendBetween(Context http, String before, String after) {
    byte[] first = before.getBytes(UTF_8);
    byte[] last = after.getBytes(UTF_8);
    if (Objects.requireNonNullElse(http.header("Accept-Encoding"), "").contains("gzip")) {
      write(http.header("Content-Encoding", "gzip"), type, gzip.between(first, last));
    } else {
      write(http, type, first, plain, last);
    }
  }

  /** Sends a whole body, with its length. */
  static void write(Context http, String type, byte[]... parts) {
    int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
    http.contentType(type).res().setContentLength(length);
    try {
      for (byte[] part : parts) {
        http.res().getOutputStream().write(part);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
