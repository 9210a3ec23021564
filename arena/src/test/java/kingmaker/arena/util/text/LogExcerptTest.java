package kingmaker.arena.util.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogExcerptTest {
  private static final String CHATTER = "thinking\n".repeat(50);

  @Test
  void aJavaTraceIsWholeWithItsCause() {
    StringWriter trace = new StringWriter();
    new IllegalStateException("two\nlines", new ArithmeticException("/ by zero"))
        .printStackTrace(new PrintWriter(trace));
    List<String> lines = trace.toString().lines().toList();
    assertThat(lines).hasSizeGreaterThan(20);
    assertThat(LogExcerpt.of(CHATTER + trace).lines().toList())
        .hasSizeLessThan(lines.size() + 10)
        .endsWith(lines.get(lines.size() - 1))
        .containsSequence(lines.subList(0, 20));
  }

  @Test
  void chainedPythonTracesStayTogether() {
    String one =
        "Traceback (most recent call last):\n"
            + "  File \"bot.py\", line 3, in f\n    f()\n    ^^^\n".repeat(6);
    String trace =
        one + "KeyError: 1\n\nDuring handling, another occurred:\n\n" + one + "ValueError";
    assertThat(LogExcerpt.of(CHATTER + trace)).endsWith(trace);
  }

  @Test
  void endlessRecursionKeepsItsExceptionAndItsFirstCall() {
    String heading = "java.lang.StackOverflowError\n";
    String end = "\tat Bot.main(Bot.java:1)";
    assertThat(LogExcerpt.of(heading + "\tat Bot.f(Bot.java:9)\n".repeat(1000) + end))
        .isEqualTo(
            heading
                + "\tat Bot.f(Bot.java:9)\n[kingmaker] the line above comes 1000 times\n"
                + end);
    assertThat(LogExcerpt.of(heading + "\tat Bot.f(B:9)\n\tat Bot.g(B:5)\n".repeat(500) + end))
        .startsWith(heading)
        .contains("802 lines left out")
        .endsWith(end)
        .hasLineCount(201);
  }

  @Test
  void anyOtherLogGivesItsLastLines() {
    assertThat(LogExcerpt.of("\tat an old frame\n\tat another\n" + CHATTER))
        .isEqualTo("thinking\n".repeat(12).strip());
  }
}
