package kingmaker.arena.bot.build;

import static kingmaker.arena.bot.build.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.util.text.UserLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderBuildIT {
  private final List<String> builds = new CopyOnWriteArrayList<>();
  private final BuildContext buildContext =
      new BuildContext(List.of(), OptionalLong.of(512), UserLog.SILENT.withNotices(builds::add));

  @TempDir Path dir;

  @Test
  void folderIsBuiltWhenItChangesAndNotOtherwise() throws Exception {
    scripted("cp source made");
    assertThat(output()).isEqualTo("one");
    write(dir, "README.md", "notes");
    assertThat(output()).isEqualTo("one");
    assertThat(builds).hasSize(1);
    write(dir, "source", "two");
    assertThat(output()).isEqualTo("two");
    assertThat(builds).hasSize(2);
  }

  @Test
  void nothingThatABuildWritesChangesTheFingerprint() throws Exception {
    scripted("cp source made; echo $$ > stale; rm -f doomed; mkdir -p gen; echo $$ > gen/new");
    write(dir, "stale", "built by hand");
    write(dir, "doomed", "cleaned by the build");
    String before = fingerprint();
    output();
    assertThat(fingerprint()).isEqualTo(before);
    write(dir, "source", "two");
    String changed = fingerprint();
    output();
    assertThat(fingerprint()).isEqualTo(changed).isNotEqualTo(before);
    write(dir, "source", "one");
    assertThat(fingerprint()).isEqualTo(before);
  }

  @Test
  void editToAFileThatTheBuildAlsoRewritesCounts() throws Exception {
    scripted("echo >> source; cp source made");
    String before = fingerprint();
    output();
    write(dir, "source", "two");
    assertThat(fingerprint()).isNotEqualTo(before);
    assertThat(output()).isEqualTo("two");
  }

  @Test
  void deletedOutputIsBuiltAgainEvenFromAnIgnoredFolder() throws Exception {
    scripted("cp source made; mkdir -p target; test -e target/lib || cp source target/lib");
    String before = fingerprint();
    output();
    for (String name : List.of("made", "target/lib")) {
      Files.delete(dir.resolve(name));
      assertThat(fingerprint()).isEqualTo(before);
      output();
      assertThat(dir.resolve(name)).exists();
    }
    assertThat(builds).hasSize(3);
  }

  @Test
  void failedBuildShowsItsOutputLeavesTheFingerprintAndIsTriedAgain() throws Exception {
    scripted("echo $$ > half; echo 'line 3: no such thing' >&2; exit 4");
    String before = fingerprint();
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(this::output)
          .isInstanceOf(NotRunnableException.class)
          .hasMessage("the build failed with exit status 4:\nline 3: no such thing");
    }
    assertThat(builds).hasSize(2);
    assertThat(fingerprint()).isEqualTo(before);
  }

  @Test
  void damagedBuildRecordOnlyCostsABuild() throws Exception {
    scripted("cp source made");
    output();
    for (String damage : List.of("", "{}", "{\"key\":")) {
      write(dir, ".kingmaker/build.json", damage);
      assertThat(output()).isEqualTo("one");
    }
    assertThat(builds).hasSize(4);
  }

  @Test
  void twoArenasAndTwoThreadsAtOnceBuildOnce() throws Exception {
    scripted("echo run >> runs.log; echo half > made; sleep 1; cp source made");
    String before = fingerprint();
    List<String> main = List.of(OtherArena.class.getName(), dir.toString());
    Program other =
        new Program(Jvm.command(List.of(), List.of(), main, buildContext), dir, Map.of());
    FutureTask<String> elsewhere = started(() -> Conversation.firstLineOf(other));
    await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(dir.resolve("made")));
    FutureTask<String> beside = started(this::output);
    assertThat(fingerprint()).isEqualTo(before);
    assertThat(List.of(output(), beside.get())).containsOnly("one");
    assertThat(elsewhere.get()).isEqualTo(before);
    assertThat(dir.resolve("runs.log")).hasContent("run");
  }

  @Test
  void endlessBuildIsStoppedWithItsChildren() throws Exception {
    Program build = shell("sleep 600 & echo $! > child; wait");
    assertThatThrownBy(() -> new BuildRunner(Duration.ofSeconds(1)).run(build))
        .hasMessage("the build was stopped at its limit of 1 s");
    long child = Long.parseLong(Files.readString(dir.resolve("child")).strip());
    // A killed process that nobody has reaped yet still has an id, but no command.
    await().until(() -> ProcessHandle.of(child).flatMap(p -> p.info().command()).isEmpty());
  }

  @Test
  void floodOfOutputKeepsItsStartAndEnd() throws Exception {
    Program build = shell("cat; echo first; yes | head -c 5000000; echo last; exit 1");
    assertThatThrownBy(() -> new BuildRunner(Duration.ofMinutes(1)).run(build))
        .message()
        .contains(":\nfirst\n", "bytes left out")
        .endsWith("last")
        .hasSizeLessThan(9000);
  }

  @Test
  void cProgramIsLinkedWithItsPartsButNotWithOtherPrograms() throws Exception {
    Fixtures.need(Language.C);
    write(dir, "bot.toml", "language = 'C'\nmain = 'src\\my bot.c'");
    write(
        dir,
        "src/my bot.c",
        """
        #include <stdio.h>
        #include "pasted.c"
        int part(void);
        int main(void) { printf("%d\\n", part() + pasted()); }
        """);
    write(dir, "src/pasted.c", "int pasted(void) { return 2; }");
    write(dir, "part.c", "/* int main() is elsewhere */ int part(void) { return 40; }");
    write(dir, "old.c", "int main(void) { return 1; }");
    Program first = BotSource.folder(dir).prepare(buildContext);
    assertThat(output()).isEqualTo("42");
    assertThat(builds).hasSize(1);

    Files.delete(Path.of(first.command().get(0)));
    assertThat(output()).isEqualTo("42");
    write(dir, "part.c", "int part(void) { return 5; }");
    assertThat(output()).isEqualTo("7");
    assertThat(Conversation.firstLineOf(first)).as("a tournament under way").isEqualTo("42");

    write(dir, "part.c", "int part(void) { return oops; }");
    assertThatThrownBy(this::output).hasMessageContainingAll("part.c:1", "oops");
  }

  @Test
  void onlyTheLatestBuildsAreKeptAndNothingElseIsDeleted() throws Exception {
    Fixtures.need(Language.C);
    write(dir, "bot.toml", "language = 'c'\nmain = 'bot.c'");
    Path other = write(dir, ".kingmaker/notes/mine.txt", "");
    List<Path> programs = new ArrayList<>();
    for (int version = 0; version < 6; version++) {
      write(dir, "bot.c", "int main(void) { return " + version + "; }");
      programs.add(Path.of(BotSource.folder(dir).prepare(buildContext).command().get(0)));
    }
    assertThat(programs).filteredOn(Files::exists).isEqualTo(programs.subList(1, 6));
    assertThat(other).exists();
  }

  @Test
  void classWhoseNameNoFileCanHaveFailsItsOwnBot() throws Exception {
    Fixtures.need(Language.JAVA);
    write(dir, "bot.toml", "language = 'java'\nmain = 'A.java'\n");
    write(dir, "A.java", "package a\0b; class A {}");

    assertThatThrownBy(() -> BotSource.folder(dir).prepare(buildContext))
        .isInstanceOf(NotRunnableException.class)
        .hasMessageContaining("no file name like");
  }

  @Test
  void javaInAPackageSeesTheSdkAndIsToldItsHeap() throws Exception {
    Fixtures.need(Language.JAVA);
    write(dir, "bot.toml", "language = 'java'\nmain = 'src/main/java/my/Main.java'");
    write(dir, "src/test/java/my/Checks.java", "import org.absent.Thing;");
    write(
        dir,
        "src/main/java/my/Main.java",
        """
        // package wrong;
        package my;
        public class Main {
          public static void main(String[] args) {
            System.out.println("é " + kingmaker.sdk.game.State.class.getSimpleName());
          }
        }
        """);
    assertThat(output()).isEqualTo("é State");
    assertThat(BotSource.folder(dir).prepare(buildContext).command()).contains("-Xmx384m");
    assertThat(builds).hasSize(1);
  }

  private void scripted(String script) throws IOException {
    write(dir, "bot.toml", "build = 'sh build.sh'\ncommand = 'cat made'");
    write(dir, "build.sh", script);
    write(dir, "source", "one");
  }

  private Program shell(String script) throws NotRunnableException {
    return BotSource.command(List.of("sh", "-c", script), dir).prepare(buildContext);
  }

  private String fingerprint() {
    return BotSource.folder(dir).fingerprint();
  }

  private String output() throws Exception {
    return Conversation.firstLineOf(BotSource.folder(dir).prepare(buildContext));
  }

  private static FutureTask<String> started(Callable<String> work) {
    FutureTask<String> task = new FutureTask<>(work);
    new Thread(task).start();
    return task;
  }

  static final class OtherArena {
    private OtherArena() {}

    public static void main(String[] args) throws NotRunnableException {
      BotSource source = BotSource.folder(Path.of(args[0]));
      source.prepare(Fixtures.QUIET);
      System.out.println(source.fingerprint());
    }
  }
}
