package kingmaker.arena.bot.submission;

import java.util.stream.Stream;

/** A system whose download is recognised by the names in it. */
public enum CourseSystem {
  CANVAS("Canvas"),
  MOODLE("Moodle"),
  BLACKBOARD("Blackboard"),
  BRIGHTSPACE("Brightspace"),
  GRADESCOPE("Gradescope"),
  GITHUB("GitHub Classroom"),
  NONE("");

  private final String title;

  CourseSystem(String title) {
    this.title = title;
  }

  /** Returns its name for people. The name is also stored with a class, so it must not change. */
  public String title() {
    return title;
  }

  static CourseSystem titled(String title) {
    return Stream.of(values()).filter(system -> system.title.equals(title)).findAny().orElse(NONE);
  }
}
