package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;

/** A response that many clients request. Its bytes, gzip form and ETag are computed once. */
final class CachedResponse {
  static final String HTML = "text/html; charset=utf-8";
  static final String JSON = "application/json";

  private final String type;
  private final byte[] plain;
  private final byte[] gzipped;
  private final String tag;

  CachedResponse(String type, String text) {
    this.type = type;
    plain = text.getBytes(UTF_8);
    tag = "W/\"" + Cookies.hash(plain) + "\"";
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    gzipped = packed.toByteArray();
  }

  void send(Context http) {
    http.header("Cache-Control", "private, no-cache").header("Vary", "Accept-Encoding");
    http.header("ETag", tag);
    if (tag.equals(http.header("If-None-Match"))) {
      http.status(304);
    } else if (Objects.requireNonNullElse(http.header("Accept-Encoding"), "").contains("gzip")) {
      write(http.header("Content-Encoding", "gzip"), type, gzipped);
    } else {
      write(http, type, plain);
    }
  }

  void sendBetween(Context http, String before, String after) {
    write(http, type, before.getBytes(UTF_8), plain, after.getBytes(UTF_8));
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
