package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.store.PublishedBlockTable.Block;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.testing.TestPostgres;
import org.junit.jupiter.api.Test;

class PublishedBlockTableIT {
  @Test
  void aBlockTakesOneResultAndNoneOnceItIsStoredOrCalledOff() {
    try (Database database = Database.open(TestPostgres.shared().migrated())) {
      PublishedBlockTable table = new PublishedBlockTable(database);
      long id = table.open("cup");
      JobId job = new JobId(id, 1);
      table.add(id, List.of(new Block(1, 1, "a"), new Block(1, 2, "b"), new Block(1, 3, "c")));

      assertThat(table.deliver(id, List.of(taking(1, 10)))).containsExactly(1L);
      assertThat(table.deliver(id, List.of(taking(1, 20), taking(2, 20)))).containsExactly(2L);
      assertThat(table.unplayed(job)).containsExactly(new Block(1, 3, "c"));
      assertThat(table.delivered(id, 0, 10)).containsExactly(taking(1, 10), taking(2, 20));

      assertThat(table.settle(id, List.of(taking(1, 10)))).isTrue();
      assertThat(table.settle(id, List.of(taking(1, 10)))).isFalse();
      table.cancelUnplayed(id);
      assertThat(table.deliver(id, List.of(taking(1, 30), taking(3, 30)))).isEmpty();
      assertThat(table.delivered(id, 0, 10)).containsExactly(taking(2, 20));
    }
  }

  @Test
  void aJobThatIsQueuedAgainIsThereOnce() {
    String url = TestPostgres.shared().migrated();
    try (Database database = Database.open(url)) {
      JobQueue queue = new JobQueue(database);
      queue.add(Map.of(new JobId(1, 1), "a"));
      queue.add(Map.of(new JobId(1, 1), "a", new JobId(1, 2), "b"));
    }
    assertThat(TestPostgres.sql(url, "SELECT count(*) FROM scheduled_tasks")).isEqualTo("2");
  }

  @Test
  void aBrokenBotDoesNotCondemnAnotherOfTheSameFingerprint() {
    try (Database database = Database.open(TestPostgres.shared().migrated())) {
      long id = new PublishedBlockTable(database).open("cup");
      DeclineTable declines = new DeclineTable(database);
      declines.markBroken(id, new Player("ann", "same"));

      assertThat(declines.isBroken(id, new Player("ann", "same"))).isTrue();
      assertThat(declines.isBroken(id, new Player("bob", "same"))).isFalse();
    }
  }

  @Test
  void aWorkersReasonIsStillShownOnceTheJobIsTakenBack() {
    try (Database database = Database.open(TestPostgres.shared().migrated())) {
      PublishedBlockTable table = new PublishedBlockTable(database);
      DeclineTable declines = new DeclineTable(database);
      WorkerTable workers = new WorkerTable(database);
      JobId job = new JobId(table.open("cup"), 1);
      new JobQueue(database).add(Map.of(job, ""));
      workers.report(new WorkerTable.Identity(7, "bare", 1, Duration.ofHours(1)), 0, 0);
      declines.add(
          new DeclineTable.Decline(job, 7, new DeclineTable.Reason("", true, "it is bare")));
      assertThat(declines.standing(job.handout())).hasSize(1);

      table.withdraw(job);
      assertThat(declines.standing(job.handout())).isEmpty();
      assertThat(workers.all().get(0).remark()).contains("bare declines jobs, as it is bare");
    }
  }

  private static Delivery taking(long block, double seconds) {
    return new Delivery(block, seconds, List.of());
  }
}
