package kingmaker.arena.report.grading;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Scoreboard;

/**
 * The entries' places in the standings, without the staff bots. Entries that are level share the
 * better place, so that no mark depends on the alphabet.
 *
 * @param complete whether all of the tournament's games are played
 */
record ClassPlaces(Map<String, Integer> byEntry, boolean complete) {
  static final ClassPlaces NONE = new ClassPlaces(Map.of(), true);

  static ClassPlaces of(Database database, Edition edition, Classroom classroom) {
    if (classroom.grading().places().isEmpty()) {
      return NONE;
    }
    Scoreboard board = Scoreboard.of(database, edition);
    Standings standings = board.standings(board.scoring());
    boolean byElo = standings.options().order() == RatingOptions.Order.ELO;
    Set<String> entries =
        classroom.handIns().stream().map(HandIn::name).collect(Collectors.toSet());
    classroom.staff().forEach(bot -> entries.remove(bot.name()));
    Map<String, Integer> places = new HashMap<>();
    Map<Long, Integer> byScore = new HashMap<>();
    for (Standings.Row row : standings.rows()) {
      if (entries.contains(row.name()) && row.games() > 0) {
        long score = Math.round(1000 * (byElo ? row.elo() : row.points()));
        int next = places.size() + 1;
        places.put(row.name(), byScore.computeIfAbsent(score, absent -> next));
      }
    }
    int seats = edition.conditions().players();
    long blocks =
        RunSettings.of(edition).format().blocks(new Participants(edition.names(), seats, 0));
    return new ClassPlaces(places, standings.games() >= blocks * seats);
  }
}
