package kingmaker.arena.server.competition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import kingmaker.arena.store.Team;
import org.junit.jupiter.api.Test;

class GradebooksIT extends CompetitionFixture {
  private static final String[] GRADED = {
    "late_hours=24", "grade.0.against=random", "grade.0.percent=50", "grade.0.points=10"
  };

  @Test
  void nobodyGetsZeroWhileTheyCanStillUpload() {
    Competition cup = create(GRADED);
    fail(upload(enter(cup, "ada"), cup));
    Team extended = team(enter(cup, "bob"), cup);
    services.rulings().extend(organiser, extended.id(), "2027-03-20T12:00", false);
    String csv = "Name,Bot\nada,\nbob,\nCy Li,\n";

    now = DEADLINE.plus(Duration.ofHours(24));
    assertThat(rows(fill(cup, csv))).containsExactly("ada,", "bob,", "Cy Li,");

    now = now.plusMillis(1);
    Gradebooks.Filled filled = fill(cup, csv);
    assertThat(rows(filled)).containsExactly("ada,0", "bob,", "Cy Li,0");
    assertThat(filled.problems())
        .containsExactly(
            "Given 0, as they have not joined: Cy Li", "Left blank, as they can still upload: bob");
  }

  @Test
  void aRowThatIsNotOnTheRosterIsLeftAloneAndListed() {
    Competition cup = create(GRADED);
    services.rosters().add(organiser, cup, bytes("name,id\nAl Finch,1\n"));
    now = DEADLINE.plus(Duration.ofDays(2));
    Gradebooks.Filled filled = fill(cup, "Name,ID,Bot\nAl Finch,1,\nBo Kos,2,\nCy Li,3,7\n");
    assertThat(rows(filled)).containsExactly("Al Finch,1,0", "Bo Kos,2,", "Cy Li,3,7");
    assertThat(filled.problems()).singleElement().asString().contains("roster: Bo Kos (2)");
  }

  private Gradebooks.Filled fill(Competition cup, String csv) {
    return services
        .gradebooks()
        .fill(organiser, cup, Gradebooks.read(bytes(csv), "", Map.of()), "Bot");
  }

  private static List<String> rows(Gradebooks.Filled filled) {
    return new String(filled.file().bytes(), UTF_8).lines().skip(1).toList();
  }
}
