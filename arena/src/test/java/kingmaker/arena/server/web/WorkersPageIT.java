package kingmaker.arena.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.testing.TestPostgres;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkersPageIT {
  @TempDir Path dir;

  @Test
  void theSiteSaysWhenNoWorkerIsAliveAndShowsEachWithItsPace() {
    try (TestSite site = TestSite.distributed(dir, TestPostgres.shared().migrated())) {
      site.services.competitions().create(site.organiser(), TestSite.settings("Cup"));
      Client organiser = new Client(site);
      organiser.logIn("organiser", TestSite.PASSWORD);
      assertThat(organiser.get("/workers").body()).contains("No worker is alive");
      TestSite.await(() -> organiser.get("/c/cup").body().contains("No worker is alive"));

      WorkerTable workers = new WorkerTable(site.services.database());
      long old = workers.newId();
      workers.report(new WorkerTable.Identity(old, "old", 1, Duration.ofHours(1)), 0, 0);
      workers.end(old, WorkerTable.State.REFUSED, "it is " + TestSite.MARKUP);
      workers.report(
          new WorkerTable.Identity(workers.newId(), TestSite.MARKUP, 8, Duration.ofHours(1)),
          1234,
          56.78);

      assertThat(organiser.get("/workers").body())
          .contains("1 alive", "idle", "0/8", "1,234", "56.8", "old was refused, as it is &lt;i")
          .doesNotContain("No worker is alive", "<i id=x>");
      TestSite.await(() -> !organiser.get("/c/cup").body().contains("No worker is alive"));
    }
  }
}
