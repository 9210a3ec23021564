package kingmaker.arena.server.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.net.BindException;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.UserLog;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** The competition site and its API, listening on a port. */
public final class WebServer implements AutoCloseable {
  private final Javalin javalin;
  private final WebSettings settings;
  private final List<Route> routes;

  private WebServer(
      CompetitionServices services,
      BackgroundServices background,
      WebSettings settings,
      UserLog log) {

    this.settings = settings;
    StandingsResponses standings = new StandingsResponses(background);

    RosterPages roster = new RosterPages(services);
    EntryPages entries = new EntryPages(services, background);
    SettingsPages settingsPages = new SettingsPages(services, background);
    OrganiserPages organiser = new OrganiserPages(services, background, entries);
    routes =
        Stream.of(
                new Assets().routes(),
                new AccountPages(services).routes(),
                new JoinPages(services).routes(),
                new StandingsPages(services, background, standings).routes(),
                new GamePages(services, background).routes(),
                entries.routes(),
                new CheckPages(services).routes(),
                new ManualPages(background).routes(),
                new DownloadPages().routes(),
                new PlayPages(services, background).routes(),
                settingsPages.routes(),
                organiser.routes(),
                new FinalPages(services, background, settingsPages, organiser::page).routes(),
                new GradingPages(services, background, organiser::page).routes(),
                new GradebookPages(services, organiser::page).routes(),
                new RulingPages(services, entries).routes(),
                roster.routes(),
                new MemberPages(services, roster).routes(),
                new PeoplePages(services).routes(),
                new RolePages(services).routes(),
                new LifecyclePages(services).routes(),
                new NewsPages(services).routes(),
                new AuditPages(services).routes(),
                new Api(services, background, standings).routes())
            .flatMap(List::stream)
            .toList();
    RequestHandler handler = new RequestHandler(services, settings, log, routes);
    javalin = Javalin.create(config -> configure(config, handler));
  }

  /**
   * Starts listening.
   *
   * @param log hears of each request that fails through no fault of the visitor's
   * @throws FailedException if the address cannot be bound
   */
  public static WebServer start(
      CompetitionServices services,
      BackgroundServices background,
      WebSettings settings,
      UserLog log) {

    WebServer server = new WebServer(services, background, settings, log);
    try {
      server.javalin.start(settings.host(), settings.port());
    } catch (RuntimeException e) {
      throw new FailedException(
          "cannot listen on %s, port %s: %s".formatted(settings.host(), settings.port(), why(e)),
          e);
    }
    return server;
  }

  /** Returns the address at which it listens, with the port that it got. */
  public String localUrl() {
    return settings.localUrl(javalin.port());
  }

  /** Returns the start of the links that people are given. */
  public String publicUrl() {
    return Objects.requireNonNullElseGet(settings.publicUrl(), this::localUrl);
  }

  List<Route> routes() {
    return routes;
  }

  @Override
  public void close() {
    javalin.stop();
  }

  private void configure(JavalinConfig config, RequestHandler handler) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.http.maxRequestSize = RequestBody.FORM_BYTES;
    config.http.prefer405over404 = true;
    // A file is stored from memory in any case. This way, receiving it needs no temporary folder.
    config.jetty.multipartConfig.maxInMemoryFileSize(
        CompetitionSettings.MAX_UPLOAD_MB + 1, SizeUnit.MB);
    config.jetty.multipartConfig.maxTotalRequestSize(
        CompetitionSettings.MAX_UPLOAD_MB + 1, SizeUnit.MB);
    config.jetty.modifyServer(jetty -> jetty.setErrorHandler(WebServer::malformed));
    config.routes.before(http -> Headers.guard(http, settings));
    config.routes.after(RequestBody::discardRest);
    config.routes.exception(HttpResponseException.class, handler::handleException);
    config.routes.exception(Exception.class, handler::handleException);
    ConcurrencyLimiter limiter = new ConcurrencyLimiter();
    for (Route route : routes) {
      Handler serve = http -> limiter.pass(route, () -> handler.serve(route, http));
      config.routes.addHttpHandler(route.method(), route.path(), serve);
      if (route.method().equals(HandlerType.GET)) {
        // Javalin would otherwise answer 200 to any HEAD request, without checking access.
        config.routes.addHttpHandler(HandlerType.HEAD, route.path(), serve);
      }
    }
  }

  /** Responds to a request that Jetty rejects before routing, which may have no path. */
  private static boolean malformed(Request request, Response response, Callback done) {
    Headers.GUARDS.forEach(response.getHeaders()::put);
    response.getHeaders().put("Content-Type", CachedResponse.JSON);
    String error = Json.write(Map.of("error", "The request is malformed or too large."));
    Content.Sink.write(response, true, error, done);
    return true;
  }

  private static String why(Throwable problem) {
    Throwable cause = problem.getCause();
    if (problem instanceof BindException) {
      return problem.getMessage() + ". Choose another --port or --host, or stop what uses this one";
    }
    if (problem instanceof UnresolvedAddressException) {
      return "no such host is known. Check --host";
    }
    return cause == null ? String.valueOf(problem.getMessage()) : why(cause);
  }
}
