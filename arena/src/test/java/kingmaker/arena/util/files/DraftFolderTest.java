package kingmaker.arena.util.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.bot.submission.TestArchives;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftFolderTest {
  @TempDir Path dir;

  @Test
  void aDraftThatIsNotPublishedChangesNothing() throws IOException {
    TestArchives.folder(dir, "a.txt", "old");
    try (DraftFolder draft = DraftFolder.in(dir)) {
      Files.writeString(draft.resolve("a.txt"), "new");
    }
    assertThat(dir.toFile().list()).containsExactly("a.txt");
    assertThat(dir.resolve("a.txt")).hasContent("old");
  }

  @Test
  void publishingAFolderReplacesItsFilesAndLeavesTheOthers() throws IOException {
    TestArchives.folder(dir, "f/same", "old", "f/gone", "old", "f/sub/gone", "old");
    try (DraftFolder draft = DraftFolder.in(dir)) {
      TestArchives.folder(draft.resolve("f"), "same", "new", "more/added", "new");
      assertThat(draft.outdated("f"))
          .containsExactlyInAnyOrder(dir.resolve("f/gone"), dir.resolve("f/sub"));
      draft.publish("f");
    }
    assertThat(dir.resolve("f/same")).hasContent("new");
    assertThat(dir.resolve("f/more/added")).hasContent("new");
    assertThat(dir.resolve("f/sub/gone")).hasContent("old");
  }

  @Test
  void onlyTheDraftsOfDeadProcessesAreDeleted() throws IOException {
    Path killed = TestArchives.folder(dir.resolve(".kingmaker-draft-2147483646-1"), "half", "");
    try (DraftFolder other = DraftFolder.in(dir)) {
      Path busy = Files.writeString(other.resolve("busy"), "");
      assertThat(DraftFolder.isUnused(dir)).isTrue();
      DraftFolder.in(dir).close();
      assertThat(busy).exists();
    }
    assertThat(killed).doesNotExist();
  }
}
