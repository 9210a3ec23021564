package kingmaker.arena.server.web;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.ladder.LadderFixture;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.SmallTemporaryFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No student pays for a temporary folder that is full. */
class FullTemporaryFolderIT {
  private static final Pattern ADDRESS = Pattern.compile("Listening on (\\S+)\\R");

  /** The sources fit in this, and the program that is built from them does not. */
  private static final int SPARE_BYTES = 200 << 10;

  @TempDir Path dir;
  private SmallTemporaryFolder temporary;
  private String sound;

  @BeforeEach
  void mount() throws IOException {
    Needs.program("cc");
    Needs.program("bwrap");
    temporary = new SmallTemporaryFolder(dir);
    sound = "char table[8 << 20] = {1};\n" + Files.readString(Path.of("../bench/steady.c"));
  }

  @AfterEach
  void unmount() {
    if (temporary != null) {
      temporary.close();
    }
  }

  @Test
  void anUploadIsTakenAndWaitsAndTheOrganiserIsTold() throws IOException {
    try (LadderFixture site = new LadderFixture(dir);
        RunningJar server = temporary.start("serve", "--db=" + site.database, "--port=0")) {
      Competition cup = site.create();
      site.services.competitions().setPaused(site.organiser, cup, true);
      site.member(cup, "ada");
      await(() -> ADDRESS.matcher(server.printed()).find() || !server.process().isAlive());
      assertThat(server.printed()).containsPattern(ADDRESS);
      String url = ADDRESS.matcher(server.printed()).results().findFirst().orElseThrow().group(1);
      Client ada = new Client(url);
      ada.logIn("ada", LadderFixture.PASSWORD);
      temporary.fill(0);
      String large = sound + "// padding\n".repeat(150_000);
      assertThat(
              ada.upload("/c/cup/entries/1/versions", ada.token(), "file", "bot.c", large)
                  .statusCode())
          .isEqualTo(303);
      await(() -> server.printed().contains("ada's version 1 will be tried again"));

      temporary.empty();
      temporary.fill(SPARE_BYTES);
      Version small = site.upload(cup, "bob", "bot.c", sound);
      await(() -> server.printed().contains("bob's version 1 will be tried again"));
      assertThat(site.now(small).state()).isEqualTo(Version.State.PENDING);
      Client teacher = new Client(url);
      teacher.logIn("teacher", LadderFixture.PASSWORD);
      assertThat(teacher.get("/c/cup/manage").body())
          .contains("Uploads may wait", "the disk that holds " + temporary.path() + " is full");
      assertThat(server.printed()).doesNotContain("Exception");

      temporary.empty();
      assertThat(site.verdict(small).state()).isEqualTo(Version.State.PASSED);
      assertThat(site.verdict(site.services.admin().version(1)).state())
          .isEqualTo(Version.State.PASSED);
    }
  }

  @Test
  void aMarkStaysBlankAndARunStopsWithoutAForfeit() throws Exception {
    Path uploads = Files.createDirectories(dir.resolve("class/uploads"));
    Files.writeString(uploads.resolve("ada.c"), sound);
    Files.writeString(uploads.resolve("bob.py"), LadderFixture.bot("pass"));
    Path own = Files.createDirectory(dir.resolve("class/own"));
    Files.writeString(own.resolve("bot.c"), sound);
    Files.writeString(own.resolve("bot.toml"), "language = 'c'\nmain = 'bot.c'\n");
    String common = "game = 'kings-valley'\nrounds = 1\nmax_plies = 10\ntime.move_ms = 20000\n";
    String staff = "[[bots]]\nsample = 'random'\n";
    Path course =
        Files.writeString(
            dir.resolve("class/class.toml"), common + "submissions = 'uploads'\n" + staff);
    Path cup =
        Files.writeString(
            dir.resolve("class/cup.toml"),
            common + "sandbox = true\n" + staff + "[[bots]]\ndir = 'own'\n");
    String database = "--db=" + dir.resolve("class.db");
    temporary.fill(4 << 20);

    try (RunningJar grades =
        temporary.start("grades", course.toString(), database, "--out=" + dir.resolve("out"))) {
      assertThat(grades.expect(0))
          .containsPattern("ada,.*unsure")
          .containsPattern("bob,.*graded")
          .contains(temporary.path() + " is full")
          .doesNotContain("scratch space");
    }
    try (RunningJar run = temporary.start("run", cup.toString(), database)) {
      assertThat(run.expect(1)).contains("own cannot be run now", " is full");
    }
    temporary.fill(0);
    try (RunningJar serve = temporary.start("serve", database, "--port=0")) {
      assertThat(serve.expect(1)).contains("Make room").doesNotContain("--unsafe-no-sandbox");
    }
  }
}
