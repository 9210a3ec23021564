package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.util.text.UserLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starters come out of the packaged jar, on a machine that has nothing but a JDK. */
class NewBotIT {
  @TempDir Path temp;

  @Test
  void javaStarterBuildsAgainstTheJarAloneInAFolderOfAnyScript() throws Exception {
    assertThat(newBotThenPrepare("java"))
        .contains("Building 王 é", "prepared")
        .doesNotContain("warn");
  }

  @Test
  void missingInterpreterIsNamedWithWhatToInstall() throws Exception {
    assertThat(newBotThenPrepare("python"))
        .contains("warning: Python 3 is needed", "not runnable: Python 3", "apt install python3");
  }

  private String newBotThenPrepare(String language) throws Exception {
    Path jar = Files.createDirectory(temp.resolve("my tools")).resolve("kingmaker.jar");
    Files.copy(Path.of("target/kingmaker.jar"), jar);
    String classPath = jar + File.pathSeparator + Path.of("target/test-classes").toAbsolutePath();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(java, "-cp", classPath, Author.class.getName(), language)
            .directory(temp.toFile())
            .redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(Map.of("PATH", temp.toString(), "LC_ALL", "C.UTF-8"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  static final class Author {
    private Author() {}

    public static void main(String[] args) {
      String dir = "王 é";
      PrintWriter out = new PrintWriter(System.out, true, UTF_8);
      Cli made = Cli.run("new-bot", args[0], dir);
      out.print(made.out() + made.err());
      try {
        BotSource.folder(Path.of(dir))
            .prepare(
                new BuildContext(
                    List.of(), OptionalLong.empty(), UserLog.SILENT.withNotices(out::println)));
        out.println("prepared");
      } catch (NotRunnableException e) {
        out.println("not runnable: " + e.getMessage());
      }
    }
  }
}
