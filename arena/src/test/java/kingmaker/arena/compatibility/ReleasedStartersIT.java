package kingmaker.arena.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.Snapshots;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hand-ins made from the first release's starters. The keys are those that the release gave. */
class ReleasedStartersIT {
  private static final Path STARTERS = Path.of("src/main/resources/intake/first-starters.zip");

  @ParameterizedTest
  @CsvSource({
    "JAVA, cab9e05541696b5bc259cdfe0a38ad27, 97644a78b11988b7459e8263b1ebd37a",
    "PYTHON, 3051acec0707869010b8cdec185bf71a, e23afb8c37acc3774f4ab110aacd8d7c",
    "JAVASCRIPT, 1cf9182f67f5bba3e601ed616caf2e88, 2c1ab0ce72e0e1795da46849cdc7d523",
    "CPP, 56b7120055e1e393195c4ea11b0c2030, 2b4c46490e1c18e9439ca9105d745c90"
  })
  void keepsItsFingerprintAndIsKnownForACopy(
      Starter starter, String aloneKey, String wholeKey, @TempDir Path dir) throws Exception {
    String language = starter.language().id();
    Path folder = dir.resolve(language);
    try (FileSystem zip = FileSystems.newFileSystem(STARTERS)) {
      PathUtils.copyDirectory(zip.getPath("/" + language), folder);
    }
    Snapshots snapshots = new Snapshots(dir.resolve("snapshots"));
    Snapshot alone = snapshots.take(folder.resolve(starter.mainFile()), starter.mainFile());
    Snapshot whole = snapshots.take(folder, language);

    assertThat(alone.key()).isEqualTo(aloneKey);
    assertThat(whole.key()).isEqualTo(wholeKey);
    assertThat(alone.copyOf()).isEqualTo(whole.copyOf()).contains("the " + language + " starter");
    for (var file : starter.files().entrySet()) {
      if (file.getKey().contains("protocol")) {
        assertThat(Files.readString(alone.dir().resolve(file.getKey())))
            .as("a missing helper is added in its current version")
            .isEqualTo(file.getValue());
      }
    }
  }
}
