package kingmaker.arena.report.site;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Ply;
import kingmaker.sdk.game.Rules;

/**
 * Writes a stream of games for the viewer: a list of them all, and their moves in chunks that the
 * browser loads when it needs one. Chunks are made on all cores, and few are in memory at once.
 */
final class GameArchive {
  private static final int CHUNK_BYTES = 160_000;
  private static final int PLY_BYTES = 20;
  private static final int GAME_BYTES = 200;
  private static final int THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());

  private final SiteFolder site;
  private final Rules rules;
  private final Function<GameRecord, Optional<GameReview>> reviews;
  private final BiConsumer<GameRecord, int[]> replayed;
  private final ViewerIndex index;
  private final ExecutorService workers = Executors.newFixedThreadPool(THREADS);
  private final Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();
  private List<PlayedGame> chunk = new ArrayList<>();
  private long chunkBytes;
  private int chunkNumber;

  private GameArchive(
      SiteFolder site,
      Rules rules,
      Map<String, String> pages,
      Function<GameRecord, Optional<GameReview>> reviews,
      BiConsumer<GameRecord, int[]> replayed) {
    this.site = site;
    this.rules = rules;
    this.reviews = reviews;
    this.replayed = replayed;
    index = new ViewerIndex(pages);
  }

  /**
   * Writes the site's {@code data} folder.
   *
   * @param pages the page of each bot that the viewer links to
   * @param games passes each game to the consumer that it is given
   * @param reviews judges a game, if there is a table of perfect play. It is called once for each
   *     game, from several threads
   * @param replayed receives each game with the seat that made each ply, from several threads at
   *     once
   */
  static void write(
      SiteFolder site,
      Rules rules,
      Map<String, String> pages,
      Consumer<Consumer<PlayedGame>> games,
      Function<GameRecord, Optional<GameReview>> reviews,
      BiConsumer<GameRecord, int[]> replayed) {
    GameArchive archive = new GameArchive(site, rules, pages, reviews, replayed);
    try {
      games.accept(archive::add);
      archive.endChunk();
      site.write("data/index.js", archive.index.script(rules));
      archive.awaitAllBut(0);
    } finally {
      archive.stop();
    }
  }

  private void add(PlayedGame game) {
    index.add(game.record(), chunkNumber);
    chunk.add(game);
    chunkBytes += GAME_BYTES;
    for (Ply ply : game.record().plies()) {
      chunkBytes += PLY_BYTES + (ply.info() == null ? 0 : ply.info().length());
    }
    for (String log : game.logs()) {
      chunkBytes += log.length();
    }
    if (chunkBytes >= CHUNK_BYTES) {
      endChunk();
    }
  }

  private void endChunk() {
    if (chunk.isEmpty()) {
      return;
    }
    List<PlayedGame> games = chunk;
    String name = "games-" + chunkNumber++;
    chunk = new ArrayList<>();
    chunkBytes = 0;
    pending.add(
        CompletableFuture.runAsync(
            () ->
                site.write(
                    "data/" + name + ".js",
                    GameChunk.script(name, rules, games, reviews, replayed)),
            workers));
    awaitAllBut(THREADS);
  }

  private void awaitAllBut(int chunks) {
    try {
      while (pending.size() > chunks) {
        pending.remove().join();
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /**
   * After a failure, waits for the other chunks, so that none writes into a deleted draft folder.
   */
  private void stop() {
    pending.forEach(work -> work.exceptionally(later -> null).join());
    workers.shutdown();
  }
}
