package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;

/**
 * A response to a form, kept so that it can be sent again.
 *
 * @param location where it redirects to, or empty
 * @param cookies its {@code Set-Cookie} headers
 * @param page its HTML, or empty
 */
record Reply(int status, String location, List<String> cookies, String page) {
  static Reply of(Context http, String page) {
    return new Reply(
        http.statusCode(),
        Objects.requireNonNullElse(http.res().getHeader("Location"), ""),
        List.copyOf(http.res().getHeaders("Set-Cookie")),
        page);
  }

  void send(Context http) {
    http.status(status);
    cookies.forEach(cookie -> http.res().addHeader("Set-Cookie", cookie));
    if (location.isEmpty()) {
      CachedResponse.write(http, CachedResponse.HTML, page.getBytes(UTF_8));
    } else {
      http.header("Location", location);
    }
  }

  /** Hides the secrets that the page and the cookies may hold. */
  @Override
  public String toString() {
    return "a reply with status " + status;
  }
}
