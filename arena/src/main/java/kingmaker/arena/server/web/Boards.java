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
import kingmaker.arena.server.ladder.Engine;
import kingmaker.arena.server.ladder.FinalTable;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.tournament.standings.Figures;
import kingmaker.arena.tournament.standings.StandingsData;
import org.jspecify.annotations.Nullable;

/**
 * Standings as pages and the API send them. They are the same for every reader, so each is rendered
 * once for each change, and while one reader renders it the others get the one before.
 */
final class Boards {
  private record Key(long competition, String form) {}

  private record Rendered(Object source, Payload payload) {}

  private static final class Slot {
    final ReentrantLock rendering = new ReentrantLock();
    volatile @Nullable Rendered latest;
  }

  private final Engine engine;
  private final Map<Key, Slot> slots = new ConcurrentHashMap<>();

  Boards(Engine engine) {
    this.engine = engine;
  }

  Payload ladderHtml(Competition competition) {
    Leaderboard board = engine.leaderboard(competition);
    return html(competition, "ladder", Map.of("board", board));
  }

  Payload finalHtml(Competition competition) {
    return html(competition, "final", Map.of("table", engine.finalTable(competition)));
  }

  /** Returns the top of the final if it has games, and else of the ladder. */
  Payload leadersHtml(Competition competition) {
    Optional<FinalTable> table = engine.finalTable(competition).filter(t -> t.played() > 0);
    return html(
        competition, "leaders", Map.of("board", engine.leaderboard(competition), "table", table));
  }

  Payload ladderJson(Competition competition) {
    Leaderboard board = engine.leaderboard(competition);
    return cached(
        new Key(competition.id(), "ladder.json"),
        board,
        () ->
            json(
                Json.object(
                    "competition", competition.slug(),
                    "games", board.games(),
                    "standings", Json.array(board.rows(), Boards::describe))));
  }

  Payload finalJson(Competition competition) {
    FinalTable table =
        engine
            .finalTable(competition)
            .orElseThrow(() -> new Refusal.NotFound("This competition has no final yet."));
    return cached(
        new Key(competition.id(), "final.json"),
        table,
        () -> {
          JsonObject json = StandingsData.json(table.edition().name(), table.standings());
          table.scoreboard().course().details().asMap().forEach(json::add);
          return json(json);
        });
  }

  private Payload html(Competition competition, String template, Map<String, Object> standings) {
    Map<String, Object> all = new HashMap<>(standings);
    all.put("competition", competition);
    all.put("notice", engine.notice(competition).orElse(""));
    return cached(
        new Key(competition.id(), template),
        all,
        () -> {
          String html = Templates.render("live/" + template, all);
          return new Payload(Payload.HTML, html.replaceAll("\n\\s+", "\n"));
        });
  }

  private Payload cached(Key key, Object source, Supplier<Payload> render) {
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

  private static Payload json(JsonObject json) {
    return new Payload(Payload.JSON, json.toString());
  }

  private static JsonObject describe(Leaderboard.Row row) {
    boolean rated = row.games() > 0;
    return Json.object(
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
