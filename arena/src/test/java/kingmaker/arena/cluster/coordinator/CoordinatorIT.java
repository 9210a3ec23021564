package kingmaker.arena.cluster.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.JobId;
import kingmaker.arena.store.JobQueue;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.testing.FakeExecutor;
import kingmaker.arena.testing.FakeGames;
import kingmaker.arena.testing.TestPostgres;
import kingmaker.arena.tournament.run.BlockRequest;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The coordinator on a real database, with a worker that makes up its results. */
class CoordinatorIT {
  @TempDir Path dir;
  private final FakeGames.Messages messages = new FakeGames.Messages();
  private String url;
  private Database database;
  private TournamentRun run;

  @BeforeEach
  void open() {
    url = TestPostgres.shared().migrated();
    database = Database.openShared(url);
    run =
        new TournamentRun(
            database,
            new TournamentRun.Options(new RemoteGameExecutor(List.of()), false, Set.of()),
            messages);
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void everyWaveIsStoredOnceEvenIfBlocksAreDeliveredTwice() {
    Tournament cup = FakeGames.tournament(dir, "format = 'swiss'\nrounds = 3", "a", "b", "c", "d");
    JobQueue.Subscription worker =
        startWorker(
            job -> {
              List<Delivery> blocks = results(job);
              deliver(job, blocks);
              deliver(job, blocks);
            });
    try (worker) {
      run.play(cup);
    }

    FakeExecutor local = new FakeExecutor();
    try (Database file = Database.openOrCreate(dir.resolve("local.db").toString())) {
      new TournamentRun(file, new TournamentRun.Options(local, false, Set.of()), messages)
          .play(cup);
    }
    assertThat(FakeGames.stored(database)).hasSize(12).isEqualTo(local.played);
    assertNothingIsPublished();
  }

  @Test
  void cancellingKeepsWhatWasDeliveredAndWithdrawsTheRest() {
    AtomicBoolean first = new AtomicBoolean(true);
    JobQueue.Subscription worker =
        startWorker(
            job -> {
              if (first.getAndSet(false)) {
                deliver(job, results(job));
                run.cancel();
              }
            });
    try (worker) {
      assertThatThrownBy(() -> run.play(FakeGames.tournament(dir, "rounds = 9", "a", "b")))
          .hasMessageStartingWith("interrupted, with 2 games stored");
    }

    assertThat(FakeGames.stored(database)).hasSize(2);
    assertNothingIsPublished();
  }

  @Test
  void aSingleBlockIsStoredByItsRequest() {
    List<PlayedGame> stored = new ArrayList<>();
    JobQueue.Subscription worker = startWorker(job -> deliver(job, results(job)));
    try (worker;
        RemoteGameExecutor executor = new RemoteGameExecutor(List.of())) {
      assertThat(executor.play(block(stored::addAll)).orElseThrow().games())
          .hasSize(2)
          .isEqualTo(stored);
    }
  }

  @Test
  void aSingleBlockIsWithdrawnIfNoWorkerIsAlive() {
    List<PlayedGame> stored = new ArrayList<>();
    try (RemoteGameExecutor executor = new RemoteGameExecutor(List.of())) {
      assertThat(executor.play(block(stored::addAll))).isEmpty();
    }

    assertThat(stored).isEmpty();
    assertNothingIsPublished();
  }

  private BlockRequest block(Consumer<List<PlayedGame>> store) {
    Tournament cup = FakeGames.tournament(dir, "", "a", "b");
    State start = cup.rules().start();
    return new BlockRequest(
        new OpenTournament(database, "ladder"),
        cup.settings(),
        cup.rules(),
        cup.entries(),
        OpenTournament.block(cup.fixedSettings(), start, cup.roster(), 1),
        store,
        () -> true,
        Optional.empty());
  }

  private JobQueue.Subscription startWorker(Consumer<JobId> play) {
    WorkerTable workers = new WorkerTable(database);
    WorkerTable.Identity identity =
        new WorkerTable.Identity(workers.newId(), "fake", 1, Duration.ofMinutes(5));
    workers.report(identity, 0, 0);
    return new JobQueue(database)
        .take(
            identity,
            Clock.systemUTC(),
            picked -> {
              play.accept(picked.lease().job());
              return true;
            });
  }

  private List<Delivery> results(JobId job) {
    return new PublishedBlockTable(database)
        .unplayed(job).stream()
            .map(
                block ->
                    new Delivery(
                        block.number(),
                        0.01,
                        Job.parseBlock(block.spec()).stream().map(FakeGames::won).toList()))
            .toList();
  }

  private void deliver(JobId job, List<Delivery> blocks) {
    new PublishedBlockTable(database).deliver(job.handout(), blocks);
  }

  private void assertNothingIsPublished() {
    assertThat(TestPostgres.sql(url, "SELECT count(*) FROM handed_block")).isEqualTo("0");
    assertThat(TestPostgres.sql(url, "SELECT count(*) FROM scheduled_tasks")).isEqualTo("0");
  }
}
