package kingmaker.arena.report.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import kingmaker.arena.tournament.run.Classroom;
import org.junit.jupiter.api.Test;

class AlikePlayTest {
  @Test
  void onlyAPairThatDiffersFromTheClassIsFlagged() {
    Classroom.Staff coach = new Classroom.Staff("coach", false, false);
    AlikePlay alike = new AlikePlay(new Classroom(List.of(coach), List.of(), List.of(), List.of()));
    for (String entry : List.of("a1", "a2", "b1", "b2", "b3", "b4", "b5", "c1", "q1", "q2")) {
      // The first letter decides the moves, and q resigns at once.
      List<String> moves =
          Collections.nCopies(entry.startsWith("q") ? 1 : 12, entry.substring(0, 1));
      for (int opening = 0; opening < 4; opening++) {
        alike.add(List.of(entry, "coach"), List.of("opening " + opening), moves);
      }
    }
    assertThat(alike.flags("a1")).containsExactly("plays like a2 in 4 of 4 games");
    assertThat(List.of("b1", "c1", "q1")).allMatch(entry -> alike.flags(entry).isEmpty());
  }
}
