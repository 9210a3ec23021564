package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.run.RunSettings;

/** Games that a staff bot forfeited. They say more about the machine than about the student. */
public final class StaffForfeits {
  private StaffForfeits() {}

  /** Supersedes them, so that the next run plays them again. Returns how many there were. */
  public static int reopen(Database database, String tournament) {
    Database.Lock claim = database.tournaments().claim(tournament);
    try (claim) {
      Optional<Edition> stored = database.tournaments().find(tournament);
      if (stored.isEmpty() || !GradeSheet.canGrade(RunSettings.of(stored.get()).format())) {
        return 0;
      }
      boolean[] isStaff =
          GamesByStudent.staffByPlace(stored.get(), RunSettings.of(stored.get()).classroom());
      GameTable games = database.games(stored.get());
      List<Long> ids = new ArrayList<>();
      games.forEachResult(
          game -> {
            if (IntStream.range(0, game.bots().length)
                .anyMatch(
                    seat -> isStaff[game.bots()[seat]] && (game.forfeited() >> seat & 1) != 0)) {
              ids.add(game.id());
            }
          });
      games.supersede(ids);
      return ids.size();
    }
  }
}
