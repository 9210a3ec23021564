package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewBotCommandTest {
  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource({"JAVA, MyBot.java", "py, bot.py", "Js, bot.mjs", "C++, bot.cpp"})
  void writesTheStarterAndSaysWhatToRunNext(String language, String main) {
    Path dir = temp.resolve("new/my bot");
    Cli result = newBot(language, dir).expect(0);
    assertThat(dir.toFile().list()).contains(main, "bot.toml", "README.md");
    assertThat(result.out())
        .contains(main, "kingmaker check-bot \"" + dir + '"', "match \"" + dir + "\" greedy");
  }

  @Test
  void botIsNamedAfterItsFolderWhateverThatHolds() {
    // Windows allows no quotation mark or backslash in a name.
    String name = OS.WINDOWS.isCurrentOs() ? "Al's $1 bot" : "Al's \"$1\" \\n bot";
    newBot("python", temp.resolve(name).resolve(".")).expect(0);
    assertThat(BotSource.folder(temp.resolve(name)).suggestedName()).contains(name);
  }

  @ParameterizedTest
  @CsvSource({"bot.py, already has bot.py", "kingmaker, is a file where a folder is needed"})
  void oneFileInTheWayMeansNothingIsWritten(String name, String message) throws IOException {
    Path mine = Files.writeString(temp.resolve(name), "my work");
    assertThat(newBot("python", temp).expect(2).err()).contains(message);
    assertThat(mine).hasContent("my work");
    assertThat(temp.toFile().list()).containsExactly(name);
  }

  @Test
  void otherFilesInTheFolderAreLeftAlone() throws IOException {
    Path notes = Files.writeString(temp.resolve("notes.txt"), "my work");
    newBot("cpp", temp).expect(0);
    assertThat(notes).hasContent("my work");
  }

  @Test
  void unknownLanguageGetsTheChoices() {
    assertThat(newBot("rust", temp).expect(2).err()).contains("java, python, javascript or cpp");
    assertThat(temp).isEmptyDirectory();
  }

  private static Cli newBot(String language, Path dir) {
    return Cli.run("new-bot", language, dir);
  }
}
