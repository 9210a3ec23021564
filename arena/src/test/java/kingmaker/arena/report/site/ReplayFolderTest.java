package kingmaker.arena.report.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFolderTest {
  private static final Rules RULES = Rules.of("kings-valley");

  @TempDir Path dir;

  private static List<PlayedGame> games(int count) {
    return LongStream.rangeClosed(1, count)
        .mapToObj(id -> Playouts.random(RULES, id, 200))
        .toList();
  }

  @Test
  void writingAgainRemovesStaleFilesAndKeepsTheUsersOwn() throws IOException {
    ReplayFolder.write(dir, "first", RULES, Optional.empty(), games(150));
    assertThat(dir.resolve("data/games-1.js")).exists();
    Path notes = Files.writeString(dir.resolve("notes.html"), "mine");
    Path lookAlike = Files.writeString(dir.resolve("data/games-999.js"), "mine");

    ReplayFolder.write(dir, "second", RULES, Optional.empty(), games(1));

    assertThat(dir.resolve("index.html")).content().contains("second");
    assertThat(dir.resolve("data").toFile().list())
        .containsExactlyInAnyOrder("index.js", "games-0.js", "games-999.js");
    assertThat(notes).hasContent("mine");
    assertThat(lookAlike).hasContent("mine");
  }

  @Test
  void refusesToReplaceAFileThatItDidNotWrite() throws IOException {
    Path own = Files.writeString(dir.resolve("index.html"), "mine");

    assertThatThrownBy(() -> ReplayFolder.write(dir, "cup", RULES, Optional.empty(), games(1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(own + " is not from an earlier report");
    assertThat(own).hasContent("mine");
    assertThat(dir.toFile().list()).containsExactly("index.html");
  }

  @Test
  void aDamagedFileListDeletesNothingOutsideTheSite() throws IOException {
    Path site = dir.resolve("site");
    Path outside = Files.writeString(dir.resolve("page.html"), "mine");
    ReplayFolder.write(site, "cup", RULES, Optional.empty(), games(1));
    Files.write(
        site.resolve(SiteFolder.FILE_LIST),
        List.of("../page.html", outside.toString()),
        StandardOpenOption.APPEND);

    ReplayFolder.write(site, "cup", RULES, Optional.empty(), games(1));

    assertThat(outside).hasContent("mine");
  }

  @Test
  void aGameThatBreaksTheRulesIsNamedAndTheOldSiteStays() {
    ReplayFolder.write(dir, "first", RULES, Optional.empty(), games(1));
    PlayedGame foreign = Playouts.random(RULES.withVariant("moon"), 7, 20);

    assertThatThrownBy(
            () -> ReplayFolder.write(dir, "second", RULES, Optional.empty(), List.of(foreign)))
        .isInstanceOf(FailedException.class)
        .hasMessageContaining("game 7 does not follow the rules");
    assertThat(dir.resolve("index.html")).content().contains("first");
    assertThat(dir.toFile().list())
        .containsExactlyInAnyOrder("index.html", "assets", "data", SiteFolder.FILE_LIST);
  }
}
