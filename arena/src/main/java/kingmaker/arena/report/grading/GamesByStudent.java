package kingmaker.arena.report.grading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Pairing;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.RunSettings;

/** Groups a stored tournament's games by student. */
final class GamesByStudent {
  private final List<String> names;
  private final int seats;
  private final RateBy rateBy;
  private final boolean[] isStaff;
  private final Map<Integer, StudentGames> byPlace = new HashMap<>();
  private final Map<Integer, Integer> lastRounds = new HashMap<>();

  GamesByStudent(Database database, Edition edition, Classroom classroom) {
    names = edition.names();
    seats = edition.conditions().players();
    isStaff = staffByPlace(edition, classroom);
    RunSettings plan = RunSettings.of(edition);
    rateBy = plan.scoring().rateBy();
    // The seed changes neither a gauntlet's blocks nor a round-robin's.
    Participants field = new Participants(names, seats, 0);
    plan.format().begin(field, plan.scoring()).wave(0).orElseThrow().forEachRemaining(this::expect);
    database.games(edition).forEachResult(this::add);
  }

  static boolean[] staffByPlace(Edition edition, Classroom classroom) {
    List<String> staff = classroom.staff().stream().map(Classroom.Staff::name).toList();
    boolean[] isStaff = new boolean[edition.roster().size()];
    for (int place = 0; place < isStaff.length; place++) {
      isStaff[place] = staff.contains(edition.roster().get(place).name());
    }
    return isStaff;
  }

  StudentGames of(String student) {
    return at(names.indexOf(student));
  }

  StaffScore score(String student, String staffBot) {
    return of(student).against(names.indexOf(staffBot));
  }

  private StudentGames at(int place) {
    return byPlace.computeIfAbsent(place, absent -> new StudentGames(seats, rateBy));
  }

  private void expect(Pairing block) {

    List<Integer> students = block.bots().stream().filter(bot -> !isStaff[bot]).toList();
    students.forEach(student -> lastRounds.merge(student, block.round(), Math::max));
    if (students.size() == 1) {
      at(students.get(0)).expectBlock();
    }
  }

  private void add(GameResult game) {

    int[] studentSeats = IntStream.range(0, seats).filter(s -> !isStaff[game.bots()[s]]).toArray();
    for (int seat : studentSeats) {
      // After rounds was lowered, only earlier uploads have these games.
      if (game.round() > lastRounds.getOrDefault(game.bots()[seat], 0)) {
        continue;
      }
      StudentGames studentGames = at(game.bots()[seat]);
      studentGames.played(game);
      if (studentSeats.length == 1) {
        studentGames.count(game, seat);
      }
    }
  }
}
