package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.server.ladder.Matchmaker.Candidate;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/** What steers one competition's ladder from block to block. No result depends on it. */
final class LadderState {
  /** A settled ladder plays one block and then rests this long. */
  static final Duration REST = Duration.ofMinutes(1);

  private final TeamUsage usage = new TeamUsage();
  private final Map<Player, Integer> forfeitStreaks = new HashMap<>();
  private int playing;
  private Instant restsUntil = Instant.MIN;

  /**
   * Returns who plays next, if anyone should. Each group that is given must be {@link #ended}.
   *
   * @param preferred see {@link Matchmaker#narrowed}
   */
  synchronized Optional<List<Player>> next(
      List<Player> roster,
      Set<Player> preferred,
      Leaderboard board,
      int seats,
      long seed,
      Instant now) {
    Map<Player, Leaderboard.Row> rows = new HashMap<>();
    board.rows().forEach(row -> rows.put(new Player(row.name(), row.fingerprint()), row));
    List<Candidate> field = roster.stream().map(bot -> candidate(bot, rows.get(bot))).toList();
    if (field.size() < seats
        || (Matchmaker.settled(field) && (playing > 0 || now.isBefore(restsUntil)))) {
      return Optional.empty();
    }
    List<Player> group =
        Matchmaker.choose(Matchmaker.narrowed(field, preferred, seats), seats, seed);
    usage.began(group, field.size());
    playing++;
    return Optional.of(group);
  }

  synchronized void played(List<GameRecord> block, State start, double seconds) {
    usage.finished(block, start, seconds);
    for (GameRecord game : block) {
      List<Player> seated = game.fixture().players();
      for (int seat = 0; seat < seated.size(); seat++) {
        if ((game.forfeitedSeats() >> seat & 1) == 1) {
          forfeitStreaks.merge(seated.get(seat), 1, Integer::sum);
        } else {
          forfeitStreaks.remove(seated.get(seat));
        }
      }
    }
  }

  synchronized void ended(Instant now) {
    playing--;
    restsUntil = now.plus(REST);
  }

  private Candidate candidate(Player bot, Leaderboard.@Nullable Row row) {
    int streak = forfeitStreaks.getOrDefault(bot, 0);
    double load = usage.load(bot.name());
    return row == null
        ? new Candidate(bot, 0, Double.MAX_VALUE, 0, streak, load)
        : new Candidate(
            bot, row.elo(), (row.eloHigh() - row.eloLow()) / 2, row.games(), streak, load);
  }
}
