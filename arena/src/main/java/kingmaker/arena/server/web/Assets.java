package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Serves the site's styles and scripts, and those of the report, which the site also uses. */
final class Assets {
  private static final Map<String, String> TYPES =
      Map.of(
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml");

  private final Map<String, CachedResponse> loaded = new ConcurrentHashMap<>();

  List<Route> routes() {
    return List.of(Route.get("/assets/{file}", Audience.ANYONE, this::send));
  }

  private void send(RequestContext request) {
    CachedResponse asset = loaded.computeIfAbsent(request.path("file"), Assets::load);
    if (asset == null) {
      throw RequestContext.nothingHere();
    }
    request.send(asset);
  }

  private static @Nullable CachedResponse load(String name) {
    String type = TYPES.get(name.replaceFirst("^[a-z]+\\.", ""));
    if (type == null) {
      return null;
    }
    for (String folder : List.of("/web/", "/report/")) {
      try (InputStream in = Assets.class.getResourceAsStream(folder + name)) {
        if (in != null) {
          return new CachedResponse(type, new String(in.readAllBytes(), UTF_8));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return null;
  }
}
