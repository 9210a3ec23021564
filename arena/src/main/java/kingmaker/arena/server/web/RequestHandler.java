package kingmaker.arena.server.web;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.util.input.Failures;
import kingmaker.arena.util.text.UserLog;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EofException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks access and the CSRF token, calls the route, and turns failures into responses. */
final class RequestHandler {
  private static final Logger LOG = LoggerFactory.getLogger(RequestHandler.class);
  private static final String FAULT = "The server could not do that. Its log says why.";

  private final CompetitionServices services;
  private final WebSettings settings;
  private final UserLog log;
  private final SentForms sentForms;
  private final FormPages formPages;

  RequestHandler(
      CompetitionServices services, WebSettings settings, UserLog log, List<Route> routes) {
    this.services = services;
    this.settings = settings;
    this.log = log;
    sentForms = new SentForms(services.database());
    formPages = new FormPages(routes);
  }

  void serve(Route route, Context http) {
    RequestContext request = new RequestContext(http, services, settings);
    try {
      if (route.method().equals(HandlerType.POST) && !request.isApi()) {
        serveForm(route, request);
      } else {
        route.audience().admit(request);
        handle(route, request);
      }
    } catch (Confirmation.Needed needed) {
      needed.ask(request);
    } catch (Refusal refusal) {
      refuse(route, request, refusal);
    } catch (RuntimeException | Error e) {
      if (!(e.getCause() instanceof EofException)) {
        LOG.debug("{} failed", route, e);
        log.warning(route + " failed: " + Failures.describe(e));
        sendError(request, 500, FAULT);
      }
    }
  }

  /** Answers a request that fits no route, or whose error page has failed too. */
  void handleException(Exception problem, Context http) {
    closeIfBodyUnread(http);
    if (problem instanceof HttpResponseException answer) {
      RequestContext request = new RequestContext(http, services, settings);
      int status = answer.getStatus();
      String message =
          status == 404 ? RequestContext.nothingHere().getMessage() : title(status) + ".";
      // After a refusal, the browser's address bar holds the address that the form was sent to.
      formPages
          .showing(http.path())
          .filter(page -> http.method().equals(HandlerType.GET) && !request.isApi())
          .ifPresentOrElse(request::redirect, () -> sendError(request, status, message));
    } else {
      LOG.debug("A request failed", problem);
      if (ExceptionUtils.indexOfType(problem, EofException.class) < 0) {
        log.warning("a request failed: " + Failures.describe(problem));
      }
      http.status(500).result(FAULT);
    }
  }

  private void serveForm(Route route, RequestContext request) {
    try {
      route.audience().admit(request);
    } catch (Refusal.SignInNeeded refusal) {
      // A new password ends the session with which a double click's second request is sent.
      if (route.audience() != Audience.SIGNED_IN || request.cookies().session().isEmpty()) {
        throw refusal;
      }
      readForm(route, request);
      resendOr(request, refusal);
      return;
    }
    readForm(route, request);
    if (request.cookies().accepts(request.field("csrf"))) {
      sentForms.once(request, () -> handle(route, request));
    } else {
      // Logging in changes the token, so the second request of a double click may have the old one.
      resendOr(
          request,
          new Refusal.Forbidden(
              "That form is out of date, or cookies are off. Go back, reload the page and try"
                  + " again."));
    }
  }

  private void resendOr(RequestContext request, Refusal refusal) {
    if (!sentForms.resend(request)) {
      throw refusal;
    }
  }

  private static void readForm(Route route, RequestContext request) {
    Context http = request.http();
    String from = Objects.requireNonNullElse(http.header("Sec-Fetch-Site"), "none");
    if (!from.equals("same-origin") && !from.equals("none")) {
      throw new Refusal.Forbidden("That form came from another site, so nothing was done.");
    }
    ToIntFunction<RequestContext> fileBytes = route.fileBytes();
    request.received(
        fileBytes == null
            ? RequestBody.form(http)
            : RequestBody.formWithFile(http, fileBytes.applyAsInt(request)));
  }

  private static void handle(Route route, RequestContext request) {
    try {
      route.handler().accept(request);
    } catch (Refusal refusal) {
      Consumer<RequestContext> again = route.again();
      if (again == null) {
        throw refusal;
      }
      request.refused(refusal);
      request.http().status(status(request, refusal));
      again.accept(request);
    }
  }

  private void refuse(Route route, RequestContext request, Refusal refusal) {
    Context http = request.http();
    closeIfBodyUnread(http);
    if (refusal instanceof Refusal.SignInNeeded && !wantsJson(request)) {
      askToLogIn(route, request);
    } else if (refusal instanceof Refusal.SignInNeeded && request.isApi()) {
      http.header("WWW-Authenticate", "Bearer");
      String advice = "Send a token from your account's page as \"Authorization: Bearer TOKEN\".";
      sendError(request, 401, http.header("Authorization") == null ? advice : refusal.getMessage());
    } else {
      sendError(request, status(request, refusal), refusal.getMessage());
    }
  }

  private void askToLogIn(Route route, RequestContext request) {
    Context http = request.http();
    if (!route.method().equals(HandlerType.POST)) {
      String query = http.queryString() == null ? "" : "?" + http.queryString();
      request.redirect("/login" + Links.query("next", http.path() + query));
      return;
    }
    String advice =
        route.fileBytes() == null
            ? "Your login had ended, so nothing was done. Log in to go on."
            : "Your login had ended, so the file was not uploaded. Log in, and then upload it"
                + " again.";
    request.done("/login" + Links.query("next", formPages.showing(http.path()).orElse("")), advice);
  }

  /** Jetty may close a connection with an unread body, so tell the client not to reuse it. */
  private static void closeIfBodyUnread(Context http) {
    if (!http.method().equals(HandlerType.GET)) {
      http.header("Connection", "close");
    }
  }

  private static int status(RequestContext request, Refusal refusal) {
    if (refusal instanceof Refusal.TooMany tooMany) {
      request.http().header("Retry-After", Long.toString(tooMany.retryAfter().toSeconds() + 1));
      return 429;
    }
    return Map.<Class<?>, Integer>of(
            Refusal.SignInNeeded.class, 401,
            Refusal.Forbidden.class, 403,
            Refusal.NotFound.class, 404,
            Refusal.TooLarge.class, 413)
        .getOrDefault(refusal.getClass(), 400);
  }

  private static void sendError(RequestContext request, int status, String message) {
    if (request.http().res().isCommitted()) {
      // Abort the connection, so that the client sees that the download is incomplete.
      ServletContextRequest.getServletContextRequest(request.http().req())
          .getServletChannel()
          .abort(new IOException(message));
      return;
    }
    request.http().res().resetBuffer();
    request.http().status(status).removeHeader("Content-Disposition");
    if (wantsJson(request)) {
      request.json(Map.of("error", message));
    } else {
      request.show("error", Map.of("title", title(status), "message", message));
    }
  }

  private static String title(int status) {
    return HttpStatus.forStatus(status).getMessage();
  }

  private static boolean wantsJson(RequestContext request) {
    return request.isApi() || CachedResponse.JSON.equals(request.http().header("Accept"));
  }
}
