package kingmaker.arena.server.web;

import io.javalin.http.HandlerType;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A row of the route table.
 *
 * @param fileBytes the largest file that its form may carry, or null if it carries none
 * @param again shows the form's page again after a refusal, or null for an error page
 */
record Route(
    HandlerType method,
    String path,
    Audience audience,
    Consumer<RequestContext> handler,
    @Nullable ToIntFunction<RequestContext> fileBytes,
    @Nullable Consumer<RequestContext> again) {
  static Route get(String path, Audience audience, Consumer<RequestContext> handler) {
    return new Route(HandlerType.GET, path, audience, handler, null, null);
  }

  static Route post(String path, Audience audience, Consumer<RequestContext> handler) {
    return new Route(HandlerType.POST, path, audience, handler, null, null);
  }

  Route withFile(ToIntFunction<RequestContext> mostBytes) {
    return new Route(method, path, audience, handler, mostBytes, again);
  }

  Route orShow(Consumer<RequestContext> page) {
    return new Route(method, path, audience, handler, fileBytes, page);
  }

  /** Names the route by its pattern, so that no secret of a link gets into a log. */
  @Override
  public String toString() {
    return method + " " + path;
  }
}
