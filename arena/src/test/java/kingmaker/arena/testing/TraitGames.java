package kingmaker.arena.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Two games that have every trait between them: the SDK's Kuhn poker, and {@link Prizes}. */
public final class TraitGames {
  public static final Path KUHN = Path.of("../sdk/examples/kuhn-poker");

  private static final String SERVICES = "META-INF/services/kingmaker.sdk.game.Game";

  private TraitGames() {}

  /** Returns one jar with both games, made in a folder. */
  public static Path buildJar(Path dir) {
    Path classes = dir.resolve("trait-classes");
    ExampleGame.compile(
        classes,
        KUHN.resolve("src/kuhnpoker/KuhnPoker.java"),
        KUHN.resolve("src/kuhnpoker/Hand.java"),
        prizes(dir));
    Path jar = dir.resolve("traits.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
        Stream<Path> walk = Files.walk(classes)) {
      List<Path> files = walk.filter(Files::isRegularFile).toList();
      for (Path file : files) {
        zip.putNextEntry(new ZipEntry(classes.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, zip);
      }
      zip.putNextEntry(new ZipEntry(SERVICES));
      Files.copy(KUHN.resolve("resources").resolve(SERVICES), zip);
      zip.write("prizes.Prizes".getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return jar;
  }

  /** In its own package the class is found only in the jar, and not on the tests' class path. */
  private static Path prizes(Path dir) {
    try {
      String code = Files.readString(Path.of("src/test/java/kingmaker/arena/testing/Prizes.java"));
      return Files.writeString(
          dir.resolve("Prizes.java"), code.replace(Prizes.class.getPackageName(), "prizes"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
