package kingmaker.arena.server.web;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import kingmaker.arena.util.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Where the site listens, and how people reach it.
 *
 * @param port 0 to pick a free one
 * @param publicUrl the base of links used outside the site, if it differs from the listening
 *     address
 * @param trustProxy whether the last address in {@code X-Forwarded-For} is the visitor's
 */
public record WebSettings(String host, int port, @Nullable String publicUrl, boolean trustProxy) {
  private static final int LAST_PORT = 65_535;

  public WebSettings {
    if (port < 0 || port > LAST_PORT) {
      throw new BadInputException("--port must be from 0 to 65535, not " + port);
    }
    if (host.isBlank()) {
      throw new BadInputException("--host is empty: give an address, such as 127.0.0.1");
    }
    publicUrl = publicUrl == null ? null : origin(publicUrl);
  }

  boolean behindTls() {
    return publicUrl != null && publicUrl.startsWith("https:");
  }

  /** Returns the address at which the site listens, as a browser on this machine would take it. */
  String localUrl(int boundPort) {
    String name = host.equals("0.0.0.0") || host.equals("::") ? "localhost" : host;
    boolean bareIpv6 = name.contains(":") && !name.startsWith("[");
    return "http://" + (bareIpv6 ? "[" + name + "]" : name) + ":" + boundPort;
  }

  private static String origin(String url) {
    String problem =
        "--public-url must be a site's root, such as https://arena.example.org, not " + url;
    try {
      URI uri = new URI(url.strip());
      String origin = uri.getScheme() + "://" + uri.getRawAuthority();
      if (uri.getHost() == null
          || uri.getUserInfo() != null
          || !uri.toString().replaceFirst("/$", "").equals(origin)
          || !origin.matches("(?i)https?:.*")) {
        throw new BadInputException(problem);
      }
      return origin.toLowerCase(Locale.ROOT);
    } catch (URISyntaxException e) {
      throw new BadInputException(problem, e);
    }
  }
}
