package kingmaker.arena.util.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ShellWordsTest {
  @Test
  void splitsAsAShellDoesButExpandsNothing() {
    assertThat(ShellWords.split(" a  'b c'\"d\\\"\" e\\ f '' $HOME *.py '|' \\\n g"))
        .containsExactly("a", "b cd\"", "e f", "", "$HOME", "*.py", "|", "g");
  }

  @Test
  void windowsPathKeepsItsBackslashes() {
    assertThat(ShellWords.split("C:\\Python\\python.exe \"my bots\\a.py\" ..\\..\\b"))
        .containsExactly("C:\\Python\\python.exe", "my bots\\a.py", "..\\..\\b");
  }

  @Property(seed = "1", tries = 2000)
  void splittingUndoesJoining(
      @ForAll @Size(max = 3)
          List<
                  @StringLength(max = 5)
                  @Chars({'a', 'é', ' ', '\'', '"', '\\', '$', '&', '\n', '.'}) String>
              words) {
    assertThat(ShellWords.split(ShellWords.join(words))).isEqualTo(words);
  }
}
