package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import kingmaker.arena.util.input.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which students really hand a bot in. */
class StudentsFilesTest {
  @TempDir Path dir;

  @Test
  void aNotebookBecomesItsCodeWithoutMagics() throws Exception {
    String notebook =
        notebook(
            "!pip install numpy\nimport search",
            "%%bash\nls",
            "if x:\n  %time f()\ny = (5\n  % 2)");
    assertThat(read("Task 1.ipynb", notebook, "search.py", "def f(): pass"))
        .containsOnlyKeys("Task 1.py", "search.py")
        .containsEntry(
            "Task 1.py",
"""
pass  # !pip install numpy
import search

if x:
  pass  # %time f()
y = (5
  % 2)

""");
    assertThat(read("Untitled (2).ipynb", notebook("go()")))
        .isEqualTo(Map.of("bot.py", "go()\n\n"));
  }

  @Test
  void aCellThatWritesTheBotIsTheBot() throws Exception {
    assertThat(
            read(
                "n.ipynb",
                notebook("%%writefile ../bot.py\ngo()", "%%writefile -a bot.py\non()", "plot()")))
        .isEqualTo(Map.of("bot.py", "go()\non()\n"));
  }

  @Test
  void aNotebookBesideABotIsLeftAlone() throws Exception {
    assertThat(read("plots.ipynb", "{", "agent.py", "import sys\nsys.stdin"))
        .containsOnlyKeys("agent.py", "plots.ipynb");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{",
        "[]",
        "{\"cells\":3}",
        "{\"cells\":[null]}",
        "{\"cells\":[{\"cell_type\":\"code\",\"source\":{}}]}"
      })
  void aDamagedNotebookIsRefusedByName(String text) {
    assertThatThrownBy(() -> read("mine.ipynb", text))
        .isInstanceOf(SubmissionRefusedException.class)
        .hasMessageContaining("\"mine.ipynb\" is not a notebook");
  }

  @Test
  void aJarGivesItsSourcesOrIsRefused() throws Exception {
    assertThat(
            tidy(
                "bot.jar",
                TestArchives.zip("META-INF/MANIFEST.MF", "", "a/Bot.java", "class Bot {}")))
        .containsKey("a/Bot.java");
    assertThatThrownBy(() -> tidy("bot.jar", TestArchives.zip("Bot.class", "?")))
        .hasMessageContaining("compiled classes but no source");
  }

  @ParameterizedTest
  @ValueSource(strings = {"my env/pyvenv.cfg", "pyvenv.cfg", "my env/conda-meta/history"})
  void aVirtualEnvironmentIsDroppedUnderAnyNameAndInAnyPacking(String mark) throws Exception {
    String top = mark.startsWith("my env/") ? "my env/" : "";
    String[] files = {
      "agent.py",
      "import util",
      "util.py",
      "",
      top + "lib/pip/main.py",
      "",
      top + "bin/python",
      "",
      mark,
      ""
    };
    for (Map<String, String> read :
        List.of(
            read(files),
            tidy("a.tgz", TestArchives.tarGz('0', files)),
            tidy("a", TestArchives.folder(dir.resolve("folder"), files)))) {
      assertThat(read).containsOnlyKeys("agent.py", "util.py");
    }
  }

  @Test
  void downloadNumbersGoOnlyIfTheBotNeedsThePlainNames() throws Exception {
    assertThat(read("bot (1).py", "import search", "search (1).py", ""))
        .containsOnlyKeys("bot.py", "search.py");
    assertThat(read("bot.py", "open('my weights.json')", "my weights(3).json", ""))
        .containsKey("my weights.json");
    assertThat(read("Bot (1).java", "", "Search (2).java", ""))
        .containsOnlyKeys("Bot.java", "Search.java");
    assertThat(read("bot (1).py", "import search", "search.py", ""))
        .containsOnlyKeys("bot (1).py", "search.py");
    assertThatThrownBy(
            () -> read("bot.py", "import search", "search (1).py", "a", "search (2).py", "b"))
        .hasMessageContainingAll("search (1).py", "search (2).py", "Keep one");
  }

  @Test
  void aSecondVersionThatIsNotUsedIsListed() throws Exception {
    Path upload = TestArchives.folder(dir.resolve("upload"), "bot.py", "old", "bot (1).py", "new");
    assertThat(new Snapshots(dir.resolve("snapshots")).take(upload, "upload").summary())
        .isEqualTo("python, bot.py (beside a second version: \"bot (1).py\")");
  }

  @ParameterizedTest
  @CsvSource({"Bot.java,windows-1252", "Bot.java,UTF-16", "bot.py,windows-1252"})
  void sourceInAnotherEncodingBecomesUtf8(String name, String charset) throws Exception {
    String code = "public class Bot {} // écrit par Renée, très vite\n";
    assertThat(tidy(name, code.getBytes(Charset.forName(charset)))).isEqualTo(Map.of(name, code));
  }

  @ParameterizedTest
  @CsvSource({
    "IBM850,søk",
    "IBM437,café",
    "IBM852,łowca",
    "IBM866,поиск",
    "windows-31j,表",
    "windows-31j,探索",
    "GBK,搜索",
    "x-windows-949,탐색"
  })
  void zipNamesAreReadAsTheCodeSpellsThem(String codePage, String module) throws Exception {
    byte[] zip =
        TestArchives.zip(codePage, entry -> {}, "bot.py", "import " + module, module + ".py", "x");
    assertThat(tidy("a.zip", zip)).containsOnlyKeys("bot.py", module + ".py");
  }

  @ParameterizedTest
  @ValueSource(strings = {"表.txt", "データ表", "ミ"})
  void noFileIsLostToItsCodePage(String name) throws Exception {
    assertThat(tidy("a.zip", TestArchives.zip("windows-31j", entry -> {}, "bot.py", "", name, "x")))
        .containsOnlyKeys("bot.py", name);
  }

  private static String notebook(String... cells) {
    Stream<Map<String, Object>> code =
        Stream.of(cells)
            .map(cell -> Map.of("cell_type", "code", "source", List.of(cell.split("(?<=\n)", -1))));
    return Json.write(
        Map.of(
            "cells",
            Stream.concat(Stream.of(Map.of("cell_type", "markdown", "source", "Hello")), code)
                .toList()));
  }

  private Map<String, String> read(String... files) throws IOException, SubmissionRefusedException {
    return tidy("upload.zip", TestArchives.zip(files));
  }

  private Map<String, String> tidy(String name, byte[] bytes)
      throws IOException, SubmissionRefusedException {
    return tidy(name, Files.write(dir.resolve("upload"), bytes));
  }

  private static Map<String, String> tidy(String name, Path upload)
      throws SubmissionRefusedException {
    Map<String, String> texts = new TreeMap<>();
    SubmissionLayout.tidy(UploadReader.read(Map.of(name, upload)))
        .forEach((path, bytes) -> texts.put(path, new String(bytes, UTF_8)));
    return texts;
  }
}
