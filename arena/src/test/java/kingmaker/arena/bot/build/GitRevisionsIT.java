package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.DialBot;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.input.BadInputException;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitRevisionsIT {
  @TempDir Path temp;
  private Path repository;
  private Path bot;
  private GitRevisions revisions;

  @BeforeEach
  void commitABot() throws IOException {
    repository = temp.resolve("my work");
    bot = DialBot.write(repository.resolve("bots/a@b"), DialBot.X);
    Fixtures.write(repository, "shared/weights.txt", "old");
    revisions = new GitRevisions(temp.resolve("cache"));
    git(repository, "init");
    commit(repository);
  }

  @Test
  void aRevisionIsTheBotAsCommittedAndTheRepositoryIsUntouched() throws IOException {
    String committed = BotSource.folder(bot).fingerprint();
    Fixtures.write(bot, "dial.py", "staged");
    git(repository, "add", "--all");
    Fixtures.write(repository, "shared/weights.txt", "new");
    Map<String, String> work = FolderScan.stamps(repository);
    Map<String, String> history = FolderScan.stamps(repository.resolve(".git"));

    Path old = revisions.checkOut(bot, "HEAD");
    assertThat(BotSource.folder(old).fingerprint()).isEqualTo(committed);
    assertThat(old.resolve("../../shared/weights.txt")).hasContent("old");
    assertThat(FolderScan.stamps(repository)).isEqualTo(work);
    assertThat(FolderScan.stamps(repository.resolve(".git"))).isEqualTo(history);
    Fixtures.write(old, "built", "");
    assertThat(revisions.checkOut(bot, "HEAD").resolve("built")).exists();
  }

  @Test
  void aDeletedFolderAndASubmoduleAreFound() throws IOException {
    Path library = Fixtures.write(repository, "library/code.txt", "first").getParent();
    git(library, "init");
    commit(library);
    commit(repository);
    Fixtures.write(library, "code.txt", "second");
    commit(library);
    FileUtils.deleteDirectory(bot.toFile());
    assertThat(revisions.checkOut(bot, "HEAD").resolve("../../library/code.txt"))
        .hasContent("first");
  }

  @Test
  void mistakesAreRefusedWithTheRemedy() throws IOException {
    for (String unknown : List.of("HEAD~1", "nope", "--help", "")) {
      assertThat(Cli.run("test", bot, bot + "@" + unknown).expect(2).err())
          .contains("has no revision", "git log");
    }
    Path uncommitted = DialBot.write(repository.resolve("new"), "");
    assertThatThrownBy(() -> revisions.checkOut(uncommitted, "HEAD"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("commit it");
    Path outside = DialBot.write(temp.resolve("outside"), "");
    assertThat(Cli.run("match", outside + "@HEAD", "random").expect(2).err()).contains("git init");
    TestTournament cup =
        new TestTournament(temp, "cup.db")
            .write("game = 'kings-valley'\n[[bots]]\ndir = 'outside'\nrev = 'HEAD'");
    assertThat(cup.run().expect(2).err()).contains("line 4", "git init");
  }

  @Test
  void aFileEntersARevisionBesideTheWorkTree() throws Exception {
    DialBot.write(bot, DialBot.X.replace("15", "30"));
    String entry = "[[bots]]\ndir = 'my work/bots/a@b'\n";
    TestTournament cup =
        new TestTournament(temp, "cup.db")
            .write(
                "game = 'kings-valley'\nrounds = 2\ntime.move_ms = 20000\n"
                    + entry
                    + entry
                    + "rev = 'HEAD'");
    try (RunningJar run = RunningJar.start(cup, "XDG_CACHE_HOME=" + temp.resolve("cache"))) {
      run.expect(0);
    }
    assertThat(DialBot.notes(cup.games(), "a@b", "params")).containsExactly("{\"x\": 30}");
    assertThat(DialBot.notes(cup.games(), "a@b@HEAD", "params")).containsExactly("{\"x\": 15}");
  }

  private static void commit(Path dir) {
    git(dir, "add", "--all");
    git(
        dir,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
        "commit",
        "-m",
        "Test");
  }

  private static void git(Path dir, String... arguments) {
    Stream<String> start = Stream.of(Needs.program("git").toString(), "-C", dir.toString());
    TestBots.output(Stream.concat(start, Stream.of(arguments)).toArray(String[]::new));
  }
}
