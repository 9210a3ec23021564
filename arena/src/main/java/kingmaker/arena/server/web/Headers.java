package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The security headers of every response, and headers that contain users' text. */
final class Headers {
  static final Map<String, String> GUARDS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
              + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "X-Frame-Options",
          "DENY",
          "Referrer-Policy",
          "no-referrer",
          "Cross-Origin-Opener-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Permissions-Policy",
          "camera=(), microphone=(), geolocation=()",
          "Cache-Control",
          "no-store");

  /** Excludes a leading //, backslashes and control characters: they can lead to another site. */
  private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[\\w/.~%?=&+*-]{0,500}");

  private Headers() {}

  static void guard(Context http, WebSettings settings) {
    GUARDS.forEach(http::header);
    if (settings.behindTls()) {
      http.header("Strict-Transport-Security", "max-age=31536000");
    }
  }

  /** Returns the path if it leads to this site, and else the home page. */
  static String localPath(@Nullable String path) {
    return path != null && LOCAL_PATH.matcher(path).matches() ? path : "/";
  }

  /** Returns a {@code Content-Disposition} that saves a file under a harmless form of its name. */
  static String attachment(String fileName) {
    String name = fileName.replaceAll("[^\\p{L}\\p{N}._-]+", "-").replaceFirst("^[.-]+", "");
    return "attachment; filename=\"%s\"; filename*=UTF-8''%s"
        .formatted(name.replaceAll("[^\\w.-]", "_"), URLEncoder.encode(name, UTF_8));
  }

  /** Returns the client's address. Of X-Forwarded-For, only the proxy's last entry is trusted. */
  static String address(Context http, WebSettings settings) {
    String address = http.req().getRemoteAddr();
    if (settings.trustProxy()) {
      for (var lines = http.req().getHeaders("X-Forwarded-For"); lines.hasMoreElements(); ) {
        String line = lines.nextElement();
        address = line.substring(line.lastIndexOf(',') + 1).strip();
      }
    }
    return address;
  }
}
