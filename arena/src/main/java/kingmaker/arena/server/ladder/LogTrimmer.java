package kingmaker.arena.server.ladder;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.GameFeed;
import kingmaker.arena.store.GameLogTable;

/** Keeps each bot's ladder logs within its competition's budget. It is for one thread. */
final class LogTrimmer {
  /** It rests this many times as long as it works, so it takes at most 5% of a core. */
  static final int REST = 19;

  /** Keeps each transaction short, so that games and uploads are stored in between. */
  private static final int LOGS_AT_ONCE = 200;

  private record Job(long competitionId, String bot) {}

  private record Seen(long budget, long lastGame) {}

  private final CompetitionServices services;
  private final GameLogTable logs;
  private final Map<Long, Seen> seen = new HashMap<>();
  private final Queue<Job> jobs = new ArrayDeque<>();

  LogTrimmer(CompetitionServices services) {
    this.services = services;
    logs = new GameLogTable(services.database());
  }

  /** Trims the logs of one bot that has played, and returns whether others are waiting. */
  boolean trimNext() {
    if (jobs.isEmpty()) {
      services.admin().competitions().forEach(this::queueNewPlayers);
    }
    Job job = jobs.poll();
    if (job != null) {
      // The organiser may have raised the budget since the job was queued.
      services.admin().competitions().stream()
          .filter(competition -> competition.id() == job.competitionId())
          .forEach(competition -> trim(competition, job));
    }
    return !jobs.isEmpty();
  }

  private void queueNewPlayers(Competition competition) {
    OptionalLong budget = competition.settings().quotas().logBytes();
    if (budget.isEmpty()) {
      return;
    }
    String ladder = competition.tournament(Stage.LADDER);
    Seen now = new Seen(budget.getAsLong(), new GameFeed(services.database(), ladder).last().id());
    Seen before = seen.get(competition.id());
    if (!now.equals(before)) {
      long after = before != null && before.budget() == now.budget() ? before.lastGame() : 0;
      logs.playersSince(ladder, after).forEach(bot -> jobs.add(new Job(competition.id(), bot)));
      seen.put(competition.id(), now);
    }
  }

  private void trim(Competition competition, Job job) {
    OptionalLong budget = competition.settings().quotas().logBytes();
    String ladder = competition.tournament(Stage.LADDER);
    if (budget.isPresent()
        && logs.trim(ladder, job.bot(), budget.getAsLong(), LOGS_AT_ONCE) == LOGS_AT_ONCE) {
      jobs.add(job);
    }
  }
}
