package kingmaker.arena.server.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.server.competition.Grades;
import kingmaker.arena.server.competition.LateWindow;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.server.ladder.Leaderboard;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.CheckGameTable;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.Version;

/**
 * What a team and the staff see of that team's entry.
 *
 * @param member whether the visitor is in the team
 * @param closed why the entry can no longer change
 * @param overdue whether the team's deadline has passed, so that any upload is late
 * @param standing its active version's row on the ladder
 * @param accuracy that version's accuracy on the ladder, if a perfect-play table covers the game
 * @param challenges the latest challenges, each with its games so far
 */
public record EntryView(
    Teams.Details details,
    boolean member,
    Optional<String> closed,
    boolean overdue,
    List<Version> versions,
    List<CheckGameTable.Listed> checkGames,
    Optional<Leaderboard.Row> standing,
    Optional<LadderAccuracy.Reading> accuracy,
    int challengesLeft,
    Map<Challenge, List<GameSummary>> challenges,
    Optional<Grades.Grade> grade) {
  public Team team() {
    return details.team();
  }

  public List<CheckGameTable.Listed> checkGames(Version version) {
    return checkGames.stream().filter(game -> game.versionId() == version.id()).toList();
  }

  public boolean isLate(Version version) {
    return LateWindow.isLate(version, details.deadline());
  }

  public boolean mayChange() {
    return member && closed.isEmpty();
  }

  /** Returns the page's polling interval, which is shorter while a result is pending. */
  public int refreshMs() {
    boolean waiting =
        versions.stream().anyMatch(version -> version.state() == Version.State.PENDING)
            || accuracy.filter(reading -> reading.waiting() > 0).isPresent()
            || challenges.keySet().stream().anyMatch(challenge -> !challenge.finished());
    return waiting ? 1000 : 10_000;
  }
}
