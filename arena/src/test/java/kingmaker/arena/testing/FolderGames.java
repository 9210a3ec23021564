package kingmaker.arena.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Games in Python: the SDK's examples, and a small one for tests to edit. */
public final class FolderGames {
  public static final Path CONNECT_FOUR = Path.of("../sdk/examples/connect-four");
  public static final Path DILEMMA = Path.of("../sdk/examples/prisoners-dilemma");

  /** The line of {@link #guess} that plays a seat's move. */
  public static final String GUESSING = "return replace(self, guesses=(*self.guesses, move))";

  private FolderGames() {}

  /** Returns a copy of a game with chance, secrets and scores, whose id is {@code guess}. */
  public static Path guess(Path dir) {
    return copy(Path.of("src/test/resources/games/guess"), dir);
  }

  public static Path copy(Path game, Path dir) {
    Needs.program("python3");
    Path copy = dir.resolve(game.getFileName());
    try {
      FileUtils.copyDirectory(game.toFile(), copy.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return copy;
  }

  /** Replaces text that the file must have. */
  public static void edit(Path file, String text, String replacement) {
    try {
      String content = Files.readString(file);
      assertThat(content).contains(text);
      Files.writeString(file, content.replace(text, replacement));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
