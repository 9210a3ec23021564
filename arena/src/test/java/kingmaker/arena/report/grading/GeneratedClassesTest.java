package kingmaker.arena.report.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.bot.submission.CourseSystem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Generates classes whose names, logins and ids collide, and checks every cell of the gradebook.
 */
class GeneratedClassesTest {
  private static final int CLASSES = 9;
  private static final List<String> FIRST =
      List.of("Al", "Alba", "Wei", "Li", "Łukasz", "Lukasz", "Bo");
  private static final List<String> LAST = List.of("Finch", "Wei", "Li", "Kos", "Heron");
  private static final List<String> LOGINS =
      List.of("finchal weili liwei heron b_heron bheron c_b_heron b.heron 101 104".split(" "));
  private static final List<String> GROUPS =
      List.of("Team 1.1", "Team 11", "team_101", "Heron", "Li Wei", "Lions");

  /** The mark of an attempt that does not count. */
  private static final String EARLIER = "99";

  @TempDir Path dir;

  private record Person(String first, String last, int id, int sid, String login, String group) {
    String name() {
      return first + " " + last;
    }
  }

  /** Who hands in together, and what their bot earns. */
  private record Team(List<Person> members, int number, String mark) {
    Person uploader() {
      return members.get(0);
    }
  }

  @ParameterizedTest
  @EnumSource(value = CourseSystem.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void noMarkLandsOnTheWrongRow(CourseSystem system) throws IOException {
    ClassFixture fixture = new ClassFixture(dir);
    int cells = 0;
    int filled = 0;
    for (int seed = 0; seed < CLASSES; seed++) {
      Random random = new Random(31L * seed + system.title().hashCode());
      boolean inGroups = seed % 3 == 2;
      List<Person> people = people(random, system == CourseSystem.GITHUB ? "-" : "_", inGroups);
      Map<String, String> onTime = new LinkedHashMap<>();
      Map<String, String> late = new LinkedHashMap<>();
      Map<Person, String> earned = new HashMap<>();
      for (Team team : teams(people, random)) {
        if (onTime.isEmpty() || random.nextInt(4) > 0) {
          boolean isLate = !onTime.isEmpty() && random.nextInt(4) == 0;
          upload(system, team, onTime, isLate ? late : onTime, random);
          team.members().forEach(member -> earned.put(member, team.mark()));
        }
      }
      // The first has dropped the course. Brightspace gives no id that could show it.
      List<Person> enrolled = people.subList(system == CourseSystem.BRIGHTSPACE ? 0 : 1, 8);
      String roster =
          enrolled.stream()
              .map(person -> row(system, person))
              .collect(Collectors.joining("\n", header(system) + ",Group\n", "\n"));
      List<String> marks = fixture.marks(roster, late, onTime);
      boolean sure =
          !inGroups
              && Set.of(CourseSystem.CANVAS, CourseSystem.MOODLE, CourseSystem.GITHUB)
                  .contains(system);
      for (int i = 0; i < enrolled.size(); i++) {
        String expected = earned.getOrDefault(enrolled.get(i), "0");
        assertThat(marks.get(i))
            .as("seed %s, row %s of%n%s%s%n%s", seed, i, roster, onTime, late)
            .isIn(expected, sure && !expected.equals("0") ? expected : "");
        cells++;
        filled += marks.get(i).isEmpty() ? 0 : 1;
      }
    }
    assertThat(filled).isGreaterThan(cells / 2);
  }

  /** Ids and student numbers come from one small pool, and logins look like names and ids. */
  private static List<Person> people(Random random, String separator, boolean inGroups) {
    List<Integer> ids = shuffledIds(random);
    List<Integer> sids = shuffledIds(random);
    List<String> logins = new ArrayList<>(LOGINS);
    Collections.shuffle(logins, random);
    return IntStream.range(0, 8)
        .mapToObj(
            i ->
                new Person(
                    any(FIRST, random),
                    any(LAST, random),
                    ids.get(i),
                    sids.get(i),
                    logins.get(i).replace("_", separator),
                    inGroups ? any(GROUPS, random) : ""))
        .toList();
  }

  private static List<Team> teams(List<Person> people, Random random) {
    Map<String, List<Person>> members = new LinkedHashMap<>();
    for (Person person : people) {
      String key = person.group().isEmpty() ? person.login() : person.group();
      members.computeIfAbsent(key, absent -> new ArrayList<>()).add(person);
    }
    List<Integer> groupNumbers = shuffledIds(random);
    List<Team> teams = new ArrayList<>();
    for (List<Person> team : members.values()) {
      int number =
          team.get(0).group().isEmpty() ? team.get(0).id() : groupNumbers.get(teams.size());
      teams.add(new Team(team, number, Integer.toString(teams.size() + 1)));
    }
    return teams;
  }

  private static List<Integer> shuffledIds(Random random) {
    List<Integer> ids = new ArrayList<>(IntStream.range(100, 108).boxed().toList());
    Collections.shuffle(ids, random);
    return ids;
  }

  private static String any(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String header(CourseSystem system) {
    return switch (system) {
      case CANVAS -> "Student,ID,SIS User ID,SIS Login ID";
      case MOODLE -> "Full name,Identifier,ID number,Username";
      case GITHUB -> "name,github_id,identifier,github_username";
      case GRADESCOPE -> "Name,Other,SID,Username";
      default -> "Name,Other,OrgDefinedId,Username";
    };
  }

  private static String row(CourseSystem system, Person p) {
    String name =
        system == CourseSystem.CANVAS ? '"' + p.last() + ", " + p.first() + '"' : p.name();
    String id = (system == CourseSystem.MOODLE ? "Participant " : "") + p.id();
    return String.join(",", name, id, Integer.toString(p.sid()), p.login(), p.group());
  }

  /**
   * Puts an earlier attempt into {@code first}, if the system has any, and the last into {@code
   * last}.
   */
  private static void upload(
      CourseSystem system,
      Team team,
      Map<String, String> first,
      Map<String, String> last,
      Random random) {
    Person p = team.uploader();
    boolean alone = p.group().isEmpty();
    switch (system) {
      case CANVAS -> {
        String name = (alone ? p.last() + p.first() : p.group()).toLowerCase(Locale.ROOT);
        String start = name.replaceAll("[ .]", "") + "_" + p.id();
        String file = random.nextBoolean() ? "101_bot.py" : "bot.py";
        if (!first.equals(last) && random.nextBoolean()) {
          first.put("%s_8%s_%s".formatted(start, p.sid(), file), EARLIER);
        }
        last.put("%s_9%s_%s".formatted(start, p.sid(), file), team.mark());
      }
      case MOODLE -> {
        String name = alone ? p.name() : p.group().replace('_', ' ');
        last.put("%s_%s_assignsubmission_file/bot.py".formatted(name, team.number()), team.mark());
      }
      case BLACKBOARD -> {
        String start = "HW_3_" + (alone ? p.login() : p.group()) + "_attempt_2026-";
        first.put(start + "09-30-23-00-00_bot.py", EARLIER);
        last.put(start + "10-01-08-00-00_bot.py", team.mark());
        if (alone && random.nextInt(3) > 0) {
          last.put(start + "10-01-08-00-00.txt", "Name: %s (%s)\n".formatted(p.name(), p.login()));
        }
      }
      case BRIGHTSPACE -> {
        String start = team.number() + "-88 - " + (alone ? "" : p.group() + " - ") + p.name();
        first.put(start + " - Oct 1, 2026 1205 AM/bot.py", EARLIER);
        last.put(start + " - Oct 1, 2026 915 AM/bot.py", team.mark());
      }
      case GRADESCOPE -> {
        last.put("export/submission_" + p.id() + "/bot.py", team.mark());
        String submitters =
            team.members().stream()
                .map(m -> "  - :name: %s%n    :sid: %s%n".formatted(m.name(), m.sid()))
                .collect(Collectors.joining());
        last.merge(
            "export/submission_metadata.yml",
            "submission_%s:%n  :submitters:%n%s".formatted(p.id(), submitters),
            String::concat);
      }
      default -> {
        String name = alone ? p.login() : p.group().replace(' ', '-').toLowerCase(Locale.ROOT);
        last.put("hw-b-submissions/hw-b-" + name + "/bot.py", team.mark());
      }
    }
  }
}
