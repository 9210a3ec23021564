package kingmaker.arena.report.grading;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.match.analysis.Accuracy;
import kingmaker.arena.match.analysis.AccuracyCounter;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/**
 * Students' accuracy. Like their scores it comes from games against staff bots alone, and a game
 * against a hidden bot counts but is never named.
 */
final class StudentAccuracies {
  private StudentAccuracies() {}

  /** Returns the accuracy of each entry that plays, by its name. */
  static Map<String, Accuracy> of(GradeSheet sheet, GameTable games, Rules rules, Table table) {
    List<String> staff = sheet.classroom().staff().stream().map(Classroom.Staff::name).toList();
    Map<String, Accuracy> byEntry = new HashMap<>();
    for (Mark mark : sheet.marks()) {
      String entry = mark.handIn().filter(HandIn::plays).map(HandIn::name).orElse(null);
      if (entry == null) {
        continue;
      }
      AccuracyCounter tally = new AccuracyCounter(entry);
      for (long id : mark.games()) {
        GameRecord game = games.find(id).orElseThrow().record();
        List<String> names = game.fixture().names();
        if (names.stream().allMatch(name -> name.equals(entry) || staff.contains(name))) {
          boolean quotable = Collections.disjoint(names, sheet.classroom().hidden());
          tally.add(GameReview.of(game, rules, table), names.indexOf(entry), quotable);
        }
      }
      byEntry.put(entry, tally.accuracy());
    }
    return byEntry;
  }
}
