package kingmaker.arena.store;

import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestShell;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteJDBCLoader;

/** The database, the home folder and the temporary folder share a file system that is full. */
class FullDiskIT {
  private static final String SCRIPT =
      """
      mount -t tmpfs -o size=8m,nr_inodes=64 small disk
      mkdir disk/tmp
      export HOME=$PWD/disk XDG_CACHE_HOME=
      options=$KINGMAKER_JAVA_OPTS
      export KINGMAKER_JAVA_OPTS="$options -Djava.io.tmpdir=$HOME/tmp -Duser.home=$HOME"
      cp games.db killed.db killed.db-wal disk
      cp games.db disk/no-inodes.db
      gunzip <release.gz >disk/release.db
      kingmaker standings --db disk/games.db >before.txt
      ls disk/.cache/kingmaker/sqlite >cached.txt

      cat /dev/zero >disk/filler 2>/dev/null || true
      kingmaker report --db disk/games.db --out site
      kingmaker export --db disk/killed.db >killed.jsonl
      kingmaker backup --db disk/killed.db copy.db
      KINGMAKER_JAVA_OPTS=$options kingmaker standings --db disk/release.db >release.txt

      # Some file systems cannot even create an empty file when they are full.
      for name in $(seq 64); do touch "disk/$name" 2>/dev/null || break; done
      kingmaker standings --db disk/no-inodes.db >after.txt
      """;

  @TempDir Path temp;

  @Test
  void everyGameCanBeReadAndBackedUp() throws Exception {
    TestShell shell = TestShell.withKingmaker(temp);
    Path dir = shell.dir();
    String unshare = Needs.program("unshare") + " --map-root-user --mount ";
    Needs.that(
        shell.run(unshare + "true && echo yes || true").contains("yes"), "a mount namespace");
    TestTournament cup = new TestTournament(dir, "games.db");
    cup.write(VALLEY + "rounds = 1\n" + bots("a", "b")).run().expect(0);
    // While a reader has it open, new games stay in the write-ahead log, as they do after a kill.
    Database reader = Database.open(cup.db().toString());
    try (reader) {
      cup.write(VALLEY + "rounds = 2\n" + bots("a", "b")).run().expect(0);
      shell.run("cp games.db killed.db; cp games.db-wal killed.db-wal; test -s killed.db-wal");
    }
    Files.copy(Path.of("src/test/resources/release/sqlite.gz"), dir.resolve("release.gz"));
    Files.createDirectory(dir.resolve("disk"));
    Files.writeString(dir.resolve("script"), SCRIPT);

    assertThat(shell.run(unshare + "bash -e script")).doesNotContain("warning", "error");

    assertThat(dir.resolve("cached.txt"))
        .as("another version of the driver must not load this library")
        .content()
        .startsWith(SQLiteJDBCLoader.getVersion() + "-");
    assertThat(dir.resolve("site/index.html")).content().contains("cup");
    assertThat(Files.readAllLines(dir.resolve("killed.jsonl"))).hasSize(4);
    assertThat(new TestTournament(dir, "copy.db").games()).isEqualTo(cup.games());
    assertThat(dir.resolve("release.txt")).content().contains(" games");
    assertThat(dir.resolve("after.txt"))
        .hasSameTextualContentAs(dir.resolve("before.txt"))
        .content()
        .contains("4 games");
  }
}
