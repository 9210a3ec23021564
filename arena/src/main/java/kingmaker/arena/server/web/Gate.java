package kingmaker.arena.server.web;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Refusal;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EofException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes every request through the guards to its route, and turns failures into answers. */
final class Gate {
  private static final Logger LOG = LoggerFactory.getLogger(Gate.class);
  private static final String FAULT = "The server could not do that. Its log says why.";

  private final Contest contest;
  private final WebSettings settings;
  private final Consumer<String> warnings;

  Gate(Contest contest, WebSettings settings, Consumer<String> warnings) {
    this.contest = contest;
    this.settings = settings;
    this.warnings = warnings;
  }

  void serve(Route route, Context http) {
    Visit visit = new Visit(http, contest, settings);
    try {
      route.audience().admit(visit);
      if (route.method().equals(HandlerType.POST) && !visit.isApi()) {
        readForm(route, visit);
      }
      handle(route, visit);
    } catch (Refusal refusal) {
      refuse(visit, refusal);
    } catch (RuntimeException e) {
      if (!(e.getCause() instanceof EofException)) {
        LOG.debug("{} failed", route, e);
        warnings.accept(route + " failed: " + e);
        explain(visit, 500, FAULT);
      }
    }
  }

  /** Answers a request that fits no route, or whose error page has failed too. */
  void unserved(Exception problem, Context http) {
    hangUpOnUnreadBody(http);
    if (problem instanceof HttpResponseException answer) {
      int status = answer.getStatus();
      String message = status == 404 ? Visit.nothingHere().getMessage() : title(status) + ".";
      explain(new Visit(http, contest, settings), status, message);
    } else {
      http.status(500).result(FAULT);
    }
  }

  private static void readForm(Route route, Visit visit) {
    Context http = visit.http();
    String from = Objects.requireNonNullElse(http.header("Sec-Fetch-Site"), "none");
    if (!from.equals("same-origin") && !from.equals("none")) {
      throw new Refusal.Forbidden("That form came from another site, so nothing was done.");
    }
    ToIntFunction<Visit> fileBytes = route.fileBytes();
    visit.received(
        fileBytes == null ? Body.form(http) : Body.formWithFile(http, fileBytes.applyAsInt(visit)));
    if (!visit.cookies().accepts(visit.field("csrf"))) {
      throw new Refusal.Forbidden(
          "That form is out of date, or cookies are off. Go back, reload the page and try again.");
    }
  }

  private static void handle(Route route, Visit visit) {
    try {
      route.handler().accept(visit);
    } catch (Refusal refusal) {
      Consumer<Visit> again = route.again();
      if (again == null) {
        throw refusal;
      }
      visit.refused(refusal);
      visit.http().status(status(visit, refusal));
      again.accept(visit);
    }
  }

  private static void refuse(Visit visit, Refusal refusal) {
    Context http = visit.http();
    hangUpOnUnreadBody(http);
    if (refusal instanceof Refusal.SignInNeeded && !wantsJson(visit)) {
      String query = http.queryString() == null ? "" : "?" + http.queryString();
      String next = http.method().equals(HandlerType.GET) ? http.path() + query : "";
      visit.redirect("/login" + Links.query("next", next));
    } else if (refusal instanceof Refusal.SignInNeeded && visit.isApi()) {
      http.header("WWW-Authenticate", "Bearer");
      String advice = "Send a token from your account's page as \"Authorization: Bearer TOKEN\".";
      explain(visit, 401, http.header("Authorization") == null ? advice : refusal.getMessage());
    } else {
      explain(visit, status(visit, refusal), refusal.getMessage());
    }
  }

  /** Jetty may close such a connection anyway, and the client must know not to use it again. */
  private static void hangUpOnUnreadBody(Context http) {
    if (!http.method().equals(HandlerType.GET)) {
      http.header("Connection", "close");
    }
  }

  private static int status(Visit visit, Refusal refusal) {
    if (refusal instanceof Refusal.TooMany tooMany) {
      visit.http().header("Retry-After", Long.toString(tooMany.retryAfter().toSeconds() + 1));
      return 429;
    }
    return Map.<Class<?>, Integer>of(
            Refusal.SignInNeeded.class, 401,
            Refusal.Forbidden.class, 403,
            Refusal.NotFound.class, 404,
            Refusal.TooLarge.class, 413)
        .getOrDefault(refusal.getClass(), 400);
  }

  private static void explain(Visit visit, int status, String message) {
    if (visit.http().res().isCommitted()) {
      // Half a download must not look like a whole one.
      ServletContextRequest.getServletContextRequest(visit.http().req())
          .getServletChannel()
          .abort(new IOException(message));
      return;
    }
    visit.http().res().resetBuffer();
    visit.http().status(status).removeHeader("Content-Disposition");
    if (wantsJson(visit)) {
      visit.json(Json.object("error", message));
    } else {
      visit.show("error", Map.of("title", title(status), "message", message));
    }
  }

  private static String title(int status) {
    return HttpStatus.forStatus(status).getMessage();
  }

  private static boolean wantsJson(Visit visit) {
    return visit.isApi() || Payload.JSON.equals(visit.http().header("Accept"));
  }
}
