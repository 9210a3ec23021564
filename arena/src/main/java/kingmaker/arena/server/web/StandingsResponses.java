package kingmaker.arena.server.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.FinalStandings;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.server.web.ApiJson.Ladder;
import kingmaker.arena.server.web.ApiJson.LadderRow;
import kingmaker.arena.tournament.standings.StandingsData;
import kingmaker.arena.util.input.Json;
import org.jspecify.annotations.Nullable;

/**
 * Standings as pages and the API send them. They are the same for every reader, so each is rendered
 * once for each change. While one request renders it, others get the previous version.
 */
final class StandingsResponses {
  private record Key(long competition, String form) {}

  private record Rendered(Object source, CachedResponse response) {}

  private static final class CacheEntry {
    final ReentrantLock rendering = new ReentrantLock();
    volatile @Nullable Rendered latest;
  }

  private final BackgroundServices background;
  private final Map<Key, CacheEntry> cache = new ConcurrentHashMap<>();

  StandingsResponses(BackgroundServices background) {
    this.background = background;
  }

  CachedResponse ladderHtml(Competition competition) {
    Leaderboard board = background.leaderboard(competition);
    return html(competition, "ladder", Map.of("board", board));
  }

  CachedResponse finalHtml(Competition competition) {
    return html(competition, "final", Map.of("table", background.finalTable(competition)));
  }

  /** Returns the top of the final if it has games, and else of the ladder. */
  CachedResponse leadersHtml(Competition competition) {
    Optional<FinalStandings> table = background.finalTable(competition).filter(t -> t.played() > 0);
    return html(
        competition,
        "leaders",
        Map.of("board", background.leaderboard(competition), "table", table));
  }

  CachedResponse ladderJson(Competition competition) {
    Leaderboard board = background.leaderboard(competition);
    return cached(
        new Key(competition.id(), "ladder.json"),
        board,
        () -> {
          List<LadderRow> rows = board.rows().stream().map(LadderRow::of).toList();
          return json(new Ladder(competition.slug(), board.games(), rows));
        });
  }

  CachedResponse finalJson(Competition competition) {
    FinalStandings table =
        background
            .finalTable(competition)
            .orElseThrow(() -> new Refusal.NotFound("This competition has no final yet."));
    return cached(
        new Key(competition.id(), "final.json"),
        table,
        () ->
            json(
                Json.object(
                    StandingsData.json(table.edition().name(), table.standings()),
                    table.scoreboard().scheduler().details(),
                    Map.of(
                        "winners",
                        table.result().winners(),
                        "tie_break",
                        table.result().tieBreak(),
                        "places",
                        new TreeMap<>(table.places()),
                        "status",
                        new TreeMap<>(table.status())))));
  }

  private CachedResponse html(
      Competition competition, String template, Map<String, Object> standings) {
    Map<String, Object> all = new HashMap<>(standings);
    all.put("competition", competition);
    all.put("notice", background.notice(competition).orElse(""));
    return cached(
        new Key(competition.id(), template),
        all,
        () -> {
          String html = Templates.render("live/" + template, all);
          return new CachedResponse(CachedResponse.HTML, html.replaceAll("\n\\s+", "\n"));
        });
  }

  private CachedResponse cached(Key key, Object source, Supplier<CachedResponse> render) {
    CacheEntry entry = cache.computeIfAbsent(key, unused -> new CacheEntry());
    Rendered known = entry.latest;
    if (known == null) {
      entry.rendering.lock();
    } else if (known.source().equals(source) || !entry.rendering.tryLock()) {
      return known.response();
    }
    try {
      known = entry.latest;
      if (known == null || !known.source().equals(source)) {
        known = new Rendered(source, render.get());
        entry.latest = known;
      }
      return known.response();
    } finally {
      entry.rendering.unlock();
    }
  }

  private static CachedResponse json(Object body) {
    return new CachedResponse(CachedResponse.JSON, Json.write(body));
  }
}
