package kingmaker.arena.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {
  private static final Path STORED = Path.of("src/test/resources/stored");

  @TempDir Path dir;

  @Test
  void aReadOnlyDatabaseOfTheFirstReleaseIsReadWholeAndLeftAsItIs() throws Exception {
    Path shelf = Files.createDirectory(dir.resolve("shelf"));
    Path database = Files.copy(STORED.resolve("1.0.0.sqlite"), shelf.resolve("old.db"));
    Files.setPosixFilePermissions(database, PosixFilePermissions.fromString("r--r--r--"));
    Files.setPosixFilePermissions(shelf, PosixFilePermissions.fromString("r-xr-xr-x"));
    // Without this right, root is bound by permissions as anyone is.
    List<String> unprivileged =
        Files.isWritable(database)
            ? List.of(Needs.program("setpriv").toString(), "--bounding-set=-dac_override")
            : List.of();

    List<String> export = List.of("export", "--db", database.toString(), "--tournament=valley");
    try (RunningJar reading = RunningJar.start(dir, Map.of(), unprivileged, export)) {
      assertThat(reading.expect(0)).isEqualTo(Files.readString(STORED.resolve("valley.jsonl")));
    }
    assertThat(database).hasSameBinaryContentAs(STORED.resolve("1.0.0.sqlite"));
  }
}
