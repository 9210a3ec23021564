package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Audience.STAFF;
import static kingmaker.arena.server.web.Route.get;

import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.AuditLog;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.store.AuditTable;

/** The logs of who changed what and when. */
final class AuditPages {
  private final AuditLog log;

  AuditPages(CompetitionServices services) {
    log = services.auditLog();
  }

  List<Route> routes() {
    return List.of(
        get(
            "/log",
            ORGANISER,
            request -> show(request, log.ofSite(request.actor(), before(request)))),
        get(
            "/c/{competition}/log",
            STAFF,
            request ->
                show(request, log.of(request.actor(), request.competition(), before(request)))));
  }

  private static long before(RequestContext request) {
    String before = request.query("before");
    return before.matches("\\d{1,18}") ? Long.parseLong(before) : Long.MAX_VALUE;
  }

  private static void show(RequestContext request, List<AuditTable.Change> changes) {
    request.show("log", Map.of("changes", changes));
  }
}
