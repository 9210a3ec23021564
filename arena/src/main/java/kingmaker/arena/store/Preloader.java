package kingmaker.arena.store;

import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteDataSource;

/**
 * Loads SQLite and Jdbi on another core while a command reads its options, which takes about as
 * long. It touches no user's database.
 */
public final class Preloader {
  private static volatile CompletableFuture<?> loading = CompletableFuture.completedFuture(null);

  private Preloader() {}

  /** Starts loading. This sets logging up, so its level must have been chosen. */
  public static void start() {
    // SLF4J prints a warning if one thread logs while another sets it up.
    LoggerFactory.getILoggerFactory();
    loading =
        CompletableFuture.runAsync(Preloader::load, job -> new Thread(job, "preloader").start());
  }

  /**
   * Waits for the loading to end. A failure is left for opening the database to meet and report.
   */
  public static void await() {
    loading.exceptionally(failure -> null).join();
  }

  private static void load() {
    NativeLibrary.load();
    SQLiteDataSource memory = new SQLiteDataSource();
    memory.setUrl("jdbc:sqlite::memory:");
    Jdbi.create(memory)
        .inTransaction(handle -> handle.select("SELECT ?", 1).mapTo(int.class).one());
  }
}
