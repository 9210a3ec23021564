package kingmaker.arena.server.web;

import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.FinalStandings;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.tournament.standings.Figures;
import kingmaker.arena.tournament.standings.StandingsData;
import org.jspecify.annotations.Nullable;

/**
 * Standings as pages and the API send them. They are the same for every reader, so each is rendered
 * once for each change, and while one reader renders it the others get the one before.
 */
final class StandingsResponses {
  private record Key(long competition, String form) {}

  private record Rendered(Object source, CachedResponse payload) {}

  private static final class Slot {
    final ReentrantLock rendering = new ReentrantLock();
    volatile @Nullable Rendered latest;
  }

  private final BackgroundServices background;
  private final Map<Key, Slot> slots = new ConcurrentHashMap<>();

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
        () ->
            json(
                JsonBuilder.object(
                    "competition", competition.slug(),
                    "games", board.games(),
                    "standings", JsonBuilder.array(board.rows(), StandingsResponses::describe))));
  }

  CachedResponse finalJson(Competition competition) {
    FinalStandings table =
        background
            .finalTable(competition)
            .orElseThrow(() -> new Refusal.NotFound("This competition has no final yet."));
    return cached(
        new Key(competition.id(), "final.json"),
        table,
        () -> {
          JsonObject json = StandingsData.json(table.edition().name(), table.standings());
          table.scoreboard().scheduler().details().asMap().forEach(json::add);
          return json(json);
        });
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
    Slot slot = slots.computeIfAbsent(key, unused -> new Slot());
    Rendered known = slot.latest;
    if (known == null) {
      slot.rendering.lock();
    } else if (known.source().equals(source) || !slot.rendering.tryLock()) {
      return known.payload();
    }
    try {
      known = slot.latest;
      if (known == null || !known.source().equals(source)) {
        known = new Rendered(source, render.get());
        slot.latest = known;
      }
      return known.payload();
    } finally {
      slot.rendering.unlock();
    }
  }

  private static CachedResponse json(JsonObject json) {
    return new CachedResponse(CachedResponse.JSON, json.toString());
  }

  private static JsonObject describe(Leaderboard.Row row) {
    boolean rated = row.games() > 0;
    return JsonBuilder.object(
        "rank", row.rank(),
        "name", row.name(),
        "staff", row.staff(),
        "elo", rated ? Figures.brief(row.elo(), 1) : null,
        "elo_low", rated ? Figures.brief(row.eloLow(), 1) : null,
        "elo_high", rated ? Figures.brief(row.eloHigh(), 1) : null,
        "games", row.games(),
        "wins", row.wins(),
        "draws", row.draws(),
        "losses", row.losses(),
        "forfeits", row.forfeits());
  }
}
