package kingmaker.arena.bot.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.Starter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotsIT {
  private static final String CODE = "import util\nprint(1)\n";
  private static final Path SAMPLES = Path.of("../sample-bots/src/main/java/kingmaker/samples");

  @TempDir Path dir;
  private Snapshots snapshots;

  @BeforeEach
  void open() {
    snapshots = new Snapshots(dir.resolve("snapshots"));
  }

  @Test
  void theSameFilesAreOneSnapshotHoweverTheyWerePacked() throws Exception {
    Snapshot plain =
        take(TestArchives.folder(dir.resolve("a"), "bot.py", CODE, "caf\u00e9 1.txt", "x"));
    byte[] mac =
        TestArchives.zip(
            "My Bot/bot.py",
            CODE,
            "My Bot/cafe\u0301 1.txt",
            "x",
            "My Bot/.DS_Store",
            "?",
            "__MACOSX/My Bot/._bot.py",
            "?",
            "My Bot/__pycache__/bot.pyc",
            "?",
            "report.pdf",
            "?");
    byte[] windows =
        TestArchives.zip(
            "IBM437",
            e -> e.setTime(0),
            "a\\b\\caf\u00e9 1.txt",
            "x",
            "a\\b\\bot.py",
            "\uFEFF" + CODE.replace("\n", "\r\n"));
    byte[] tar =
        TestArchives.tarGz(
            '0', "./bot.py", CODE, "./.git/big", "x".repeat(300_000), "./caf\u00e9 1.txt", "x");
    Path moodle = TestArchives.folder(dir.resolve("b"), "onlinetext.html", "Here it is");
    Files.write(moodle.resolve("final.zip"), mac);

    assertThat(List.of(take(mac), take(windows), take(tar), take(moodle)))
        .extracting(Snapshot::key)
        .containsOnly(plain.key());
    assertThat(files(plain)).containsExactly("bot.py", "bot.toml", "caf\u00e9 1.txt");
    assertThat(take(TestArchives.zip("bot.py", CODE, "caf\u00e9 1.txt", "y")).key())
        .isNotEqualTo(plain.key());
  }

  @Test
  void aScriptFromWindowsCanBeRunAndDataIsLeftAlone() throws Exception {
    Snapshot bot =
        take(
            TestArchives.zip(
                "Bot.toml.txt",
                "command = './go'\r\n",
                "go",
                "#!/bin/sh\r\ntrue\r\n",
                "data.csv",
                "1\r\n"));
    assertThat(bot.dir().resolve("go")).isExecutable().content().isEqualTo("#!/bin/sh\ntrue\n");
    assertThat(bot.dir().resolve("data.csv")).content().isEqualTo("1\r\n");
  }

  @Test
  void aBuildRecordAndPrebuiltOutputAreDropped() throws Exception {
    Snapshot bot =
        take(
            TestArchives.zip(
                "bot.toml",
                "build = 'make'\ncommand = './bot'",
                "bot.c",
                "",
                "bot",
                "\u007fELF",
                "bot.o",
                "",
                "build/x",
                "",
                ".kingmaker/build.json",
                "{}"));
    assertThat(files(bot)).containsExactly("bot.c", "bot.toml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "agent.py=import helper;helper.py=x;test_agent.py=import agent | python, agent.py",
        "bot.py=__main__;train.py=import bot | python, bot.py",
        "main.py=import bot;bot.py=x | python, main.py",
        "play.py=__main__;notes.py=x | python, play.py",
        "index.js=require('./lib');lib.js=x | javascript, index.js",
        "src/p/A.java=void main(;src/p/B.java=// void main(;lib/x.jar= | java, src/p/A.java",
        "x.cpp=int main(;y.cpp=int f( | cpp, x.cpp",
        "upload_17_MyBot-1.java=public class MyBot { void main( | java, MyBot.java",
        "bot.toml=main = 'Agent.PY';agent.py=x;other.py=x | python, agent.py",
        "bot.toml=language = 'c';x.c=int main(;plot.py=x | c, x.c"
      })
  void theMainFileIsFoundWhereItIsPlain(String files, String summary) throws Exception {
    assertThat(take(TestArchives.zip(pairs(files))).summary()).isEqualTo(summary);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "v1.py=x;v2.py=x | ambiguous: \"v1.py\" and \"v2.py\"",
        "bot.py=x;bot.cpp=int main( | ambiguous",
        "a/bot.toml=;b/bot.toml= | each describe a bot",
        "a/bot.toml=;a/x.py=x;b/old/bot.toml= | each describe a bot",
        "bot.py=new;old/bot.toml=;old/bot.py=old | the bot may be \"bot.py\"",
        "bot.py=x;bot.toml/a/notes.txt=x | clashes with the name",
        "a.zip=;b.zip= | ambiguous",
        "A.java=class A {} | no file starts the bot",
        "report.pdf=x | there is no bot in \"report.pdf\"",
        ".DS_Store=x | it is empty",
        "bot.py=1;bot.py=2 | two different files",
        "bot.py=1;bot.py/x=2 | both a file and a folder",
        "bot.toml=main = 'gone.py';bot.py=x | bot.toml, line 1: there is no file \"gone.py\"",
        "bot.toml=main = '../other/bot.py';bot.py=x | there is no file",
        "bot.toml=language = 'cobol';bot.py=x | language must be",
        "bot.toml=command = 'python3 ../other/bot.py' | outside the bot's folder",
        "bot.toml=command = 'bot --book=/srv/book' | outside the bot's folder",
        "../bot.py=x | leads out",
        ".git/../../bot.py=x | leads out",
        "a\\..\\..\\bot.py=x | leads out",
        "/bot.py=x | leads out",
        "C:\\bot.py=x | leads out"
      })
  void aBrokenHandInIsRefusedWithItsReason(String files, String reason) throws Exception {
    assertRefused(TestArchives.zip(pairs(files)), reason);
    assertRefused(TestArchives.tarGz('0', pairs(files)), reason);
    assertThat(dir.resolve("bot.py")).doesNotExist();
  }

  @Test
  void linksAreRefusedExceptAmongClutter() throws Exception {
    assertRefused(
        TestArchives.zip("UTF-8", e -> e.setUnixMode(0120777), "bot.py", "other"), "is a link");
    for (char kind : "1236".toCharArray()) {
      assertRefused(TestArchives.tarGz(kind, "bot.py", ""), "is a link or a special file");
    }
    Path folder = TestArchives.folder(dir.resolve("a"), "bot.py", CODE, "venv/x", "");
    Files.createSymbolicLink(folder.resolve("venv/python"), folder);
    assertThat(files(take(folder))).containsExactly("bot.py", "bot.toml");
    Path link = Files.createSymbolicLink(dir.resolve("b"), folder);
    assertThatThrownBy(() -> take(link)).hasMessageContaining("is a link");
    Files.createSymbolicLink(folder.resolve("data"), folder.resolve("bot.py"));
    assertThatThrownBy(() -> take(folder)).hasMessageContaining("\"data\" is a link");
  }

  @Test
  void limitsHold() throws Exception {
    assertRefused(TestArchives.zip("bot.py", " ".repeat(SubmissionFiles.MAX_BYTES + 1)), "64 MiB");
    assertRefused(TestArchives.zip(many("f", SubmissionFiles.MAX_FILES + 1)), "2,000 files");
    assertRefused(
        TestArchives.zip(many(".git/", SubmissionFiles.MAX_ENTRIES + 1)), "20,000 entries");
    assertRefused(TestArchives.zip("x".repeat(300) + ".py", ""), "too long");
    assertRefused(
        TestArchives.tarGz('L', "long name", "x".repeat(200_000), "bot.py", ""), "damaged");
    assertRefused(TestArchives.zip("bot.toml", "games = " + "[".repeat(17)), "16 opening brackets");
    assertRefused(TestArchives.zip("bot.toml", "games = [" + "\n".repeat(101)), "100 lines");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 5, 7, 9})
  void anArchiveThatWasCutShortIsRefused(int tenths) throws Exception {
    for (byte[] whole :
        List.of(TestArchives.zip("bot.py", CODE), TestArchives.tarGz('0', "bot.py", CODE))) {
      assertRefused(Arrays.copyOf(whole, whole.length * tenths / 10), "pack it again");
    }
  }

  @Test
  void aBotTomlChoosesNoNameAndHidesNoFile() throws Exception {
    String toml = "name = 'greedy'\nignore = ['*']\nauthor = 'me'\nmain = \"it's.py\"";
    Snapshot bot = take(TestArchives.zip("bot.toml", toml, "it's.py", CODE));
    assertThat(bot.dir().resolve("bot.toml"))
        .hasContent("language = \"python\"\nmain = \"it's.py\"");
    Files.writeString(bot.dir().resolve("bot.toml"), toml);
    assertRefused(TestArchives.zip("bot.toml", toml, "it's.py", CODE), "changed bot.toml");
  }

  @ParameterizedTest
  @EnumSource(Starter.class)
  void aStartersMainFileAloneIsCompletedAndKnownForACopy(Starter starter) throws Exception {
    starter.writeTo(dir.resolve("whole"));
    Snapshot whole = take(dir.resolve("whole"));
    String code = Files.readString(dir.resolve("whole").resolve(starter.mainFile()));
    String comment = starter == Starter.PYTHON ? "# by me\n" : "// by me\n";
    Snapshot alone =
        take(TestArchives.zip(starter.mainFile(), comment + code.replace("MyBot", "Mine")));

    assertThat(files(alone).stream().filter(FileNames::isSource))
        .hasSameSizeAs(files(whole).stream().filter(FileNames::isSource).toList());
    assertThat(alone.copyOf())
        .isEqualTo(whole.copyOf())
        .contains("the " + starter.language().id() + " starter");
    assertThat(take(TestArchives.zip(starter.mainFile(), code + "\nimprove();")).copyOf())
        .isEmpty();
  }

  @Test
  void aSampleIsKnownAsACopyOrBehindALauncher() throws Exception {
    String greedy =
        Files.readString(SAMPLES.resolve("GreedyBot.java"))
            .replace("package kingmaker.samples;", "");
    String launcher =
        "class Main { public static void main(String[] a) { run(new GreedyBot()); } }";
    assertThat(take(TestArchives.zip("Main.java", launcher, "GreedyBot.java", greedy)).copyOf())
        .contains("the greedy sample");
    assertThat(
            take(TestArchives.zip(
                    "Main.java", launcher, "GreedyBot.java", greedy + "class Idea {}"))
                .copyOf())
        .isEmpty();
    assertThat(
            take(TestArchives.zip("bot.toml", "command = 'java kingmaker.samples.Samples mcts'"))
                .copyOf())
        .contains("a sample bot");
  }

  @Test
  void aHeapOfAccentsIsNotSearchedOrComposedWhole() throws Exception {
    String heap = "a" + "\u0301".repeat(20_000);
    assertThat(SubmissionSource.of("A.java", heap.getBytes(StandardCharsets.UTF_8)).text())
        .hasSize(9);
    assertRefused(TestArchives.zip("bot.py", CODE, ".git/" + heap, ""), "too long");
  }

  @Test
  void arenasShareASnapshotAndClearWhatAKilledOneLeft() throws Exception {
    Path left = TestArchives.folder(dir.resolve("snapshots/draft-1"), "half.py", "");
    Files.setLastModifiedTime(left, FileTime.fromMillis(0));
    Path folder = TestArchives.folder(dir.resolve("a"), "bot.py", CODE);
    Files.write(folder.resolve("data.zip"), TestArchives.zip("weights", "1"));
    Callable<Snapshot> arena = () -> new Snapshots(dir.resolve("snapshots")).take(folder, "a");
    var pool = Executors.newFixedThreadPool(4);
    for (var taken : pool.invokeAll(Collections.nCopies(4, arena))) {
      assertThat(files(taken.get())).containsExactly("bot.py", "bot.toml", "data.zip");
    }
    pool.shutdown();
    assertThat(dir.resolve("snapshots").toFile().list())
        .containsExactlyInAnyOrder(".gitignore", take(folder).key());
  }

  private void assertRefused(byte[] archive, String reason) {
    assertThatThrownBy(() -> take(archive))
        .isInstanceOf(SubmissionRefusedException.class)
        .hasMessageContaining(reason);
  }

  private Snapshot take(byte[] archive) throws Exception {
    return snapshots.take(Files.write(dir.resolve("upload"), archive), "upload.zip");
  }

  private Snapshot take(Path folder) throws SubmissionRefusedException {
    return snapshots.take(folder, folder.getFileName().toString());
  }

  private static String[] pairs(String files) {
    return Stream.of(files.split(";", -1))
        .flatMap(file -> Stream.of(file.split("=", 2)))
        .toArray(String[]::new);
  }

  private static String[] many(String prefix, int count) {
    return IntStream.range(0, count)
        .boxed()
        .flatMap(i -> Stream.of(prefix + i, ""))
        .toArray(String[]::new);
  }

  private static List<String> files(Snapshot snapshot) throws IOException {
    try (Stream<Path> tree = Files.walk(snapshot.dir())) {
      return tree.filter(Files::isRegularFile)
          .map(f -> snapshot.dir().relativize(f).toString())
          .sorted()
          .toList();
    }
  }
}
